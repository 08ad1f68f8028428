import assert from "node:assert/strict";
import {
  bestReplay,
  bestReplays,
  keepReplay,
  lastReplays,
  readKeptReplay,
} from "../../../lib/files/kept_replays.ts";
import { createReplay } from "../../../lib/mod.ts";
import { setupOf } from "../../support/matches.ts";
import { scratch } from "../../support/tauler.ts";

const { game: { board }, origin } = setupOf("P.@");
const game = (id: string, actions: string, details = {}) =>
  createReplay(board, actions, { id, player: "player1", seconds: 9, ...details });

Deno.test("the last hundred games are kept, each once, the latest first", async () => {
  using home = scratch();
  for (let number = 1; number <= 102; number++) {
    await keepReplay(home.path(), game(`${number}`, "d"));
  }
  await keepReplay(home.path(), game("50", "dd"));
  const ids = lastReplays(home.path()).map((file) => readKeptReplay(file).id);
  assert.deepEqual([ids.length, new Set(ids).size, ids[0], ids[1], ids[99]], [
    100,
    100,
    "50",
    "102",
    "3",
  ]);
});

Deno.test("the best is a player's shortest unassisted win, with fog apart", async () => {
  using home = scratch();
  const contest = { game: "maze", board: origin.board, fog: false, player: "player1" };
  const bestAfter = async (replay) => {
    await keepReplay(home.path(), replay);
    return bestReplay(home.path(), contest)?.id;
  };
  assert.equal(await bestAfter(game("quit", "d")), undefined);
  assert.equal(await bestAfter(game("first", "wwdd")), "first");
  assert.equal(await bestAfter(game("hinted", "dd", { assisted: true })), "first");
  assert.equal(await bestAfter(game("foggy", "dd", { fog: true })), "first");
  assert.equal(await bestAfter(game("another's", "dd", { player: "../player2" })), "first");
  assert.equal(await bestAfter(game("quicker", "wwdd", { seconds: 8 })), "quicker");
  assert.equal(await bestAfter(game("shorter", "wdd", { seconds: 99 })), "shorter");
  assert.equal(bestReplays(home.path()).length, 3);
  for (const file of bestReplays(home.path())) Deno.writeTextFileSync(file, "{");
  assert.equal(await bestAfter(game("after damage", "wwwwdd")), "after damage");
});
