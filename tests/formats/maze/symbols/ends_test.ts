// Ends that are easy to miss, and marks that only look like ends.
import assert from "node:assert/strict";
import { opened, text } from "../../../support/maze_files.ts";

async function endsOf(...rows: string[]) {
  const { start, goals } = (await opened(text(...rows))).levels[0].maze!;
  return [start, ...goals];
}

Deno.test("a gap may go round a corner", async () => {
  const ends = await endsOf(
    "   #############",
    "      #        #",
    "####  #  ####  #",
    "#        #      ",
    "#############   ",
  );
  assert.deepEqual(ends, [[0, 0], [15, 4]]);
});

Deno.test("the letters of a word that is written downwards are no ends", async () => {
  const ends = await endsOf(
    "###########",
    "    #     # F",
    "### # ### # I",
    "#   #   # # N",
    "# ##### # # I",
    "#       #   S",
    "# ####### # H",
    "#         #",
    "###########",
  );
  assert.ok(ends.every((end) => end?.[0] !== 12), String(ends));
});

const BETWEEN_DOORS = ["#.#######", "#...#...#", "###.#.#.#", "#.....#.#", "#######.#"];

Deno.test("two marks that lie just inside the two doors are the ends", async () => {
  const rows = BETWEEN_DOORS.with(1, "#*..#...#").with(3, "#.....#$#");
  assert.deepEqual(await endsOf(...rows), [[1, 1], [7, 3]]);
});

Deno.test("a coin and a trap in the middle do not outrank two doors", async () => {
  const rows = BETWEEN_DOORS.with(1, "#..C#...#").with(3, "#...T.#.#");
  assert.deepEqual(await endsOf(...rows), [[1, 0], [7, 4]]);
});

Deno.test("F is the goal of S, though the maze has a key and a door", async () => {
  const ends = await endsOf("#########", "#S..#D..#", "###.#.#.#", "#K....#F#", "#########");
  assert.deepEqual(ends, [[1, 1], [7, 3]]);
});
