// Measures the ink on each side of a lattice's cells. A line is a colour that differs from what lies
// on both sides of it, so the floor may be shaded or painted, and a route may be drawn on it.
import type { Canvas } from "./canvas.ts";
import { binDistance, isBetween, isBlend, isPaint, progress, toneOf } from "./colours.ts";
import type { Mains } from "./mains.ts";
import { usedBins } from "./palette.ts";
import { middleBins } from "./sample_blocks.ts";
import { corridorOf, type Tiling } from "./tiling.ts";

/** A picture seen across the lines of one axis: a pixel is at `offset * step + lane * laneStep`. */
interface View {
  readonly bins: Uint16Array;
  readonly length: number;
  readonly edges: readonly number[];
  readonly laneEdges: readonly number[];
  readonly step: number;
  readonly laneStep: number;
  /** The same two steps, from tile to tile. */
  readonly tileStep: number;
  readonly tileLaneStep: number;
}

/** Where one line is looked at: its pixels, and the floor before and after them. */
interface Crossing {
  readonly from: number;
  readonly to: number;
  readonly before: number;
  readonly after: number;
  /** The share of the line's thickness that the picture's edge has left. */
  readonly shown: number;
}

/** The bins of the floor and of the lines. */
export interface Inks {
  readonly paper: number;
  readonly ink: number;
}

function viewsOf({ width, height, bins }: Canvas, { xs, ys }: Tiling): View[] {
  const across = { step: 1, laneStep: width, tileStep: 1, tileLaneStep: xs.length - 1 };
  const down = { step: width, laneStep: 1, tileStep: xs.length - 1, tileLaneStep: 1 };
  return [
    { bins, length: width, edges: xs, laneEdges: ys, ...across },
    { bins, length: height, edges: ys, laneEdges: xs, ...down },
  ];
}

/** How far beside its place a line is looked for, and how far the floor beyond it, in pixels. */
interface Search {
  readonly slack: number;
  readonly reach: number;
}

function crossingsOf({ length, edges }: View, { slack, reach }: Search): Crossing[] {
  return Array.from({ length: edges.length / 2 }, (_, line) => {
    const [from, to] = [edges[2 * line], edges[2 * line + 1]];
    const [hasBefore, hasAfter] = [from >= 2, to <= length - 2];
    const [before, after] = [Math.max(0, from - reach), Math.min(length - 1, to + reach - 1)];
    // At the picture's edge, the floor on the inner side stands for both.
    return {
      from: Math.max(Number(hasBefore), from - slack),
      to: Math.min(length - Number(hasAfter), to + slack),
      before: hasBefore ? before : after,
      after: hasAfter ? after : before,
      shown: hasBefore && hasAfter
        ? 1
        : Math.min(1, Math.max(1, to - from) / (edges[3] - edges[2])),
    };
  });
}

const MOST_LANES = 7;

/** The lanes on which each row of cells is crossed. They keep clear of any blur at the posts. */
function lanesOf({ laneEdges }: View, most: number, isCrisp: boolean): number[][] {
  return Array.from({ length: laneEdges.length / 2 - 1 }, (_, row) => {
    const [from, to] = [laneEdges[2 * row + 1], laneEdges[2 * row + 2]];
    const clear = isCrisp && to - from <= most ? 0 : Math.ceil((to - from) / 5);
    const inset = Math.min(clear, (to - from - 1) >> 1);
    const span = to - from - 2 * inset;
    const length = Math.max(1, Math.min(most, span));
    return Array.from({ length }, (_, at) => from + inset + Math.floor((at + 0.5) * span / length));
  });
}

const SURVEYED = 48;
const LEAST_CONTRAST = 14;

/** The colours of the lines and of the floor, from the sides that stand out most. */
function inksOf(
  views: readonly View[],
  crossings: readonly Crossing[][],
  mains: Mains,
): Inks | null {
  const all: (Inks & { contrast: number })[] = [];
  const some = <T>(all: T[]): T[] =>
    all.filter((_, at) => at % Math.ceil(all.length / SURVEYED) === 0);
  views.forEach((view, axis) => {
    const { bins, step, laneStep } = view;
    for (const [lane] of some(lanesOf(view, 1, false))) {
      for (const { from, to, before, after } of some(crossings[axis])) {
        const binAt = (offset: number): number => bins[offset * step + lane * laneStep];
        const [paper, other] = [binAt(before), binAt(after)];
        let [ink, contrast] = [paper, 0];
        for (let at = from; at < to; at++) {
          const apart = Math.min(binDistance(binAt(at), paper), binDistance(binAt(at), other));
          if (apart > contrast) [ink, contrast] = [binAt(at), apart];
        }
        if (contrast >= LEAST_CONTRAST) all.push({ paper, ink, contrast });
      }
    }
  });
  if (all.length === 0) return null;
  const plain = all.filter(({ paper, ink }) => isBlend(paper, ...mains) && isBlend(ink, ...mains));
  const ridges = plain.length > all.length / 5 ? plain : all;
  ridges.sort((a, b) => b.contrast - a.contrast);
  const strong = ridges.filter(({ contrast }) =>
    contrast > ridges[ridges.length >> 3].contrast / 2
  );
  const middle = (key: keyof Inks): number =>
    strong.map((ridge) => ridge[key]).sort((a, b) => toneOf(a) - toneOf(b))[strong.length >> 1];
  return { paper: middle("paper"), ink: middle("ink") };
}

/** For each side, how many pixels of ink its lanes cross: the least, the median and most of them. */
export interface Depths {
  readonly least: Float32Array;
  readonly usual: Float32Array;
  readonly most: Float32Array;
}

export function isInk(bin: number, { paper, ink }: Inks): boolean {
  // A dark green spot is nearer to black than to white, but no blend of the two.
  return bin === ink ||
    bin !== paper && binDistance(bin, ink) < 0.3 * binDistance(paper, ink) &&
      isBlend(bin, paper, ink);
}

/** Whether a colour is the ink, or a deeper shade of it such as a margin may have. */
export function isNoFloor(bin: number, inks: Inks): boolean {
  if (bin === inks.paper) return false;
  return isInk(bin, inks) ||
    progress(bin, inks.paper, inks.ink) > 1 && isBlend(bin, inks.paper, inks.ink);
}

/** The inks, and the colours of the routes and spots that lie in cells, which are no lines. */
interface Colours extends Inks {
  readonly paints: ReadonlySet<number>;
}

/** Only in a crisp picture is a colour sure to be the same paint wherever it lies. */
function paintsInCells(canvas: Canvas, tiling: Tiling, paints: ReadonlySet<number>): Set<number> {
  if (!canvas.isCrisp || paints.size === 0) return new Set();
  const columns = tiling.xs.length - 1;
  return new Set(
    middleBins(canvas, tiling).filter((bin, at) =>
      at % columns & at / columns & 1 && paints.has(bin)
    ),
  );
}

function depthOf({ bins, step }: View, origin: number, crossing: Crossing, inks: Colours): number {
  const { from, to } = crossing;
  let before = bins[origin + crossing.before * step];
  let after = bins[origin + crossing.after * step];
  // Bare floor on both sides of a line is surer than a spot that lies further out.
  const isBare = bins[origin + from * step] === inks.paper &&
    bins[origin + (to - 1) * step] === inks.paper;
  if (isNoFloor(before, inks)) before = after;
  else if (isNoFloor(after, inks)) after = before;
  if (isNoFloor(before, inks)) before = after = inks.paper;
  let depth = 0;
  for (let at = from; at < to; at++) {
    const bin = bins[origin + at * step];
    if (bin === before || bin === after || bin === inks.paper || inks.paints.has(bin)) continue;
    // The end of a route is a step from one colour to another, and no line.
    if (isBetween(bin, before, after) && !isBlend(bin, inks.paper, inks.ink)) continue;
    const share = isBare && isBlend(bin, inks.paper, inks.ink)
      ? progress(bin, inks.paper, inks.ink)
      : Math.min(progress(bin, before, inks.ink), progress(bin, after, inks.ink));
    depth += Math.max(0, Math.min(1.5, share));
  }
  return depth / crossing.shown;
}

function measureSides(
  view: View,
  { crossings, lanes, inks }: { crossings: Crossing[]; lanes: number[][]; inks: Colours },
  { least, usual, most }: Depths,
): void {
  const { bins, step, laneStep, tileStep, tileLaneStep } = view;
  const found = new Float32Array(MOST_LANES);
  const isPlain = (bin: number): boolean =>
    bin === inks.paper || bin === inks.ink || isBlend(bin, inks.paper, inks.ink);
  for (let row = 0; row < lanes.length; row++) {
    for (let line = 0; line < crossings.length; line++) {
      const crossing = crossings[line];
      if (crossing.to <= crossing.from) continue;
      const middle = (crossing.from + crossing.to >> 1) * step;
      let size = 0;
      const isPainted = !isPlain(bins[lanes[row][lanes[row].length >> 1] * laneStep + middle]);
      // A mark may be painted over a wall, so painted lanes count only if there are too few others.
      for (let pass = 0; pass < 2 && size < Math.min(2, lanes[row].length); pass++) {
        size = 0;
        for (const lane of lanes[row]) {
          // Beside a route, a lane with ink on both sides runs along the route's own wall.
          const isInWall = isPainted &&
            bins[lane * laneStep + crossing.before * step] === inks.ink &&
            bins[lane * laneStep + crossing.after * step] === inks.ink;
          if (pass === 0 && (isInWall || !isPlain(bins[lane * laneStep + middle]))) continue;
          const depth = depthOf(view, lane * laneStep, crossing, inks);
          let at = size++;
          for (; at > 0 && found[at - 1] > depth; at--) found[at] = found[at - 1];
          found[at] = depth;
        }
      }
      const tile = (2 * row + 1) * tileLaneStep + 2 * line * tileStep;
      least[tile] = found[0];
      usual[tile] = found[size - 1 >> 1];
      most[tile] = found[size > 4 ? Math.floor(0.7 * size) : size - 1 >> 1];
    }
  }
}

/** A line that was placed by hand lies up to this share of a corridor off, in one so wide or wider. */
const [ASTRAY, LEAST_SKETCHED] = [0.3, 16];

export interface Measured extends Depths {
  readonly inks: Inks;
  /** The depths when each line is looked for far to both sides, where any paint may be a route. */
  readonly astray?: Depths;
}

/** Null if no side stands out. In an exact tiling one lane tells as much as many. */
export function lineDepths(
  canvas: Canvas,
  tiling: Tiling,
  isExact: boolean,
): Measured | null {
  const views = viewsOf(canvas, tiling);
  const corridor = corridorOf(tiling);
  const slack = isExact || corridor < 3 ? 0 : Math.max(1, Math.round(corridor / 12));
  const reach = isExact ? 1 : Math.max(slack + 1, Math.round(corridor / 4));
  const crossings = views.map((view) => crossingsOf(view, { slack, reach }));
  const found = inksOf(views, crossings, canvas.mains());
  if (!found) return null;
  const paints = new Set(
    usedBins(canvas.counts).filter((bin) => isPaint(bin, found.paper, found.ink)),
  );
  const inks = { ...found, paints: paintsInCells(canvas, tiling, paints) };
  const tiles = (tiling.xs.length - 1) * (tiling.ys.length - 1);
  const measured = (crossings: readonly Crossing[][], inks: Colours): Depths => {
    const [least, usual, most] = [0, 1, 2].map(() => new Float32Array(tiles));
    views.forEach((view, axis) => {
      const lanes = lanesOf(view, isExact ? 1 : MOST_LANES, canvas.isCrisp);
      measureSides(view, { crossings: crossings[axis], lanes, inks }, { least, usual, most });
    });
    return { least, usual, most };
  };
  const wide = { slack: Math.floor(ASTRAY * corridor), reach: Math.floor(ASTRAY * corridor) + 1 };
  const astray = isExact || corridor < LEAST_SKETCHED
    ? undefined
    : measured(views.map((view) => crossingsOf(view, wide)), { ...found, paints });
  return { ...measured(crossings, inks), astray, inks };
}
