import { fitLattice } from "./fit_lattice.ts";
import { DARK, type Shades } from "./shades.ts";
import { evenly, type Extent, type Tiling } from "./tiling.ts";

/** One axis of the drawing, with how many pixels turn dark or light at each offset. */
interface Axis extends Extent {
  readonly changes: Uint32Array;
}

/**
 * The ways a drawing may be tiled, likeliest first, from where its walls begin and end. The last
 * makes each pixel a tile. There are none if it has no walls.
 */
export function* tilingsOf(shades: Shades): Generator<Tiling | null> {
  const axes = axesOf(shades);
  if (!axes) return;
  const exact = axes.map((axis) => edgesOf(axis, 0));
  yield latticeTiling(exact);
  const fitted = fitLattice(shades, axes);
  if (fitted?.isThin) yield fitted;
  yield wholeTiling(exact);
  yield stretchedTiling(exact);
  yield fitted;
  const captioned = fitLattice(shades, axes.map(outerWalls));
  if (captioned?.isThin) yield captioned;
  // Smoothed corners make faint edges beside the true ones.
  for (const faint of [0.03, 0.06, 0.12, 0.2]) {
    const tiling = stretchedTiling(axes.map((axis) => edgesOf(axis, faint)));
    if (tiling && bandsOf(tiling.xs)[0] > 2) yield tiling;
  }
  const [xs, ys] = axes.map(({ from, to }) => evenly(from, to, to - from));
  yield { xs, ys };
}

/** From the first long edge to the last, which leaves out a caption or an arrow. */
function outerWalls({ changes }: Axis): Extent {
  const longest = changes.reduce((most, count) => Math.max(most, count), 0);
  const isLong = (count: number): boolean => count > longest / 2;
  return { from: changes.findIndex(isLong), to: changes.findLastIndex(isLong) };
}

function axesOf({ width, height, pixels }: Shades): [Axis, Axis] | null {
  const across = new Uint32Array(width + 1);
  const down = new Uint32Array(height + 1);
  const above = new Uint8Array(width);
  for (let y = 0; y <= height; y++) {
    let left = 0;
    for (let x = 0; x < width; x++) {
      const dark = y < height && pixels[y * width + x] === DARK ? 1 : 0;
      across[x] += dark ^ left;
      down[y] += dark ^ above[x];
      left = above[x] = dark;
    }
    across[width] += left;
  }
  const [x, y] = [across, down].map((changes) => ({
    from: changes.findIndex((count) => count > 0),
    to: changes.findLastIndex((count) => count > 0),
    changes,
  }));
  if (x.from < 0) return null;
  // What lies outside an outer wall is a margin. Without such a wall it is floor.
  const isWalled = ({ from, to, changes }: Axis, side: Axis): boolean =>
    [changes.subarray(from, from + 3), changes.subarray(Math.max(0, to - 2), to + 1)]
      .every((edge) => edge.reduce((sum, count) => sum + count, 0) > (side.to - side.from) / 2);
  if (isWalled(x, y) && isWalled(y, x)) return [x, y];
  return [{ ...x, from: 0, to: width }, { ...y, from: 0, to: height }];
}

/** The ends of an axis, and the offsets between that are more than faint beside the strongest. */
function edgesOf({ from, to, changes }: Axis, faint: number): number[] {
  const floor = faint * changes.reduce((most, count) => Math.max(most, count), 0);
  const edges = [from];
  for (let at = from + 1; at < to; at++) if (changes[at] > floor) edges.push(at);
  return [...edges, to];
}

function bandsOf(edges: readonly number[]): number[] {
  return edges.slice(1).map((edge, at) => edge - edges[at]);
}

function rangeOf(values: readonly number[]): [least: number, most: number] {
  return [values.reduce((a, b) => Math.min(a, b)), values.reduce((a, b) => Math.max(a, b))];
}

/** Walls of one thickness and wider corridors of another, in turn. */
function latticeTiling([xs, ys]: readonly number[][]): Tiling | null {
  const alternates = (edges: readonly number[]): boolean => {
    const bands = bandsOf(edges);
    if (bands.length < 7 || bands.length % 2 === 0) return false;
    const corridor = rangeOf(bands.filter((_, at) => at % 2 === 1));
    const wall = rangeOf(bands.slice(1, -1).filter((_, at) => at % 2 === 1));
    const slack = Math.min(2, Math.floor(corridor[0] / 4));
    return corridor[1] - corridor[0] <= slack && wall[1] - wall[0] <= slack &&
      corridor[0] > wall[1];
  };
  return alternates(xs) && alternates(ys) ? { xs, ys, isThin: true } : null;
}

function greatestDivisor(a: number, b: number): number {
  return b === 0 ? a : greatestDivisor(b, a % b);
}

/** Square tiles of a whole number of pixels. */
function wholeTiling(axes: readonly number[][]): Tiling | null {
  const bands = axes.flatMap(bandsOf);
  const scale = bands.reduce(greatestDivisor);
  if (scale === 1) return null;
  const [xs, ys] = axes.map((edges) => {
    const [from, to] = [edges[0], edges[edges.length - 1]];
    return evenly(from, to, (to - from) / scale);
  });
  return { xs, ys };
}

/** Tiles of a fractional size, as resizing leaves them: every band is some tiles, within a pixel. */
function stretchedTiling(axes: readonly number[][]): Tiling | null {
  const [xs, ys] = axes.map((edges) => {
    const bands = bandsOf(edges);
    const [least] = rangeOf(bands);
    const singles = bands.filter((band) => band <= least + (least < 6 ? 1 : 2));
    if (least < 2 || singles.length < 4) return null;
    const unit = singles.reduce((sum, band) => sum + band) / singles.length;
    const counts = bands.map((band) => Math.round(band / unit));
    const slack = least < 6 ? 1 : 2;
    if (bands.some((band, at) => Math.abs(band - counts[at] * unit) >= slack)) return null;
    return [
      edges[0],
      ...counts.flatMap((tiles, at) => evenly(edges[at], edges[at + 1], tiles).slice(1)),
    ];
  });
  return xs && ys ? { xs, ys } : null;
}
