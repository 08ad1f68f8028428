import { concat } from "../bytes.ts";
import { inputError } from "../error.ts";
import { type Drawing, INK, label } from "../drawing/drawing.ts";
import { render } from "../drawing/svg.ts";
import { grouped } from "../wording.ts";
import type { NamedMaze, WriteContext } from "./codec.ts";
import type { Maze } from "./maze.ts";
import { mazeShape } from "./draw/shape.ts";

/** What fits between the margins of both A4 and Letter paper, in pixels of 1/96 inch. */
const PAGE = { width: 700, height: 960 };
const LARGEST_TILE = 32;

/** With more pieces of wall than this, the file would be hundreds of megabytes. */
const MOST_PIECES = 2 ** 24;

/** Each piece of a solid wall is a run along a row; thin walls have no more pieces than that. */
function requireDrawable({ width, tiles }: Maze): void {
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

export function mazeDrawing({ maze, name }: NamedMaze, { scale, route }: WriteContext): Drawing {
  requireDrawable(maze);
  const margin = Math.ceil(Math.max(maze.width, maze.height) / 50);
  const letterSize = name ? Math.min(maze.width / 24, 1.6 * maze.width / name.length) : 0;
  const top = margin + Math.ceil(1.5 * letterSize);
  const width = maze.width + 2 * margin;
  const height = maze.height + top + margin;
  const heading = label(name ?? "", {
    x: width / 2,
    y: margin + letterSize,
    fontSize: letterSize,
    anchor: "middle",
    fill: INK.dark,
  });
  return {
    title: name || `Maze of ${maze.width}x${maze.height}`,
    width,
    height,
    scale: scale ?? Math.min(LARGEST_TILE, PAGE.width / width, PAGE.height / height),
    shapes: [
      ...name ? [heading] : [],
      mazeShape(maze, { at: [margin, top], route }),
    ],
  };
}

export function write(item: NamedMaze, context: WriteContext): Uint8Array {
  return concat([...render(mazeDrawing(item, context))]);
}
