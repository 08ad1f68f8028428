import { CLASSIC } from "../../../formats/maze/laberintos_layout.ts";
import { randomFor } from "../../random.ts";
import type { MazeOptions } from "../generate_options.ts";
import { solveMaze } from "../solve.ts";
import { chooseMaze } from "./choose_maze.ts";
import { type MazeKind, refuseFlags, resolveKind } from "./kind.ts";

/** How many mazes show what route is typical of a level. */
const SAMPLES = 41;

/**
 * The kind of each level of a pack. A level's route is from the typical length for these options to
 * a tenth more. The seed has no say in that length, so packs of different seeds are as fair.
 */
export function packKinds(options: MazeOptions): MazeKind[] {
  refuseFlags("a pack sets the size, the difficulty and the route of each level", "--pack", {
    "--size": options.size,
    "--cells": options.cells,
    "--difficulty": options.difficulty,
    "--moves": options.moves,
  });
  refuseFlags("the levels of a pack must fit the classic game", "--pack", {
    "--mask": options.mask,
  });
  refuseFlags("contest mazes are all of one size", "--pack", { "--contest": options.contest });
  return Array.from({ length: CLASSIC.levels }, (_, at) => {
    const difficulty = at + 1;
    const kind = { ...resolveKind({ ...options, difficulty }), rating: difficulty };
    const min = typicalMoves({ ...kind, bestOf: 1 });
    return { ...kind, moves: { min, max: min + Math.floor(min / 10) } };
  });
}

function typicalMoves(kind: MazeKind): number {
  const random = randomFor("typical route", 1, "pack");
  const moves = Int32Array.from(
    { length: SAMPLES },
    () => solveMaze(chooseMaze(kind, random))!.moves,
  );
  return moves.sort()[SAMPLES >> 1];
}
