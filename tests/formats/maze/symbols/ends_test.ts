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
