import assert from "node:assert/strict";
import { join } from "node:path";
import { mergeStats } from "../../../../lib/files/stats/merge_stats.ts";
import { failureOf, game, historyOf, MAZE, SAVE } from "../../../support/games.ts";
import { ROOT, scratch } from "../../../support/tauler.ts";

const TARGETS = { "all.txt": "1 1\n", "all.jsonl": historyOf(game("old")) };
const ignore = Deno.build.os === "windows";

Deno.test("bad lines in sources are all named and stop the merge, unless they are skipped", async () => {
  for (const [name, before] of Object.entries(TARGETS)) {
    using folder = scratch({
      [name]: before,
      "a.txt": "1 3\n1 x\n",
      "b.jsonl": `${historyOf(game("b"))}{`,
    });
    const sources = [folder.path("a.txt"), folder.path("b.jsonl")];
    const { fault, diagnostics } = await failureOf(mergeStats(sources, folder.path(name)));
    assert.equal(fault, "input");
    assert.deepEqual(
      diagnostics.map(({ file, line }: { file: string; line: number }) => [file, line]),
      sources.map((source) => [source, 2]),
    );
    assert.equal(folder.read(name), before);
    const { added, skipped, total } = await mergeStats(sources, folder.path(name), {
      skipBad: true,
    });
    assert.deepEqual([added, skipped, total], [2, 2, 3]);
  }
});

Deno.test("a maze, a save or a newer record is refused on either side, whatever the flags", async () => {
  const newer = historyOf(game("a"), game("b", { version: 2 }));
  const refused = [
    [MAZE, /a maze/],
    [SAVE, /saved game/],
    [Deno.readTextFileSync(join(ROOT, "tests/fixtures/saves/mines_v1.json")), /saved game/],
    [newer, /version 2/],
  ] as const;
  for (const [content, why] of refused) {
    for (const [name, good] of Object.entries(TARGETS)) {
      using folder = scratch({ [name]: good, "odd": content });
      for (const [from, into] of [["odd", name], [name, "odd"]]) {
        const merge = mergeStats([folder.path(from)], folder.path(into), { skipBad: true });
        await assert.rejects(merge, { fault: "input", message: why });
      }
      assert.deepEqual([folder.read(name), folder.read("odd")], [good, content]);
    }
  }
});

Deno.test("a folder's ruined Estadisticas.txt is never passed over in silence", async () => {
  using folder = scratch({ "a/Estadisticas.txt": "some\nwords\n", "b/Estadisticas.txt": "1 3\n" });
  await assert.rejects(mergeStats([folder.path()], folder.path("all.txt")), /not statistics/);
  const { added, notes } = await mergeStats([folder.path()], folder.path("all.txt"), {
    skipBad: true,
  });
  assert.equal(added, 1);
  assert.match(notes[0], /Estadisticas.txt is left out/);
});

Deno.test("each file that may be a player's is named, however many others are passed over", async () => {
  using folder = scratch({
    ...Object.fromEntries([1, 2, 3, 4].map((n) => [`${n}/desktop.ini`, "[.ShellClassInfo]\r\n"])),
    "student-a.csv": "moves;level\r\n30;1\r\n",
    "student-b.txt": "SEP\r\n1 30\r\n",
    "student-c.zip": "PK\x03\x04",
  });
  const { notes } = await mergeStats([folder.path()], folder.path("all.txt"), { dryRun: true });
  assert.deepEqual(notes.join().match(/student-.\.\w+(?= is left out)/g), [
    "student-a.csv",
    "student-b.txt",
    "student-c.zip",
  ]);
});

Deno.test("a dry run gives the real report and creates nothing", async () => {
  using folder = scratch({ "a.txt": "1 3\n" });
  const merge = (dryRun: boolean) =>
    mergeStats([folder.path("a.txt")], folder.path("all.jsonl"), { dryRun });
  const rehearsal = await merge(true);
  assert.deepEqual(folder.names(), ["a.txt"]);
  assert.deepEqual(await merge(false), rehearsal);
});

Deno.test(
  "a file counts once under any of its names, and the target not at all",
  { ignore },
  async () => {
    using folder = scratch({ "a.txt": "1 3\n", "all.txt": "2 5\n" });
    Deno.symlinkSync("a.txt", folder.path("soft.txt"));
    Deno.linkSync(folder.path("a.txt"), folder.path("hard.txt"));
    Deno.symlinkSync("all.txt", folder.path("target.txt"));
    Deno.symlinkSync(".", folder.path("loop"));
    const names = ["a.txt", "a.txt", "soft.txt", "hard.txt", "all.txt", "target.txt", ""];
    await mergeStats(names.map((name) => folder.path(name)), folder.path("all.txt"));
    assert.equal(folder.read("all.txt"), "2 5\n1 3\n");
  },
);

Deno.test("the target's mode and a link to it survive", { ignore }, async () => {
  using folder = scratch({ "a.txt": "1 3\n", "real/all.txt": "2 5\n" });
  Deno.chmodSync(folder.path("real/all.txt"), 0o640);
  Deno.symlinkSync("real/all.txt", folder.path("link"));
  await mergeStats([folder.path("a.txt")], folder.path("link"));
  assert.ok(Deno.lstatSync(folder.path("link")).isSymlink);
  assert.equal(Deno.statSync(folder.path("real/all.txt")).mode! & 0o777, 0o640);
  assert.equal(folder.read("real/all.txt"), "2 5\n1 3\n");
});

Deno.test("a killed merge's draft is cleared away, even by a merge that adds nothing", async () => {
  const history = historyOf(game("a"));
  using folder = scratch({
    "a.jsonl": history,
    "all.jsonl": history,
    ".all.jsonl.0.tmp": historyOf(game("b")),
  });
  assert.equal((await mergeStats([folder.path()], folder.path("all.jsonl"))).total, 1);
  assert.deepEqual(folder.names(), [".all.jsonl.lock", "a.jsonl", "all.jsonl"]);
});
