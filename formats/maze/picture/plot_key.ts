// A plot's key repeats the marks for the start and the goal, and often lies over the maze.
import type { Position } from "../../geometry.ts";
import { type Canvas, canvasWith } from "./canvas.ts";
import { binDistance, binOf, BINS, colourOf, isVivid, toneOf } from "./colours.ts";
import { paletteOf, usedBins } from "./palette.ts";
import { takePieces } from "./patches.ts";
import { type Box, inset } from "./tiling.ts";

/** A mark covers at most this share of a plot with its colour, and its colours lie this near. */
const [MOST_MARKED, RADIUS] = [0.02, 85];
/** The width and the height of a mark in a key, in pixels. */
const [LEAST_MARK, TALLEST_MARK] = [5, 96];
const [MOST_MARKS, MOST_PIXELS] = [2000, 2 ** 24];
const LIGHT = 180;
/** How often a row turns between light and dark: through a word, and between two words. */
const [LEAST_TURNS, MOST_BETWEEN] = [8, 4];
const WHITE = BINS - 1;

/** The middles of the small patches of vivid colour. */
function marksOf(canvas: Canvas): Position[] {
  const { bins, counts } = canvas;
  const vivid = usedBins(counts).filter(isVivid);
  const { swatches, swatchOf } = paletteOf(vivid, counts, RADIUS);
  const rare = vivid.filter((bin) => swatches[swatchOf[bin]].count < MOST_MARKED * bins.length);
  if (new Set(rare.map((bin) => swatchOf[bin])).size < 2) return [];
  const paintOf = new Uint8Array(BINS);
  for (const bin of rare) paintOf[bin] = swatchOf[bin] + 1;
  const paint = new Uint8Array(bins.length);
  for (let at = 0; at < paint.length; at++) paint[at] = paintOf[bins[at]];
  return takePieces(canvas, paint).slice(0, MOST_MARKS).flatMap((piece) => {
    const { left, top, right, bottom, size } = piece;
    const height = bottom - top;
    const isMark = right - left >= LEAST_MARK && height <= TALLEST_MARK &&
      size > height * (right - left) / 4;
    return isMark ? [[left + right >> 1, top + bottom >> 1] as const] : [];
  });
}

/** Whether a word stands on a light ground to the right of a place, in lines `pitch` apart. */
function hasLabel({ width, bins }: Canvas, [x, y]: Position, pitch: number): boolean {
  const turnsAt = (down: number): number => {
    const from = Math.max(0, Math.round(y + down * pitch)) * width + x;
    const light = bins.slice(from + Math.ceil(0.8 * pitch), from + Math.min(3 * pitch, width - x))
      .map((bin) => +(toneOf(bin) > LIGHT));
    return light[0] ? light.filter((value, at) => at > 0 && value !== light[at - 1]).length : NaN;
  };
  return [-0.08, 0, 0.08].some((down) => turnsAt(down) >= LEAST_TURNS) &&
    [-0.5, 0.5].every((down) => turnsAt(down) <= MOST_BETWEEN);
}

/** The column of a key's marks: the rows of the first and the last, and how far apart they lie. */
interface Key {
  readonly x: number;
  readonly first: number;
  readonly last: number;
  readonly pitch: number;
}

/** A key has marks of two colours, one above the other, each with a word beside it. */
function keyOf(canvas: Canvas): Key | undefined {
  const marks = marksOf(canvas);
  const binAt = ([x, y]: Position): number => canvas.bins[y * canvas.width + x];
  const [key] = marks.flatMap(([x, first]) =>
    marks.flatMap(([column, last]) => {
      const pitch = last - first;
      const isKey = Math.abs(column - x) <= Math.max(1, pitch / 16) && pitch >= 2 * LEAST_MARK &&
        pitch <= TALLEST_MARK &&
        binDistance(binAt([x, first]), binAt([x, last])) > RADIUS &&
        [first, last].every((y) => hasLabel(canvas, [x, y], pitch));
      return isKey ? { x, first, last, pitch } : [];
    })
  ).sort((a, b) => a.pitch - b.pitch);
  if (!key) return undefined;
  let { x, first, last, pitch } = key;
  while (hasLabel(canvas, [x, first - pitch], pitch)) first -= pitch;
  while (hasLabel(canvas, [x, last + pitch], pitch)) last += pitch;
  return { x, first, last, pitch };
}

/** A key lets this much of what lies under it show through white. */
const SHOWN = 0.2;
const [LEAST_GROUND, ALIKE] = [0.01, 12];

/** For each bin, the common colour of the picture that looks like it from under a key. */
function unveiled({ bins, counts }: Canvas): Map<number, number> {
  const used = usedBins(counts);
  const grounds = used.filter((bin) => counts[bin] >= LEAST_GROUND * bins.length);
  return new Map(
    grounds.toReversed().flatMap((ground) => {
      const [red, green, blue] = colourOf(ground).map((level) => 255 - SHOWN * (255 - level));
      const veiled = binOf(red | green << 8 | blue << 16);
      const isPlain = binDistance(veiled, WHITE) < ALIKE;
      return used.filter((bin) => !isPlain && binDistance(bin, veiled) < ALIKE)
        .map((bin): [number, number] => [bin, ground]);
    }),
  );
}

/** The box round a key's marks and words. Its words end at a wide space, or at something dark. */
function boxOfKey({ width, height, bins }: Canvas, { x, first, last, pitch }: Key): Box {
  const reach = Math.round(0.55 * pitch);
  const [top, bottom] = [Math.max(0, first - reach), Math.min(height - 1, last + reach)];
  const isDark = (column: number, row: number): boolean =>
    toneOf(bins[row * width + column]) < LIGHT;
  let right = Math.min(width, x + pitch);
  for (let column = right; column < Math.min(width, right + pitch); column++) {
    if (isDark(column, top) && isDark(column, bottom)) break;
    for (let row = top; row < bottom; row++) if (isDark(column, row)) right = column + 1;
  }
  return { left: Math.max(0, x - Math.round(0.8 * pitch)), top, right, bottom };
}

/** A picture without its key. */
export interface Unkeyed {
  readonly canvas: Canvas;
  /** Where the key's marks and words were. */
  readonly key?: Box;
  /** The smallest block that is sure to have shown through the key, in pixels. */
  readonly leastShown?: number;
}

const LOST = BINS;

/** Wipes away any key, and brings back what shows through it. */
export function withoutKey(canvas: Canvas): Unkeyed {
  const { width, height, isCrisp } = canvas;
  const found = !isCrisp && canvas.bins.length <= MOST_PIXELS && keyOf(canvas);
  if (!found) return { canvas };
  const key = boxOfKey(canvas, found);
  const { left, top, right, bottom } = inset(key, -found.pitch >> 1);
  const under = unveiled(canvas);
  const known = canvas.bins.slice();
  const lost: number[] = [];
  let [isSheer, isBare] = [false, true];
  const isMark = (x: number): boolean => x < found.x + found.pitch;
  for (let y = Math.max(0, top); y < Math.min(height, bottom); y++) {
    for (let x = Math.max(0, left); x < Math.min(width, right); x++) {
      const at = y * width + x, bin = canvas.bins[at];
      const isWithin = x >= key.left && x <= key.right && y >= key.top && y <= key.bottom;
      // Letters and the key's frame are too thin to be of one colour so far.
      const isBroad = [width + 1, width - 1, 1 - width, -1 - width].every((step) =>
        canvas.bins[at + 2 * step] === bin
      );
      if (isBroad && binDistance(bin, WHITE) > 3 * ALIKE && !(isWithin && isMark(x))) {
        isBare = false;
      }
      if (isBroad && under.has(bin)) [known[at], isSheer] = [under.get(bin)!, true];
      else if (isWithin ? bin !== WHITE || !isBroad : !isBroad && !isVivid(bin)) lost.push(at);
    }
  }
  for (const at of lost) known[at] = LOST;
  const bins = known.slice();
  for (const at of lost) {
    for (let away = 1; bins[at] === LOST; away++) {
      const around = [1, -1, width, -width].map((step) => known[at + away * step] ?? WHITE);
      bins[at] = around.find((bin) => bin !== LOST) ?? LOST;
    }
  }
  // A key that has only white floor round it most likely lies on more of the same.
  const leastShown = isSheer || isBare ? found.pitch : Infinity;
  return { canvas: canvasWith(canvas, width, bins), key, leastShown };
}
