import assert from "node:assert/strict";
import { encodeText } from "../../../../formats/encoding.ts";
import { mergeStats } from "../../../../lib/files/stats/merge_stats.ts";
import { game, historyOf } from "../../../support/games.ts";
import { scratch } from "../../../support/tauler.ts";

Deno.test("a classic target keeps its bytes, and gains lines in its own form", async () => {
  const wide = (text: string) => encodeText(`\ufeff${text}`, "utf-16le");
  using folder = scratch({
    "all.jsonl": wide("Nivel;Movs\r\n1; 3\r\n1;x\r\n2;5\x1a"),
    "a.txt": "1 3\n4,7",
  });
  const report = await mergeStats([folder.path("a.txt")], folder.path("all.jsonl"));
  assert.deepEqual(
    Deno.readFileSync(folder.path("all.jsonl")),
    wide("Nivel;Movs\r\n1; 3\r\n1;x\r\n2;5\r\n1;3\r\n4;7\r\n"),
  );
  assert.deepEqual([report.added, report.total, report.diagnostics[0].line], [2, 4, 3]);
  assert.match(report.notes[0], /would count them again/);
});

Deno.test("a history gives a classic file each maze game once, and says what is lost", async () => {
  using folder = scratch({
    "a.jsonl": historyOf(game("a"), game("m", { game: "mines" }), game("a")),
    "b.txt": "3 3\n",
    "c.jsonl": historyOf(game("a"), game("g", { level: null, generated: { seed: "1" }, moves: 9 })),
  });
  const { added, duplicates, skipped, total, notes } = await mergeStats(
    [folder.path()],
    folder.path("all.txt"),
  );
  assert.equal(folder.read("all.txt"), "1 80\n3 3\n0 9\n");
  assert.deepEqual([added, duplicates, skipped, total], [3, 2, 1, 3]);
  assert.match(notes[1], /^2 games kept only the level and the moves/);
  assert.deepEqual(notes.slice(2), [
    "1 game on generated mazes went in as level 0",
    "1 game stayed out, since a classic file holds only mazes",
  ]);
});

Deno.test("merging the scratch copy into a cut Estadisticas.txt restores it, once", async () => {
  const whole = "1 3\r\n2 128\r\n3 7\r\n";
  for (const cut of ["", "1 3\r\n2", "1 3\r\n2 1", whole]) {
    using folder = scratch({ "Estadisticas.txt": cut, "BEstadisticas.txt": whole });
    for (const source of ["BEstadisticas.txt", ""]) {
      const { total } = await mergeStats([folder.path(source)], folder.path("Estadisticas.txt"));
      assert.deepEqual([total, folder.read("Estadisticas.txt")], [3, whole]);
    }
  }
});
