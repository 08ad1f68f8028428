import { type Position, positionAt } from "../../../formats/geometry.ts";
import { FLOOR, type PlayableMaze } from "../../../formats/maze/maze.ts";
import { opposite } from "../../direction.ts";
import type { Random } from "../../random.ts";
import type { TileGrid } from "../generators/stretch.ts";
import { farthestPair } from "./farthest.ts";
import type { MazeEnds } from "./choices.ts";

export interface EndRules {
  readonly ends: MazeEnds;
  readonly doors: boolean;
  readonly isMasked: boolean;
  readonly hasLoops: boolean;
}

/** The tiles of the start and the goal. */
type Pair = readonly [start: number, goal: number];

/** A tile of the outer wall, and the floor tile behind it. */
interface Doorway {
  readonly wall: number;
  readonly floor: number;
}

/** Gives carved walls their start and their goal. Doors are opened in the grid itself. */
export function placeEnds(grid: TileGrid, rules: EndRules, random: Random): PlayableMaze {
  const { width, height, tiles } = grid;
  const pair = (rules.doors ? chooseDoors : chooseRooms)(grid, rules, random);
  for (const tile of pair) tiles[tile] = FLOOR;
  const [start, goal] = pair.map((tile) => positionAt(grid, tile));
  return { width, height, tiles, start, goals: [goal] };
}

function chooseRooms(grid: TileGrid, rules: EndRules, random: Random): Pair {
  if (rules.ends === "corners") return corners(grid, rules);
  const spots = spotsOf(grid);
  if (rules.ends === "farthest") {
    const [start, goal] = farthestPair(grid, spots, rules.hasLoops);
    return [spots[start], spots[goal]];
  }
  const start = random.below(spots.length);
  return [spots[start], spots[(start + 1 + random.below(spots.length - 1)) % spots.length]];
}

function chooseDoors(grid: TileGrid, rules: EndRules, random: Random): Pair {
  if (rules.ends === "corners") {
    const [start, goal] = corners(grid, rules);
    return [start - grid.width, goal + grid.width];
  }
  const sides = doorwaysOf(grid, rules);
  if (rules.ends === "farthest") {
    const all = sides.flat().sort((a, b) => a.wall - b.wall);
    const [start, goal] = farthestPair(grid, all.map(({ floor }) => floor), rules.hasLoops);
    return [all[start].wall, all[goal].wall];
  }
  const pick = (side: number): Doorway => sides[side][random.below(sides[side].length)];
  for (;;) {
    const side = random.below(sides.length);
    const [start, goal] = [pick(side), pick(opposite(side))];
    if (start.floor !== goal.floor) return [start.wall, goal.wall];
  }
}

/** Ends keep to cells, which every format can hold, unless an even size has stretched the cells. */
function strideOf({ width, height }: TileGrid): number {
  return width % 2 === 1 && height % 2 === 1 ? 2 : 1;
}

/** The tiles that could be an end, in reading order. */
function spotsOf(grid: TileGrid): Int32Array {
  const { width, height, tiles } = grid;
  const stride = strideOf(grid);
  const spots = new Int32Array(Math.ceil(tiles.length / stride / stride));
  let count = 0;
  for (let y = 1; y < height; y += stride) {
    for (let at = y * width + 1; at < (y + 1) * width; at += stride) {
      if (tiles[at] === FLOOR) spots[count++] = at;
    }
  }
  return spots.subarray(0, count);
}

/** The cells nearest the top left and the bottom right. Only wall is above one and below the other. */
function corners(grid: TileGrid, rules: EndRules): Pair {
  const { width, height } = grid;
  if (!rules.isMasked) return [width + 1, (height - 1) * width - 2];
  const [tops, , bottoms] = doorwaysOf(grid, rules).map((side) => side.map(({ floor }) => floor));
  const nearest = (cells: number[], [x, y]: Position): number => {
    const distanceOf = (cell: number): number => {
      const [across, down] = [(cell % width - x) / width, (Math.floor(cell / width) - y) / height];
      return across * across + down * down;
    };
    return cells.reduce((best, cell) => distanceOf(cell) < distanceOf(best) ? cell : best);
  };
  const start = nearest(tops, [0, 0]);
  return [start, nearest(bottoms.filter((cell) => cell !== start), [width - 1, height - 1])];
}

/** For each side, clockwise from the top: the places where one could walk straight in. */
function doorwaysOf(grid: TileGrid, rules: EndRules): Doorway[][] {
  const { width, height, tiles } = grid;
  const stride = strideOf(grid);
  const side = (corner: number, along: number, inward: number): Doorway[] => {
    const [lanes, length] = along === 1 ? [width, height] : [height, width];
    const deepest = rules.isMasked ? length - 2 : 1;
    const doorways: Doorway[] = [];
    for (let lane = 1; lane < lanes; lane += stride) {
      let wall = corner + lane * along;
      for (let depth = 1; depth < deepest && tiles[wall + inward] !== FLOOR; depth++) {
        wall += inward;
      }
      if (tiles[wall + inward] === FLOOR) doorways.push({ wall, floor: wall + inward });
    }
    return doorways;
  };
  return [
    side(0, 1, width),
    side(width - 1, width, -1),
    side((height - 1) * width, 1, -width),
    side(0, width, 1),
  ];
}
