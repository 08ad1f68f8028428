// A map with a few obstacles has no outer wall to show where it ends. In a plot or a window it has a
// frame instead, which its tiles divide evenly.
import type { Canvas } from "../canvas.ts";
import { binDistance, isPaint } from "../colours.ts";
import { paletteOf, usedBins } from "../palette.ts";
import { type Box, evenly, inset, type Tiling } from "../tiling.ts";
import { differ } from "./edges.ts";
import { cutOut, sizeOf } from "./view.ts";

/** One axis of a picture. Its lanes are the rows or the columns that run along it. */
interface Axis {
  readonly length: number;
  readonly lanes: number;
  /** How many of the lanes up to one have an edge just before an offset. */
  edgesBefore(offset: number, lane: number): number;
}

/** Both axes, with an edge round the picture and wherever two neighbours are apart. */
function axesOf(
  { width, height, bins }: Canvas,
  areApart: (a: number, b: number) => boolean,
): Axis[] {
  const stride = width + 1;
  const [across, down] = [0, 1].map(() => new Uint16Array(stride * (height + 1)));
  const isEdge = (pixel: number, back: number): boolean =>
    bins[pixel] !== bins[pixel - back] && areApart(bins[pixel - back], bins[pixel]);
  for (let y = 0, at = 0; y <= height; y++) {
    for (let x = 0, pixel = y * width; x <= width; x++, at++, pixel++) {
      if (y < height) across[at + stride] = across[at] + +(x % width === 0 || isEdge(pixel, 1));
      if (x < width) down[at + 1] = down[at] + +(y % height === 0 || isEdge(pixel, width));
    }
  }
  return [
    { length: width, lanes: height, edgesBefore: (x, y) => across[y * stride + x] },
    { length: height, lanes: width, edgesBefore: (y, x) => down[y * stride + x] },
  ];
}

const edgesAt = (axis: Axis, offset: number, from: number, to: number): number =>
  axis.edgesBefore(offset, to) - axis.edgesBefore(offset, from);

/** The edges on each offset of an axis, from one lane to another. */
function profileOf(axis: Axis, from: number, to: number): number[] {
  return Array.from({ length: axis.length + 1 }, (_, at) => edgesAt(axis, at, from, to));
}

/** A frame takes this share of the picture's shorter side, and this share of each side is drawn. */
const [LEAST_SIZE, LEAST_DRAWN] = [0.25, 0.9];
/** So many of the outermost lines on each side may be the frame's. */
const MOST_SIDES = 7;
/** A side that is only the picture's own counts for less. */
const ON_RIM = 0.88;
/** So many frames are tried, of those with at least this share of the best one's density of edges. */
const [NEARLY, MOST_FRAMES] = [0.7, 40];

const sum = (values: readonly number[]): number => values.reduce((a, b) => a + b, 0);

/** The offsets at which an edge runs on for a length, as that of a line of writing does not. */
function linesAcross(axis: Axis, length: number): number[] {
  const lines = new Set<number>();
  for (let from = 0; from + length <= axis.lanes; from += Math.ceil(length / 4)) {
    profileOf(axis, from, from + length).forEach((edges, at) => {
      if (edges >= LEAST_DRAWN * length) lines.add(at);
    });
  }
  return [...lines].sort((a, b) => a - b);
}

/** The first and the last of some offsets, or of some lanes. */
type Span = readonly number[];

const isDrawn = (axis: Axis, sides: Span, [from, to]: Span): boolean =>
  sides.every((at) => edgesAt(axis, at, from, to) >= LEAST_DRAWN * (to - from));

/** The edges in a rectangle, but for those round the picture. */
function edgesIn(axis: Axis, [first, last]: Span, [from, to]: Span): number {
  let edges = 0;
  for (let at = Math.max(1, first); at <= last && at < axis.length; at++) {
    edges += edgesAt(axis, at, from, to);
  }
  return edges;
}

/** The rectangles that hold about the most edges for their size, the best first. */
function framesOf([x, y]: readonly Axis[]): Box[] {
  const least = LEAST_SIZE * Math.min(x.length, y.length);
  const [across, down] = [x, y].map((axis) => {
    const lines = linesAcross(axis, Math.ceil(least));
    return lines.slice(0, MOST_SIDES).flatMap((from) =>
      lines.slice(-MOST_SIDES).filter((to) => to - from >= least).map((to) => [from, to])
    );
  });
  return across.flatMap((columns) =>
    down.filter((rows) => isDrawn(x, columns, rows) && isDrawn(y, rows, columns)).map((rows) => {
      const [[left, right], [top, bottom]] = [columns, rows];
      const edges = edgesIn(x, columns, rows) + edgesIn(y, rows, columns);
      const margins = [left, top, x.length - right, y.length - bottom];
      const rims = margins.filter((margin) => margin <= 1).length;
      const density = ON_RIM ** rims * edges / ((right - left) * (bottom - top)) ** 0.6;
      return { left, top, right, bottom, density };
    })
  ).sort((a, b) => b.density - a.density)
    .filter(({ density }, _, [best]) => density >= NEARLY * best.density);
}

const [LEAST_TILES, LEAST_PITCH] = [4, 6];
/** The share of the edges that must lie between tiles, and the places that must have some. */
const [LEAST_FIT, LEAST_USED] = [0.93, 0.5];
/** Fewer places will do, if so many edges would seldom fit by chance. */
const MOST_CHANCE = 1e-4;

/** The shares of the lines that go on past an edge: where the tiles do, and where they stop. */
const [LEAST_RULED, MOST_BEYOND] = [0.4, 0.12];

/** The chance that a profile's edges lie between even tiles by luck. Infinite if they do not. */
function chanceOf(profile: readonly number[], tiles: number): number {
  const pitch = (profile.length - 1) / tiles;
  const reach = Math.min(3.5, 1.1 + pitch / 14);
  const caught = new Array<number>(tiles + 1).fill(0);
  let stray = 0;
  profile.forEach((edges, at) => {
    const line = Math.round(at / pitch);
    if (Math.abs(at - line * pitch) <= reach) caught[line] += edges;
    else stray += edges;
  });
  const inner = caught.slice(1, -1);
  if (sum(inner) < LEAST_FIT * (sum(inner) + stray)) return Infinity;
  const used = inner.filter((edges) => edges >= pitch / 2).length;
  return used >= LEAST_USED * inner.length ? MOST_CHANCE ** 0.51 : (2 * reach / pitch) ** used;
}

/**
 * The edges of tiles, with more at each end as far as the lines that cross them go on. Null if only
 * some of those lines go on, so that the map may or may not.
 */
function carriedOn(
  edges: readonly number[],
  crossing: Axis,
  lines: readonly number[],
): number[] | null {
  const pitch = (edges.at(-1)! - edges[0]) / (edges.length - 1);
  const within = (lane: number): number => Math.max(0, Math.min(crossing.lanes, Math.round(lane)));
  const ruledAt = (from: number): number => {
    if (from < -3 || from + pitch > crossing.lanes + 3) return 0;
    const profile = profileOf(crossing, within(from + 0.15 * pitch), within(from + 0.85 * pitch));
    const ruled = lines.slice(1, -1).filter((line) =>
      Math.max(...profile.slice(line - 2, line + 3)) >= 0.6 * pitch
    );
    return ruled.length / (lines.length - 2);
  };
  let [first, last, tiles] = [edges[0], edges.at(-1)!, edges.length - 1];
  for (; ruledAt(first - pitch) >= LEAST_RULED; tiles++) first -= pitch;
  for (; ruledAt(last) >= LEAST_RULED; tiles++) last += pitch;
  if (Math.max(ruledAt(first - pitch), ruledAt(last)) > MOST_BEYOND) return null;
  return evenly(within(first), within(last), tiles);
}

/** The fewest square tiles that fill a frame. */
function tilingOf(
  frame: Box,
  [x, y]: readonly Axis[],
  unpainted: readonly Axis[],
): Tiling | undefined {
  const { left, top, right, bottom } = frame;
  const { width, height } = sizeOf(frame);
  const across = profileOf(unpainted[0], top, bottom).slice(left, right + 1);
  const down = profileOf(unpainted[1], left, right).slice(top, bottom + 1);
  for (let columns = LEAST_TILES; columns <= width / LEAST_PITCH; columns++) {
    const rows = Math.round(columns * height / width);
    const chance = rows < LEAST_TILES ? 1 : chanceOf(across, columns) * chanceOf(down, rows);
    if (!(chance <= MOST_CHANCE)) continue;
    const inner = { xs: evenly(left, right, columns), ys: evenly(top, bottom, rows) };
    const [xs, ys] = [carriedOn(inner.xs, y, inner.ys), carriedOn(inner.ys, x, inner.xs)];
    return xs && ys ? { xs, ys } : undefined;
  }
  return undefined;
}

/** The tiles in the frame of a picture, if it has one. */
export function framedTiling(canvas: Canvas): Tiling | undefined {
  const axes = axesOf(canvas, differ);
  const frames = framesOf(axes).slice(0, MOST_FRAMES);
  if (frames.length === 0) return undefined;
  // The frame and the writing have more edges than a few obstacles, so the colours go by area.
  const { counts } =
    cutOut(canvas, inset(frames[0], Math.min(canvas.width, canvas.height) >> 6)).canvas;
  const [paper, ink = paper] = paletteOf(usedBins(counts), counts, 20).swatches.map(({ bin }) =>
    bin
  );
  const mains = [paper, ink] as const;
  // A route, a spot or the noise of compression has edges anywhere.
  const least = binDistance(...mains) / 4;
  const unpainted = axesOf(
    canvas,
    (a, b) =>
      differ(a, b) && binDistance(a, b) > least && !isPaint(a, ...mains) && !isPaint(b, ...mains),
  );
  return frames.values().map((frame) => tilingOf(frame, axes, unpainted)).find(Boolean);
}
