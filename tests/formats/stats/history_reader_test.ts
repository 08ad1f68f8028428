import assert from "node:assert/strict";
import * as fc from "fast-check";
import { bytesIn } from "../../../formats/span.ts";
import { BadLines } from "../../../formats/stats/bad_lines.ts";
import { readRecord } from "../../../formats/stats/history.ts";
import { HistoryReader, idSpanOf } from "../../../formats/stats/history_reader.ts";
import { readLines } from "../../../formats/text.ts";
import { mutationsOf, seeded } from "../../support/fuzz.ts";
import { game, historyOf } from "../../support/games.ts";
import { bytesOf } from "../../support/tauler.ts";

const TIDY = [
  game("a"),
  game("b", { player: "Núria 🎲", seconds: 0.7, assisted: true, outcome: "quit", fog: true }),
  game("c", { game: "mines", outcome: "lost", moves: 0, seconds: 1234.3, generated: { seed: "" } }),
  game("d", { level: null, generated: { size: "9x9", braid: 0.5, seed: "día 1", index: 2 } }),
  game("e", {
    ...{ time: null, player: null, pack: null, level: null, board: null },
    ...{ outcome: null, optimum: null, seconds: null, assisted: null },
  }),
];

/** Compares each line with what the general reader makes of it, and counts the tidy ones. */
function assertReadAlike(bytes: Uint8Array): number {
  const lines = readLines(bytes);
  const [ours, theirs] = [new BadLines("h"), new BadLines("h")];
  const reader = new HistoryReader(ours);
  let tidy = 0;
  reader.load(lines.bytes);
  for (let index = 0; index < lines.count; index++) {
    assert.ok(reader.next());
    const record = readRecord(lines, index, theirs);
    assert.deepEqual(reader.record, record);
    assert.deepEqual([reader.start, reader.end], [lines.start(index), lines.rawEnd(index)]);
    if (record) assert.deepEqual(bytesIn(reader.idSpan()), bytesIn(idSpanOf(record.id)));
    if (reader.isTidy) tidy++;
  }
  assert.ok(!reader.next());
  assert.deepEqual(ours.diagnostics(), theirs.diagnostics());
  return tidy;
}

Deno.test("tauler's own lines take the quick way, and come out as by the general one", () => {
  assert.equal(assertReadAlike(bytesOf(historyOf(...TIDY))), TIDY.length);
});

Deno.test("lines that are nearly tidy come out as by the general way", () => {
  const values =
    '0 01 1.0 1.25 -1 1e2 9007199254740993 null true "" "é" "\\"" "\\u0041" {} [] "won"'
      .split(" ").concat('{"seed":"a","seed":"b"}', '{"__proto__":1,"seed":"a"}', '{"seed":1}');
  for (const record of TIDY) {
    for (const key of Object.keys(record)) {
      const line = historyOf({ ...record, [key]: "HERE" });
      assertReadAlike(bytesOf(values.map((value) => line.replace('"HERE"', value)).join("")));
    }
  }
  assertReadAlike(bytesOf(TIDY.map((record) => `\ufeff${historyOf(record)}`).join("\n")));
});

Deno.test("so do the lines of a damaged history", () => {
  const files = mutationsOf(bytesOf(historyOf(...TIDY)), bytesOf(historyOf(TIDY[0], TIDY[2])));
  fc.assert(fc.property(files, (bytes) => void assertReadAlike(bytes)), seeded(2000));
});
