// Gives each tile of a picture the class of its colour.
import type { Position } from "../../geometry.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, BINS, isBlend, isPaint, isVivid, progress, toneOf } from "./colours.ts";
import { mainsOf } from "./mains.ts";
import { type TilePalette, tilePalette } from "./palette.ts";
import { corridorOf, type Tiled, type Tiling } from "./tiling.ts";

export interface Blocks extends Tiled {
  /** The share of tiles that smoothing has left between wall and floor. */
  readonly muddy: number;
  /** 1 for each tile that is clearly of no one colour. */
  readonly mixed?: Uint8Array;
}

function classed(bins: Uint16Array, tiling: Tiling, palette: TilePalette): Blocks {
  const { swatches, swatchOf, muddy } = palette;
  const classes = new Uint8Array(bins.length);
  for (let at = 0; at < bins.length; at++) classes[at] = swatchOf[bins[at]];
  const [width, height] = [tiling.xs.length - 1, tiling.ys.length - 1];
  const colours = swatches.map(({ bin }) => bin);
  return { kind: "blocks", width, height, classes, tiling, colours, muddy };
}

export function countsOf(bins: Uint16Array): Uint32Array {
  const counts = new Uint32Array(BINS);
  for (let at = 0; at < bins.length; at++) counts[bins[at]]++;
  return counts;
}

/** The bin at the middle of a tile. */
export function middleBin({ width, bins }: Canvas, { xs, ys }: Tiling, [x, y]: Position): number {
  return bins[(ys[y] + ys[y + 1] >> 1) * width + (xs[x] + xs[x + 1] >> 1)];
}

/** The same for each tile. */
export function middleBins({ width, bins }: Canvas, { xs, ys }: Tiling): Uint16Array {
  const [columns, rows] = [xs.length - 1, ys.length - 1];
  // The largest mazes come at a pixel a tile, where there is nothing to copy.
  if (columns * rows === bins.length) return bins;
  const middles = new Uint16Array(columns * rows);
  for (let y = 0, tile = 0; y < rows; y++) {
    const row = (ys[y] + ys[y + 1] >> 1) * width;
    for (let x = 0; x < columns; x++) middles[tile++] = bins[row + (xs[x] + xs[x + 1] >> 1)];
  }
  return middles;
}

/** Tiles that are each of one colour throughout. */
export function plainBlocks(canvas: Canvas, tiling: Tiling, isSmoothed: boolean = false): Blocks {
  const bins = middleBins(canvas, tiling);
  const counts = bins === canvas.bins ? canvas.counts : countsOf(bins);
  const mains = bins === canvas.bins
    ? canvas.mains()
    : mainsOf({ width: tiling.xs.length - 1, bins, counts, areTiles: true });
  return classed(bins, tiling, tilePalette(counts, mains, isSmoothed));
}

/** A tile is sampled at this many places along each axis. */
const SIDE = 5;
const PLACES = Array.from({ length: SIDE * SIDE }, (_, at) => [at % SIDE, Math.floor(at / SIDE)]);
const isOnRim = (place: number[]): boolean => place.some((at) => at === 0 || at === SIDE - 1);
/** A letter or a mark leaves a tile's rim alone, so the rim has the tile's own colour. */
const [RIM, HEART] = [PLACES.filter(isOnRim), PLACES.filter((place) => !isOnRim(place))];

function offsetsOf(edges: readonly number[], inset: number): Int32Array {
  return Int32Array.from({ length: SIDE * (edges.length - 1) }, (_, at) => {
    const [from, to] = [edges[at / SIDE | 0], edges[(at / SIDE | 0) + 1]];
    const rim = Math.min((to - from) / 2, Math.max(1.5, inset * (to - from)));
    return from + rim + (to - from - 2 * rim) * (at % SIDE) / (SIDE - 1);
  });
}

/** Tiles of fewer pixels than this have no room for a letter or an icon. */
const LEAST_LETTERED = 8;
/** Nor has a smaller one than this room for an icon that hides its whole heart. */
export const LEAST_ICON = 12;
/** Colours that lie further apart than this are never one. */
const MOST_ALIKE = 180;

/**
 * Tiles that may be smoothed, ruled or marked, and are sampled at least `inset` of their side from
 * their edges.
 */
export function sampledBlocks(
  { width, bins }: Canvas,
  tiling: Tiling,
  inset: number,
): Blocks {
  const [xs, ys] = [offsetsOf(tiling.xs, inset), offsetsOf(tiling.ys, inset)];
  const columns = xs.length / SIDE;
  const grounds = new Uint16Array(columns * ys.length / SIDE);
  const binAt = (tile: number, place: number[]): number =>
    bins[ys[(tile / columns | 0) * SIDE + place[1]] * width + xs[tile % columns * SIDE + place[0]]];
  const rim = new Uint32Array(RIM.length);
  for (let tile = 0; tile < grounds.length; tile++) {
    let greys = 0;
    for (let at = 0; at < rim.length; at++) {
      const bin = binAt(tile, RIM[at]);
      // Greys sort first, since a colour over a part of a tile is most likely paint.
      const isGrey = !isVivid(bin);
      rim[at] = (isGrey ? 0 : 1 << 24) | toneOf(bin) << 16 | bin;
      if (isGrey) greys++;
    }
    grounds[tile] = rim.sort()[(greys >= 0.4 * rim.length ? greys : rim.length) >> 1];
  }
  const counts = countsOf(grounds);
  const [paper, ink] = mainsOf({ width: columns, bins: grounds, counts });
  const apart = Math.min(MOST_ALIKE, binDistance(paper, ink) / 2);
  // The rim of a small tile may be all ruled lines and blur, and then its heart has its colour.
  // So has that of a larger tile, where the marks on its neighbours overrun most of its rim.
  const corridor = corridorOf(tiling);
  for (let tile = 0; tile < grounds.length; tile++) {
    const heart = binAt(tile, HEART[HEART.length >> 1]);
    if (heart === grounds[tile] || heart !== paper && heart !== ink) continue;
    const isOverrun = isPaint(grounds[tile], paper, ink) &&
      RIM.some((place) => binAt(tile, place) === heart);
    if (corridor >= LEAST_ICON && !isOverrun) continue;
    if (HEART.some((place) => binDistance(binAt(tile, place), heart) > apart / 2)) continue;
    counts[grounds[tile]]--;
    counts[grounds[tile] = heart]++;
  }
  const palette = tilePalette(counts, [paper, ink], false);
  // A vivid ink may be a route, and then the walls are thin lines of some other colour.
  const mayBeWall = (bin: number): boolean =>
    isBlend(bin, paper, ink) && progress(bin, paper, ink) < 1.3 || isVivid(ink) && !isVivid(bin);
  const strays = (tile: number, places: number[][]): number => {
    let found = 0;
    for (const place of places) {
      const bin = binAt(tile, place);
      if (bin !== grounds[tile] && binDistance(bin, grounds[tile]) > apart && mayBeWall(bin)) {
        found++;
      }
    }
    return found;
  };
  const isSmall = corridor < LEAST_LETTERED;
  const mixed = Uint8Array.from(grounds, (ground, tile) => {
    if (!isBlend(ground, paper, ink)) return 0;
    return strays(tile, RIM) > (isSmall ? 3 : 4) || strays(tile, HEART) > (isSmall ? 0 : 6) ? 1 : 0;
  });
  return { ...classed(grounds, tiling, palette), mixed };
}
