import { concat } from "../bytes.ts";
import { inputError } from "../error.ts";
import type { Position } from "../geometry.ts";
import {
  circle,
  type Drawing,
  group,
  INK,
  label,
  paths,
  rect,
  type Shape,
} from "../drawing/drawing.ts";
import { render } from "../drawing/svg.ts";
import { grouped } from "../wording.ts";
import type { NamedMaze, WriteContext } from "./codec.ts";
import { type Maze, WALL } from "./maze.ts";
import { offLattice } from "./thin/lattice.ts";

/** What fits between the margins of both A4 and Letter paper, in pixels of 1/96 inch. */
const PAGE = { width: 700, height: 960 };
const LARGEST_TILE = 32;

/** Sizes in tiles. Thin walls leave room for larger marks. */
const THIN = { mark: 0.6, route: 0.45 };
const SOLID = { mark: 0.4, route: 0.35 };
const WALL_STROKE = 0.3;

/** Lines of wall along one axis, as the first tile and the length of each. */
function* wallRuns(maze: Maze, axis: "h" | "v"): Generator<[x: number, y: number, length: number]> {
  const { width, height, tiles } = maze;
  const [lanes, length, laneStep, step] = axis === "h"
    ? [height, width, width, 1]
    : [width, height, 1, width];
  for (let lane = 0; lane < lanes; lane++) {
    for (let from = 0, to = 0; from < length; from = ++to) {
      while (to < length && tiles[lane * laneStep + to * step] === WALL) to++;
      if (to > from) yield axis === "h" ? [from, lane, to - from] : [lane, from, to - from];
    }
  }
}

/** Lines through the middles of the wall tiles: they save ink, and leave room for a pencil. */
function* thinWalls(maze: Maze): Generator<string> {
  for (const axis of ["h", "v"] as const) {
    for (const [x, y, length] of wallRuns(maze, axis)) {
      if (length > 1) yield `M${x} ${y}${axis}${length - 1}`;
    }
  }
}

function* solidWalls(maze: Maze): Generator<string> {
  for (const [x, y, length] of wallRuns(maze, "h")) {
    yield `M${x - 0.5} ${y - 0.5}h${length}v1h${-length}z`;
  }
}

/** The straight stretches of a route. */
function* stretches(route: readonly Position[]): Generator<string> {
  for (let from = 0, to = 1; to < route.length; to++) {
    const [x, y] = route[from];
    const next = route[to + 1];
    if (next && (next[0] === x || next[1] === y)) continue;
    yield `M${x} ${y}L${route[to].join(" ")}`;
    from = to;
  }
}

/** A disc for the start and a square for each goal, which stay apart without colour. */
function ends({ start, goals }: Maze, radius: number): Shape[] {
  const side = 1.8 * radius;
  const squares = goals.map(([x, y]) =>
    rect({ x: x - side / 2, y: y - side / 2, width: side, height: side, fill: INK.goal })
  );
  if (!start) return squares;
  return [
    ...squares,
    circle({ cx: start[0], cy: start[1], r: radius, fill: INK.start }),
  ];
}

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
  const isThin = offLattice(maze) === null;
  const style = isThin ? THIN : SOLID;
  const margin = Math.ceil(Math.max(maze.width, maze.height) / 50);
  const letterSize = name ? Math.min(maze.width / 24, 1.6 * maze.width / name.length) : 0;
  const top = margin + Math.ceil(1.5 * letterSize);
  const width = maze.width + 2 * margin;
  const height = maze.height + top + margin;
  const walls = isThin
    ? group({
      fill: "none",
      stroke: INK.dark,
      strokeWidth: WALL_STROKE,
      lineCap: "square",
    }, paths(thinWalls(maze)))
    : group({ fill: INK.dark, crisp: true }, paths(solidWalls(maze)));
  const solution = group({
    id: "solution",
    fill: "none",
    stroke: INK.route,
    strokeWidth: style.route,
    lineCap: "round",
  }, paths(stretches(route)));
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
      // Whole coordinates are the middles of tiles.
      group({ translate: [margin + 0.5, top + 0.5] }, [
        walls,
        ...route.length > 0 ? [solution] : [],
        ...ends(maze, style.mark),
      ]),
    ],
  };
}

export function write(item: NamedMaze, context: WriteContext): Uint8Array {
  return concat([...render(mazeDrawing(item, context))]);
}
