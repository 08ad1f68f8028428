import { inputError, usageError } from "../../error.ts";
import { grouped, shownValue } from "../../wording.ts";
import type { Maze } from "../maze.ts";
import { offLattice } from "../thin/lattice.ts";
import { type Door, doorsOf } from "./doors.ts";
import { type Bounds, type Outline, outlineOf } from "./outline.ts";
import { WALL_STYLES, type WallOptions, type WallStyle } from "./style.ts";

/** What a picture of a maze shows. */
export interface PicturePlan {
  /** Whether its walls are lines. */
  readonly isThin: boolean;
  readonly outline: Outline | null;
  /** The tiles that it covers, arrows aside. */
  readonly bounds: Bounds;
  readonly doors: readonly Door[];
}

/** How far past the edge of a maze the arrow of a door reaches, in tiles. */
export const ARROW_ROOM = 2;

export function planPicture(maze: Maze, style: WallStyle = "lines"): PicturePlan {
  const isOnLattice = offLattice(maze) === null;
  const outline = isOnLattice ? null : outlineOf(maze);
  return {
    isThin: style === "lines" && (isOnLattice || outline !== null),
    outline,
    bounds: outline?.bounds ?? { x: 0, y: 0, width: maze.width, height: maze.height },
    doors: doorsOf(maze, outline),
  };
}

export function requireWallOptions({ style, wallWidth }: WallOptions): void {
  if (style !== undefined && !WALL_STYLES.includes(style)) {
    throw usageError(`a style is ${WALL_STYLES.join(" or ")}, not ${shownValue(style)}`);
  }
  if (wallWidth === undefined) return;
  if (!(Number.isFinite(wallWidth) && wallWidth > 0)) {
    throw usageError(`the width of a wall is a number above 0, not ${shownValue(wallWidth)}`);
  }
  if (style !== "blocks") return;
  throw usageError(
    "a block fills its tile, so --wall-width cannot go with --style blocks",
    "leave out one of the two",
  );
}

export function asksForLines({ style, wallWidth }: WallOptions): boolean {
  return style === undefined ? wallWidth !== undefined : style === "lines";
}

/** What to say of a maze that is drawn in blocks, where its user may have expected lines. */
export function blocksNote(maze: Maze, { isThin }: PicturePlan, walls: WallOptions): string | null {
  if (isThin || walls.style === "blocks") return null;
  if (maze.width % 2 === 0 || maze.height % 2 === 0) {
    return "a maze with an even side is drawn in blocks; for lines, generate it with --cells WxH";
  }
  if (!asksForLines(walls)) return null;
  return "a maze is drawn in blocks unless it is one of cells with thin walls between them";
}

/** With more pieces of wall than this, the file would be hundreds of megabytes. */
const MOST_PIECES = 2 ** 24;

/** Each piece of a solid wall is a run along a row; thin walls have no more pieces than that. */
export function requireDrawable({ width, tiles }: Maze): void {
  let pieces = 0;
  for (let row = 0; row < tiles.length; row += width) {
    pieces += tiles[row];
    for (let at = row + 1; at < row + width; at++) pieces += tiles[at] & ~tiles[at - 1];
  }
  if (pieces <= MOST_PIECES) return;
  throw inputError(
    `this maze has ${grouped(pieces)} pieces of wall, and a drawing holds ${grouped(MOST_PIECES)}`,
    "write it as png instead",
  );
}
