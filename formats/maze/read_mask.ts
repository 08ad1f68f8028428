import { inputError, usageError } from "../error.ts";
import { MAX_LINE_BYTES, MAX_SPAN } from "../limits.ts";
import { decodePicture } from "../picture/decode_picture.ts";
import { BadPicture, flattened, type Picture } from "../picture/picture.ts";
import { pictureKindOf } from "../picture/sniff.ts";
import { readLines } from "../text.ts";
import { grouped } from "../wording.ts";
import type { Mask } from "./mask.ts";

/** What stands for the outside in a text drawing. */
const BLANK = /[\s.0·]/;
const TAB_WIDTH = 8;
/** With less contrast than this, from 255, a picture is all of one shade. */
const LEAST_CONTRAST = 24;
const NOT_A_DRAWING = /\0|<svg\b|^%PDF/;

/**
 * Reads an outline from a picture, where dark is inside, or from a text drawing, where all but
 * spaces, dots and zeros is. Throws if the file is neither, or has nothing inside.
 *
 * @example
 * ```ts
 * import { generateMaze } from "@tauler/tauler";
 * import { readMask } from "@tauler/tauler/formats";
 *
 * const mask = await readMask(new TextEncoder().encode(".#.\n###\n.#.\n"));
 * const cross = generateMaze({ seed: "1", mask, cells: { width: 9, height: 9 } });
 * ```
 */
export async function readMask(
  bytes: Uint8Array,
  { file }: { readonly file?: string } = {},
): Promise<Mask> {
  if (!(bytes instanceof Uint8Array)) throw usageError("a mask is read from a Uint8Array");
  try {
    const mask = pictureKindOf(bytes) ? darkPart(await decodePicture(bytes)) : drawnPart(bytes);
    if (mask.inside.includes(1)) return { ...mask, name: file };
    throw new BadPicture(
      "this outline has nothing inside",
      "draw the inside dark in a picture, or with # in a text file",
    );
  } catch (error) {
    if (!(error instanceof BadPicture)) throw error;
    throw inputError(file ? `${file}: ${error.message}` : error.message, error.mend);
  }
}

/** The pixels that are nearer the picture's darkest shade than its lightest. */
function darkPart({ width, height, row }: Picture): Mask {
  const inside = new Uint8Array(width * height);
  let [darkest, lightest] = [255, 0];
  for (let y = 0, at = 0; y < height; y++) {
    for (const pixel of row(y)) {
      const rgb = flattened(pixel);
      const shade = (77 * (rgb & 255) + 150 * (rgb >> 8 & 255) + 29 * (rgb >> 16 & 255)) >> 8;
      inside[at++] = shade;
      darkest = Math.min(darkest, shade);
      lightest = Math.max(lightest, shade);
    }
  }
  const middle = lightest - darkest < LEAST_CONTRAST ? 128 : (darkest + lightest) / 2;
  for (let at = 0; at < inside.length; at++) inside[at] = inside[at] < middle ? 1 : 0;
  return { width, height, inside };
}

function drawnPart(bytes: Uint8Array): Mask {
  const tooLarge = new BadPicture(
    `this drawing is past the limit of ${grouped(MAX_SPAN)} characters a side, or ${
      grouped(MAX_LINE_BYTES)
    } in all`,
    "draw it smaller, since it is scaled to the maze",
  );
  if (bytes.length > MAX_LINE_BYTES) throw tooLarge;
  const lines = readLines(bytes);
  if (lines.count > MAX_SPAN) throw tooLarge;
  const texts = Array.from({ length: lines.count }, (_, index) => lines.text(index));
  if (texts.some((text) => NOT_A_DRAWING.test(text))) {
    throw new BadPicture(
      "this is neither a text drawing nor a picture of pixels",
      "save it as PNG, GIF, JPEG or BMP",
    );
  }
  if (texts.some((text) => text.length > MAX_SPAN)) throw tooLarge;
  const rows = texts.slice(texts.findIndex(Boolean), texts.findLastIndex(Boolean) + 1).map(
    pointsOf,
  );
  const width = rows.reduce((widest, row) => Math.max(widest, row.length), 0);
  if (width * rows.length > MAX_LINE_BYTES) throw tooLarge;
  const inside = new Uint8Array(width * rows.length);
  rows.forEach((row, y) => inside.set(row, y * width));
  return { width, height: rows.length, inside };
}

function pointsOf(text: string): Uint8Array {
  const points: number[] = [];
  for (const character of text) {
    do points.push(BLANK.test(character) ? 0 : 1); while (
      character === "\t" && points.length % TAB_WIDTH > 0
    );
  }
  return Uint8Array.from(points);
}
