import assert from "node:assert/strict";
import { encodeText } from "../../../../formats/encoding.ts";
import { checkStatsTarget, recordGame } from "../../../../lib/files/stats/record_game.ts";
import { readGames } from "../../../../lib/stats/read_games.ts";
import { withLock } from "../../../../lib/system/lock.ts";
import { savedForms } from "../../../support/fuzz.ts";
import { game, historyOf, MAZE, SAVE } from "../../../support/games.ts";
import { bytesOf, scratch } from "../../../support/tauler.ts";

async function afterRecording(before: string | Uint8Array, record = game("new")) {
  using folder = scratch({ "games.txt": before });
  await recordGame(folder.path("games.txt"), record);
  return Deno.readFileSync(folder.path("games.txt"));
}

Deno.test("a new file is a history if it ends in .jsonl, and classic otherwise", async () => {
  using folder = scratch();
  for (const name of ["games.jsonl", "games.txt"]) await recordGame(folder.path(name), game("a"));
  assert.equal(folder.read("games.jsonl"), historyOf(game("a")));
  assert.equal(folder.read("games.txt"), "1 80\n");
});

Deno.test("a classic file gets a line in its own form, after its last one is ended", async () => {
  const cases = [
    ["1 3\r\n2 5", "1 3\r\n2 5\r\n1 80\r\n"],
    ["1 3\r\n\x1a", "1 3\r\n1 80\r\n"],
    [`1 3${"\x1a".repeat(100)}`, "1 3\n1 80\n"],
    ["level;moves\r1;3\r", "level;moves\r1;3\r1;80\r"],
    ["\ufeff", "\ufeff1 80\n"],
  ];
  for (const [before, after] of cases) {
    assert.deepEqual(await afterRecording(before), bytesOf(after));
    const wide = (text: string) => encodeText(text.replace(/^\ufeff?/, "\ufeff"), "utf-16be");
    assert.deepEqual(await afterRecording(wide(before)), wide(after));
  }
});

Deno.test("a maze without a level goes into a classic file as 0 if generated, else as 6", async () => {
  const generated = game("a", { level: null, generated: { seed: "1" } });
  assert.deepEqual(await afterRecording("", generated), bytesOf("0 80\n"));
  assert.deepEqual(await afterRecording("", game("a", { level: null })), bytesOf("6 80\n"));
});

Deno.test("a history gains a game however it was saved, and wherever it was torn", async () => {
  for (const [name, bytes] of savedForms(historyOf(game("a"), game("b")))) {
    const idsAfter = async (end: number) =>
      readGames(await afterRecording(bytes.subarray(0, end))).games.map(({ id }) => id);
    assert.deepEqual(await idsAfter(bytes.length), ["a", "b", "new"], name);
    for (const lost of [20, 21]) {
      assert.deepEqual(await idsAfter(bytes.length - lost), ["a", "new"], name);
    }
  }
});

Deno.test("what must not be appended to is refused beforehand, and left untouched", async () => {
  const files = { "maze.txt": MAZE, "notes.txt": "some notes\n", "save.jsonl": SAVE };
  using folder = scratch(files);
  for (const [name, content] of Object.entries(files)) {
    await assert.rejects(checkStatsTarget(folder.path(name), "maze"), /not statistics/);
    await assert.rejects(recordGame(folder.path(name), game("a")), /not statistics/);
    assert.equal(folder.read(name), content);
  }
  await assert.rejects(checkStatsTarget(folder.path("new.txt"), "mines"), /only maze games/);
  await assert.rejects(
    checkStatsTarget(folder.path("none/a.jsonl"), "maze"),
    /no such file or folder/,
  );
  await assert.rejects(checkStatsTarget(folder.path(), "maze"), /it is a folder/);
  await assert.rejects(checkStatsTarget("-", "maze"), { fault: "usage" });
  await assert.rejects(recordGame(folder.path("a.jsonl"), game("")), { fault: "usage" });
  await checkStatsTarget(folder.path("new.jsonl"), "mines");
  assert.deepEqual(folder.names(), Object.keys(files));
});

Deno.test("a wait for the lock is announced and bounded", async () => {
  using folder = scratch();
  const path = folder.path("games.jsonl");
  let waits = 0;
  const options = { timeoutSeconds: 0.6, onWait: () => waits++ };
  await withLock(path, () => assert.rejects(recordGame(path, game("a"), options), /still locked/));
  assert.equal(waits, 1);
});

Deno.test("the null device takes any game", { ignore: Deno.build.os === "windows" }, async () => {
  await checkStatsTarget("/dev/null", "mines");
  await recordGame("/dev/null", game("a", { game: "mines" }));
  assert.throws(() => Deno.statSync("/dev/.null.lock"), Deno.errors.NotFound);
});
