// Shrinking cuts rows and columns out of the failing maze while it still fails. If that leaves it
// large, random tiny mazes are tried, since the same fault may show in one that no cut leads to.
import { type Position, positionAt, samePosition } from "../../../formats/geometry.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { randomFor } from "../../random.ts";
import type { JudgedRun, Shrunk, Subject } from "../problem.ts";
import { isTiny, isWallAt, mazeOf, randomTiny, startAndGoals, TINY_TILES } from "./shapes.ts";

type Run = JudgedRun<PlayableMaze>;
type Axis = 0 | 1;

const MOST_CUTS = 150;
/** In a long side, a band of one width is cut out at this many places at most. */
const MOST_PLACES = 6;
const RANDOM_TRIES = 150;
/** Up to this many tiles, every smaller maze is tried. There are 28 of them. */
const SWEPT_TILES = 4;
/** A time-out on more tiles is no hang, since mazes of every kind have ended before it. */
const HANG_TILES = 2500;

/** The maze without a band of columns (axis 0) or rows. An end in the band moves to its edge. */
function without(maze: PlayableMaze, axis: Axis, from: number, span: number): PlayableMaze | null {
  const sides = [maze.width, maze.height];
  sides[axis] -= span;
  const moved = (at: number): number =>
    Math.min(sides[axis] - 1, at < from ? at : Math.max(from, at - span));
  const ends = startAndGoals(maze).map(([x, y]): Position =>
    axis === 0 ? [moved(x), y] : [x, moved(y)]
  );
  if (samePosition(ends[0], ends[1])) return null;
  const old = (at: number, along: Axis): number => along === axis && at >= from ? at + span : at;
  const size = { width: sides[0], height: sides[1] };
  return mazeOf(size, ends, (x, y) => isWallAt(maze, old(x, 0), old(y, 1)));
}

/** The mazes that one cut makes, the widest cuts first. */
function* cutsOf(maze: PlayableMaze): Generator<PlayableMaze> {
  const sides = [maze.width, maze.height];
  for (let span = Math.max(...sides) >> 1; span > 0; span >>= 1) {
    for (const axis of [0, 1] as const) {
      const last = sides[axis] - span;
      const places = last > 0 ? Math.min(MOST_PLACES, Math.ceil(sides[axis] / span)) : 0;
      for (let place = 0; place < places; place++) {
        const cut = without(maze, axis, Math.round(last * place / (places - 1)), span);
        if (cut) yield cut;
      }
    }
  }
}

/** Every maze of fewer tiles, the smallest first. Below four tiles, each is one row or one column. */
function* allBelow(tiles: number): Generator<PlayableMaze> {
  for (let length = 2; length < tiles; length++) {
    for (const size of [{ width: length, height: 1 }, { width: 1, height: length }]) {
      for (let pair = 0; pair < length ** 2; pair++) {
        const ends = [Math.floor(pair / length), pair % length].map((at) => positionAt(size, at));
        if (samePosition(ends[0], ends[1])) continue;
        for (const isWall of [false, true]) yield mazeOf(size, ends, () => isWall);
      }
    }
  }
}

class Search {
  readonly #tried = new Set<string>();
  #runs = 0;

  constructor(public best: Run, readonly subject: Subject<PlayableMaze, Run>) {}

  /** Keeps the first of the mazes that fails, and says whether one did. */
  async firstFailing(mazes: Iterable<PlayableMaze>, lastRun: number = Infinity): Promise<boolean> {
    for (const maze of mazes) {
      if (this.subject.isSpent() || this.#runs >= lastRun) break;
      if (isTiny(maze)) {
        const key = `${maze.width} ${startAndGoals(maze)} ${maze.tiles}`;
        if (this.#tried.has(key)) continue;
        this.#tried.add(key);
      }
      this.#runs++;
      const failure = await this.subject.retry(maze, this.best);
      if (!failure) continue;
      this.best = failure;
      return true;
    }
    return false;
  }

  async cutDown(): Promise<void> {
    const lastRun = this.#runs + MOST_CUTS;
    while (await this.firstFailing(cutsOf(this.best.test), lastRun));
  }
}

/** Looks for the smallest maze that fails as badly as one that is known to. */
export async function shrink(
  known: Run,
  subject: Subject<PlayableMaze, Run>,
): Promise<Shrunk<Run>> {
  const isTimeOut = known.stopped === "time";
  const unshrunk = { failure: known, smallest: false };
  if (isTimeOut && known.test.tiles.length > HANG_TILES) return unshrunk;
  const search = new Search(known, subject);
  await search.cutDown();
  if (!isTiny(search.best.test)) {
    const random = randomFor("tiny mazes");
    const tiny = Array.from({ length: RANDOM_TRIES }, () => randomTiny(random));
    if (await search.firstFailing(tiny)) await search.cutDown();
  }
  const tiles = search.best.test.tiles.length;
  // The size at which a slow program just runs out of time tells nothing, and is costly to find.
  if (search.best.stopped === "time" && tiles > TINY_TILES) return unshrunk;
  if (tiles > SWEPT_TILES) return { failure: search.best, smallest: false };
  const smallest = await search.firstFailing(allBelow(tiles)) || !subject.isSpent();
  return { failure: search.best, smallest };
}
