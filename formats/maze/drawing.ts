// A maze as a picture of its own, under its name.
import { concat } from "../bytes.ts";
import { type Drawing, INK, label, type Point } from "../drawing/drawing.ts";
import { render } from "../drawing/svg.ts";
import type { Size } from "../geometry.ts";
import type { NamedMaze, WriteContext } from "./codec.ts";
import {
  ARROW_ROOM,
  blocksNote,
  type PicturePlan,
  planPicture,
  requireDrawable,
} from "./draw/plan.ts";
import { mazeShape } from "./draw/shape.ts";

/** What fits between the margins of both A4 and Letter paper, in pixels of 1/96 inch. */
const PAGE = { width: 700, height: 960 };
const LARGEST_TILE = 32;

/** Where the parts of a picture go. Lengths are in tiles. */
export interface PictureLayout extends Size {
  readonly plan: PicturePlan;
  readonly margin: number;
  readonly letterSize: number;
  /** The top left corner of tile 0,0. */
  readonly origin: Point;
  /** The pixels for each tile at which it fits a page. */
  readonly usualScale: number;
}

/** The paper round a maze, in tiles. The reader of SVG finds a maze's size by it. */
export function marginRound({ width, height }: Size, hasDoors: boolean): number {
  return Math.max(Math.ceil(Math.max(width, height) / 50), hasDoors ? ARROW_ROOM + 1 : 0);
}

export function layOut({ name }: NamedMaze, plan: PicturePlan): PictureLayout {
  const { bounds, doors } = plan;
  const margin = marginRound(bounds, doors.length > 0);
  const letterSize = name ? Math.min(bounds.width / 24, 1.6 * bounds.width / name.length) : 0;
  const top = margin + Math.ceil(1.5 * letterSize);
  const [width, height] = [bounds.width + 2 * margin, bounds.height + top + margin];
  const origin: Point = [margin - bounds.x, top - bounds.y];
  const usualScale = Math.min(LARGEST_TILE, PAGE.width / width, PAGE.height / height);
  return { plan, width, height, margin, letterSize, origin, usualScale };
}

export function mazeDrawing(
  { maze, name }: NamedMaze,
  { plan, width, height, margin, letterSize, origin, usualScale }: PictureLayout,
  { scale = usualScale, route, wallWidth, warn }: WriteContext,
): Drawing {
  requireDrawable(maze);
  if (plan.isThin && wallWidth && wallWidth > scale) {
    warn("walls are drawn thinner than --wall-width, which is wider than a tile; raise --scale");
  }
  const heading = label(name ?? "", {
    x: width / 2,
    y: margin - (plan.doors.length > 0 ? ARROW_ROOM : 0) + letterSize,
    fontSize: letterSize,
    anchor: "middle",
    fill: INK.dark,
  });
  const share = wallWidth && Math.min(1, wallWidth / scale);
  return {
    title: name || `Maze of ${maze.width}x${maze.height}`,
    ...{ width, height, scale },
    shapes: [
      ...name ? [heading] : [],
      mazeShape(maze, { at: origin, plan, margin, route, wallWidth: share }),
    ],
  };
}

export function write(item: NamedMaze, context: WriteContext): Uint8Array {
  const plan = planPicture(item.maze, context.style);
  const remark = blocksNote(item.maze, plan, context);
  if (remark) context.note(remark);
  return concat([...render(mazeDrawing(item, layOut(item, plan), context))]);
}
