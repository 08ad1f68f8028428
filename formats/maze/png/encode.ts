import { usageError } from "../../error.ts";
import { indexAt, type Size } from "../../geometry.ts";
import { MAX_SPAN, MAX_TILES } from "../../limits.ts";
import { grouped } from "../../wording.ts";
import { endMarks, type NamedMaze, type WriteContext } from "../codec.ts";
import { encodePng } from "./decode.ts";
import { GREEN, RED, TINTED } from "./shades.ts";

/** The keyword of the text that gives a picture's size in tiles, its scale and its name. */
export const LABEL = "tauler-maze";

/** By shade, which for floor and wall is the tile's own value. A route is pale, so it is floor. */
const PALETTE = [[255, 255, 255], [0, 0, 0], [0, 255, 0], [255, 0, 0], [120, 180, 255]];

const USUAL_SCALE = 10;
/** The default scale shrinks to keep a picture's longer side within this. */
const USUAL_SIDE = 4096;

function usualScale({ width, height }: Size): number {
  return Math.max(1, Math.min(USUAL_SCALE, Math.floor(USUAL_SIDE / Math.max(width, height))));
}

export function write({ maze, name }: NamedMaze, context: WriteContext): Uint8Array {
  const { route, scale = usualScale(maze) } = context;
  const [width, height] = [maze.width * scale, maze.height * scale];
  if (width * height > MAX_TILES) {
    throw usageError(
      `a picture of ${width}x${height} is past the limit of ${grouped(MAX_TILES)} pixels`,
      `use --scale ${Math.floor(Math.sqrt(MAX_TILES / maze.tiles.length))} or less`,
    );
  }
  if (Math.max(width, height) > MAX_SPAN) {
    throw usageError(
      `a picture of ${width}x${height} is past the limit of ${grouped(MAX_SPAN)} pixels a side`,
      "use a smaller --scale, or another format",
    );
  }
  const shades = maze.tiles.slice();
  for (const tile of route) shades[indexAt(maze, tile)] = TINTED;
  for (const [end, shade] of endMarks(maze, { start: GREEN, goal: RED })) {
    shades[indexAt(maze, end)] = shade;
  }
  const data = new Uint8Array(width * height);
  for (let y = 0; y < maze.height; y++) {
    const top = y * scale * width;
    for (let x = 0; x < width; x++) data[top + x] = shades[y * maze.width + (x / scale | 0)];
    for (let row = 1; row < scale; row++) data.copyWithin(top + row * width, top, top + width);
  }
  // Such a text is Latin-1, so the name is escaped as in an address.
  const escapedName = name ? ` ${new URLSearchParams({ name })}` : "";
  const text = { [LABEL]: `${maze.width}x${maze.height} ${scale}${escapedName}` };
  return encodePng({ width, height, data, depth: 8, channels: 1, palette: PALETTE, text });
}
