import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { transposed, withoutStart } from "./positions.ts";
import { followRoute, isWayOut, type RouteReading, type RouteTrail } from "./trail.ts";

/** A slip in writing down a route that is otherwise a way out. */
export type Slip = "swapped" | "from-1" | "reversed";

export const SLIP_WORDS: Readonly<Record<Slip, string>> = {
  "swapped": "its rows and columns were swapped",
  "from-1": "its positions counted from 1, but they count from 0",
  "reversed": "its moves were taken in the opposite order",
};

/** The trail from the start with each step changed. `steps` holds each step's x and y. */
function restepped(
  { start }: PlayableMaze,
  trail: RouteTrail,
  change: (steps: number[]) => number[],
): RouteTrail {
  const place = [...start];
  return change(trail.map((value, at) => value - (at < 2 ? start[at] : trail[at - 2])))
    .map((step, at) => place[at & 1] += step);
}

/** The slips that would each explain why a reading is no way out. */
export function slipsIn(maze: PlayableMaze, { notation, trail }: RouteReading): Slip[] {
  if (notation === "drawing") return [];
  const backwards = (steps: number[]): number[] => transposed(steps.toReversed());
  const fromZero = trail.map((value) => value - 1);
  const mends: [Slip, RouteTrail][] = notation === "xy" || notation === "row-column"
    ? [
      ["swapped", withoutStart(maze.start, transposed(trail))],
      ["from-1", withoutStart(maze.start, fromZero)],
    ]
    : [
      ["swapped", restepped(maze, trail, transposed)],
      ["reversed", restepped(maze, trail, backwards)],
    ];
  return mends.filter(([, mended]) => isWayOut(followRoute(maze, mended))).map(([slip]) => slip);
}
