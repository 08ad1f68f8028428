import { indexAt, type Position } from "../../formats/geometry.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { positionsAlong } from "../direction.ts";
import { type Glyph, type GlyphGrid, gridLines, wholeView } from "../terminal/viewport.ts";
import { type Look, terminalSize } from "../terminal/style.ts";

const [ROUTE, START, GOAL, FAULT, EXPLORED, SEARCHED_ROUTE] = [2, 3, 4, 5, 6, 7];

/** For floor, wall, and each of the kinds above. */
const TILES: readonly Glyph[] = [
  { ascii: "  " },
  { ascii: "##", unicode: "██", style: "blue" },
  { ascii: ". ", unicode: "• ", style: "yellow" },
  { ascii: "* ", style: ["bold", "green"] },
  { ascii: "@ ", style: ["bold", "red"] },
  { ascii: "X ", style: ["bold", "white", "bgRed"] },
  { ascii: ". ", unicode: "░░", style: "gray" },
  { ascii: "o ", unicode: "● ", style: ["bold", "yellow"] },
];

interface Marks {
  /** Where a route goes wrong. */
  readonly fault?: Position;
  /** For each tile, whether a search explored it. Those are shaded, and the route is made bolder. */
  readonly explored?: Int32Array;
}

/** The lines of a whole maze with a route on it, as the classic game's screen would show them. */
export function mazePicture(
  maze: PlayableMaze,
  path: string,
  look: Look,
  { fault, explored }: Marks = {},
): Generator<string> {
  const { width, height, start } = maze;
  const kinds = maze.tiles.slice();
  explored?.forEach((step, index) => {
    if (step > 0) kinds[index] = EXPLORED;
  });
  const route = explored ? SEARCHED_ROUTE : ROUTE;
  for (const position of positionsAlong(start, path)) kinds[indexAt(maze, position)] = route;
  for (const goal of maze.goals) kinds[indexAt(maze, goal)] = GOAL;
  kinds[indexAt(maze, start)] = START;
  if (fault) kinds[indexAt(maze, fault)] = FAULT;
  const isSquare = look.unicode && width * 2 <= terminalSize().columns;
  const tileAt = (x: number, y: number): Glyph => TILES[kinds[y * width + x]];
  const grid: GlyphGrid = { width, height, focus: start, canNarrow: !isSquare, tileAt };
  return gridLines(grid, wholeView(grid), look);
}
