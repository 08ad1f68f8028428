import assert from "node:assert/strict";
import { summarizeGames } from "../../../lib/stats/summary.ts";
import { summaryLines } from "../../../lib/reports/stats_tables.ts";
import { lookWith } from "../../../lib/terminal/style.ts";
import { displayWidth } from "../../../lib/terminal/width.ts";
import { game } from "../../support/games.ts";

const page = { look: lookWith(true, true), columns: 80 };

Deno.test("two boards under one name are told apart by their hashes", () => {
  const lines = summaryLines(
    summarizeGames([game("a"), game("b", { board: "bbbbbbbbbbbb" })]),
    page,
  );
  assert.match(lines[2], /^built-in 1 \(aaaaaa\) /);
  assert.match(lines[3], /^built-in 1 \(bbbbbb\) /);
});

Deno.test("the bars shrink so that a class's table fits the terminal", () => {
  const games = ["student-with-a-long-name", "学生"].map((player) => game(player, { player }));
  const lines = summaryLines(summarizeGames(games, { byPlayer: true }), page);
  assert.deepEqual(lines.slice(2).map(displayWidth), [80, 80]);
});
