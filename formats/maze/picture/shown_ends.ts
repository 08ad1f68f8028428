// Where no colours or doors mark the ends, the things that lie on the floor may: two letters or
// icons, one such thing and one door, or a drawn route.
import { commonest } from "../../commonest.ts";
import { type Position, positionAt } from "../../geometry.ts";
import { borderGaps, FLOOR, type Maze, middleOf } from "../maze.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, isVivid, nameOf } from "./colours.ts";
import { type Patch, takePatches, tilesBeside } from "./patches.ts";
import { middleBins } from "./sample_blocks.ts";
import { corridorOf, INK, isCell, PAPER, type Tiled } from "./tiling.ts";
import type { Marked } from "./weigh.ts";

export interface ShownEnd {
  /** What a person would call it. */
  readonly what: string;
  readonly tile: Position;
  /** The colour of a mark. */
  readonly bin?: number;
}

/** A narrower corridor has no room for a thing, and a maze of more tiles is not searched. */
const [LEAST_CORRIDOR, MOST_TILES] = [7, 2 ** 16];
/** A tile is looked at in so many places along each axis, clear of this share of its side. */
const [LEAST_PLACES, MOST_PLACES, INSET] = [12, 64, 0.2];
/** A crisp block that is too small for a thing may still be painted as a whole. */
const PLACES_IN_PLAIN = 3;
/** A thing shows at this many places, and stands this far out from the floor. */
const [LEAST_SHOWN, LEAST_CONTRAST] = [6, 70];
/** A colour stands out more than a grey that is as far from the floor. */
const VIVID_WEIGHT = 2;

/** A shut part of the floor counts if it has this share of the largest. A smaller may be solid. */
const LEAST_ROOM = 0.1;

/** The largest stretch of floor, and those that are shut off. Any other may lie outside the maze. */
function innerFloor(maze: Maze): number[] {
  const [largest, ...others] = takePatches(maze, maze.tiles.map((tile) => +(tile === FLOOR)))
    .map((patch) => ({ ...patch, tiles: [...patch.tiles] })).toArray()
    .sort((a, b) => b.tiles.length - a.tiles.length);
  const rooms = others.filter(({ left, top, right, bottom, tiles }) =>
    tiles.length >= LEAST_ROOM * largest.tiles.length && left > 0 && top > 0 &&
    right < maze.width && bottom < maze.height
  );
  return [largest, ...rooms].flatMap(({ tiles }) => tiles);
}

/** The colour of what lies on each tile of the floor that has anything. */
function thingsOn(canvas: Canvas, tiled: Tiled, ways: readonly number[]): Map<number, number> {
  const { width, tiling: { xs, ys }, colours, classes } = tiled;
  const cells = ways.filter((tile) => isCell(tiled, tile));
  const middles = middleBins(canvas, tiled.tiling);
  // A route may cover the middle of most cells, or even fill most of them.
  const usual = commonest(cells.map((tile) => middles[tile]));
  const grounds = cells.map((tile) => classes[tile]);
  const ground = grounds.includes(PAPER) ? PAPER : commonest(grounds);
  const floor = isVivid(usual) ? colours[ground] : usual;
  // A thin stroke in a large cell must not slip between two places.
  const corridor = corridorOf(tiled.tiling);
  const places = corridor < LEAST_CORRIDOR
    ? PLACES_IN_PLAIN
    : Math.min(MOST_PLACES, Math.max(LEAST_PLACES, corridor / 2 | 0));
  const least = Math.min(LEAST_CONTRAST, binDistance(colours[PAPER], colours[INK]) / 2);
  const place = (edges: readonly number[], at: number, step: number): number =>
    edges[at] + (edges[at + 1] - edges[at]) * (INSET + (1 - 2 * INSET) * (step + 0.5) / places) | 0;
  const boldnessOf = (bin: number): number =>
    binDistance(bin, floor) * (isVivid(bin) ? VIVID_WEIGHT : 1);
  const things = new Map<number, number>();
  for (const tile of cells) {
    const [x, y] = [tile % width, tile / width | 0];
    let [shown, boldest] = [0, floor];
    for (let down = 0; down < places; down++) {
      const row = place(ys, y, down) * canvas.width;
      for (let across = 0; across < places; across++) {
        const bin = canvas.bins[row + place(xs, x, across)];
        if (bin === floor || binDistance(bin, floor) < least) continue;
        shown++;
        if (boldnessOf(bin) > boldnessOf(boldest)) boldest = bin;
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
function tipsOf({ tiles }: Patch, maze: Maze): Position[] {
  const all = new Set(tiles);
  const neighbours = (tile: number): number =>
    tilesBeside(maze, tile).filter((next) => all.has(next)).length;
  const tips = [...tiles.filter((tile) => neighbours(tile) === 1).sort()]
    .map((tile) => positionAt(maze, tile));
  if (tips.length !== 2 || tiles.some((tile) => neighbours(tile) > 2)) return [];
  const crosses = [maze.width, maze.height]
    .some((side, axis) => Math.abs(tips[0][axis] - tips[1][axis]) >= side - 3);
  return crosses ? tips : [];
}

/** A thing is at most this many cells across, and one that lies so near a door only points at it. */
const [WIDEST_THING, NEAR_DOOR] = [3, 4];

/** Green comes first and red last. */
function rankOf({ bin }: ShownEnd): number {
  const name = bin === undefined ? "" : nameOf(bin);
  return Number(name === "red") - Number(name === "green");
}

export const isNear = (a: Position, b: Position): boolean =>
  Math.abs(a[0] - b[0]) + Math.abs(a[1] - b[1]) <= NEAR_DOOR;

/** The tips of a route, or else the letters and icons. There are none if anything else is drawn. */
function drawnEnds(
  things: Map<number, number>,
  tiled: Tiled,
  maze: Maze,
): { route?: Position[]; marks?: ShownEnd[] } {
  const groups = groupsOf(things, tiled, maze);
  const isSmall = ({ left, top, right, bottom }: Patch): boolean =>
    Math.max(right - left, bottom - top) <=
      (tiled.kind === "lines" ? 2 * WIDEST_THING - 1 : WIDEST_THING);
  // Grid lines, or the pale tiles that a solver has not reached, are no part of a coloured route.
  const painted = groupsOf(new Map([...things].filter(([, bin]) => isVivid(bin))), tiled, maze);
  for (const [route, other] of [groups, painted]) {
    const tips = route && !other && !isSmall(route) ? tipsOf(route, maze) : [];
    if (tips.length > 0) return { route: tips };
  }
  if (groups.length === 0 || !groups.every(isSmall)) return {};
  const marks = groups.map(({ tiles }) => {
    const cells = tiles.filter((tile) => things.has(tile)).sort();
    const tile = cells[cells.length - 1 >> 1];
    return { what: "the mark", tile: positionAt(maze, tile), bin: things.get(tile)! };
  });
  // A lone mark that is not in colour may be a smudge or a signature.
  return { marks: marks.length === 1 && !isVivid(marks[0].bin) ? [] : marks };
}

/** The only spot of colour, which stands out from a route or a crowd of things as well. */
function loneSpot(marked: Marked, { tiles }: Maze): ShownEnd[] {
  const [spot, other] = marked.spots;
  if (!spot || other || !spot.areBold || spot.tiles.length > 1) return [];
  if (tiles[spot.tiles[0]] !== FLOOR) return [];
  return [{ what: "the mark", tile: positionAt(marked, spot.tiles[0]), bin: spot.bin }];
}

/**
 * All that could be an end of a maze without two doors, the likeliest start first. The ends are
 * known only if there are just two.
 */
export function shownEnds(canvas: Canvas, marked: Marked, maze: Maze): ShownEnd[] {
  const { tiling, colours, kind, outline } = marked;
  const isBare = canvas.counts[colours[PAPER]] + canvas.counts[colours[INK]] === canvas.bins.length;
  if (maze.tiles.length > MOST_TILES || isBare || !maze.tiles.includes(FLOOR)) return [];
  const isRoomy = corridorOf(tiling) >= LEAST_CORRIDOR || canvas.isCrisp && kind !== "lines";
  if (!isRoomy) return [];
  const ways = innerFloor(maze);
  const { route, marks = loneSpot(marked, maze) } = drawnEnds(
    thingsOn(canvas, marked, ways),
    marked,
    maze,
  );
  if (route) return route.map((tile) => ({ what: "the route's end", tile }));
  if (marks.length === 0) return [];
  const gaps = (borderGaps(maze) ?? []).map(middleOf).filter((gap) => ways.includes(gap))
    .map((gap) => positionAt(maze, gap));
  const doors = (outline?.doors ?? gaps).filter((door) =>
    marks.every(({ tile }) => !isNear(tile, door))
  )
    .map((tile) => ({ what: "the gap", tile }));
  return [...doors, ...marks].sort((a, b) => rankOf(a) - rankOf(b));
}
