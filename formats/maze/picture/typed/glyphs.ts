// Sorts the characters of a screenshot by their shapes. Only a bar, a dash, an underscore and a dot
// are recognised. Any other shape gets a stand-in that means nothing by custom.
import { bandsOf, type Box, median, type Tiling } from "../tiling.ts";
import type { Page } from "./character_grid.ts";

/** The ink of a character, blurred onto so many columns and rows about its own middle. */
const [COLUMNS, ROWS] = [7, 9];

interface Glyph {
  readonly shape: Float32Array;
  /** Where the middle of its ink lies, from 0 at the top of its place to 1 at the bottom. */
  readonly level: number;
  /** How far its ink spreads each way, in widths of a character. */
  readonly across: number;
  readonly down: number;
}

/** Ink that is fainter than this share of the usual has only spilled from a neighbour. */
const FAINTEST = 0.22;

function darkestIn({ width, ink }: Page, { left, top, right, bottom }: Box): number {
  const rim = Math.round((right - left) / 5);
  let darkest = 0;
  for (let y = top; y < bottom; y++) {
    for (let x = left + rim; x < right - rim; x++) darkest = Math.max(darkest, ink[y * width + x]);
  }
  return darkest;
}

function glyphIn({ width, ink }: Page, box: Box, pitch: number, faintest: number): Glyph {
  const eachPixel = (visit: (x: number, y: number, ink: number) => void): void => {
    for (let y = box.top; y < box.bottom; y++) {
      for (let x = box.left, at = y * width + x; x < box.right; x++, at++) {
        // Ink at the side that grows stronger outwards has spilled from a wide neighbour.
        const inwards = x === box.left ? 1 : x === box.right - 1 ? -1 : 0;
        const isSpilled = inwards !== 0 && ink[at - inwards] > ink[at + inwards];
        if (ink[at] > 0 && !isSpilled) visit(x + 0.5, y + 0.5, ink[at]);
      }
    }
  };
  let [mass, sumX, sumY] = [0, 0, 0];
  eachPixel((x, y, ink) => {
    mass += ink;
    sumX += ink * x;
    sumY += ink * y;
  });
  const shape = new Float32Array(COLUMNS * ROWS);
  let [firm, across, down] = [0, 0, 0];
  eachPixel((x, y, ink) => {
    const [dx, dy] = [(x - sumX / mass) / pitch, (y - sumY / mass) / pitch];
    if (ink >= faintest) {
      firm += ink;
      across += ink * dx * dx;
      down += ink * dy * dy;
    }
    const column = Math.max(0, Math.min(COLUMNS - 1.001, (COLUMNS - 1) * (dx + 0.5)));
    const row = Math.max(0, Math.min(ROWS - 1.001, (ROWS - 1) * (dy / 1.6 + 0.5)));
    const [at, right, below] = [(row | 0) * COLUMNS + (column | 0), column % 1, row % 1];
    shape[at] += ink * (1 - right) * (1 - below);
    shape[at + 1] += ink * right * (1 - below);
    shape[at + COLUMNS] += ink * (1 - right) * below;
    shape[at + COLUMNS + 1] += ink * right * below;
  });
  const level = (sumY / mass - box.top) / (box.bottom - box.top);
  return { shape, level, across: Math.sqrt(across / firm), down: Math.sqrt(down / firm) };
}

/** A stroke or a dot spreads no further than this across its line. */
const THIN = 0.13;
/** A dot is at most this many times as wide as it is tall. */
const ROUND = 1.3;
/** An underscore lies lower in its line than this, and a dash does not. */
const LOW = 0.74;

/** Characters that look alike, with their mean shape. */
interface Kind {
  readonly shape: Float32Array;
  readonly glyphs: Glyph[];
}

function strokeOf({ glyphs }: Kind): string | undefined {
  const [across, down, level] = (["across", "down", "level"] as const)
    .map((measure) => median(glyphs.map((glyph) => glyph[measure])));
  if (across < THIN && down > Math.max(2 * THIN, 3 * across)) return "|";
  if (down >= THIN) return undefined;
  if (across < ROUND * down) return ".";
  return level < LOW ? "-" : "_";
}

/** How unlike two shapes are, from 0 up to about 1. */
function unlikeness(a: Float32Array, b: Float32Array): number {
  let [apart, size] = [0, 0];
  for (let at = 0; at < a.length; at++) {
    apart += (a[at] - b[at]) ** 2;
    size += a[at] ** 2 + b[at] ** 2;
  }
  return Math.sqrt(2 * apart / size);
}

/** Smoothing leaves two prints of one character at most this unlike. */
const MOST_UNLIKE = 0.27;
const [FIRST_STAND_IN, MOST_SHAPES] = ["⨀".charCodeAt(0), 80];

export const isStandIn = (symbol: string): boolean => symbol.charCodeAt(0) >= FIRST_STAND_IN;

/** The characters on a grid, row by row. Null if they have more shapes than a font would give. */
export function charactersOn(page: Page, { xs, ys }: Tiling): string[][] | null {
  const pitch = median(bandsOf(xs));
  const boxes = ys.slice(1).map((bottom, y) =>
    xs.slice(1).map((right, x) => ({ left: xs[x], top: ys[y], right, bottom }))
  );
  const darkest = boxes.map((row) => row.map((box) => darkestIn(page, box)));
  const faintest = FAINTEST * median(darkest.flat().filter((ink) => ink > 0));
  const kinds: Kind[] = [];
  const kindOf = (glyph: Glyph): Kind => {
    const apart = kinds.map(({ shape }) => unlikeness(shape, glyph.shape));
    const least = Math.min(...apart);
    if (least > MOST_UNLIKE) kinds.push({ shape: glyph.shape.slice(), glyphs: [] });
    const kind = kinds.at(least > MOST_UNLIKE ? -1 : apart.indexOf(least))!;
    const count = kind.glyphs.push(glyph);
    glyph.shape.forEach((ink, at) => kind.shape[at] += (ink - kind.shape[at]) / count);
    return kind;
  };
  const rows = boxes.map((row, y) =>
    row.map((box, x) =>
      darkest[y][x] > faintest && kinds.length <= MOST_SHAPES
        ? kindOf(glyphIn(page, box, pitch, faintest))
        : undefined
    )
  );
  if (kinds.length > MOST_SHAPES) return null;
  // Only one kind is the dot, or a small star for wall could pass for a dot of the floor.
  const strokes = kinds.sort((a, b) => b.glyphs.length - a.glyphs.length).map(strokeOf);
  const symbols = new Map<Kind | undefined, string>(strokes.map((stroke, at) => [
    kinds[at],
    stroke && (stroke !== "." || strokes.indexOf(stroke) === at)
      ? stroke
      : String.fromCharCode(FIRST_STAND_IN + at),
  ]));
  return rows.map((row) => row.map((kind) => symbols.get(kind) ?? " "));
}
