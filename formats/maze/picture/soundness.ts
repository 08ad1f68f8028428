import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import { takePatches } from "./patches.ts";
import type { Weighed } from "./weigh.ts";

/** The share of the floor that hangs together: with ends that it joins, and with none. */
const [LEAST_JOINED, LEAST_UNMARKED] = [0.5, 0.95];

/** Whether a reading has narrow corridors that hang together, as a misreading seldom has. */
export function isSound({ marked, meanings, isNarrow, hasEnds, gaps }: Weighed): boolean {
  if (!isNarrow && marked.kind !== "lines") return false;
  const { width, height, classes } = marked;
  const isOnBorder = (tile: number): boolean =>
    tile < width || tile >= width * (height - 1) || (tile + 1) % width <= 1;
  let [all, largest, joinsEnds] = [0, 0, false];
  for (const { tiles } of takePatches(marked, classes.map((id) => +(meanings[id] !== BLOCKED)))) {
    all += tiles.length;
    if (tiles.length <= largest) continue;
    largest = tiles.length;
    const has = (end: number): boolean => tiles.some((tile) => meanings[classes[tile]] === end);
    joinsEnds = hasEnds
      ? has(START) && has(GOAL)
      : gaps === 2 && tiles.filter(isOnBorder).length === 2;
  }
  if (hasEnds && !joinsEnds) return false;
  return largest >= (joinsEnds && marked.kind === "lines" ? LEAST_JOINED : LEAST_UNMARKED) * all;
}
