// Where no colours or doors mark the ends, the things that lie on the floor may: two letters or
// icons, one such thing and one door, or a drawn route.
import { commonest } from "../../commonest.ts";
import { type Position, positionAt } from "../../geometry.ts";
import { borderGaps, FLOOR, type Maze, middleOf } from "../maze.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, isVivid, nameOf } from "./colours.ts";
import { type Patch, takePatches } from "./patches.ts";
import { middleBins } from "./sample_blocks.ts";
import { corridorOf, INK, PAPER, type Tiled } from "./tiling.ts";

export interface ShownEnd {
  /** What a person would call it. */
  readonly what: string;
  readonly tile: Position;
}

/** A narrower corridor has no room for a thing, and a maze of more tiles is not searched. */
const [LEAST_CORRIDOR, MOST_TILES] = [7, 2 ** 16];
/** A tile is looked at in this many places along each axis, clear of this share of its side. */
const [PLACES, INSET] = [12, 0.2];
/** A thing shows at this many places, and stands this far out from the floor. */
const [LEAST_SHOWN, LEAST_CONTRAST] = [6, 70];

const isCell = ({ kind, width }: Tiled, tile: number): boolean =>
  kind !== "lines" || tile % width % 2 === 1 && Math.floor(tile / width) % 2 === 1;

/** The colour of what lies on each tile that has anything, in the largest stretch of floor. */
function thingsOn(canvas: Canvas, tiled: Tiled, { tiles }: Maze): Map<number, number> {
  const { width, tiling: { xs, ys }, colours } = tiled;
  const cells = takePatches(tiled, tiles.map((tile) => +(tile === FLOOR)))
    .map((patch) => [...patch.tiles]).reduce((a, b) => b.length > a.length ? b : a)
    .filter((tile) => isCell(tiled, tile));
  const middles = middleBins(canvas, tiled.tiling);
  const floor = commonest(cells.map((tile) => middles[tile]));
  const least = Math.min(LEAST_CONTRAST, binDistance(colours[PAPER], colours[INK]) / 2);
  const place = (edges: readonly number[], at: number, step: number): number =>
    edges[at] + (edges[at + 1] - edges[at]) * (INSET + (1 - 2 * INSET) * (step + 0.5) / PLACES) | 0;
  const things = new Map<number, number>();
  for (const tile of cells) {
    const [x, y] = [tile % width, tile / width | 0];
    let [shown, boldest] = [0, floor];
    for (let down = 0; down < PLACES; down++) {
      const row = place(ys, y, down) * canvas.width;
      for (let across = 0; across < PLACES; across++) {
        const bin = canvas.bins[row + place(xs, x, across)];
        if (bin === floor || binDistance(bin, floor) < least) continue;
        shown++;
        if (binDistance(bin, floor) > binDistance(boldest, floor)) boldest = bin;
      }
    }
    if (shown >= LEAST_SHOWN) things.set(tile, boldest);
  }
  return things;
}

/** The tiles of things that lie side by side, with the open sides of cells between them. */
function groupsOf(things: Map<number, number>, tiled: Tiled, { tiles }: Maze): Patch[] {
  const taken = new Uint8Array(tiles.length);
  for (const tile of things.keys()) {
    taken[tile] = 1;
    for (const step of tiled.kind === "lines" ? [1, tiled.width] : []) {
      if (tiles[tile + step] === FLOOR && things.has(tile + 2 * step)) taken[tile + step] = 1;
    }
  }
  return takePatches(tiled, taken).map((patch) => ({ ...patch, tiles: patch.tiles.slice() }))
    .toArray();
}

/** The two tips of a line that crosses the maze. One that stops short may be a player's trail. */
function tipsOf({ tiles }: Patch, maze: Maze): Position[] | null {
  const all = new Set(tiles);
  const neighbours = (tile: number): number =>
    [1, -1, maze.width, -maze.width].filter((step) => all.has(tile + step)).length;
  const tips = [...tiles.filter((tile) => neighbours(tile) === 1).sort()]
    .map((tile) => positionAt(maze, tile));
  if (tips.length !== 2 || tiles.some((tile) => neighbours(tile) > 2)) return null;
  const crosses = [maze.width, maze.height]
    .some((side, axis) => Math.abs(tips[0][axis] - tips[1][axis]) >= side - 3);
  return crosses ? tips : null;
}

/** A thing is at most this many cells across, and one that lies so near a door only points at it. */
const [WIDEST_THING, NEAR_DOOR] = [3, 4];

/** The start and the goal, if what lies on the floor of a maze without two doors shows them. */
export function shownEnds(canvas: Canvas, tiled: Tiled, maze: Maze): ShownEnd[] | null {
  const isRoomy = corridorOf(tiled.tiling) >= LEAST_CORRIDOR && maze.tiles.length <= MOST_TILES;
  const isBare =
    canvas.counts[tiled.colours[PAPER]] + canvas.counts[tiled.colours[INK]] === canvas.bins.length;
  if (!isRoomy || isBare || !maze.tiles.includes(FLOOR)) return null;
  const things = thingsOn(canvas, tiled, maze);
  const groups = groupsOf(things, tiled, maze);
  const isSmall = ({ left, top, right, bottom }: Patch): boolean =>
    Math.max(right - left, bottom - top) <=
      (tiled.kind === "lines" ? 2 * WIDEST_THING - 1 : WIDEST_THING);
  if (groups.length === 1 && !isSmall(groups[0])) {
    return tipsOf(groups[0], maze)?.map((tile) => ({ what: "the route's end", tile })) ?? null;
  }
  if (groups.length > 2 || !groups.every(isSmall)) return null;
  const marks = groups.map(({ tiles }) => {
    const cells = tiles.filter((tile) => things.has(tile)).sort();
    const tile = cells[cells.length - 1 >> 1];
    return { what: "the mark", tile: positionAt(maze, tile), bin: things.get(tile)! };
  });
  const [a, b] = marks;
  if (b) {
    return nameOf(b.bin) === "green" || nameOf(a.bin) === "red" && nameOf(b.bin) !== "red"
      ? [b, a]
      : [a, b];
  }
  const gaps = borderGaps(maze);
  if (!a || !isVivid(a.bin) || gaps?.length !== 1) return null;
  const door = { what: "the gap", tile: positionAt(maze, middleOf(gaps[0])) };
  const away = Math.abs(door.tile[0] - a.tile[0]) + Math.abs(door.tile[1] - a.tile[1]);
  return away <= NEAR_DOOR ? null : nameOf(a.bin) === "green" ? [a, door] : [door, a];
}
