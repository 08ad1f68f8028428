// A wrong reading can pass for a maze, so the best is checked against its picture.
import { indexAt } from "../../geometry.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { FLOOR, type Maze, twoGaps } from "../maze.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, toneOf } from "./colours.ts";
import { takePatches } from "./patches.ts";
import { corridorOf, INK, PAPER } from "./tiling.ts";
import type { Marked, Weighed } from "./weigh.ts";

/** How far a colour stands out from both ends of a way: in a line, and at most in plain floor. */
const [LEAST_LINE, MOST_PLAIN] = [45, 12];
/** Where a tile is crossed, as shares of its side. An icon or a route blocks only some lanes. */
const LANES = [0.2, 0.5, 0.8];
const MOST_MISSED = 0.06;
/** Only so many tiles along each axis are looked at. */
const SURVEYED = 64;

/** How far the colours on a straight way stand out from those at its two ends. */
function ridgeOn(bins: Uint16Array, from: number, to: number, step: number): number {
  let detour = 0;
  for (let at = from + step; at < to; at += step) {
    if (bins[at] === bins[at - step]) continue;
    detour = Math.max(detour, binDistance(bins[at], bins[from]) + binDistance(bins[at], bins[to]));
  }
  return (detour - binDistance(bins[from], bins[to])) / 2;
}

/** Whether lines lie between some floor tiles and not between others, as a maze's thin walls do. */
function missesWalls({ width, bins }: Canvas, { marked, meanings }: Weighed): boolean {
  const { xs, ys } = marked.tiling;
  // Where the walls were missed, the true floor may have been taken for wall.
  const isPaperLight = toneOf(marked.colours[PAPER]) > toneOf(marked.colours[INK]);
  const sideOf = (tile: number): string | undefined => {
    const id = marked.classes[tile];
    return meanings[id] !== BLOCKED ? "floor" : id === PAPER && isPaperLight ? "paper" : undefined;
  };
  const axes = [
    { edges: xs, rows: ys, step: 1, rowStep: width, next: 1, nextRow: marked.width },
    { edges: ys, rows: xs, step: width, rowStep: 1, next: marked.width, nextRow: 1 },
  ];
  let [ways, missed] = [0, 0];
  for (const { edges, rows, step, rowStep, next, nextRow } of axes) {
    for (let edge = 1; edge < Math.min(SURVEYED, edges.length - 1); edge++) {
      const [from, to] = [edge - 1, edge].map((at) => (edges[at] + edges[at + 1] >> 1) * step);
      let [lined, plain] = [0, 0];
      for (let row = 0; row < Math.min(SURVEYED, rows.length - 1); row++) {
        const tile = row * nextRow + edge * next;
        if (!sideOf(tile) || sideOf(tile) !== sideOf(tile - next)) continue;
        const ridge = Math.min(...LANES.map((share) => {
          const lane = Math.floor(rows[row] + share * (rows[row + 1] - rows[row])) * rowStep;
          return ridgeOn(bins, lane + from, lane + to, step);
        }));
        ways++;
        if (ridge >= LEAST_LINE) lined++;
        else if (ridge <= MOST_PLAIN) plain++;
      }
      // A ruled line runs the whole way, and is no wall.
      missed += Math.min(lined, plain);
    }
  }
  return missed > Math.max(1, MOST_MISSED * ways);
}

const MOST_UNLIKE = 0.12;

/** Whether the tiles, drawn again, would have ink where the picture has paper, or the reverse. */
function isUnlike({ width, bins }: Canvas, { classes, colours, tiling, ...size }: Marked): boolean {
  const [xs, ys] = [tiling.xs, tiling.ys].map((edges) => edges.slice(0, SURVEYED + 1));
  let unlike = 0;
  for (let row = 0; row < ys.length - 1; row++) {
    for (let column = 0; column < xs.length - 1; column++) {
      const opposite = colours[INK - classes[row * size.width + column]];
      for (let y = ys[row]; y < ys[row + 1]; y++) {
        for (let x = xs[column]; x < xs[column + 1]; x++) {
          unlike += +(bins[y * width + x] === opposite);
        }
      }
    }
  }
  return unlike > MOST_UNLIKE * (xs.at(-1)! - xs[0]) * (ys.at(-1)! - ys[0]);
}

/** Smaller tiles than this have no room for a ruled line. */
const LEAST_RULED = 4;

/** Whether a picture was cut into tiles that are not its own. */
export function missesTiles(canvas: Canvas, weighed: Weighed): boolean {
  const { marked } = weighed;
  const corridor = corridorOf(marked.tiling);
  if (marked.kind === "lines") return !canvas.isCrisp && missesWalls(canvas, weighed);
  if (corridor === 1) return false;
  return missesWalls(canvas, weighed) || corridor < LEAST_RULED && isUnlike(canvas, marked);
}

/** In a narrower corridor than this, the blurred edge of a spot or a route can look like a wall. */
const LEAST_ROOMY = 10;

/** Whether a small, blurred picture with paint on it was read with its ends or cells shut off. */
export function mayBeBlockedByPaint(canvas: Canvas, weighed: Weighed, maze: Maze): boolean {
  const { marked: { tiling, hasPaint, kind }, hasEnds } = weighed;
  const corridor = corridorOf(tiling);
  if (canvas.isCrisp || kind === "pixels" || corridor === 1 || corridor >= LEAST_ROOMY) {
    return false;
  }
  const [start, ...goals] = maze.start ? [maze.start, ...maze.goals] : twoGaps(maze) ?? [];
  if (!(hasPaint || hasEnds) || !start || goals.length === 0) return false;
  const parts = takePatches(maze, maze.tiles.map((tile) => +(tile === FLOOR)))
    .map(({ tiles }) => [start, ...goals].map((end) => tiles.includes(indexAt(maze, end))))
    .toArray();
  // One false line cuts a maze in two, where a design with closed rooms has many parts.
  return kind === "lines" && parts.length === 2 ||
    !parts.some(([hasStart, ...hasGoal]) => hasStart && hasGoal.includes(true));
}

/** The shares of a picture's edges that lie on a grid, if it may be drawn on one and if it must. */
export const [LIKELY_GRID, SURE_GRID] = [0.8, 0.9];

/** A map has this share of its pixels in two colours. With fewer, one of them may be a route. */
const LEAST_IN_MAINS = 0.95;

/** Whether a picture that was read at a tile a pixel has larger tiles, which were not made out. */
export function missesGrid(canvas: Canvas, weighed: Weighed, gridFit: number): boolean {
  const { marked, meanings, hasEnds, gaps } = weighed;
  if (gridFit < LIKELY_GRID) return false;
  if (!canvas.isCrisp) return gridFit >= SURE_GRID || !hasEnds && gaps !== 2;
  // A program may write a map of even rooms at a pixel a tile, but its rooms are joined.
  const floor = marked.classes.map((id) => +(meanings[id] !== BLOCKED));
  const sizes = takePatches(marked, floor).map(({ tiles }) => tiles.length).toArray();
  const all = sizes.reduce((a, b) => a + b, 0);
  const inMains = (marked.counts[PAPER] + marked.counts[INK]) / floor.length;
  return inMains < LEAST_IN_MAINS || sizes.every((size) => size < all / 2);
}
