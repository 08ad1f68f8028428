// A maze as one shape, to be placed in any drawing.
import {
  circle,
  group,
  INK,
  path,
  paths,
  type Point,
  rect,
  type Shape,
} from "../../drawing/drawing.ts";
import type { Position } from "../../geometry.ts";
import { type Maze, WALL } from "../maze.ts";
import { type ArrowSize, arrowThrough } from "./doors.ts";
import { ARROW_ROOM, type PicturePlan, planPicture } from "./plan.ts";

export interface MazeShapeOptions {
  /** Where its top left corner goes. */
  readonly at?: Point;
  /** The side of a tile, in the drawing's units; 1 by default. */
  readonly tile?: number;
  /** What to show; by default lines, if the maze allows them. */
  readonly plan?: PicturePlan;
  /** The width of a line of wall, in tiles. */
  readonly wallWidth?: number;
  /** Whether it is for a printer, which may have only black ink. */
  readonly isForPrint?: boolean;
  /** The tiles of free paper round the maze, into which a door's arrow may reach; 0 by default. */
  readonly margin?: number;
  /** The colour beneath a floor tile, by the tile's index. */
  readonly colourAt?: (index: number) => string | null | undefined;
  /** Neighbouring tiles, to be joined by a line. */
  readonly route?: readonly Position[];
  /** Shapes to lay over the maze. Their unit is a tile, and `[x, y]` is the middle of that tile. */
  readonly marks?: Iterable<Shape>;
}

/** The usual width of a line of wall, in tiles. */
export const WALL_STROKE = 0.3;

/** Sizes in tiles, between walls of the usual width. Thin walls leave room for larger marks. */
const THIN = { mark: 0.6, route: 0.45, arrow: 1.3 };
const SOLID = { mark: 0.4, route: 0.35, arrow: 0.9 };

const ON_SCREEN = { wall: INK.dark, route: INK.route, routeWeight: 1 };
/** In grey, a dark route would pass for one more wall. A pale and broad one cannot. */
const ON_PAPER = { wall: "#000000", route: "#6cb8ea", routeWeight: 1.7 };
/** Between black blocks no route shows in grey, so there it is the walls that are pale. */
const AMONG_BLOCKS = { wall: "#bbbbbb", route: "#003c5e", routeWeight: 1.3 };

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

/** An arrow at a door. Elsewhere, a disc for the start and a square for a goal: no colour is needed. */
function* ends(
  { start, goals }: Maze,
  { doors }: PicturePlan,
  { radius, arrow }: { readonly radius: number; readonly arrow: ArrowSize },
): Generator<Shape> {
  const doorTiles = new Set(doors.map(({ tile }) => String(tile)));
  const side = 1.8 * radius;
  for (const [x, y] of goals.filter((goal) => !doorTiles.has(String(goal)))) {
    yield rect({ x: x - side / 2, y: y - side / 2, width: side, height: side, fill: INK.goal });
  }
  if (start && !doorTiles.has(String(start))) {
    yield circle({ cx: start[0], cy: start[1], r: radius, fill: INK.start });
  }
  for (const door of doors) {
    const corners = arrowThrough(door, arrow).map(([x, y]) => `${x.toFixed(3)} ${y.toFixed(3)}`);
    yield path({ d: `M${corners.join("L")}z`, fill: door.isEntrance ? INK.start : INK.goal });
  }
}

/** The maze without the solid wall round its outline. */
function withinOutline(maze: Maze, { outline }: PicturePlan): Maze {
  if (!outline) return maze;
  return { ...maze, tiles: maze.tiles.map((tile, at) => tile & ~outline.outside[at]) };
}

/** The coloured tiles, as runs along the rows. Between thin walls, a cell is wider than its sides. */
function* colouredFloor(
  { width, height, tiles }: Maze,
  colourAt: NonNullable<MazeShapeOptions["colourAt"]>,
  wallWidth: number,
): Generator<Shape> {
  const edge = (lane: number): number => lane % 2 ? lane - 1 + wallWidth / 2 : lane - wallWidth / 2;
  const pieces = new Map<string, string[]>();
  for (let y = 0; y < height; y++) {
    let [from, colour]: [number, string | null] = [0, null];
    for (let x = 0; x <= width; x++) {
      // A run carries on beneath a wall, which covers it.
      if (x + 1 < width && tiles[y * width + x] === WALL && tiles[y * width + x + 1] !== WALL) {
        continue;
      }
      const next = x < width && tiles[y * width + x] !== WALL && colourAt(y * width + x) || null;
      if (next === colour) continue;
      if (colour) {
        if (!pieces.has(colour)) pieces.set(colour, []);
        pieces.get(colour)!.push(
          `M${edge(from)} ${edge(y)}H${edge(x)}V${edge(y + 1)}H${edge(from)}z`,
        );
      }
      [from, colour] = [x, next];
    }
  }
  for (const [fill, runs] of pieces) yield group({ fill, crisp: true }, paths(runs));
}

/** A maze that is `maze.width` by `maze.height` tiles large. */
export function mazeShape(maze: Maze, options: MazeShapeOptions = {}): Shape {
  const { at: [left, top] = [0, 0], tile = 1, colourAt, route = [], marks = [] } = options;
  const { plan = planPicture(maze), margin = 0 } = options;
  const inPrint = plan.isThin || route.length === 0 ? ON_PAPER : AMONG_BLOCKS;
  const ink = options.isForPrint ? inPrint : ON_SCREEN;
  const wallWidth = plan.isThin ? options.wallWidth ?? WALL_STROKE : 1;
  // Marks shrink and grow with the corridor.
  const zoom = plan.isThin ? (2 - wallWidth) / (2 - WALL_STROKE) : 1;
  const sizes = plan.isThin ? THIN : SOLID;
  const outside = 0.4 + Math.min(margin, ARROW_ROOM) * 0.85;
  // Between thick lines an arrow stops sooner, or its head would seem to shut the door.
  const thickening = plan.isThin ? Math.max(0, wallWidth - WALL_STROKE) : 0;
  const arrow = { inside: Math.max(0.05, 0.45 - thickening), outside, width: sizes.arrow * zoom };
  const shown = withinOutline(maze, plan);
  const walls = plan.isThin
    ? group(
      { fill: "none", stroke: ink.wall, strokeWidth: wallWidth, lineCap: "square" },
      paths(thinWalls(shown)),
    )
    : group({ fill: ink.wall, crisp: true }, paths(solidWalls(shown)));
  const solution = group({
    id: "solution",
    fill: "none",
    stroke: ink.route,
    strokeWidth: ink.routeWeight * sizes.route * zoom,
    lineCap: "round",
  }, paths(stretches(route)));
  // Whole coordinates are the middles of tiles.
  return group({ translate: [left + tile / 2, top + tile / 2], scale: tile }, [
    ...colourAt ? colouredFloor(maze, colourAt, wallWidth) : [],
    walls,
    ...route.length > 0 ? [solution] : [],
    ...ends(maze, plan, { radius: sizes.mark * zoom, arrow }),
    ...marks,
  ]);
}
