import { encode as encodePng } from "npm:fast-png@8.0.0";
import type { Point } from "../../drawing/drawing.ts";
import { usageError } from "../../error.ts";
import { indexAt, type Size } from "../../geometry.ts";
import { MAX_SPAN, MAX_TILES } from "../../limits.ts";
import { grouped } from "../../wording.ts";
import { endMarks, type NamedMaze, type WriteContext } from "../codec.ts";
import { arrowThrough, type Door } from "../draw/doors.ts";
import { asksForLines, blocksNote, type PicturePlan, planPicture } from "../draw/plan.ts";
import { FLOOR } from "../maze.ts";
import { GREEN, LABEL, RED, TINTED } from "./label.ts";
import { writeLines } from "./lines.ts";
import { stamped } from "./stamp.ts";

/** By shade, which for floor and wall is the tile's own value. A route is pale, so it is floor. */
const PALETTE = [[255, 255, 255], [0, 0, 0], [0, 255, 0], [255, 0, 0], [120, 180, 255]];

const USUAL_SCALE = 10;
/** The default scale shrinks to keep a picture's longer side within this. */
const USUAL_SIDE = 4096;

/** A door with fewer pixels a side is a plain square, like any other end. */
const LEAST_ARROW = 8;

function usualScale({ width, height }: Size): number {
  return Math.max(1, Math.min(USUAL_SCALE, Math.floor(USUAL_SIDE / Math.max(width, height))));
}

export function write(item: NamedMaze, context: WriteContext): Uint8Array | Promise<Uint8Array> {
  const style = asksForLines(context) ? "lines" : "blocks";
  const plan = planPicture(item.maze, style);
  const remark = blocksNote(item.maze, plan, { style });
  if (remark) context.note(remark);
  return (plan.isThin ? writeLines : writeBlocks)(item, plan, context);
}

/** The picture is the tiles and no more, so that a program can take it for a grid. */
function writeBlocks(
  item: NamedMaze,
  plan: PicturePlan,
  context: WriteContext,
): Uint8Array | Promise<Uint8Array> {
  const { maze, name } = item;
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
  plan.outline?.outside.forEach((isOutside, at) => shades[at] = isOutside ? FLOOR : shades[at]);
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
  const image = { width, height, data, depth: 8, channels: 1, palette: PALETTE } as const;
  if (scale >= LEAST_ARROW) { for (const door of plan.doors) paintArrow(image, door, scale); }
  if (plan.outline) return stamped(encodePng(image), item, { plan, scale, origin: [0, 0] });
  // Such a text is Latin-1, so the name is escaped as in an address.
  const escapedName = name ? ` ${new URLSearchParams({ name })}` : "";
  const text = { [LABEL]: `${maze.width}x${maze.height} ${scale}${escapedName}` };
  return encodePng({ ...image, text });
}

/** A point is in a polygon if a ray from it crosses an odd number of sides. */
function isWithin(corners: readonly Point[], [x, y]: Point): boolean {
  const crossed = corners.filter(([x1, y1], at) => {
    const [x2, y2] = corners.at(at - 1)!;
    return y1 > y !== y2 > y && x < x1 + (y - y1) * (x2 - x1) / (y2 - y1);
  });
  return crossed.length % 2 === 1;
}

/** Fills a door's tile with its arrow. */
function paintArrow(
  { width, data }: { readonly width: number; readonly data: Uint8Array },
  door: Door,
  scale: number,
): void {
  const corners = arrowThrough(door, { inside: 0.5, outside: 0.5, width: 1 });
  const [left, top] = door.tile.map((lane) => lane * scale);
  const inTiles = (pixel: number): number => (pixel + 0.5) / scale - 0.5;
  const shade = door.isEntrance ? GREEN : RED;
  for (let y = top; y < top + scale; y++) {
    for (let x = left; x < left + scale; x++) {
      data[y * width + x] = isWithin(corners, [inTiles(x), inTiles(y)]) ? shade : FLOOR;
    }
  }
}
