import type { Size } from "../../../formats/geometry.ts";
import { type PlayableMaze, WALL } from "../../../formats/maze/maze.ts";
import type { Random } from "../../random.ts";
import { inCells } from "../generate_options.ts";
import { braid } from "../generators/braid.ts";
import { contestMaze } from "../generators/contest.ts";
import { Lattice } from "../generators/lattice.ts";
import { stretch } from "../generators/stretch.ts";
import { CARVERS } from "../generators/table.ts";
import type { MazeKind } from "./kind.ts";
import { placeEnds } from "./place_ends.ts";

/** Carves one maze of a kind, whatever its route turns out to be. */
export function drawMaze(kind: MazeKind, random: Random): PlayableMaze {
  const { size, mask, ends, doors } = kind;
  const lattice = new Lattice(mask ?? inCells(size));
  CARVERS[kind.algorithm](lattice, random);
  if (kind.contest) return contestMaze(lattice, kind.braid, random);
  const hasLoops = kind.braid > 0;
  if (hasLoops) braid(lattice, kind.braid, random);
  const carved = { width: lattice.width, height: lattice.height, tiles: lattice.finish() };
  const rules = { ends, doors, hasLoops, isMasked: mask !== null };
  // Stretching would bend an outline, and there is solid wall round it anyway.
  return mask
    ? padded(placeEnds(carved, rules, random), size)
    : placeEnds(stretch(carved, size), rules, random);
}

function padded(maze: PlayableMaze, { width, height }: Size): PlayableMaze {
  if (width === maze.width && height === maze.height) return maze;
  const tiles = new Uint8Array(width * height).fill(WALL);
  for (let y = 0; y < maze.height; y++) {
    tiles.set(maze.tiles.subarray(y * maze.width, (y + 1) * maze.width), y * width);
  }
  return { ...maze, width, height, tiles };
}
