import assert from "node:assert/strict";
import { idSpanOf } from "../../../formats/stats/history_reader.ts";
import { IdTable } from "../../../lib/stats/id_table.ts";

Deno.test("ids that differ by little are told apart, and all are found again after growth", () => {
  const table = new IdTable();
  const ids = ["\ud800", "\ud801", ...Array.from({ length: 50_000 }, (_, at) => `game-${at}`)]
    .map(idSpanOf);
  for (const _round of [1, 2]) assert.ok(ids.every((id, at) => table.add(id) === at));
  assert.deepEqual([table.has(idSpanOf("game-7")), table.has(idSpanOf("game-"))], [true, false]);
});
