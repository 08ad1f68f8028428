import { indexAt, type Position } from "../../formats/geometry.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { positionsAlong } from "../direction.ts";
import { type Glyph, type GlyphGrid, gridLines, wholeView } from "../terminal/viewport.ts";
import { type Look, terminalSize } from "../terminal/style.ts";

const [ROUTE, START, GOAL, FAULT] = [2, 3, 4, 5];

/** For floor, wall, route, start, goal and fault. */
const TILES: readonly Glyph[] = [
  { ascii: "  " },
  { ascii: "##", unicode: "██", style: "blue" },
  { ascii: ". ", unicode: "• ", style: "yellow" },
  { ascii: "* ", style: ["bold", "green"] },
  { ascii: "@ ", style: ["bold", "red"] },
  { ascii: "X ", style: ["bold", "white", "bgRed"] },
];

/**
 * The lines of a whole maze with a route on it, as the classic game's screen would show them. A
 * `fault` is a tile to mark.
 */
export function mazePicture(
  maze: PlayableMaze,
  path: string,
  look: Look,
  fault?: Position,
): Generator<string> {
  const { width, height, start } = maze;
  const kinds = maze.tiles.slice();
  for (const position of positionsAlong(start, path)) kinds[indexAt(maze, position)] = ROUTE;
  for (const goal of maze.goals) kinds[indexAt(maze, goal)] = GOAL;
  kinds[indexAt(maze, start)] = START;
  if (fault) kinds[indexAt(maze, fault)] = FAULT;
  const isSquare = look.unicode && width * 2 <= terminalSize().columns;
  const tileAt = (x: number, y: number): Glyph => TILES[kinds[y * width + x]];
  const grid: GlyphGrid = { width, height, focus: start, canNarrow: !isSquare, tileAt };
  return gridLines(grid, wholeView(grid), look);
}
