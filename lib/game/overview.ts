import type { Position } from "../../formats/geometry.ts";
import { wallShares } from "../../formats/maze/wall_shares.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import type { Scene, Tile } from "./scene.ts";
import { shrunkSize, TileSet } from "./tile_set.ts";

/** From a block with no wall to one with nothing else. */
const SHADES: readonly Tile[] = ["floor", "few-walls", "some-walls", "many-walls", "wall"];

interface Blocks {
  readonly scale: number;
  readonly shares: Float32Array;
  readonly goals: TileSet;
}

/** Counting the walls takes a pass over the whole maze, which no key should wait for twice. */
const counted = new WeakMap<PlayableMaze, Blocks>();

export function blockOf([x, y]: Position, scale: number): Position {
  return [Math.floor(x / scale), Math.floor(y / scale)];
}

function blocksOf(maze: PlayableMaze, scale: number): Blocks {
  const known = counted.get(maze);
  if (known?.scale === scale) return known;
  const goals = new TileSet(shrunkSize(maze, scale));
  for (const goal of maze.goals) goals.add(...blockOf(goal, scale));
  const blocks = { scale, shares: wallShares(maze, scale), goals };
  counted.set(maze, blocks);
  return blocks;
}

/** A maze with each square of `scale` by `scale` tiles as one tile, shaded by its walls. */
export function mazeOverview(maze: PlayableMaze, player: Position, scale: number): Scene {
  const { shares, goals } = blocksOf(maze, scale);
  const size = shrunkSize(maze, scale);
  const focus = blockOf(player, scale);
  function tileAt(x: number, y: number): Tile {
    if (x === focus[0] && y === focus[1]) return "player";
    if (goals.has(x, y)) return "goal";
    const share = shares[y * size.width + x];
    return SHADES[share === 0 ? 0 : 1 + Math.floor(share * (SHADES.length - 2))];
  }
  return { ...size, focus, canNarrow: true, tileAt };
}

/** Whether a tile of a maze, or a block of its overview, has nothing on it that a mark would hide. */
export function isBare(tile: Tile): boolean {
  return tile !== "wall" && SHADES.includes(tile);
}
