// Finds the spots of colour that may mark the ends. A spot stands for one tile, however many it covers.
import { commonest } from "../../commonest.ts";
import { borderIndexes } from "../../geometry.ts";
import { MAX_ENDS } from "../../limits.ts";
import type { Canvas } from "./canvas.ts";
import {
  BINS,
  colourOf,
  distance,
  isBetween,
  isPaint,
  isVivid,
  NAMED_COLOURS,
  nameOf,
} from "./colours.ts";
import { paletteOf, usedBins } from "./palette.ts";
import { type Patch, takePatches } from "./patches.ts";
import { boxOf, corridorOf, holds, INK, inset, isCell, PAPER, type Tiled } from "./tiling.ts";

/** The spots of one colour. */
export interface Spots {
  readonly bin: number;
  /** How many pixels have that colour. */
  readonly count: number;
  /** The index of the tile at the heart of each. */
  readonly tiles: readonly number[];
  /** Whether they are large enough to be ends in any colour. */
  readonly areBold: boolean;
}

export interface Marks {
  readonly spots: readonly Spots[];
  /** Whether any colour is drawn like a route. */
  readonly hasTrail: boolean;
  /** Whether it has crowds of sprites as a game has, among which red is no sign of a goal. */
  readonly isScene?: boolean;
}

/** Compression leaves the colours of one spot this far apart. */
const RADIUS = 85;
/** A spot is at most this many tiles across, unless it is solid: more is a drawn route. */
const WIDEST_SPOT = 3;
const LEAST_SOLID = 0.6;
/** The shares of a corridor's square that make a spot, and a bold one. */
const [LEAST_SPOT, LEAST_BOLD] = [0.02, 0.08];
/** A spot need not grow with a corridor that is wider than this. */
const WIDE_CORRIDOR = 32;
/** So many spots may be the goals in the middle of a maze. More, in a row, are a dotted route. */
const MOST_CLUSTERED = 4;

/** The paint on each tile. */
interface Paint {
  /** From 1, for the colour that covers the most of the tile. */
  readonly colours: Uint8Array;
  /** For the painted tiles, until there are too many: their pixels, and the sums of x and of y. */
  readonly weights: Map<number, readonly [pixels: number, x: number, y: number]>;
}

/** A border with a larger share of gaps is no outer wall. */
const MOST_IN_DOORS = 0.15;

/** An arrow may stand just outside its door, so a gap in the outer wall reaches further. */
function reaching(edges: readonly number[], reach: number, length: number): number[] {
  return edges.with(0, Math.max(0, edges[0] - reach))
    .with(-1, Math.min(length, edges.at(-1)! + reach));
}

function paintOf(canvas: Canvas, tiled: Tiled, paintOfBin: Uint8Array, kinds: number): Paint {
  const { width: pitch, bins } = canvas;
  const weights: Paint["weights"] = new Map();
  const colours = new Uint8Array(tiled.classes.length);
  if (colours.length === bins.length) {
    for (let at = 0; at < bins.length; at++) colours[at] = paintOfBin[bins[at]];
    return { colours, weights };
  }
  const corridor = corridorOf(tiled.tiling);
  const reach = corridor > 2 ? corridor : 0;
  const further = {
    xs: reaching(tiled.tiling.xs, reach, canvas.width),
    ys: reaching(tiled.tiling.ys, reach, canvas.height),
  };
  const sums = new Float64Array(3 * (kinds + 1));
  const border = borderIndexes(tiled).map((at) => tiled.classes[at]);
  const outerWall = commonest(border);
  const hasDoors = border.filter((id) => id !== outerWall).length <= MOST_IN_DOORS * border.length;
  // Paint that spills a pixel from a cell does not join it to the next, so it must cross a side.
  const hasSides = canvas.isCrisp && tiled.kind === "lines";
  const spanOf = (edges: readonly number[], at: number): [from: number, to: number] => {
    const middle = edges[at] + edges[at + 1] >> 1;
    const isSide = hasSides && at % 2 === 0 && at > 0 && at < edges.length - 2;
    return isSide ? [middle, middle + 1] : [edges[at], edges[at + 1]];
  };
  for (let row = 0, tile = 0; row < tiled.height; row++) {
    for (let column = 0; column < tiled.width; column++, tile++) {
      let best = 0;
      const { xs, ys } = hasDoors && tiled.classes[tile] !== outerWall ? further : tiled.tiling;
      const [left, right] = spanOf(xs, column), [top, bottom] = spanOf(ys, row);
      for (let y = top; y < bottom; y++) {
        for (let x = left; x < right; x++) {
          const at = 3 * paintOfBin[bins[y * pitch + x]];
          if (at === 0) continue;
          if (++sums[at] > sums[best]) best = at;
          sums[at + 1] += x + 0.5;
          sums[at + 2] += y + 0.5;
        }
      }
      if (best === 0) continue;
      colours[tile] = best / 3;
      if (weights.size < 4 * MAX_ENDS) {
        weights.set(tile, [sums[best], sums[best + 1], sums[best + 2]]);
      }
      sums.fill(0);
    }
  }
  return { colours, weights };
}

/** The tile of a patch that is nearest to the middle of its paint, and how many pixels that has. */
function heartOf(tiles: readonly number[], tiled: Tiled, { weights }: Paint): [number, number] {
  const { width, tiling: { xs, ys } } = tiled;
  const middleOf = (tile: number): [number, number] => {
    const [x, y] = [tile % width, Math.floor(tile / width)];
    return [(xs[x] + xs[x + 1]) / 2, (ys[y] + ys[y + 1]) / 2];
  };
  const [pixels, x, y] = tiles.map((tile) => weights.get(tile) ?? [1, ...middleOf(tile)])
    .reduce((a, b) => [a[0] + b[0], a[1] + b[1], a[2] + b[2]]);
  const away = (tile: number): number =>
    Math.hypot(middleOf(tile)[0] - x / pixels, middleOf(tile)[1] - y / pixels);
  return [tiles.reduce((a, b) => away(b) < away(a) ? b : a), pixels];
}

function isSpot({ left, top, right, bottom, tiles }: Patch, all: number): boolean {
  const side = Math.max(right - left, bottom - top);
  return side <= WIDEST_SPOT ||
    tiles.length >= LEAST_SOLID * side * side && tiles.length < all / 10;
}

/** Whether spots are the dots of a route, or the specks that compression has left of one. */
function isDotted(tiles: readonly number[], { isCrisp }: Canvas, { kind, width }: Tiled): boolean {
  if (tiles.length <= MOST_CLUSTERED) return false;
  if (kind === "pixels") return !isCrisp;
  const all = new Set(tiles);
  // Only blur breaks a route, so in a crisp picture a spot that stands alone is no dot of one.
  const isAlone = (tile: number): boolean =>
    ![2, -2, 2 * width, -2 * width].some((step) => all.has(tile + step));
  if (isCrisp && tiles.some(isAlone)) return false;
  const followed = tiles.filter((tile) => all.has(tile + 2) || all.has(tile + 2 * width));
  return followed.length > tiles.length / 2;
}

/** Paint is vivid. Failing that, a program may have chosen a grey for a tile or two. */
function paintBins({ counts, isCrisp }: Canvas, { colours }: Tiled, square: number): number[] {
  const [paper, ink = paper] = [colours[PAPER], colours[INK]];
  const others = usedBins(counts).filter((bin) => bin !== paper && bin !== ink);
  const vivid = others.filter((bin) => isPaint(bin, paper, ink));
  const pixels = others.reduce((sum, bin) => sum + counts[bin], 0);
  return isCrisp && others.length <= 2 && pixels === 2 * square ? others : vivid;
}

const areNeighbours = (a: number, b: number, width: number): boolean =>
  Math.abs(a % width - b % width) <= 1 && Math.abs((a / width | 0) - (b / width | 0)) <= 1;

const isUsual = (bin: number): boolean => ["green", "red"].includes(nameOf(bin));

/** A shade with a smaller share of a spot's pixels is its rim, and not what it is blurred into. */
const MOST_IN_RIM = 0.1;

/** Whether some spots are only what smoothing or compression has made of other colours. */
function isBlur(
  { bin, count, tiles, areBold }: Spots,
  { spots, trails }: { spots: readonly Spots[]; trails: readonly number[] },
  { colours, width }: Tiled,
): boolean {
  const grounds = colours.slice(0, 2);
  const isOwnRim = (other: Spots): boolean =>
    isUsual(bin) && nameOf(other.bin) === nameOf(bin) && other.count < MOST_IN_RIM * count;
  const others = spots.filter((other) => other.bin !== bin && !isOwnRim(other));
  const mixes = (one: number, more: readonly number[]): boolean =>
    more.some((other) => isBetween(bin, one, other));
  if (!areBold && [...grounds, ...trails].some((other) => nameOf(other) === nameOf(bin))) {
    return true;
  }
  // A route that fills most corridors is the main floor, and is blurred into the bare one.
  if (colours.slice(2).some((bare) => !isVivid(bare) && mixes(bare, grounds))) return true;
  const outshines = (core: Spots): boolean =>
    isUsual(core.bin) &&
    (!isUsual(bin) || nameOf(core.bin) === nameOf(bin) && core.count > 2 * count);
  // A route is blurred into a spot at one place, and into the ground all along.
  const met = [...others.map((other) => other.bin), ...tiles.length > 1 ? grounds : []];
  return trails.some((trail) => mixes(trail, met)) ||
    tiles.length <= MOST_CLUSTERED &&
      others.some((core) =>
        (mixes(core.bin, grounds) || outshines(core)) &&
        tiles.every((tile) => core.tiles.some((heart) => areNeighbours(tile, heart, width)))
      );
}

/** Paint that has this share of its pixels in so many colours was not compressed. */
const [LEAST_FLAT, FLAT_COLOURS] = [0.95, 5];

function radiusFor({ counts }: Canvas, paints: readonly number[]): number {
  const pixels = (bins: readonly number[]): number =>
    bins.reduce((sum, bin) => sum + counts[bin], 0);
  return pixels(paints.slice(0, FLAT_COLOURS)) >= LEAST_FLAT * pixels(paints) ? RADIUS / 2 : RADIUS;
}

const LEAST_CROWD = 3;

/** No spot is put on a tile of the `wall` class, where that is known already. */
export function marksIn(canvas: Canvas, tiled: Tiled, wall: number | undefined): Marks {
  const corridor = corridorOf(tiled.tiling);
  const bold = LEAST_BOLD * Math.min(corridor, WIDE_CORRIDOR) ** 2;
  const bins = paintBins(canvas, tiled, corridor ** 2);
  if (bins.length === 0) return { spots: [], hasTrail: false };
  const { swatches, swatchOf } = paletteOf(bins, canvas.counts, radiusFor(canvas, bins));
  const all = swatches.map(({ bin, count }) => ({
    bin,
    count,
    tiles: [] as number[],
    areBold: false,
    isTrail: false,
  }));
  const gather = (some: typeof all, least: number): void => {
    const paintOfBin = new Uint8Array(BINS);
    for (const bin of bins) {
      if (some.includes(all[swatchOf[bin]])) paintOfBin[bin] = swatchOf[bin] + 1;
    }
    const paint = paintOf(canvas, tiled, paintOfBin, all.length);
    for (let at = 0; wall !== undefined && at < tiled.classes.length; at++) {
      if (tiled.classes[at] === wall) paint.colours[at] = 0;
    }
    for (const patch of takePatches(tiled, paint.colours)) {
      const spots = all[patch.value - 1];
      spots.isTrail ||= !isSpot(patch, tiled.classes.length);
      if (spots.isTrail || spots.tiles.length > MAX_ENDS) continue;
      const [heart, pixels] = heartOf([...patch.tiles], tiled, paint);
      // A crisp speck was put there on purpose, but in a door it adds nothing to the door itself.
      const isInner = holds(inset(boxOf(tiled), 1), patch);
      if (pixels >= least || canvas.isCrisp && isInner) spots.tiles.push(heart);
      spots.areBold ||= pixels >= bold;
    }
    for (const spots of some) spots.isTrail ||= isDotted(spots.tiles, canvas, tiled);
  };
  gather(all, Math.min(bold, LEAST_SPOT * corridor ** 2));
  // A route, or its own blurred rim, may cover more of a tile than a green or red spot does. A short
  // route passes for a spot, and a long one may hide only some goals, but in blur neither can be told.
  const routes = all.filter(({ isTrail }) => isTrail).map(({ bin }) => nameOf(bin));
  const outdone = all.filter(({ bin, count, tiles, isTrail }) =>
    !isTrail && (canvas.isCrisp || !tiles.some((tile) => isCell(tiled, tile))) && count >= bold &&
    isUsual(bin) && !routes.includes(nameOf(bin))
  );
  const mayHaveRoute = canvas.isCrisp ? all.length > outdone.length : routes.length > 0;
  const isRim = ({ bin, tiles }: Spots): boolean =>
    tiles.length === 1 &&
    outdone.some((core) =>
      core.tiles.length === 0 && nameOf(core.bin) !== nameOf(bin) &&
      [PAPER, INK].some((main) => isBetween(bin, core.bin, tiled.colours[main]))
    );
  if (corridor > 1 && outdone.length > 0 && (mayHaveRoute || all.some(isRim))) {
    for (const spots of outdone) spots.tiles = [];
    gather(outdone, bold);
  }
  const spots = all.filter(({ tiles, isTrail }) => !isTrail && tiles.length > 0);
  const trails = all.filter(({ isTrail }) => isTrail).map(({ bin }) => bin);
  const hasTrail = trails.length > 0;
  if (canvas.isCrisp) return { spots, hasTrail };
  const sharp = spots.filter((spot) => !isBlur(spot, { spots, trails }, tiled));
  const crowds = sharp.filter(({ areBold, tiles }) => areBold && tiles.length >= LEAST_CROWD);
  const isScene = crowds.length > 1 && crowds.some(({ bin }) => nameOf(bin) === "red");
  return { spots: sharp, hasTrail, isScene };
}

/** The spots for the start and for the goals, by custom: green and red, or else the only two. */
export function usualEnds(
  { spots, hasTrail, isScene }: Marks,
): [start: Spots, goals: Spots] | null {
  const called = (name: string): Spots[] => {
    const away = ({ bin }: Spots): number => distance(colourOf(bin), NAMED_COLOURS[name]);
    return spots.filter(({ bin }) => nameOf(bin) === name)
      .sort((a, b) => Number(b.areBold) - Number(a.areBold) || away(a) - away(b));
  };
  const [greens, reds] = [called("green"), called("red")];
  const green = greens.find(({ tiles, areBold }) => tiles.length === 1 && areBold) ?? greens[0];
  if (green && reds.length > 0) return isScene ? null : [green, reds[0]];
  const lone = spots.filter(({ areBold, tiles }) => areBold && tiles.length === 1);
  // The blurred edge of a route leaves specks of one colour too.
  if (!hasTrail && spots.length === 1 && spots[0].areBold && spots[0].tiles.length === 2) {
    const [first, second] = spots[0].tiles.toSorted((a, b) => a - b);
    return [{ ...spots[0], tiles: [first] }, { ...spots[0], tiles: [second] }];
  }
  if (lone.length !== 2) return null;
  const [a, b] = lone.sort((a, b) => a.tiles[0] - b.tiles[0]);
  if (hasTrail && nameOf(a.bin) === nameOf(b.bin)) return null;
  return greens.includes(b) || reds.includes(a) ? [b, a] : [a, b];
}
