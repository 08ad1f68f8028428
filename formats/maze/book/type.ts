// Fits other people's words to a page.
import type { Style } from "../../drawing/drawing.ts";
import type { PdfFile } from "../../drawing/pdf.ts";

/** What the typeface knows. */
export type Face = Pick<PdfFile, "widthOf" | "hasLetter">;

/** No line holds more letters than this, so the rest need not be measured. */
const MOST_LETTERS = 400;

/** A text on one line, with a question mark for each letter that the typeface lacks. */
export function printable(text: string, face: Face): { text: string; lacking: string[] } {
  const plain = text.normalize("NFC").replace(/\p{Default_Ignorable_Code_Point}/gu, "")
    .replace(/[\s\p{Cc}]+/gu, " ").trim();
  const letters = [...plain].slice(0, MOST_LETTERS);
  return {
    text: letters.map((letter) => face.hasLetter(letter) ? letter : "?").join(""),
    lacking: letters.filter((letter) => !face.hasLetter(letter)),
  };
}

interface Room extends Style {
  readonly width: number;
}

/** A text, or as much as fits with an ellipsis after it; empty if nothing does. */
export function cutToWidth(text: string, room: Room, face: Face): string {
  if (face.widthOf(text, room) <= room.width) return text;
  const cut = (length: number): string => `${text.slice(0, length).trimEnd()}…`;
  let [fits, tooLong] = [0, text.length];
  while (tooLong - fits > 1) {
    const length = fits + tooLong >> 1;
    if (face.widthOf(cut(length), room) <= room.width) fits = length;
    else tooLong = length;
  }
  return fits > 0 ? cut(fits) : "";
}

function wrapped(text: string, room: Room, face: Face): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const joined = `${lines.at(-1)} ${word}`;
    if (lines.length > 0 && face.widthOf(joined, room) <= room.width) lines.splice(-1, 1, joined);
    else lines.push(word);
  }
  return lines;
}

interface Block extends Room {
  readonly height: number;
  /** The size of the letters, unless they must shrink to fit. */
  readonly fontSize: number;
  readonly leastSize: number;
}

/** The height of a line, in sizes of its letters. */
export const LEADING = 1.2;

/** A text in lines of about one length, at the largest size that fits. */
export function fitted(text: string, block: Block, face: Face): { lines: string[]; size: number } {
  for (let size = block.fontSize;; size *= 0.95) {
    const room = { ...block, fontSize: size };
    const mostLines = Math.max(1, Math.floor(block.height / (LEADING * size)));
    let lines = wrapped(text, room, face);
    const widest = Math.max(...lines.map((line) => face.widthOf(line, room)));
    if (lines.length <= mostLines && widest <= room.width) {
      for (let width = widest; lines.length > 1 && width > widest / 2; width *= 0.97) {
        const narrower = wrapped(text, { ...room, width }, face);
        if (narrower.length === lines.length) lines = narrower;
      }
      return { lines, size };
    }
    if (size > block.leastSize) continue;
    lines.push(...lines.length > mostLines ? [lines.splice(mostLines - 1).join(" ")] : []);
    return { lines: lines.map((line) => cutToWidth(line, room, face)), size };
  }
}
