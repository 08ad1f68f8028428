// A spot or a route that is painted over a maze may hide a wall, or look like one.
import { borderIndexes, indexAt, type Position, positionAt } from "../../geometry.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import { FLOOR, type Maze, twoGaps, WALL } from "../maze.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, isPaint } from "./colours.ts";
import { isInk } from "./line_depths.ts";
import { takePatches, takePieces, tilesBeside } from "./patches.ts";
import { middleBin, middleBins } from "./sample_blocks.ts";
import { SAME_SPOT } from "./soundness.ts";
import { corridorOf, INK, PAPER } from "./tiling.ts";
import { hasNarrowFloor, type Marked, type Weighed } from "./weigh.ts";

const endsIn = (maze: Maze): readonly Position[] =>
  maze.start ? [maze.start, ...maze.goals] : twoGaps(maze) ?? [];

/** In a narrower corridor than this, the blurred edge of a spot or a route can look like a wall. */
const LEAST_ROOMY = 10;

/** Whether a small, blurred picture with paint on it was read with its ends or cells shut off. */
export function mayBeBlockedByPaint(canvas: Canvas, weighed: Weighed, maze: Maze): boolean {
  const { marked: { tiling, hasPaint, kind }, hasEnds } = weighed;
  const corridor = corridorOf(tiling);
  if (canvas.isCrisp || kind === "pixels" || corridor === 1 || corridor >= LEAST_ROOMY) {
    return false;
  }
  const [start, ...goals] = endsIn(maze);
  if (!(hasPaint || hasEnds) || !start || goals.length === 0) return false;
  const parts = takePatches(maze, maze.tiles.map((tile) => +(tile === FLOOR)))
    .map(({ tiles }) => [start, ...goals].map((end) => tiles.includes(indexAt(maze, end))))
    .toArray();
  // One false line cuts a maze in two, where a design with closed rooms has many parts.
  return kind === "lines" && parts.length === 2 ||
    !parts.some(([hasStart, ...hasGoal]) => hasStart && hasGoal.includes(true));
}

/** How many separate loops a maze of lines has. One round a lone post counts only if asked. */
function loopsIn(
  { width, height, tiles }: Pick<Maze, "width" | "height" | "tiles">,
  withPosts: boolean = false,
): number {
  const floor = tiles.map((tile) => +(tile === FLOOR));
  // A wide door is no loop.
  for (const at of borderIndexes({ width, height })) floor[at] = 0;
  let loops = 0;
  for (let at = 0; at < floor.length; at++) {
    if (floor[at]) loops += floor[at - 1] + floor[at - width] - 1;
    const ring = [1, width - 1, width, width + 1];
    if (!withPosts && ring.every((step) => floor[at + step] && floor[at - step])) loops--;
  }
  return loops + takePieces({ width, height }, floor).length;
}

export function hasLoops({ marked, meanings }: Weighed): boolean {
  const tiles = marked.classes.map((id) => meanings[id] === BLOCKED ? WALL : FLOOR);
  return loopsIn({ ...marked, tiles }) > 0;
}

/** Paint that lies at these shares of a side's length may hide a wall there. A thin route cannot. */
const COVERED = [0.3, 0.5, 0.7];

/** The open sides of cells that paint covers, if it is seen to lie over the walls and not under. */
function paintedOver(
  canvas: Canvas,
  { tiling, colours: [paper, ink] }: Marked,
  maze: Maze,
): number[] {
  const { width, height, tiles } = maze;
  const { xs, ys } = tiling;
  const isPainted = (bin: number): boolean => isPaint(bin, paper, ink);
  const isBuried = (post: number): boolean =>
    isPainted(middleBin(canvas, tiling, positionAt(maze, post))) &&
    tilesBeside(maze, post).some((side) => tiles[side] === WALL);
  const sides: number[] = [];
  let isOver = false;
  for (let y = 1; y < height - 1; y++) {
    for (let x = 1 + y % 2, at = y * width + x; x < width - 1; x += 2, at += 2) {
      if (tiles[at] === WALL || !isPainted(middleBin(canvas, tiling, [x, y]))) continue;
      const [from, to, toPost] = y % 2 ? [ys[y], ys[y + 1], width] : [xs[x], xs[x + 1], 1];
      const binAt = (along: number): number =>
        y % 2
          ? canvas.bins[along * canvas.width + (xs[x] + xs[x + 1] >> 1)]
          : canvas.bins[(ys[y] + ys[y + 1] >> 1) * canvas.width + along];
      if (!COVERED.every((share) => isPainted(binAt(from + share * (to - from) | 0)))) continue;
      sides.push(at);
      // A wall under paint leaves a stub beside a post, unless the post is under it too.
      isOver ||= [from + 1, to - 2].some((along) => isInk(binAt(along), { paper, ink })) ||
        isBuried(at - toPost) || isBuried(at + toPost);
    }
  }
  return isOver ? sides : [];
}

/** In a narrower corridor, a blurred route reaches the walls on both sides. */
const LEAST_BESIDE_ROUTE = 5;

function paintedTiles(canvas: Canvas, { tiling, colours: [paper, ink] }: Marked): number[] {
  const middles = middleBins(canvas, tiling);
  return [...middles.keys()].filter((at) => isPaint(middles[at], paper, ink));
}

/** Whether a maze of lines has loops only where a blurred spot or a route may have hidden a wall. */
export function mayLeakUnderPaint(canvas: Canvas, { marked }: Weighed, maze: Maze): boolean {
  if (marked.kind !== "lines") return false;
  const spots = maze.start && !canvas.isCrisp ? [maze.start, ...maze.goals] : [];
  const isTiny = !canvas.isCrisp && corridorOf(marked.tiling) < LEAST_BESIDE_ROUTE;
  const sides = !marked.hasPaint
    ? []
    : isTiny
    ? paintedTiles(canvas, marked)
    : paintedOver(canvas, marked, maze);
  if (spots.length + sides.length === 0 || loopsIn(maze, sides.length > 0) <= 0) return false;
  const tiles = maze.tiles.slice();
  for (const at of [...spots.map((spot) => indexAt(maze, spot)), ...sides]) tiles[at] = WALL;
  return loopsIn({ ...maze, tiles }) <= 0;
}

/** More tiles than this under one colour are a route or a region, and no spot. */
const MOST_COVERED = 100;
/** A spot fills this share of the square round it, and a route less. */
const LEAST_SOLID = 0.55;
/** A spot of this many tiles across reaches the sides of its cell, and no other cell. */
const ONE_CELL = 3;

/** The tiles whose middles the paint at an end covers, with how many they span along each axis. */
interface Spot {
  readonly tiles: ReadonlySet<number>;
  readonly spans: readonly number[];
}

function spotAt(canvas: Canvas, marked: Marked, end: Position): Spot {
  const { kind, tiling, colours } = marked;
  const paint = middleBin(canvas, tiling, end);
  const tiles = new Set([indexAt(marked, end)]);
  for (const tile of isPaint(paint, colours[PAPER], colours[INK]) ? tiles : []) {
    if (tiles.size > MOST_COVERED) break;
    for (const next of tilesBeside(marked, tile)) {
      const bin = middleBin(canvas, tiling, positionAt(marked, next));
      if (binDistance(bin, paint) < SAME_SPOT / 2) tiles.add(next);
    }
  }
  const places = [...tiles].map((tile) => positionAt(marked, tile));
  const spans = [0, 1].map((axis) => new Set(places.map((place) => place[axis])).size);
  const isWide = tiles.size > ONE_CELL && tiles.size <= MOST_COVERED &&
    tiles.size >= LEAST_SOLID * Math.max(...spans) ** 2 &&
    (kind !== "lines" || Math.min(...spans) >= ONE_CELL);
  return isWide ? { tiles, spans } : { tiles: new Set([indexAt(marked, end)]), spans: [1, 1] };
}

/** Whether a spot is wider than the corridors, and the walls under it could change the route. */
export function hidesRoute(canvas: Canvas, { marked }: Weighed, maze: Maze): boolean {
  if (!marked.hasPaint && !maze.start) return false;
  const ends = endsIn(maze);
  const spots = ends.map((end) => spotAt(canvas, marked, end));
  const isRoute = ends.slice(1).some((end) => spots[0].tiles.has(indexAt(maze, end)));
  if (isRoute || spots.every(({ tiles }) => tiles.size === 1)) return false;
  const shown = maze.tiles.map((tile) => +(tile === FLOOR));
  for (const { tiles } of spots) for (const tile of tiles) shown[tile] = 0;
  if (!hasNarrowFloor({ ...maze, classes: shown }, Uint8Array.of(BLOCKED, OPEN))) return false;
  const exits = spots.map(({ tiles }) =>
    new Set([...tiles].flatMap((at) => tilesBeside(maze, at)))
  );
  // For each piece of floor that leads from one spot to another, how many ways it leaves each.
  const links = takePatches(maze, shown)
    .map(({ tiles }) => exits.map((beside) => tiles.filter((tile) => beside.has(tile)).length))
    .filter((ways) => ways.filter(Boolean).length > 1).toArray();
  return spots.some(({ tiles, spans: [across, down] }, at) => {
    // A rectangle may be a painted room. Any other shape cuts through the cells round its own.
    const cutsCells = Math.max(across, down) > ONE_CELL && tiles.size < across * down;
    return cutsCells || tiles.size > 1 && links.reduce((sum, ways) => sum + ways[at], 0) !== 1;
  });
}
