import type { Tile } from "../game/scene.ts";
import type { Pixel } from "../terminal/pixels.ts";
import { glyphOf } from "./theme.ts";

/** Which of two tiles a map shows, when it has room for one. */
const [GROUND, SHADE, TRAIL, WALL, MARK, GOAL, PLAYER] = [0, 1, 2, 3, 4, 5, 6];

/** The terminal's first sixteen colours, which its user may have chosen. */
const BASIC = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"];
const NAMED = [...BASIC, "gray", ...BASIC.slice(1).map((name) => `${name}bright`)];

/** The rank of each kind of tile that is no plain mark, and its colour if that is not its glyph's. */
const KINDS: readonly (readonly [tiles: RegExp, rank: number, colour?: number | null])[] = [
  [/^floor$/, GROUND, null],
  [/^hidden$/, GROUND, 238],
  [/^fog$/, SHADE, 235],
  [/^few-walls$/, SHADE, 17],
  [/^some-walls$/, SHADE, 18],
  [/^many-walls$/, SHADE, 19],
  [/^(trail|explored|visited|entry|count-\d)$/, TRAIL, 240],
  [/^remembered-wall$/, WALL, 24],
  [/^wall$/, WALL],
  [/^route/, MARK, 10],
  [/^(goal|exit)$/, GOAL],
  [/^(player|bumped|mouse|blast)/, PLAYER],
];

/** A glyph's background colour, else its ink. */
function colourOf(tile: Tile): number {
  const names = [glyphOf(tile).style ?? []].flat().map((name) => name.toLowerCase());
  const name = names.find((name) => name.startsWith("bg"))?.slice("bg".length) ??
    names.find((name) => NAMED.includes(name));
  return NAMED.indexOf(name ?? "white");
}

function newPixel(tile: Tile): Pixel {
  const [, rank = MARK, colour = colourOf(tile)] = KINDS.find(([tiles]) => tiles.test(tile)) ?? [];
  if (rank === WALL) return { colour, rank };
  const { ascii, unicode = ascii } = glyphOf(tile);
  const letter = (glyph: string): string => glyph.trim()[0] ?? " ";
  return { colour, rank, symbol: { ascii: letter(ascii), unicode: letter(unicode) } };
}

const pixels = new Map<Tile, Pixel>();

/** How a map shows a tile. */
export function mapPixelOf(tile: Tile): Pixel {
  return pixels.get(tile) ?? pixels.getOrInsertComputed(tile, newPixel);
}
