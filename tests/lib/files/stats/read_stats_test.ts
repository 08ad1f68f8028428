import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mergeStats } from "../../../../lib/files/stats/merge_stats.ts";
import { bestOfFiles, summarizeFiles } from "../../../../lib/files/stats/read_stats.ts";
import { bestOfGames } from "../../../../lib/stats/best.ts";
import { summarizeGames } from "../../../../lib/stats/summary.ts";
import { seeded } from "../../../support/fuzz.ts";
import { anyGames, game, historyOf } from "../../../support/games.ts";
import { scratch } from "../../../support/tauler.ts";

Deno.test("files give the tables of their merge, repeats and conflicts included", async () => {
  using folder = scratch();
  const property = fc.asyncProperty(anyGames, anyGames, async (a, b) => {
    const files = [
      folder.write("a.jsonl", historyOf(...a)),
      folder.write("b.jsonl", historyOf(...b)),
    ];
    const merged = folder.write("merged.jsonl", "");
    await mergeStats(files, merged);
    for (const paths of [files, files.toReversed(), [merged]]) {
      assert.deepEqual(await summarizeFiles(paths), summarizeGames([...a, ...b]));
      assert.deepEqual(await bestOfFiles(paths), bestOfGames([...a, ...b]));
    }
  });
  await fc.assert(property, seeded(60));
});

Deno.test("a classic file beside the history that holds its games adds only the new ones", async () => {
  using folder = scratch({ "student-a.txt": "1 3\n1 3\n" });
  const paths = [folder.path("student-a.txt"), folder.path("class.jsonl")];
  await mergeStats([paths[0]], paths[1]);
  folder.write("student-a.txt", "1 3\n1 3\n1 9\n");
  const [{ games, meanMoves, wins, best }] = await summarizeFiles([...paths, ...paths]);
  assert.deepEqual({ games, meanMoves, wins, best }, {
    games: 3,
    meanMoves: 5,
    wins: null,
    best: null,
  });
});

Deno.test("a bad line is reported once, even when a conflict takes a second pass", async () => {
  using folder = scratch({ "a.jsonl": `oops\n${historyOf(game("a"), game("a", { moves: 81 }))}` });
  const lines: unknown[] = [];
  const rows = await summarizeFiles([folder.path("a.jsonl")], {
    onBadLine: ({ line }) => lines.push(line),
  });
  assert.deepEqual([lines, rows[0].games], [[1], 1]);
});

Deno.test("a missing file is a failure unless it is allowed", async () => {
  using folder = scratch();
  const paths = [folder.path("none/history.jsonl")];
  await assert.rejects(summarizeFiles(paths), { fault: "system", message: /no such file/ });
  assert.deepEqual(await summarizeFiles(paths, { allowMissing: true }), []);
});

Deno.test("copies of one player's classic file count once, and other files of theirs whole", async () => {
  using folder = scratch({
    "monday/student-a/Estadisticas.txt": "1 3\r\n1 3",
    "friday/student-a.csv": "1;3\n1;3\n1;9\n",
    "usb/student-a.txt": "1 3\n1 3\n1 9\n",
    "other/student-a.txt": "1 3\n1 4\n",
    "other/student-b.txt": "1 3\n",
  });
  const notes: string[] = [];
  const rows = await summarizeFiles([folder.path()], {
    byPlayer: true,
    onNote: (note) => notes.push(note),
  });
  assert.deepEqual(rows.map(({ player, games }) => [player, games]), [
    ["student-a", 5],
    ["student-b", 1],
  ]);
  assert.match(notes.join(), /^left out.*usb.student-a.txt, .*Estadisticas.txt$/);
});
