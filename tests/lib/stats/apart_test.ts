import assert from "node:assert/strict";
import { bestOfGames, summarizeGames } from "../../../lib/mod.ts";
import { game, historyOf } from "../../support/games.ts";
import { tauler } from "../../support/tauler.ts";

const generated = (seed: string) => ({ size: "21x15", seed, index: 1 });
const daily = (id: string, day: string) => game(id, { pack: "daily", generated: generated(day) });
const games = [
  game("foggy", { fog: true, moves: 74 }),
  game("clear"),
  daily("monday", "2026-03-02"),
  daily("monday again", "2026-03-02"),
  daily("tuesday", "2026-03-03"),
  game("random", { pack: "random", generated: generated("2026-03-03") }),
];

Deno.test("fog ranks apart, and each day has a best table", () => {
  assert.deepEqual(bestOfGames(games).map(({ id, rank, fog, day }) => [id, rank, fog ?? day]), [
    ["clear", 1, undefined],
    ["foggy", 1, true],
    ["tuesday", 1, "2026-03-03"],
    ["monday", 1, "2026-03-02"],
    ["monday again", 2, "2026-03-02"],
    ["random", 1, undefined],
  ]);
});

Deno.test("a summary has one row for all the days", () => {
  assert.deepEqual(summarizeGames(games).map(({ pack, games, fog }) => [pack, games, fog]), [
    ["built-in", 1, undefined],
    ["built-in", 1, true],
    ["daily", 3, undefined],
    ["random", 1, undefined],
  ]);
});

Deno.test("the table and the CSV name fog and the day", async () => {
  const stdin = historyOf(...games);
  const table = await tauler(["stats", "best", "-"], { stdin });
  assert.match(table.stdout, /built-in 1, fog +1[^]*daily 2026-03-03 +1/);
  const csv = await tauler(["stats", "best", "-", "--csv"], { stdin });
  assert.match(csv.stdout, /generated,fog,day\n.*,,\n.*,true,\n.*,,2026-03-03\n/);
});
