import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { routePartsOf } from "./asides.ts";
import { readDrawing } from "./drawing.ts";
import { readMoves } from "./moves.ts";
import type { Notation } from "./notations.ts";
import { readPositions } from "./positions.ts";
import { type Followed, followRoute, isWayOut, type RouteReading } from "./trail.ts";

/** How to read a route. */
export interface RouteOptions {
  /** The notation of its letters or positions. By default, each that fits is tried. */
  readonly notation?: Notation;
  /** Whether the maze has thin walls, so that a letter may be a step from cell to cell. */
  readonly thin?: boolean;
}

export type FollowedReading = RouteReading & Followed;

// deno-lint-ignore no-control-regex
const STYLES_AND_SELECTORS = /\x1b\[[\d;]*[A-Za-z]|[\ufe0f\ufeff]/g;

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

function readPart(
  maze: PlayableMaze,
  text: string,
  { notation, thin }: RouteOptions,
): ReadRoute | string {
  const lines = text.split("\n").map((line) => line.trimEnd());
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
    const followed = readings.map((reading) => ({
      ...reading,
      ...followRoute(maze, reading.trail),
    }));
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

/** The readings of a route, or why it has none. */
export function readRoute(
  maze: PlayableMaze,
  text: string,
  options: RouteOptions = {},
): ReadRoute | string {
  const whole = text.replace(STYLES_AND_SELECTORS, "").toLowerCase().replace(/\r\n?/g, "\n");
  const { parts, isAnnounced } = routePartsOf(whole);
  let found: ReadRoute | string | undefined;
  // In a log of steps, "reached the goal at (3, 5)" may be the last one and no aside.
  for (const part of new Set(isAnnounced ? parts : [...parts, whole])) {
    const read = readPart(maze, part, options);
    if (typeof read === "string") found ??= read;
    else if (isWayOut(read.best[0])) return read;
    else if (typeof found !== "object" && parts.includes(part)) found = read;
  }
  return found!;
}
