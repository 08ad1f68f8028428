// A stamp is a text in a PNG that says where the maze's tiles lie. It also holds what a picture with
// arrows or an outline leaves unsaid. The walls themselves are read from the pixels. An editor may
// keep the text while it mirrors or repaints the picture, so a stamp holds only for the same pixels.
import { crc32 } from "node:zlib";
import { concat, utf8 } from "../../bytes.ts";
import { indexAt, isInside, isPosition, type Position } from "../../geometry.ts";
import { MAX_ENDS, MAX_SPAN, MAX_TILES } from "../../limits.ts";
import { decodePicture } from "../../picture/decode_picture.ts";
import { flattened, type Picture } from "../../picture/picture.ts";
import type { NamedMaze } from "../codec.ts";
import type { PicturePlan } from "../draw/plan.ts";
import { FLOOR, type Maze, WALL } from "../maze.ts";
import type { Tiling } from "../picture/tiling.ts";
import { STAMP } from "./label.ts";

const VERSION = 1;

/** Where a maze is in a picture. Both are in pixels. */
interface Placing {
  /** The top left corner of tile 0,0, which an outline's picture may have cut off. */
  readonly origin: Position;
  readonly scale: number;
}

interface Stamp extends Placing, Pick<Maze, "start" | "goals"> {
  readonly version: number;
  readonly checksum: number;
  readonly tiles: Position;
  readonly name: string | null;
  /** Whether every post is a wall, though a lone one is not drawn. */
  readonly posts: boolean;
  /** In reading order, the indexes at which the tiles outside an outline begin and end in turn. */
  readonly outside: readonly number[];
}

function turnsOf(bits: Uint8Array): number[] {
  const turns: number[] = [];
  for (let at = bits.indexOf(1); at >= 0; at = bits.indexOf(1 - bits[at], at)) turns.push(at);
  return turns;
}

/** Of the width and the pixels, however the file packs them. */
function checksumOf(picture: Picture): number {
  let checksum = picture.width;
  for (let y = 0; y < picture.height; y++) {
    const { buffer, byteOffset, byteLength } = picture.row(y);
    checksum = crc32(new Uint8Array(buffer, byteOffset, byteLength), checksum);
  }
  return checksum;
}

/** The signature and the header chunk, which must come first. */
const HEADER_BYTES = 33;

/** A PNG of a maze, with its stamp. */
export async function stamped(
  png: Uint8Array,
  { maze: { width, height, start, goals }, name = null }: NamedMaze,
  { plan, ...placing }: Placing & { readonly plan: PicturePlan },
): Promise<Uint8Array> {
  const stamp: Stamp = {
    version: VERSION,
    checksum: checksumOf(await decodePicture(png, "png")),
    ...placing,
    ...{ tiles: [width, height], name, start, goals, posts: plan.isThin },
    outside: plan.outline ? turnsOf(plan.outline.outside) : [],
  };
  // Such a text is Latin-1.
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  const body = utf8(`tEXt${STAMP}\0${JSON.stringify(stamp).replace(/[^ -~]/g, escape)}`);
  const word = (value: number): Uint8Array =>
    Uint8Array.of(value >>> 24, value >>> 16, value >>> 8, value);
  const chunk = [word(body.length - 4), body, word(crc32(body))];
  return concat([png.subarray(0, HEADER_BYTES), ...chunk, png.subarray(HEADER_BYTES)]);
}

/** A picture's stamp, unless it is damaged or the picture has been changed. */
function stampOf(picture: Picture): Stamp | null {
  let stamp: Stamp;
  try {
    stamp = JSON.parse(picture.texts?.get(STAMP) ?? "null");
  } catch {
    return null;
  }
  if (stamp?.version !== VERSION) return null;
  const { origin, scale, tiles, name, start, goals, outside } = stamp;
  const isSound = [origin, tiles].every(isPosition) &&
    [scale, ...tiles].every((size) => Number.isSafeInteger(size) && size > 0) &&
    tiles[0] * tiles[1] <= MAX_TILES && Math.max(...tiles) <= MAX_SPAN &&
    (name === null || typeof name === "string") &&
    (start === null || isPosition(start)) &&
    Array.isArray(goals) && goals.length <= MAX_ENDS && goals.every(isPosition) &&
    Array.isArray(outside) &&
    outside.every((turn, at) => Number.isSafeInteger(turn) && turn > (outside[at - 1] ?? -1));
  return isSound && stamp.checksum === checksumOf(picture) ? stamp : null;
}

/** Whether red, green and blue are all in their lower halves, as in no mark or route. */
const isDark = (pixel: number): boolean => (flattened(pixel) & 0x808080) === 0;

/** The maze in a picture that has a stamp; null for any other picture. */
export function readStamped(picture: Picture): (NamedMaze & { tiling: Tiling }) | null {
  const stamp = stampOf(picture);
  if (!stamp) return null;
  const { origin, scale, tiles: [width, height], name, start, goals, posts, outside } = stamp;
  const [left, top] = origin.map((edge) => edge + Math.floor(scale / 2));
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 0; y < height; y++) {
    const down = top + y * scale;
    if (down < 0 || down >= picture.height) continue;
    const row = picture.row(down);
    for (let x = 0, across = left; x < width; x++, across += scale) {
      if (across < 0 || across >= picture.width || (posts && x % 2 === 0 && y % 2 === 0)) continue;
      if (!isDark(row[across])) tiles[y * width + x] = FLOOR;
    }
  }
  for (let at = 0; at < outside.length; at += 2) tiles.fill(WALL, outside[at], outside[at + 1]);
  const maze = { width, height, tiles, start, goals };
  const ends = [...start ? [start] : [], ...goals];
  if (!ends.every((end) => isInside(maze, end))) return null;
  // Where an arrow's edge blends with a route, a pixel may be dark.
  for (const end of ends) tiles[indexAt(maze, end)] = FLOOR;
  const [xs, ys] = stamp.tiles.map((lanes, axis) =>
    Array.from({ length: lanes + 1 }, (_, lane) => origin[axis] + lane * scale)
  );
  return { maze, name, tiling: { xs, ys } };
}
