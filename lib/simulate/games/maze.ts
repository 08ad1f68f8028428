import { usageError } from "../../../formats/error.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { requirePlayable } from "../../../formats/maze/well_formed.ts";
import { generateMaze } from "../../maze/generate.ts";
import { resolveMazeOptions } from "../../maze/generate_options.ts";
import { MazeWalk } from "../../maze/rules.ts";
import { solveMaze } from "../../maze/solve.ts";
import { ownStrategy } from "../agents/own.ts";
import { MAZE_AGENTS, type MazeAgentName } from "../agents/table.ts";
import { mazeViews } from "../agents/views.ts";
import type { ExperimentLevel, MazeExperiment } from "../experiment.ts";
import { everyCombination, playWalk, type ReadyBoard, type Setting } from "./game.ts";

function readyMaze(maze: PlayableMaze): ReadyBoard {
  const bestPath = solveMaze(maze)?.path ?? null;
  return ({ player, maxMoves, newRandom }) => {
    const strategy = typeof player === "function"
      ? ownStrategy(player, mazeViews)
      : MAZE_AGENTS[player as MazeAgentName];
    const walk = new MazeWalk(maze);
    return playWalk(strategy, { walk, size: maze, bestPath, newRandom }, maxMoves);
  };
}

function levelSetting({ file, level, maze }: ExperimentLevel): Setting {
  requirePlayable(maze, `played as level ${level} of ${file}`);
  let board: ReadyBoard | undefined;
  return {
    parameters: { file, level },
    extent: maze.tiles.length,
    prepare: () => board ??= readyMaze(maze),
  };
}

export function mazeSettings(experiment: Omit<MazeExperiment, "agents">): Setting[] {
  const { algorithms, sizes, braids, levels } = experiment;
  if (levels) {
    if (algorithms || sizes || braids) {
      throw usageError(
        "a maze from a file has no algorithm, size or braid to choose",
        "leave out either the files, or --algorithm, --size and --braid",
      );
    }
    return everyCombination({ level: levels }).map(({ level }) => levelSetting(level));
  }
  const defaults = resolveMazeOptions();
  return everyCombination({
    algorithm: algorithms ?? [defaults.algorithm],
    size: sizes ?? [defaults.size],
    braid: braids ?? [defaults.braid],
  }).map(({ algorithm, size, braid }) => {
    // A wrong name is a wrong call, where a size that is too small only costs its own rows.
    resolveMazeOptions({ algorithm, braid });
    return {
      parameters: { algorithm, size: `${size.width}x${size.height}`, braid },
      extent: size.width * size.height,
      prepare: (seed, index) => readyMaze(generateMaze({ seed, index, algorithm, size, braid })),
    };
  });
}
