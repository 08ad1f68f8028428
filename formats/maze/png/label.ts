// A PNG of plain blocks has a label, which gives its size in tiles, its scale and its name.
import type { Position } from "../../geometry.ts";
import { addEnd } from "../../ends.ts";
import { flattened, type Picture } from "../../picture/picture.ts";
import { FLOOR, WALL } from "../maze.ts";
import { binOf, isVivid, nameOf, toneOf } from "../picture/colours.ts";
import type { Described } from "../picture/describe.ts";
import { evenTiling } from "../picture/tiling.ts";

/** The keywords of the label's text, and of the stamp that other pictures have in its place. */
export const [LABEL, STAMP] = ["tauler-maze", "tauler-maze-layout"];

/** What a tile shows. For floor and wall it is the tile's own value. */
export const [GREEN, RED, TINTED] = [2, 3, 4];

/** A grey is wall up to this tone. */
const LIGHTEST_WALL = 147;

/** The picture may have been painted on since, so any green or red will do. */
function shadeOf(pixel: number): number {
  const bin = binOf(flattened(pixel));
  if (!isVivid(bin)) return toneOf(bin) <= LIGHTEST_WALL ? WALL : FLOOR;
  return nameOf(bin) === "green" ? GREEN : nameOf(bin) === "red" ? RED : TINTED;
}

/** The maze in a picture that has a label, which holds until the picture's size is changed. */
export function readLabelled(picture: Picture): Described | null {
  const label = /^(\d+)x(\d+) (\d+)(?: (.*))?$/.exec(picture.texts?.get(LABEL) ?? "");
  const [width, height, scale] = label?.slice(1, 4).map(Number) ?? [];
  if (width * scale !== picture.width || height * scale !== picture.height) return null;
  const tiles = new Uint8Array(width * height);
  const [starts, goals]: Position[][] = [[], []];
  const [WHITE, BLACK] = [0xffffffff, 0xff000000];
  for (let y = 0; y < height; y++) {
    const row = picture.row(y * scale + (scale >> 1));
    for (let x = 0; x < width; x++) {
      const pixel = row[x * scale + (scale >> 1)];
      const shade = pixel === WHITE ? FLOOR : pixel === BLACK ? WALL : shadeOf(pixel);
      if (shade <= WALL) tiles[y * width + x] = shade;
      else if (shade !== TINTED) addEnd(shade === GREEN ? starts : goals, x, y);
    }
  }
  return {
    maze: { width, height, tiles, start: starts[0] ?? null, goals },
    starts,
    tiling: evenTiling(picture, { width, height }),
    name: new URLSearchParams(label![4]).get("name"),
    assumed: {
      start: starts.length > 0 ? "green is the start" : undefined,
      goals: goals.length > 0 ? "red is the goal" : undefined,
    },
  };
}
