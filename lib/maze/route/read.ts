import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { readDrawing } from "./drawing.ts";
import { readMoves } from "./moves.ts";
import type { Notation } from "./notations.ts";
import { readPositions } from "./positions.ts";
import { follow, type Followed, isWayOut, type Reading } from "./trail.ts";

/** How to read a route. */
export interface RouteOptions {
  /** The notation of its letters or positions. By default, each that fits is tried. */
  readonly notation?: Notation;
  /** Whether the maze has thin walls, so that a letter may be a step from cell to cell. */
  readonly thin?: boolean;
}

export type FollowedReading = Reading & Followed;

// deno-lint-ignore no-control-regex
const STYLES_AND_SELECTORS = /\x1b\[[\d;]*[A-Za-z]|[\ufe0f\ufeff]/g;

/** The `path` of a line that `maze solve --json` printed, and otherwise the whole text. */
function routeIn(text: string): string {
  return /^\s*\{.*?"path":\s*"([a-z]*)"/.exec(text)?.[1] ?? text;
}

/** How well a reading bears out its notation. A route in the wrong one seldom ends on a goal. */
function rankOf(reading: FollowedReading): number {
  if (reading.endsOnGoal) return isWayOut(reading) ? 3 : 2;
  return reading.fault?.kind === "jump" && reading.fault.step === 1 ? 0 : 1;
}

function bestOf(readings: readonly FollowedReading[]): FollowedReading[] {
  const best = Math.max(...readings.map(rankOf));
  return readings.filter((reading) => rankOf(reading) === best);
}

export interface ReadRoute {
  /** The likeliest reading in each notation that the text can be in. */
  readonly all: readonly FollowedReading[];
  /** Those that the maze bears out best. */
  readonly best: readonly FollowedReading[];
}

/** The readings of a route, or why it has none. */
export function readRoute(
  maze: PlayableMaze,
  text: string,
  { notation, thin }: RouteOptions = {},
): ReadRoute | string {
  const lines = routeIn(text).replace(STYLES_AND_SELECTORS, "").toLowerCase().split(/\r\n?|\n/)
    .map((line) => line.trimEnd());
  const readers = [
    () => readMoves(lines, maze.start, { notation, thin }),
    () => readPositions(lines, maze, notation),
    () => readDrawing(lines, maze),
  ];
  let found: ReadRoute | null = null;
  let complaint: string | null = null;
  for (const reader of readers) {
    const readings = reader();
    if (typeof readings === "string" || readings === null) {
      complaint = reader === readers.at(-1) ? readings ?? complaint : complaint ?? readings;
      continue;
    }
    const followed = readings.map((reading) => ({ ...reading, ...follow(maze, reading.trail) }));
    const all = [...Map.groupBy(followed, (each) => each.notation).values()]
      .map((variants) => bestOf(variants)[0]);
    const best = bestOf(all);
    // A drawing that matches every wall is no accident, whatever else its symbols could spell.
    if (!found || best[0].notation === "drawing" || rankOf(best[0]) > rankOf(found.best[0])) {
      found = { all, best };
    }
    if (isWayOut(best[0])) break;
  }
  const kinds = notation ?? "moves, positions";
  return found ?? complaint ?? `it is not written in ${kinds} or marks on a copy of this maze`;
}
