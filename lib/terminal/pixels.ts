// A character is about twice as tall as it is wide, so its two halves are square pixels.
import type { Size } from "../../formats/geometry.ts";
import type { Look } from "./style.ts";

export interface Pixel {
  /** One of the terminal's 256 colours; null for its background. */
  readonly colour: number | null;
  /** Without colour, the higher of two pixels takes their character. */
  readonly rank: number;
  /** The character that it then shows. A pixel without one is solid, and fills only its own half. */
  readonly symbol?: { readonly ascii: string; readonly unicode: string };
}

export interface PixelGrid extends Size {
  pixelAt(x: number, y: number): Pixel;
}

const EMPTY: Pixel = { colour: null, rank: 0, symbol: { ascii: " ", unicode: " " } };

function plainCharacter(top: Pixel, bottom: Pixel, { unicode }: Look): string {
  const { symbol } = top.rank >= bottom.rank ? top : bottom;
  if (symbol) return unicode ? symbol.unicode : symbol.ascii;
  return (unicode ? "█▀▄" : '#"_')[top.symbol ? 2 : bottom.symbol ? 1 : 0];
}

/** The escape that sets a character's colours, and the character. */
function colouredCharacter(top: number | null, bottom: number | null): [string, string] {
  if (top === bottom) return top === null ? ["0", " "] : [`0;38;5;${top}`, "█"];
  if (top === null) return [`0;38;5;${bottom}`, "▄"];
  return [bottom === null ? `0;38;5;${top}` : `0;38;5;${top};48;5;${bottom}`, "▀"];
}

/** A line of text for every two rows of pixels. */
export function pixelLines({ width, height, pixelAt }: PixelGrid, look: Look): string[] {
  const lines: string[] = [];
  for (let y = 0; y < height; y += 2) {
    let [line, current] = ["", "0"];
    for (let x = 0; x < width; x++) {
      const [top, bottom] = [pixelAt(x, y), y + 1 < height ? pixelAt(x, y + 1) : EMPTY];
      const [style, character] = showsPixels(look)
        ? colouredCharacter(top.colour, bottom.colour)
        : ["0", plainCharacter(top, bottom, look)];
      // A space looks the same in any ink.
      if (style !== current && (character !== " " || current.includes(";48;"))) {
        line += `\x1b[${current = style}m`;
      }
      line += character;
    }
    lines.push(current === "0" ? line : `${line}\x1b[0m`);
  }
  return lines;
}

/** Whether both pixels of every character can be told. */
export function showsPixels({ colour, unicode }: Look): boolean {
  return colour && unicode;
}
