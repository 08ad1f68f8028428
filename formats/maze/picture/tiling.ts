import type { Position, Size } from "../../geometry.ts";
import type { ClassGrid } from "../infer/evidence.ts";

/** Where tiles begin and end, in pixels: one more entry than there are columns, or rows. */
export interface Tiling {
  readonly xs: readonly number[];
  readonly ys: readonly number[];
}

/** A picture cut into tiles, each with the class of its colour. */
export interface Tiled extends ClassGrid {
  readonly tiling: Tiling;
  /** Lines have cells between them. Pixels are each a tile, for want of any grid. */
  readonly kind: "lines" | "blocks" | "pixels";
  /** The bin of each class's colour. */
  readonly colours: readonly number[];
  /** For lines: whether an outer wall is so faint that it looks like floor. */
  readonly hasSliver?: boolean;
  /** For blocks: whether each colour is only the mean of a sprite or a texture. */
  readonly isAveraged?: boolean;
  /** For blocks: whether they fill a frame that is drawn in the picture. */
  readonly isFramed?: boolean;
  /** For pixels: whether the walls wind as a maze's do, and are no mere obstacles. */
  readonly isWinding?: boolean;
  /** For pixels: whether the walls are too few or too curved for any grid to lie under them. */
  readonly isOffGrid?: boolean;
  /** How many walls or tiles were neither clearly wall nor clearly floor. */
  readonly unclear?: number;
  /** For a maze in an outline: the class of its walls, and its doors in reading order. */
  readonly outline?: { readonly wall: number; readonly doors: readonly Position[] };
}

/** The first two classes: the commonest colour, and the one that stands out most against it. */
export const [PAPER, INK] = [0, 1];

/** Whether a tile is a whole place to stand on, and no side of a cell. */
export const isCell = ({ kind, width }: Tiled, tile: number): boolean =>
  kind !== "lines" || tile % width % 2 === 1 && Math.floor(tile / width) % 2 === 1;

/** A rectangle of tiles. The right and the bottom lie just outside it. */
export interface Box {
  readonly left: number;
  readonly top: number;
  readonly right: number;
  readonly bottom: number;
}

export function boxOf({ width, height }: Size): Box {
  return { left: 0, top: 0, right: width, bottom: height };
}

/** The pixels that a tiling covers. */
export function extentOf({ xs, ys }: Tiling): Box {
  return { left: xs[0], top: ys[0], right: xs.at(-1)!, bottom: ys.at(-1)! };
}

/** The box round two others. */
export function joined(a: Box, b: Box): Box {
  return {
    left: Math.min(a.left, b.left),
    top: Math.min(a.top, b.top),
    right: Math.max(a.right, b.right),
    bottom: Math.max(a.bottom, b.bottom),
  };
}

/** A box with its sides moved inwards, or outwards by a negative amount. */
export function inset(box: Box, across: number, down: number = across): Box {
  const { left, top, right, bottom } = box;
  return { left: left + across, top: top + down, right: right - across, bottom: bottom - down };
}

export const holds = (outer: Box, inner: Box): boolean =>
  outer.left <= inner.left && outer.top <= inner.top && outer.right >= inner.right &&
  outer.bottom >= inner.bottom;

export const touch = (a: Box, b: Box): boolean =>
  a.left <= b.right && b.left <= a.right && a.top <= b.bottom && b.top <= a.bottom;

export function evenly(from: number, to: number, tiles: number): number[] {
  return Array.from({ length: tiles + 1 }, (_, at) => from + Math.round(at * (to - from) / tiles));
}

/** A tiling of the whole picture into equal tiles. */
export function evenTiling(pixels: Size, tiles: Size): Tiling {
  return { xs: evenly(0, pixels.width, tiles.width), ys: evenly(0, pixels.height, tiles.height) };
}

/** The widths between edges. */
export function bandsOf(edges: readonly number[]): number[] {
  return edges.slice(1).map((edge, at) => edge - edges[at]);
}

/** Whether the picture's edge has cut off an outer wall, which is then only supposed. */
export const isCutOff = ({ xs, ys }: Tiling): boolean =>
  [...bandsOf(xs), ...bandsOf(ys)].includes(0);

/** The stride that takes about `most` of some places. No whole number, it cannot keep to a lattice. */
export const strideFor = (places: number, most: number): number =>
  Math.max(1, places / most * 1.0137);

export function median(values: ArrayLike<number>): number {
  return Float64Array.from(values).sort()[values.length >> 1];
}

/** The width of a corridor in pixels. */
export function corridorOf({ xs, ys }: Tiling): number {
  const wider = (edges: readonly number[]): number =>
    Math.max(...[0, 1].map((odd) => median(bandsOf(edges).filter((_, at) => at % 2 === odd)) ?? 1));
  return Math.min(wider(xs), wider(ys));
}

/** A tile at the edge of a picture counts if this much of it shows. */
export const LEAST_SHOWN = 0.35;

/** Carries edges on at a pitch to both ends of an axis. */
export function extended(edges: readonly number[], pitch: number, length: number): number[] {
  const steps = (room: number): number[] =>
    Array.from(
      { length: Math.floor(room / pitch + 1 - LEAST_SHOWN) },
      (_, at) => Math.min(room, Math.round((at + 1) * pitch)),
    );
  const [first, last] = [edges[0], edges[edges.length - 1]];
  return [
    ...steps(first).map((step) => first - step).reverse(),
    ...edges,
    ...steps(length - last).map((step) => last + step),
  ];
}

/** Fewer obstacles than this may all be of an even size by chance. */
const LEAST_DOUBLED = 3;

/** The edges that part a number of tiles into bands of two sizes in turn, the first size at both ends. */
function banded(tiles: number, sizes: readonly number[]): number[] | null {
  const edges = [0];
  while (edges.at(-1)! < tiles) edges.push(edges.at(-1)! + sizes[(edges.length - 1) % 2]);
  return edges.at(-1) === tiles && sizes[edges.length % 2] === sizes[0] ? edges : null;
}

function mergedBy(tiled: Tiled, sizes: readonly number[]): Tiled | null {
  const { width, height, classes, tiling } = tiled;
  const [columns, rows] = [width, height].map((tiles) => banded(tiles, sizes));
  if (!columns || !rows) return null;
  const whole: number[] = [];
  for (let y = 1; y < rows.length; y++) {
    for (let x = 1; x < columns.length; x++) {
      const [left, top, right, bottom] = [columns[x - 1], rows[y - 1], columns[x] - 1, rows[y] - 1];
      const id = classes[top * width + left];
      const corners = [top * width + right, bottom * width + left, bottom * width + right];
      if (corners.some((at) => classes[at] !== id)) return null;
      whole.push(id);
    }
  }
  if (whole.filter((id) => id === INK).length < LEAST_DOUBLED) return null;
  return {
    ...tiled,
    width: columns.length - 1,
    height: rows.length - 1,
    classes: Uint8Array.from(whole),
    tiling: { xs: columns.map((x) => tiling.xs[x]), ys: rows.map((y) => tiling.ys[y]) },
  };
}

/**
 * The larger blocks that some blocks are only parts of, or else those blocks themselves. A plot's
 * grid lines cut each tile into four, and a hedge may be twice as thick as its paths are wide.
 */
export function merged(tiled: Tiled): Tiled {
  if (tiled.kind !== "blocks" || tiled.outline) return tiled;
  return mergedBy(tiled, [2, 2]) ?? mergedBy(tiled, [2, 1]) ?? tiled;
}

export function cropped(tiled: Tiled, { left, top, right, bottom }: Box): Tiled {
  const [width, height] = [right - left, bottom - top];
  if (width === tiled.width && height === tiled.height) return tiled;
  const classes = new Uint8Array(width * height);
  for (let y = 0; y < height; y++) {
    const from = (top + y) * tiled.width + left;
    classes.set(tiled.classes.subarray(from, from + width), y * width);
  }
  const { xs, ys } = tiled.tiling;
  const tiling = { xs: xs.slice(left, right + 1), ys: ys.slice(top, bottom + 1) };
  return { ...tiled, width, height, classes, tiling };
}
