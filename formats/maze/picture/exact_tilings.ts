// In a crisp picture the colour changes only where tiles meet, so its tiling can be read off.
import type { Size } from "../../geometry.ts";
import { bandsOf, evenly, extended, LEAST_SHOWN, type Tiling } from "./tiling.ts";

/** One axis of a picture, with the offsets inside it at which any colour changes. */
interface Axis {
  readonly length: number;
  readonly edges: readonly number[];
}

export interface Edges {
  readonly axes: readonly [Axis, Axis];
  /** The share of pixels that differ from their left neighbour. */
  readonly busy: number;
}

export function edgesOf({ width, height, bins }: Size & { bins: ArrayLike<number> }): Edges {
  const [across, down] = [new Uint16Array(width), new Uint16Array(height)];
  let changes = 0;
  for (let y = 0; y < height; y++) {
    const above = y > 0 ? width : 0;
    let [left, differs] = [bins[y * width], 0];
    for (let x = 0, at = y * width; x < width; x++, at++) {
      const change = bins[at] ^ left;
      across[x] |= change;
      changes += -change >>> 31;
      differs |= (left = bins[at]) ^ bins[at - above];
    }
    down[y] = differs;
  }
  const [x, y] = [across, down].map((changed) => {
    const edges: number[] = [];
    for (let at = 0; at < changed.length; at++) if (changed[at]) edges.push(at);
    return { length: changed.length, edges };
  });
  return { axes: [x, y], busy: changes / bins.length };
}

function rangeOf(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

function tilingBy({ axes }: Edges, cut: (axis: Axis) => number[] | null): Tiling | null {
  const [xs, ys] = axes.map(cut);
  return xs && ys ? { xs, ys } : null;
}

/** Bands that are no less alike than three and four pixels are blocks of a fractional size. */
const LEAST_WIDER = 4 / 3;

/** Lines of one thickness and wider corridors of another, in turn. */
export function latticeTiling(found: Edges): Tiling | null {
  return tilingBy(found, ({ length, edges: inner }) => {
    if (inner.length < 6) return null;
    // Without a margin, an outer line begins at the picture's edge.
    const isCorridor = (a: number, b: number, c: number): boolean =>
      Math.abs(inner.at(b)! - inner.at(a)!) > Math.abs(inner.at(c)! - inner.at(b)!);
    const edges = [
      ...isCorridor(0, 1, 2) ? [0] : [],
      ...inner,
      ...isCorridor(-1, -2, -3) ? [length] : [],
    ];
    const bands = bandsOf(edges);
    if (bands.length < 7 || bands.length % 2 === 0) return null;
    const corridor = rangeOf(bands.filter((_, at) => at % 2 === 1));
    const line = rangeOf(bands.slice(1, -1).filter((_, at) => at % 2 === 1));
    const slack = Math.min(2, Math.floor(corridor[0] / 4));
    const isRegular = corridor[1] - corridor[0] <= slack && line[1] - line[0] <= slack;
    if (!isRegular || corridor[0] <= LEAST_WIDER * line[1]) return null;
    // Where the line before it has no wall, the outermost corridor passes for a line.
    const isCorridorWide = (band: number): boolean =>
      band >= corridor[0] - slack && band <= corridor[1] + line[1] + slack;
    if ([bands[0], bands.at(-1)!].some(isCorridorWide)) return null;
    // What lies beyond the last line may be a row of cells whose outer wall has been cut off.
    const isCell = (room: number): boolean =>
      room >= LEAST_SHOWN * corridor[0] && room <= corridor[1];
    return [
      ...isCell(edges[0]) ? [0, 0] : [],
      ...edges,
      ...isCell(length - edges.at(-1)!) ? [length, length] : [],
    ];
  });
}

/** Even lines from one end of each axis to the other, of which some may make no edge. */
export function evenLattice(found: Edges): Tiling | null {
  const [line] = found.axes[0].edges;
  const spans = found.axes.map(({ length }) => length - line);
  const fits = (pitch: number): boolean =>
    spans.every((span) => span % pitch === 0) &&
    found.axes.every(({ edges }) => edges.every((edge) => [0, line].includes(edge % pitch)));
  for (let pitch = Math.floor(Math.min(...spans) / 3); pitch >= Math.max(5, 2.8 * line); pitch--) {
    if (!fits(pitch)) continue;
    const [xs, ys] = spans.map((span) =>
      evenly(0, span, span / pitch).flatMap((start) => [start, start + line])
    );
    return { xs, ys };
  }
  return null;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** The side of the largest square tiles that fill the whole picture. */
export function wholeScale({ axes }: Edges): number {
  return axes.flatMap(({ length, edges }) => [length, ...edges]).reduce(greatestDivisor);
}

/** Those tiles. */
export function wholeTiling(found: Edges): Tiling {
  const scale = wholeScale(found);
  const [xs, ys] = found.axes.map(({ length }) => evenly(0, length, length / scale));
  return { xs, ys };
}

/** Square tiles of a whole number of pixels, inside a margin of any width. */
export function squareTiling(found: Edges): Tiling | null {
  const scale = found.axes.flatMap(({ edges }) => bandsOf(edges)).reduce(greatestDivisor, 0);
  if (scale < 2) return null;
  return tilingBy(found, ({ length, edges }) => {
    const [from, to] = [edges[0], edges[edges.length - 1]];
    return to > from ? extended(evenly(from, to, (to - from) / scale), scale, length) : null;
  });
}

/** So many bands, with this share two pixels wide, are no maze that has a few columns alike. */
const [LEAST_TIGHT, LEAST_DOUBLES] = [100, 0.15];
/** So many bands at each end may be a frame's. */
const IN_FRAME = 3;

/** Tiles of between one and two pixels cannot be counted, but in a large maze each is one band. */
function areTight(bands: readonly number[]): boolean {
  const inner = bands.slice(IN_FRAME, -IN_FRAME);
  const doubles = inner.filter((band) => band === 2).length;
  return inner.length >= LEAST_TIGHT && inner.every((band) => band <= 2) &&
    doubles >= LEAST_DOUBLES * inner.length && doubles < inner.length;
}

/** Tiles of a fractional size, as resizing leaves them: every band is some tiles, within a pixel. */
export function stretchedTiling(found: Edges): Tiling | null {
  return tilingBy(found, ({ length, edges }) => {
    if (edges.length < 4) return null;
    const bands = bandsOf(edges);
    const [least] = rangeOf(bands);
    const slack = least < 6 ? 1 : 2;
    if (areTight(bands)) return [...new Set([0, ...edges, length])];
    const singles = bands.filter((band) => band <= least + slack);
    if (least < 2 || singles.length < 3) return null;
    const unit = singles.reduce((sum, band) => sum + band) / singles.length;
    const counts = bands.map((band) => Math.round(band / unit));
    if (bands.some((band, at) => Math.abs(band - counts[at] * unit) >= slack)) return null;
    const cuts = counts.flatMap((tiles, at) => evenly(edges[at], edges[at + 1], tiles).slice(1));
    return extended([edges[0], ...cuts], unit, length);
  });
}
