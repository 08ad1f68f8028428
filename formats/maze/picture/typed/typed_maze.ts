// A screenshot of a typed maze is turned back into text, which is then read as any text is.
import { utf8 } from "../../../bytes.ts";
import { indexAt, type Position, positionAt } from "../../../geometry.ts";
import { BLOCKED, OPEN } from "../../../lettered/alphabet.ts";
import { MazeSource } from "../../codec.ts";
import { borderGaps, FLOOR, hasEnds, type Maze, middleOf } from "../../maze.ts";
import { read } from "../../symbols/grid.ts";
import type { Canvas } from "../canvas.ts";
import { nameOf } from "../colours.ts";
import type { Described } from "../describe.ts";
import { takePatches } from "../patches.ts";
import { evenly, type Tiling } from "../tiling.ts";
import { hasNarrowFloor } from "../weigh.ts";
import { blockOf, type Characters, within } from "./block.ts";
import { characterGrids, type Page, pageOf } from "./character_grid.ts";
import { charactersOn, isStandIn } from "./glyphs.ts";

/** The edges of some tiles over some characters. Thin walls run through the middles of theirs. */
function spread(edges: readonly number[], tiles: number): number[] {
  const characters = edges.length - 1;
  const [first, last] = [edges[0], edges[characters]];
  if (characters % tiles === 0) return evenly(first, last, tiles);
  const half = (last - first) / characters / 2;
  const room = Math.min(half, (last - first - 2 * half) / (tiles - 1) / 2);
  const inner = evenly(Math.round(first + half + room), Math.round(last - half - room), tiles - 2);
  return [first, ...inner, last];
}

const LEAST_SIDE = 7;
/** The share of the floor that must hang together, with any ends on it. */
const LEAST_JOINED = 0.75;

function isJoined(maze: Maze): boolean {
  const floor = maze.tiles.map((tile) => Number(tile === FLOOR));
  const least = LEAST_JOINED * floor.reduce((sum, tile) => sum + tile, 0);
  const ends = [maze.start, ...maze.goals].flatMap((end) => end ? indexAt(maze, end) : []);
  return takePatches(maze, floor)
    .some(({ tiles }) => tiles.length >= least && ends.every((end) => tiles.includes(end)));
}

/** The text of some lines. In a drawing of dashes, their places show the posts and any route. */
function textOf(lines: Characters): string {
  const post = lines[0].includes("-") ? lines[0].find(isStandIn) : undefined;
  const byShape = Map.groupBy(lines.flat(), (symbol) => symbol);
  const usual = (symbol: string, x: number, line: readonly string[]): string => {
    if (!post || !isStandIn(symbol)) return symbol;
    if (symbol === post) return "+";
    const isInCell = lines[0][x] !== post && !line.includes(post);
    return isInCell && byShape.get(symbol)!.length > 1 ? "•" : symbol;
  };
  return lines.map((line) => line.map(usual).join("")).join("\n");
}

/** The meanings of the tiles `FLOOR` and `WALL`. */
const MEANINGS = Uint8Array.of(OPEN, BLOCKED);

const MOST_GAPS = 4;
/** An end lies this near to its door, in tiles. */
const NEAR_DOOR = 2;

/** Whether a maze has an outer wall. With both ends, it must have no other door: one may be a cursor. */
function isWalled(maze: Maze): boolean {
  const gaps = borderGaps(maze)?.map((gap) => positionAt(maze, middleOf(gap)));
  if (!gaps || !hasEnds(maze)) return gaps !== undefined && gaps.length <= MOST_GAPS;
  const ends = [maze.start, ...maze.goals];
  return gaps.every(([x, y]) =>
    ends.some((end) => Math.abs(end[0] - x) + Math.abs(end[1] - y) <= NEAR_DOOR)
  );
}

/**
 * The maze in some lines, if they leave no doubt. A stray symbol may be a character that was misread,
 * and only an outer wall shows that no line was lost.
 */
function mazeIn(lines: Characters): Maze | undefined {
  const [level, other] = read(new MazeSource("-", utf8(textOf(lines))), {});
  if (!level?.maze || other || level.diagnostics.length > 0) return undefined;
  const { maze } = level;
  const isLarge = Math.min(maze.width, maze.height) >= LEAST_SIDE;
  // Wide corridors show that the characters were cut wrongly.
  const isNarrow = hasNarrowFloor({ ...maze, classes: maze.tiles }, MEANINGS);
  return isLarge && isWalled(maze) && isNarrow && isJoined(maze) ? maze : undefined;
}

/** The maze with its ends swapped, if their colours say so: green is the start and red the goal. */
function byColour(maze: Maze, { width, bins, ink }: Page, { xs, ys }: Tiling): Maze {
  if (!hasEnds(maze) || maze.goals.length > 1) return maze;
  const lateness = ([column, row]: Position): number => {
    let boldest = ys[row] * width + xs[column];
    for (let y = ys[row]; y < ys[row + 1]; y++) {
      for (let at = y * width + xs[column]; at < y * width + xs[column + 1]; at++) {
        if (ink[at] > ink[boldest]) boldest = at;
      }
    }
    const colour = nameOf(bins[boldest]);
    return Number(colour === "red") - Number(colour === "green");
  };
  const { start, goals: [goal] } = maze;
  return lateness(start) > lateness(goal) ? { ...maze, start: goal, goals: [start] } : maze;
}

function mazeOn(page: Page, { xs, ys }: Tiling): Described | undefined {
  const lines = charactersOn(page, { xs, ys });
  const block = lines && blockOf(lines);
  const typed = block && mazeIn(within(lines, block));
  if (!typed) return undefined;
  const tiling = {
    xs: spread(xs.slice(block.left, block.right + 1), typed.width),
    ys: spread(ys.slice(block.top, block.bottom + 1), typed.height),
  };
  const maze = byColour(typed, page, tiling);
  const { width, height, start, goals } = maze;
  return {
    maze,
    tiling,
    notes: [`its typed characters make ${width}x${height} tiles`],
    assumed: {
      start: start ? `the start is at ${start}` : undefined,
      goals: goals.length > 0 ? `the goal is at ${goals.join(" or ")}` : undefined,
    },
    whyNoEnds: "no two characters of the picture stand out as the ends",
  };
}

/** The maze that is typed in a picture, if there is one. */
export function typedMaze(canvas: Canvas): Described | undefined {
  const page = pageOf(canvas);
  const found = characterGrids(page).values().map((grid) => mazeOn(page, grid)).find(Boolean);
  return found && { ...found, ground: canvas.ground };
}
