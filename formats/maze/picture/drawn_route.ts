// A route is floor whichever colour is wall, but it is the shortest only in the true reading.
import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import { tilesBeside } from "./patches.ts";
import { INK, PAPER } from "./tiling.ts";
import type { Weighed } from "./weigh.ts";

/** The fewest steps from the start to a goal, over paint and at most one main colour. */
function stepsOver({ marked, meanings }: Weighed, main?: number): number {
  const { classes } = marked;
  const left = classes.map((id) => +(id > INK ? meanings[id] !== BLOCKED : id === main));
  let front = [classes.indexOf(meanings.indexOf(START))];
  for (let steps = 0; front.length > 0; steps++) {
    if (front.some((tile) => meanings[classes[tile]] === GOAL)) return steps;
    front = front.flatMap((tile) => tilesBeside(marked, tile)).filter((tile) => {
      const isNew = left[tile] === 1;
      left[tile] = 0;
      return isNew;
    });
  }
  return Infinity;
}

const MOST_TILES = 2 ** 16;

/** Whether a map that is mostly wall gives a short cut which its inverse, like its route, does not. */
export function undercutsRoute(weighed: Weighed): boolean {
  const { marked: { kind, classes, hasTrail }, meanings, hasEnds, gaps } = weighed;
  if (kind !== "blocks" || !hasTrail || !hasEnds || gaps <= 2) return false;
  if (meanings[PAPER] !== BLOCKED || classes.length > MOST_TILES) return false;
  const drawn = stepsOver(weighed);
  return drawn < Infinity && stepsOver(weighed, INK) < drawn && stepsOver(weighed, PAPER) === drawn;
}
