import { type TaulerError, usageError } from "../../../formats/error.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { count, grouped } from "../../../formats/wording.ts";
import type { Random } from "../../random.ts";
import type { WholeRange } from "../generate_options.ts";
import { measureMaze } from "../measure.ts";
import { solveMaze } from "../solve.ts";
import { drawMaze } from "./draw_maze.ts";
import type { MazeKind } from "./kind.ts";
import { misleadingness } from "./misleading.ts";

export interface ChoiceHooks {
  /** Whether a maze may not be used, since its series has it already. */
  isTaken?(maze: PlayableMaze): boolean;
  /** Called for each maze that is drawn and weighed. */
  onAttempt?(): void;
}

// A search gives up after about a second or two. A later release may raise these bounds, which
// changes no maze, but must not lower them.
const MOST_TILES = 2 ** 25;
const MOST_ATTEMPTS = 50_000;
const LEAST_ATTEMPTS = 10;

/** Draws mazes until one is as its kind asks. With nothing to ask, that is the first. */
export function chooseMaze(kind: MazeKind, random: Random, search: ChoiceHooks = {}): PlayableMaze {
  const isFree = !kind.moves && !kind.rating && !search.isTaken && kind.bestOf === 1;
  if (isFree) return drawMaze(kind, random);
  let best = findCandidate(kind, random, search);
  if (kind.bestOf === 1) return best.maze;
  let bestScore = misleadingness(best.maze, best.path);
  for (let found = 1; found < kind.bestOf; found++) {
    const candidate = findCandidate(kind, random, search);
    const score = misleadingness(candidate.maze, candidate.path);
    if (score > bestScore) [best, bestScore] = [candidate, score];
  }
  return best.maze;
}

/** What a search met on its way, for the message if it fails. */
interface Misses {
  attempts: number;
  fewestMoves: number;
  mostMoves: number;
  /** The ratings of the mazes that were refused for theirs. */
  readonly ratings: Set<number>;
  repeats: number;
}

function findCandidate(
  kind: MazeKind,
  random: Random,
  { isTaken, onAttempt }: ChoiceHooks,
): { maze: PlayableMaze; path: string } {
  const { size, moves, rating } = kind;
  const affordable = Math.floor(MOST_TILES / (size.width * size.height));
  const attempts = Math.max(LEAST_ATTEMPTS, Math.min(MOST_ATTEMPTS, affordable));
  const misses: Misses = {
    attempts,
    fewestMoves: Infinity,
    mostMoves: 0,
    ratings: new Set(),
    repeats: 0,
  };
  for (let attempt = 0; attempt < attempts; attempt++) {
    onAttempt?.();
    const maze = drawMaze(kind, random);
    const { path } = solveMaze(maze)!;
    misses.fewestMoves = Math.min(misses.fewestMoves, path.length);
    misses.mostMoves = Math.max(misses.mostMoves, path.length);
    if (moves && (path.length < moves.min || path.length > moves.max)) continue;
    const earned = rating && measureMaze(maze).difficulty;
    if (earned !== rating) misses.ratings.add(earned!);
    else if (isTaken?.(maze)) misses.repeats++;
    else return { maze, path };
  }
  throw giveUp(kind, misses);
}

function giveUp(kind: MazeKind, misses: Misses): TaulerError {
  const { size, moves, rating } = kind;
  const { attempts, fewestMoves, mostMoves, ratings, repeats } = misses;
  const none = `none of ${count(attempts, "maze")} of ${size.width}x${size.height}`;
  if (repeats > 0) {
    return usageError(
      `${none} was new${moves || rating ? " and as asked" : ""}`,
      `ask for fewer mazes, or ${moves ? "a wider range of --moves" : "a larger size"}`,
    );
  }
  if (!moves || ratings.size > 0) {
    return usageError(
      `${none} was rated ${rating}; they were rated ${[...ratings].sort().join(" or ")}`,
      "choose another difficulty, or set the size yourself with --cells",
    );
  }
  const span = (min: number, max: number): string =>
    min === max ? count(min, "move") : `${grouped(min)} to ${count(max, "move")}`;
  return usageError(
    `${none} had a route of ${span(moves.min, moves.max)}; they had ${
      span(fewestMoves, mostMoves)
    }`,
    mendFor(kind, moves, misses),
  );
}

/** What would bring the routes of a kind nearer to a range that they missed. */
function mendFor(
  { algorithm, ends, contest }: MazeKind,
  moves: WholeRange,
  misses: Misses,
): string {
  const isShort = moves.min > misses.mostMoves;
  if (!isShort && moves.max >= misses.fewestMoves) {
    return "widen the range, since a route cannot have just any length";
  }
  const [routes, size, betterAlgorithm, betterEnds] = isShort
    ? ["longer", "larger", "backtracker", "farthest"]
    : ["shorter", "smaller", "prim", "random"];
  const ways = [`a ${size} size`];
  if (algorithm !== betterAlgorithm) ways.push(`--algorithm ${betterAlgorithm}`);
  if (ends !== betterEnds && !contest) ways.push(`--ends ${betterEnds}`);
  return `for ${routes} routes, try ${ways.join(", or ")}`;
}
