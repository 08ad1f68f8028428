import assert from "node:assert/strict";
import * as fc from "fast-check";
import { dailyFieldSetup, dailyMazeSetup, dayAt, streakOf } from "../../../lib/game/daily.ts";
import { Ghost } from "../../../lib/game/ghost.ts";
import { fieldSetup } from "../../../lib/game/mines_setups.ts";
import { lookAround } from "../../../lib/game/sight.ts";
import { seeded } from "../../support/fuzz.ts";
import { matchOf, ORIGIN, pictureOf, play, setupOf, TIME } from "../../support/matches.ts";
import { playableMazes } from "../../support/small_mazes.ts";
import { fieldOf } from "../minefield/fields.ts";

const field = (options = {}) =>
  matchOf(fieldSetup(fieldOf("E....H", "......", ".....S"), ORIGIN), options);

function run(match, first?: string) {
  let made = "";
  for (const move of match.game.run(first)) {
    match.apply(move);
    made += move;
  }
  return made;
}

Deno.test("a run follows bends to a junction, a dead end or a goal, and never bumps", () => {
  const match = matchOf(setupOf("P..#.#", "##.#.#", "##...@", "#####."));
  const runs = [undefined, "w", "d", "w", undefined, "s", "d"].map((first) => run(match, first));
  assert.deepEqual(runs, ["", "", "ddssdd", "ww", "", "ss", "d"]);
  assert.deepEqual([match.game.moves, match.game.outcome], [11, "won"]);
});

Deno.test("a run goes on from a bend, and stops after one round of a ring", () => {
  assert.equal(run(play(matchOf(setupOf("P.", "#.", "@.")), "d")), "ssa");
  assert.equal(run(matchOf(setupOf("P..#@", ".#.##", "...##")), "d"), "ddssaaww");
});

Deno.test("on a minefield a run stops at the first count, at a flag and at the edge", () => {
  const match = field();
  assert.deepEqual([run(match, "d"), run(match), run(match, "a")], ["dddd", "", "aaaa"]);
  match.apply("s");
  match.apply("flag-s");
  assert.deepEqual([run(match), match.game.outcome], ["", null]);
});

Deno.test("the trail marks the tiles walked since the last restart", () => {
  const match = play(matchOf(setupOf("P....@")), "ddda");
  assert.deepEqual(pictureOf(match.scene()), ["..*. @"]);
  assert.deepEqual(pictureOf(play(match, "rd").scene()), [".*   @"]);
});

Deno.test("fog shows what is in sight, dims what was, and lifts at the end", () => {
  const rows = ["############", "P..........#", "##########.#", "@..........#"];
  const match = matchOf(setupOf(...rows), { fog: true });
  assert.deepEqual(pictureOf(match.scene()), [
    "#######~~~~~",
    "*      ~~~~~",
    "#######~~~~~",
    "~".repeat(12),
  ]);
  assert.deepEqual(match.scene().targets, []);
  play(match, "d".repeat(9));
  assert.deepEqual(pictureOf(match.scene()).slice(0, 2), ["+++#########", ".........* #"]);
  assert.doesNotMatch(pictureOf(play(match, `dss${"a".repeat(10)}`).scene()).join(""), /[~+]/);
});

Deno.test("a restart in fog is a help", () => {
  assert.equal(play(matchOf(setupOf("P..@"), { fog: true }), "dr").assisted, true);
});

Deno.test("sight reaches every neighbour, and never passes through a wall", async () => {
  await fc.assert(
    fc.property(playableMazes, (maze) => {
      const { width, height, tiles, start: [fromX, fromY] } = maze;
      const seen = new Set<number>();
      lookAround(maze, maze.start, (x, y) => seen.add(y * width + x));
      const distance = (at: number) =>
        Math.max(Math.abs(at % width - fromX), Math.abs(Math.floor(at / width) - fromY));
      const touch = (a: number, b: number) =>
        Math.abs(a % width - b % width) < 2 && Math.abs((a / width | 0) - (b / width | 0)) < 2;
      for (let at = 0; at < width * height; at++) {
        if (distance(at) <= 1) assert.ok(seen.has(at));
        else if (seen.has(at)) {
          assert.ok(
            tiles.some((wall, by) =>
              !wall && touch(at, by) && distance(by) <= distance(at) && by !== at
            ),
          );
        }
      }
    }),
    seeded(),
  );
});

Deno.test("a minefield in fog shows only the count underfoot", () => {
  const row = (match) => pictureOf(play(match, "dddds").scene(), 2).slice(1, 3);
  assert.deepEqual(row(field()), ["## E       1 .##", "## . . . .*1 .##"]);
  assert.deepEqual(row(field({ fog: true })), ["## E         .##", "## . . . .*1 .##"]);
});

Deno.test("a ghost walks its last attempt move for move, and hides in fog", () => {
  const corridor = () => setupOf("P.........@");
  const ghost = new Ghost(play(matchOf(corridor()), `ddr?${"d".repeat(10)}`).replay(TIME));
  const after = (letters: string, fog = false) =>
    pictureOf(play(matchOf(corridor(), { fog }), letters).scene(ghost))[0];
  assert.equal(after("dd"), "..*       @");
  assert.equal(after("dww"), ".* &      @");
  assert.equal(after("w".repeat(20)), "*         @");
  assert.equal(after("w".repeat(8), true), "*      ~~~~");
  assert.equal(ghost.moves, 10);
});

Deno.test("the end sets the walk against a shortest route, and prefers the one taken", () => {
  const review = (rows: string[], letters: string) => {
    const { scene, verdicts } = play(matchOf(setupOf(...rows)), letters).review();
    return [...pictureOf(scene), ...verdicts];
  };
  assert.deepEqual(review(["P.@", ".#.", "..."], "ssddww"), [
    "+o*",
    "x#x",
    "xxx",
    "route",
    "detour",
    "missed",
  ]);
  assert.deepEqual(review(["P.", ".@"], "ds"), ["++", " *", "route"]);
  assert.deepEqual(review(["P.", ".@"], "sd"), ["+ ", "+*", "route"]);
  assert.equal(
    pictureOf(play(field(), "ddddd").review().scene, 2).join("").match(/[+o]/g).length,
    6,
  );
});

Deno.test("the board of a day never changes", () => {
  const boards = [dailyMazeSetup, dailyFieldSetup].map((setup) => setup("2026-03-02").origin);
  assert.deepEqual(boards.map(({ pack, board }) => [pack, board]), [["daily", "803776178e35"], [
    "daily",
    "3c9858947b0d",
  ]]);
  assert.notEqual(dailyMazeSetup("2026-03-03").origin.board, boards[0].board);
  assert.equal(dayAt(Date.parse("2026-03-02T23:30:00-02:00")), "2026-03-03");
});

Deno.test("a streak counts back from today, or from yesterday until today is won", () => {
  const won = new Set(["2026-02-25", "2026-02-27", "2026-02-28", "2026-03-01"]);
  const days = ["2026-03-01", "2026-03-02", "2026-03-03"];
  assert.deepEqual(days.map((today) => streakOf(won, today)), [3, 3, 0]);
});
