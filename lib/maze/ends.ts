import { Reporter } from "../../formats/diagnostic.ts";
import { usageError } from "../../formats/error.ts";
import {
  indexAt,
  isInside,
  isPosition,
  type Position,
  samePosition,
} from "../../formats/geometry.ts";
import { reportNoGoal, reportNoStart } from "../../formats/maze/end_reports.ts";
import type { ReadLevel } from "../../formats/maze/level.ts";
import {
  borderGaps,
  FLOOR,
  hasEnds,
  type Maze,
  type MazeLevel,
  twoGaps,
  WALL,
} from "../../formats/maze/maze.ts";
import { requireMaze } from "../../formats/maze/well_formed.ts";
import { count } from "../../formats/wording.ts";
import { Flood } from "./flood.ts";

/** Ends that set or replace a file's own. */
export interface EndOptions {
  /** The start. */
  readonly start?: Position;
  /** The goals. */
  readonly goals?: readonly Position[];
}

/**
 * Gives a level its ends: those asked for, else its own, else the two gaps in its border. Ends that
 * cannot be told stay absent, and what was inferred joins its notes. Throws if an end that was asked
 * for is not on the floor.
 *
 * @example
 * ```ts
 * import { supplyEnds } from "@tauler/tauler";
 * import { readMazes } from "@tauler/tauler/formats";
 *
 * const { levels } = await readMazes(new TextEncoder().encode("#.###\n#...#\n###.#\n"));
 * console.log(supplyEnds(levels[0]).maze?.goals); // [ [ 3, 2 ] ]
 * ```
 */
export function supplyEnds(level: MazeLevel, asked: EndOptions = {}): MazeLevel {
  if (level.maze) requireMaze(level.maze);
  return settleEnds(level, asked);
}

/** The same for a level from a reader, whose tiles need no check. */
export function settleEnds(level: ReadLevel, asked: EndOptions): MazeLevel {
  const { maze: read, assumed = {} } = level;
  if (!read) return level;
  const { start, goals = [] } = asked;
  const reverseFlag = assumed.reverseLegend && `--legend ${assumed.reverseLegend}`;
  if (start) requireFloor(read, start, { flag: "--start", reverseFlag });
  for (const goal of goals) requireFloor(read, goal, { flag: "--goal", reverseFlag });
  const { maze, inferred } = withEnds(read, asked, !level.ignoresGaps);
  const guesses = [start ? "" : assumed.start, goals.length > 0 ? "" : assumed.goals, inferred];
  const notes = [...level.notes, ...guesses.filter((guess) => guess) as string[]];
  if (reverseFlag && !joinsEnds(maze) && joinsEnds(withEnds(reversed(read), asked).maze)) {
    notes.push(`only with wall and floor swapped are the ends joined: pass ${reverseFlag}`);
  }
  const diagnostics = level.diagnostics.filter(({ code }) => !start || code !== "many-starts");
  return { ...level, maze, notes, diagnostics, assumed: undefined };
}

function withEnds(
  read: Maze,
  asked: EndOptions,
  hasDoors: boolean = true,
): { maze: Maze; inferred?: string } {
  const goals = asked.goals?.length ? distinct(asked.goals) : read.goals;
  const maze = { ...read, start: asked.start ?? read.start, goals };
  const isUnmarked = !read.start && read.goals.length === 0;
  const gaps = hasDoors && isUnmarked && !hasEnds(maze) ? twoGaps(read) : null;
  if (!gaps) return { maze };
  // An end that was asked for at one gap leaves the other.
  const [first, second] = gaps;
  if (maze.start) {
    const goal = samePosition(maze.start, second) ? first : second;
    return { maze: { ...maze, goals: [goal] }, inferred: `the gap at ${goal} is the goal` };
  }
  if (goals.length > 0) {
    const start = goals.some((goal) => samePosition(goal, first)) ? second : first;
    return { maze: { ...maze, start }, inferred: `the gap at ${start} is the start` };
  }
  return {
    maze: { ...maze, start: first, goals: [second] },
    inferred: `the gaps in the border are the start (${first}) and the goal (${second})`,
  };
}

function distinct(positions: readonly Position[]): Position[] {
  return [...new Map(positions.map((position) => [String(position), position])).values()];
}

function joinsEnds(maze: Maze): boolean {
  return hasEnds(maze) && maze.tiles[indexAt(maze, maze.start)] === FLOOR &&
    maze.goals.every((goal) => maze.tiles[indexAt(maze, goal)] === FLOOR) &&
    new Flood(maze).spread(maze.start, maze.goals) !== null;
}

/** The maze with wall and floor swapped, but for its marked ends. */
function reversed(maze: Maze): Maze {
  const tiles = maze.tiles.map((tile) => tile === FLOOR ? WALL : FLOOR);
  for (const end of [maze.start, ...maze.goals]) if (end) tiles[indexAt(maze, end)] = FLOOR;
  return { ...maze, tiles };
}

/** The level, with an error for each end that it lacks. */
export function requireEnds(level: ReadLevel, file: string): MazeLevel {
  const { maze, locate, whyNoEnds } = level;
  if (!maze || hasEnds(maze)) return level;
  const reporter = new Reporter(file, level.level);
  const isUnmarked = !maze.start && maze.goals.length === 0;
  const why = whyNoEnds &&
    (isUnmarked && !level.ignoresGaps ? `${whyNoEnds}, and ${aboutGaps(maze)}` : whyNoEnds);
  if (!maze.start) reportNoStart(reporter, locate, why);
  if (maze.goals.length === 0) reportNoGoal(reporter, locate, why);
  return { ...level, diagnostics: [...level.diagnostics, ...reporter.diagnostics()] };
}

function aboutGaps(maze: Maze): string {
  const gaps = borderGaps(maze);
  if (!gaps) return "the border is too open to have doors";
  return gaps.length === 0
    ? "the border has no gap"
    : `the border has ${count(gaps.length, "gap")}, not 2`;
}

function requireFloor(
  maze: Maze,
  position: Position,
  { flag, reverseFlag }: { flag: string; reverseFlag?: string },
): void {
  if (!isPosition(position) || !isInside(maze, position)) {
    throw usageError(
      `${flag} ${position} is outside the ${maze.width}x${maze.height} maze`,
      "positions are X,Y in tiles, from 0,0 at the top left",
    );
  }
  if (maze.tiles[indexAt(maze, position)] === FLOOR) return;
  throw usageError(
    `${flag} ${position} is on a wall`,
    "choose a floor tile" + (reverseFlag ? `, or swap wall and floor with ${reverseFlag}` : ""),
  );
}
