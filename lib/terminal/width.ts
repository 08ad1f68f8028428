import { eastAsianWidth } from "npm:get-east-asian-width@1.4.0";

const PLAIN = /^[ -~]*$/;
const ZERO_WIDTH = /[\p{Mark}\p{Default_Ignorable_Code_Point}]/u;
// deno-lint-ignore no-control-regex
const STYLE_OR_CHARACTER = /\x1b\[[\d;]*m|./gsu;

function widthOfPiece(piece: string): number {
  return piece[0] === "\x1b" || ZERO_WIDTH.test(piece) ? 0 : eastAsianWidth(piece.codePointAt(0)!);
}

/** The columns that text takes on a terminal. Styles take none. */
export function displayWidth(text: string): number {
  if (PLAIN.test(text)) return text.length;
  return (text.match(STYLE_OR_CHARACTER) ?? []).reduce(
    (sum, piece) => sum + widthOfPiece(piece),
    0,
  );
}

/** The text without the characters that pass a width. Its styles are all kept. */
export function clip(text: string, width: number): string {
  let used = 0;
  return text.replace(STYLE_OR_CHARACTER, (piece) => {
    used += widthOfPiece(piece);
    return used <= width || piece[0] === "\x1b" ? piece : "";
  });
}

/** Text that fits a width. A cut is marked, so that half a number is not taken for the whole. */
export function shortened(text: string, width: number): string {
  return displayWidth(text) <= width || width === 0
    ? clip(text, width)
    : `${clip(text, width - 1)}…`;
}

export function pad(text: string, width: number, align: "left" | "right" = "left"): string {
  const padding = " ".repeat(Math.max(0, width - displayWidth(text)));
  return align === "left" ? text + padding : padding + text;
}

/** Breaks text at spaces into lines that fit a width. */
export function wrap(text: string, width: number): string[] {
  const lines: string[] = [];
  for (const word of text.split(" ")) {
    const last = lines.length - 1;
    if (last >= 0 && displayWidth(`${lines[last]} ${word}`) <= width) lines[last] += ` ${word}`;
    else lines.push(word);
  }
  return lines;
}
