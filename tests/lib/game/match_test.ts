import assert from "node:assert/strict";
import { GAMES } from "../../../lib/game/games.ts";
import { Match } from "../../../lib/game/match.ts";
import { mazeSetup } from "../../../lib/game/maze_setups.ts";
import { fieldSetup } from "../../../lib/game/mines_setups.ts";
import { fieldOf } from "../minefield/fields.ts";

const ORIGIN = { pack: "test", level: 1, generated: null, optimum: 2 };
const corridor = () =>
  mazeSetup(
    { width: 3, height: 1, tiles: new Uint8Array(3), start: [0, 0], goals: [[2, 0]] },
    ORIGIN,
  );
const field = () => fieldSetup(fieldOf("E..H", "...S"), ORIGIN);

function start(setup, id = "first") {
  const clock = { time: 1000 };
  const match = new Match(setup, { id, player: "p", assisted: false, now: () => clock.time });
  return { match, clock };
}

Deno.test("restarting a minefield marks it assisted, once the player has seen some of it", () => {
  const { match } = start(field());
  match.apply("restart");
  assert.equal(match.assisted, false);
  match.apply("d");
  match.apply("restart");
  assert.deepEqual([match.assisted, match.game.moves], [true, 0]);
});

Deno.test("restarting a maze starts its clock again, and only a hint marks it assisted", () => {
  const { match, clock } = start(corridor());
  match.apply("d");
  clock.time += 5000;
  match.apply("restart");
  assert.deepEqual([match.assisted, match.seconds], [false, 0]);
  match.apply("hint");
  assert.equal(match.assisted, true);
});

for (const [kind, setup] of [["maze", corridor], ["mines", field]] as const) {
  Deno.test(`the time, the moves and the id of a ${kind} game carry over a resume`, () => {
    const before = start(setup());
    before.match.apply("d");
    before.clock.time += 7000;
    const save = before.match.encodeSave();
    const { match, clock } = start(GAMES[kind].resume(save, "save"), "second");
    clock.time += 2000;
    const { id, seconds, moves } = match.record("2026-01-01T00:00:00Z");
    assert.deepEqual({ id, seconds, moves }, { id: "first", seconds: 9, moves: 1 });
  });
}

Deno.test("an ended game stops its clock and its log of actions", () => {
  const { match, clock } = start(corridor());
  for (const action of ["w", "d", "d", "a"] as const) {
    clock.time += 1000;
    match.apply(action);
  }
  assert.deepEqual([match.game.outcome, match.seconds], ["won", 3]);
  assert.equal(match.replay("2026-01-01T00:00:00Z").actions, "wdd");
});
