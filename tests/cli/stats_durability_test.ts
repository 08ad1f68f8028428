import assert from "node:assert/strict";
import { withLock } from "../../lib/system/lock.ts";
import { randomFor } from "../../lib/random.ts";
import { game, historyOf } from "../support/games.ts";
import { DENO_ARGS, jsonLines, scratch, spawnTauler, tauler, textOf } from "../support/tauler.ts";

const RECORD_GAME = new URL("../../lib/files/stats/record_game.ts", import.meta.url);
const ignore = Deno.build.os === "windows";
const pause = (ms: number) => new Promise((resolve) => setTimeout(resolve, ms));

/** The arguments of a `deno` that records games one by one, as a player's would. */
function recorder(path: string, ids: string[]): string[] {
  const script = `import { recordGame } from "${RECORD_GAME}";
    for (const game of JSON.parse(Deno.args[1])) await recordGame(Deno.args[0], game);`;
  return ["eval", "--no-config", script, path, JSON.stringify(ids.map((id) => game(id)))];
}

/** Runs `deno` where no file may pass 1,024 bytes, which is how a full disk looks to it. */
function onFullDisk(args: string[]) {
  const script = `trap '' XFSZ; ulimit -f 1; exec "$@"`;
  return new Deno.Command("bash", { args: ["-c", script, "-", Deno.execPath(), ...args] }).output();
}

Deno.test("a merge killed at any moment leaves the old file or the new one", async () => {
  const [before, gained] = ["1 1\n".repeat(500_000), "2 22\n".repeat(500_000)];
  using folder = scratch({ "source.txt": gained });
  const args = ["stats", "merge", folder.path("source.txt"), "--into", folder.path("all.txt")];
  const random = randomFor("kills", 1);
  for (let round = 0; round < 8; round++) {
    folder.write("all.txt", before);
    // Start-up takes most of the time, so the delay counts from when the lock, or the draft, appears.
    const sign = round % 2 ? ".all.txt.0.tmp" : ".all.txt.lock";
    if (folder.names().includes(sign)) Deno.removeSync(folder.path(sign));
    const child = spawnTauler(args);
    let hasEnded = false;
    const ended = child.output().then(() => hasEnded = true);
    while (!hasEnded && !folder.names().includes(sign)) await pause(1);
    await pause(random.below(round % 2 ? 6 : 60));
    try {
      if (!hasEnded) child.kill("SIGKILL");
    } catch {
      // It ended just now.
    }
    await Promise.all([ended, child.stdin.close()]);
    assert.ok([before, before + gained].includes(folder.read("all.txt")));
  }
  folder.write("all.txt", before);
  assert.equal((await tauler(args)).status, 0);
  assert.ok(folder.read("all.txt") === before + gained);
  assert.deepEqual(folder.names(), [".all.txt.lock", "all.txt", "source.txt"]);
});

Deno.test("eight writers at once, merges and games, lose nothing", async () => {
  for (const name of ["all.jsonl", "all.txt"]) {
    using folder = scratch();
    const target = folder.path(name);
    const ids = Array.from(
      { length: 8 },
      (_, writer) => Array.from({ length: 25 }, (_, at) => `${writer}-${at}`),
    );
    const commands = ids.map((own, writer) => {
      if (writer % 2) return recorder(target, own);
      const source = folder.write(`${writer}.jsonl`, historyOf(...own.map((id) => game(id))));
      return [...DENO_ARGS, "stats", "merge", source, "--into", target];
    });
    const runs = await Promise.all(
      commands.map((args) => new Deno.Command(Deno.execPath(), { args }).output()),
    );
    for (const { success, stderr } of runs) assert.ok(success, textOf(stderr));
    if (name === "all.txt") assert.equal(folder.read(name), "1 80\n".repeat(200));
    else {assert.deepEqual(
        jsonLines(folder.read(name)).map(({ id }) => id).sort(),
        ids.flat().sort(),
      );}
  }
});

Deno.test("a merge says that it waits, and sees what the lock's holder wrote", async () => {
  using folder = scratch({ "source.txt": "2 5\n" });
  const target = folder.path("all.txt");
  const child = await withLock(target, async () => {
    const waiting = spawnTauler(["stats", "merge", folder.path("source.txt"), "--into", target]);
    const reader = waiting.stderr.getReader();
    assert.match(textOf((await reader.read()).value!), /waiting for another tauler/);
    reader.releaseLock();
    folder.write("all.txt", "1 3\n");
    return waiting;
  });
  await Promise.all([child.output(), child.stdin.close()]);
  assert.equal(folder.read("all.txt"), "1 3\n2 5\n");
});

Deno.test(
  "a merge or a game that cannot be written leaves the file as it was",
  { ignore },
  async () => {
    // The next line passes the limit half-way, and overwrites the Ctrl-Z before it does.
    const before = `${historyOf(game("a"), game("b"), game("c"), game("d"))}\x1a`;
    using folder = scratch({ "all.jsonl": before, "source.jsonl": historyOf(game("e")) });
    const target = folder.path("all.jsonl");
    const merge = await onFullDisk([
      ...DENO_ARGS,
      "stats",
      "merge",
      folder.path("source.jsonl"),
      "--into",
      target,
    ]);
    const record = await onFullDisk(recorder(target, ["e"]));
    assert.equal(merge.code, 2);
    for (const { stderr } of [merge, record]) {
      assert.match(
        textOf(stderr),
        /cannot write .*too large/,
      );
    }
    assert.equal(folder.read("all.jsonl"), before);
    assert.deepEqual(folder.names(), [".all.jsonl.lock", "all.jsonl", "source.jsonl"]);
  },
);
