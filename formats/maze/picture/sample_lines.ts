// Reads a picture as cells with thin lines between them.
import { commonest } from "../../commonest.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, isBetween, isBlend, isVivid, progress } from "./colours.ts";
import { openDoors, settleOuterWall, withoutCaptions, withoutTitleBar } from "./line_border.ts";
import {
  type Depths,
  type Inks,
  isInk,
  isNoFloor,
  lineDepths,
  type Measured,
} from "./line_depths.ts";
import { mainPart, ringShare } from "./main_part.ts";
import { withOutline } from "./outline.ts";
import { middleBins } from "./sample_blocks.ts";
import {
  type Box,
  boxOf,
  corridorOf,
  cropped,
  INK,
  median,
  PAPER,
  type Tiled,
  type Tiling,
} from "./tiling.ts";

const LEVELS = 20;

/** The depth of a usual wall, and the depth that parts walls from open sides. */
interface Gauge {
  readonly wall: number;
  readonly threshold: number;
}

/** The threshold lies in the emptiest stretch of depths, so faint ruled lines fall below it. */
function gaugeOf(depths: Float32Array): Gauge {
  const inked = depths.filter((depth) => depth > 0.2);
  const stride = Math.ceil(inked.length / 4096);
  const sample = inked.filter((_, at) => at % stride === 0).sort();
  const strong = sample[Math.floor(0.85 * sample.length)] ?? 1;
  const wall = median(sample.filter((depth) => depth > strong / 4)) ?? 1;
  const counts = new Uint32Array(LEVELS);
  for (const depth of sample) counts[Math.floor(LEVELS * depth / wall)]++;
  const crowd = (level: number): number =>
    counts.reduce((sum, count, at) => sum + count / (1 + (at + 0.5 - level) ** 4), 0) +
    Math.abs(level - 0.4 * LEVELS) / LEVELS;
  let best = 0.2 * LEVELS;
  for (let level = best; level <= 0.7 * LEVELS; level++) {
    if (crowd(level) < crowd(best)) best = level;
  }
  return { threshold: wall * best / LEVELS, wall };
}

/** A faint line has this share of a wall's depth, on this share of the sides that the maze spans. */
const [FAINTEST, LEAST_FAINT] = [0.08, 0.75];

/** Deepens an outer wall that a plot has clipped to a sliver. Ruled lines would be more than two. */
function deepenOuterWalls({ least, usual }: Depths, width: number, gauge: Gauge): boolean {
  const height = usual.length / width;
  let hasSliver = false;
  for (
    const [lines, sides, next, along] of [[width, height, 1, width], [height, width, width, 1]]
  ) {
    const all = Array.from(
      { length: lines + 1 >> 1 },
      (_, line) =>
        Array.from({ length: sides >> 1 }, (_, side) => 2 * line * next + (2 * side + 1) * along)
          .filter((at) => usual[at] > FAINTEST * gauge.wall),
    );
    const longest = all.reduce((most, { length }) => Math.max(most, length), 0);
    const faint = all.filter((line) =>
      line.length >= Math.max(3, LEAST_FAINT * longest) &&
      line.every((at) => usual[at] < 0.7 * gauge.wall)
    );
    for (const line of faint.length <= 2 ? faint : []) {
      const gain = gauge.wall / median(line.map((at) => usual[at]));
      for (const at of line) [least[at], usual[at]] = [gain * least[at], gain * usual[at]];
      hasSliver = true;
    }
  }
  return hasSliver;
}

/** How many of nine places in each cell have ink, by tile. */
function inkInCells({ width, bins }: Canvas, { xs, ys }: Tiling, inks: Inks): Uint8Array {
  const columns = xs.length - 1;
  const found = new Uint8Array(columns * (ys.length - 1));
  for (let y = 1; y < ys.length - 1; y += 2) {
    for (let x = 1; x < columns; x += 2) {
      let covered = 0;
      for (let down = 0.3; down < 0.8; down += 0.2) {
        const row = Math.floor(ys[y] + down * (ys[y + 1] - ys[y])) * width;
        for (let across = 0.3; across < 0.8; across += 0.2) {
          const bin = bins[row + Math.floor(xs[x] + across * (xs[x + 1] - xs[x]))];
          if (isInk(bin, inks)) found[y * columns + x]++;
          // A spot may be a deeper shade of coloured walls.
          if (isVivid(bin) ? isInk(bin, inks) : isNoFloor(bin, inks)) covered++;
        }
      }
      if (covered === FULL_CELL) found[y * columns + x] = FULL_CELL;
    }
  }
  return found;
}

const FULL_CELL = 9;

/** Ink for each side that has a line, and for the posts at its ends. */
function drawnLines(width: number, depths: Depths, gauge: Gauge, cells: Uint8Array): Uint8Array {
  const classes = new Uint8Array(cells.length);
  const height = cells.length / width;
  for (let y = 0; y < height; y++) {
    const [along, across] = y % 2 ? [width, 1] : [1, width];
    for (let x = 1 - y % 2, at = y * width + x; x < width; x += 2, at += 2) {
      if (depths.usual[at] <= gauge.threshold) continue;
      // A margin may have the colour of the walls, and has no lines in it.
      const isSolidBefore = x === 0 || y === 0 || cells[at - across] === FULL_CELL;
      const isSolidAfter = x === width - 1 || y === height - 1 || cells[at + across] === FULL_CELL;
      if (isSolidBefore && isSolidAfter) continue;
      classes[at - along] = classes[at] = classes[at + along] = INK;
    }
  }
  return classes;
}

/** How much of what lies in a box is not as a maze of lines would be. */
interface Flaws {
  /** Sides that are neither clearly wall nor clearly open. */
  unclear: number;
  /** Cells with some ink in them. */
  specked: number;
  /** Cells that are full of it, as a thick wall is, and lie in no larger block of it. */
  solid: number;
}

/** Whether a full cell is one of a square of four. */
function isInBlock(cells: Uint8Array, at: number, width: number): boolean {
  return [2, -2].some((across) =>
    [2 * width, -2 * width].some((down) =>
      [across, down, across + down].every((step) => cells[at + step] === FULL_CELL)
    )
  );
}

/** A line has between these shares of a wall's depth all along, which no letter or spot has. */
const [THINNEST, THICKEST] = [0.7, 1.5];

/** Takes each line beside an inner side for its wall, and counts them. Further out, it may be a frame. */
function takeStrayLines(
  { width, classes }: Tiled,
  box: Box,
  depths: Measured,
  wall: number,
): number {
  const { least, usual, most, astray } = depths;
  let strays = 0;
  for (let y = box.top + 1; astray && y < box.bottom - 1; y++) {
    for (let x = box.left + 1 + y % 2, at = y * width + x; x < box.right - 1; x += 2, at += 2) {
      const isLine = astray.least[at] > THINNEST * wall && astray.most[at] < THICKEST * wall;
      if (!isLine || least[at] >= THINNEST * wall) continue;
      strays++;
      least[at] = usual[at] = most[at] = wall;
      const along = y % 2 ? width : 1;
      classes[at - along] = classes[at] = classes[at + along] = INK;
    }
  }
  return strays;
}

/** Settles the solid cells of the maze in a box, and counts what is amiss. */
function settle(
  { width, classes }: Tiled,
  { left, top, right, bottom }: Box,
  found: Depths & Gauge & { readonly cells: Uint8Array },
): Flaws {
  const { least, usual, most, cells, threshold, wall } = found;
  const flaws = { unclear: 0, specked: 0, solid: 0 };
  for (let y = top; y < bottom; y++) {
    for (let x = left + 1 - y % 2, at = y * width + x; x < right; x += 2, at += 2) {
      if (x === left || y === top || x === right - 1 || y === bottom - 1) continue;
      if (Math.abs(usual[at] - threshold) < wall / 16) flaws.unclear++;
      else if (least[at] < threshold / 2 && most[at] > threshold + wall / 4) flaws.unclear++;
    }
    for (let at = y * width + left + 1; y % 2 && at < y * width + right; at += 2) {
      if (cells[at] > 0 && cells[at] < FULL_CELL) flaws.specked++;
      if (cells[at] < FULL_CELL) continue;
      if (!isInBlock(cells, at, width)) flaws.solid++;
      for (const step of [0, 1, -1, width, -width]) classes[at + step] = INK;
    }
  }
  return flaws;
}

const LEAST_OF_EACH = 0.2;
/** Compression moves a colour about this far beside an edge. */
const MOST_RINGING = 40;

/** Whether the cells are blocks of two colours, and the ink only what their edges were blurred to. */
function isFringe(canvas: Canvas, tiling: Tiling, ink: number): boolean {
  const columns = tiling.xs.length - 1;
  // A route runs through the middle of a cell, so only its first quarter is looked at.
  const [xs, ys] = [tiling.xs, tiling.ys].map((edges) =>
    edges.map((edge, at) => at % 2 === 0 && at > 0 ? edges[at - 1] + edge >> 1 : edge)
  );
  const cells = middleBins(canvas, { xs, ys }).filter((_, at) => at % columns & at / columns & 1);
  const first = commonest(cells);
  const others = cells.filter((bin) => binDistance(bin, first) > 2 * MOST_RINGING);
  if (others.length < LEAST_OF_EACH * cells.length) return false;
  const second = commonest(others);
  const away = Math.min(binDistance(ink, first), binDistance(ink, second));
  return away > 0 && (away < MOST_RINGING || isBetween(ink, first, second));
}

/** The shares of cells that may have an unclear side, and a letter or a route in the walls' colour. */
const [MOST_UNCLEAR, MOST_SPECKED] = [0.012, 0.25];
/** With more stray lines than this for each cell, the lattice is not the maze's own. */
const MOST_ASTRAY = 0.1;
/** A narrower corridor has no room for such things, so ink in it is a wall that was missed. */
const LEAST_LETTERED = 8;
const LEAST_CELLS = 2;
/** A lattice of half the true pitch has a lone post in each true cell, or solid cells in its walls. */
const MOST_ODD = 0.15;
/** The tiles of inner wall for each cell, without which a lattice is chance. */
const LEAST_INNER = 0.25;
/** A maze has this share of all the lines in its picture, and of a wall round it. */
const [LEAST_OF_INK, LEAST_WALLED] = [0.4, 0.78];
/** A maze of so many cells may wrap round, and then its border is as open as any other line. */
const [LEAST_WRAPPED, WRAPPED] = [400, 0.7];

/** The maze of lines on a tiling of lines and cells in turn, unless the picture does not bear it out. */
export function sampledLines(canvas: Canvas, tiling: Tiling, isExact: boolean): Tiled | null {
  const [width, height] = [tiling.xs.length - 1, tiling.ys.length - 1];
  const depths = Math.min(width, height) > 2 * LEAST_CELLS && lineDepths(canvas, tiling, isExact);
  if (!depths) return null;
  // The fringes of smoothed blocks alternate with them as lines do with cells.
  const share = progress(depths.inks.ink, ...canvas.mains());
  const mayBeFringe = Math.abs(share - 0.5) < 0.45 && isBlend(depths.inks.ink, ...canvas.mains());
  if (isExact ? mayBeFringe : !canvas.isCrisp && isFringe(canvas, tiling, depths.inks.ink)) {
    return null;
  }
  const gauge = gaugeOf(depths.usual);
  const isRoomy = corridorOf(tiling) >= LEAST_LETTERED;
  const hasSliver = !canvas.isCrisp && isRoomy && deepenOuterWalls(depths, width, gauge);
  const cells = inkInCells(canvas, tiling, depths.inks);
  const classes = drawnLines(width, depths, gauge, cells);
  const colours = [depths.inks.paper, depths.inks.ink];
  const whole: Tiled = { kind: "lines", width, height, classes, tiling, colours };
  const main = mainPart(whole, PAPER);
  // A box that begins or ends at a cell is no maze of this lattice.
  if (!main || (main.left | main.top | main.right - 1 | main.bottom - 1) % 2 === 1) return null;
  const box = withoutCaptions(withoutTitleBar(main, width, cells), whole);
  if (Math.min(box.right - box.left, box.bottom - box.top) <= 2 * LEAST_CELLS) return null;
  settleOuterWall(canvas, whole, box, (tile) => depths.least[tile] > 0.6 * gauge.threshold);
  const strays = takeStrayLines(whole, box, depths, gauge.wall);
  const { unclear, specked, solid } = settle(whole, box, { ...depths, ...gauge, cells });
  const part = cropped(whole, box);
  const size = (part.width >> 1) * (part.height >> 1);
  const mostSpecked = isRoomy ? MOST_SPECKED : MOST_UNCLEAR;
  if (unclear > MOST_UNCLEAR * size || specked > mostSpecked * size) return null;
  if (strays > MOST_ASTRAY * size) return null;
  const inkIn = (grid: Tiled): number => grid.classes.reduce((sum, id) => sum + id, 0);
  const inner = cropped(part, { left: 1, top: 1, right: part.width - 1, bottom: part.height - 1 });
  if (inkIn(part) < LEAST_OF_INK * inkIn(whole) || inkIn(inner) < LEAST_INNER * size) return null;
  const lines = withOutline(part, INK) ?? part;
  // A post that no wall touches is seldom drawn.
  let lone = 0;
  for (let y = 0; y < lines.height; y += 2) {
    for (let x = 0, at = y * lines.width; x < lines.width; x += 2, at += 2) {
      if (lines.classes[at] !== INK && x % (lines.width - 1) > 0 && y % (lines.height - 1) > 0) {
        lone++;
      }
      lines.classes[at] = INK;
    }
  }
  if (!(isExact && canvas.isCrisp) && lone + solid > MOST_ODD * size) return null;
  if (!lines.outline) openDoors(canvas, lines);
  const walled = ringShare(lines, boxOf(lines), PAPER);
  const leastWalled = size < LEAST_WRAPPED ? LEAST_WALLED : WRAPPED;
  return isExact || walled >= leastWalled ? { ...lines, unclear, hasSliver } : null;
}
