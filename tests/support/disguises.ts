// Paints mazes as other people's programs do, in any colours, at any scale and inside any margin.
import * as fc from "fast-check";
import { indexAt, type Position } from "../../formats/geometry.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import { positionsAlong } from "../../lib/direction.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import { pngFile } from "./png_files.ts";

type Rgb = readonly number[];

export interface Disguise {
  /** Ruled blocks have a line round every tile. */
  style: "blocks" | "ruled" | "lines";
  wall: Rgb;
  floor: Rgb;
  /** The pixels from one cell to the next, which is two tiles. */
  pitch: number;
  /** The share of that which a line takes. */
  line: number;
  /** In pixels: left, top, right and bottom. */
  margins: readonly number[];
  isMarginWhite: boolean;
  isSmoothed: boolean;
  /** Doors are gaps in the outer wall, and spots are green and red. */
  ends: "doors" | "spots";
  hasRoute: boolean;
}

const [GREEN, RED, BLUE, WHITE] = [[0, 190, 0], [240, 0, 0], [30, 60, 255], [255, 255, 255]];

/** A generated maze whose ends are its first and last cells, or gaps beside them. */
export function mazeFor(seed: number, cells: Position, ends: Disguise["ends"]): Maze {
  const [width, height] = cells.map((side) => 2 * side + 1);
  const algorithm = (["backtracker", "kruskal", "prim", "wilson"] as const)[seed % 4];
  const { tiles } = generateMaze({ seed: String(seed), size: { width, height }, algorithm });
  const reach = ends === "doors" ? 0 : 1;
  const [start, goal]: Position[] = [[1, reach], [width - 2, height - 1 - reach]];
  const maze = { width, height, tiles, start, goals: [goal] };
  for (const end of [start, goal]) tiles[indexAt(maze, end)] = 0;
  return maze;
}

/** Where each tile begins along an axis, and the last one ends. */
function edgesOf(tiles: number, from: number, { style, pitch, line }: Disguise) {
  const thickness = style === "lines" ? Math.max(1, line * pitch) : pitch / 2;
  return Array.from(
    { length: tiles + 1 },
    (_, at) => from + (at >> 1) * pitch + at % 2 * thickness,
  );
}

export function paintedPixels(maze: Maze, disguise: Disguise) {
  const { style, wall, floor, margins, isSmoothed, isMarginWhite, ends, hasRoute } = disguise;
  const xs = edgesOf(maze.width, margins[0], disguise);
  const ys = edgesOf(maze.height, margins[1], disguise);
  const [width, height] = [xs.at(-1)! + margins[2], ys.at(-1)! + margins[3]].map(Math.round);
  const data = new Float32Array(3 * width * height);
  const fill = (box: number[], colour: Rgb) => {
    const [left, top, right, bottom] = isSmoothed ? box : box.map(Math.round);
    for (let y = Math.max(0, Math.floor(top)); y < Math.min(height, bottom); y++) {
      for (let x = Math.max(0, Math.floor(left)); x < Math.min(width, right); x++) {
        const cover = (Math.min(x + 1, right) - Math.max(x, left)) *
          (Math.min(y + 1, bottom) - Math.max(y, top));
        for (let part = 0, at = 3 * (y * width + x); part < 3; part++, at++) {
          data[at] += cover * (colour[part] - data[at]);
        }
      }
    }
  };
  const boxOf = (
    [x, y]: Position,
    inset = 0,
  ) => [xs[x] + inset, ys[y] + inset, xs[x + 1] - inset, ys[y + 1] - inset];
  fill([0, 0, width, height], isMarginWhite ? WHITE : floor);
  fill([xs[0], ys[0], xs.at(-1)!, ys.at(-1)!], floor);
  const route = [maze.start!, ...positionsAlong(maze.start!, solveMaze(maze as never)!.path)];
  const corridor = xs[2] - xs[1];
  const pen = corridor < 6 ? corridor / 2 : corridor / 6;
  const middleOf = ([x, y]: Position) => [(xs[x] + xs[x + 1]) / 2, (ys[y] + ys[y + 1]) / 2];
  for (let at = 1; hasRoute && at < route.length; at++) {
    const [[x1, y1], [x2, y2]] = [route[at - 1], route[at]].map(middleOf);
    const [left, top] = [Math.min(x1, x2) - pen, Math.min(y1, y2) - pen];
    fill([left, top, Math.max(x1, x2) + pen, Math.max(y1, y2) + pen], BLUE);
  }
  // Runs of wall are painted whole, so that smoothing leaves no seams in them.
  const isWall = (x: number, y: number) => x < maze.width && maze.tiles[y * maze.width + x] === 1;
  maze.tiles.forEach((_, at) => {
    const [x, y] = [at % maze.width, Math.floor(at / maze.width)];
    if (!isWall(x, y)) return;
    let [right, bottom] = [x, y];
    while ((x === 0 || !isWall(x - 1, y)) && isWall(right, y)) right++;
    while ((y === 0 || !isWall(x, y - 1)) && isWall(x, bottom)) bottom++;
    if (right > x + 1) fill([xs[x], ys[y], xs[right], ys[y + 1]], wall);
    if (bottom > y + 1) fill([xs[x], ys[y], xs[x + 1], ys[bottom]], wall);
  });
  if (ends === "spots") {
    fill(boxOf(maze.start!, corridor < 6 ? 0 : corridor / 6), GREEN);
    fill(boxOf(maze.goals[0], corridor < 6 ? 0 : corridor / 6), RED);
  }
  if (style === "ruled" && corridor >= 8) {
    const rule = wall.map((level, at) => (level + floor[at]) / 2);
    for (const x of xs) fill([x - 0.5, ys[0], x + 0.5, ys.at(-1)!], rule);
    for (const y of ys) fill([xs[0], y - 0.5, xs.at(-1)!, y + 0.5], rule);
  }
  return { width, height, data: new Uint8Array(data.map((level) => level + 0.5)) };
}

export function disguised(maze: Maze, disguise: Disguise) {
  const { width, height, data } = paintedPixels(maze, disguise);
  const lines = new Uint8Array(height * (1 + 3 * width));
  for (let y = 0; y < height; y++) {
    lines.set(data.subarray(3 * y * width, 3 * (y + 1) * width), y * (1 + 3 * width) + 1);
  }
  return pngFile([width, height], lines, { colourType: 2, depth: 8 });
}

const apart = (a: Rgb, b: Rgb) => Math.hypot(...a.map((level, at) => level - b[at]));
const level = fc.noBias(fc.nat(255));
const anyColour = fc.oneof(
  fc.tuple(level, level, level),
  level.map((grey) => [grey, grey, grey]),
  fc.constantFrom([0, 0, 0], WHITE),
).filter((colour) => [GREEN, RED, BLUE].every((mark) => apart(colour, mark) > 130));

/** Any disguise in which a person could still tell the colours apart. */
export const anyDisguise: fc.Arbitrary<Disguise> = fc.noBias(fc.record({
  style: fc.constantFrom("blocks" as const, "ruled" as const, "lines" as const, "lines" as const),
  wall: anyColour,
  floor: anyColour,
  pitch: fc.oneof(
    fc.integer({ min: 1, max: 14 }).map((tile) => 2 * tile),
    fc.integer({ min: 60, max: 300 }).map((tenths) => tenths / 10),
  ),
  line: fc.integer({ min: 4, max: 33 }).map((percent) => percent / 100),
  margins: fc.oneof(
    fc.constant([0, 0, 0, 0]),
    fc.array(fc.nat(30), { minLength: 4, maxLength: 4 }),
  ),
  isMarginWhite: fc.boolean(),
  isSmoothed: fc.boolean(),
  ends: fc.constantFrom("doors" as const, "spots" as const),
  hasRoute: fc.boolean(),
})).filter(({ style, wall, floor, pitch, isMarginWhite, hasRoute }) =>
  apart(wall, floor) > 100 && (pitch >= 8 || style !== "lines" && !hasRoute) &&
  // A thin wall that is halfway from the floor to the margin looks like a smoothed edge.
  (!isMarginWhite || apart(wall, WHITE) > (style === "lines" ? apart(floor, WHITE) : 100))
);
