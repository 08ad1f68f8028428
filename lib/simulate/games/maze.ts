import { usageError } from "../../../formats/error.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { requirePlayable } from "../../../formats/maze/well_formed.ts";
import { asContestMaze } from "../../maze/contest_course.ts";
import { generateMaze } from "../../maze/generate.ts";
import { resolveMazeOptions } from "../../maze/generate_options.ts";
import { MazeWalk } from "../../maze/rules.ts";
import { solveMaze } from "../../maze/solve.ts";
import { MAZE_AGENTS } from "../agents/table.ts";
import { mazeViews } from "../agents/views.ts";
import type { ExperimentLevel, MazeExperiment } from "../experiment.ts";
import { everyCombination, type ReadyBoard, type Setting } from "./game.ts";
import { readyWalk } from "./walk.ts";

function readyMaze(maze: PlayableMaze): ReadyBoard {
  return readyWalk({
    board: maze,
    bestPath: solveMaze(maze)?.path ?? null,
    newWalk: () => new MazeWalk(maze),
    builtIn: MAZE_AGENTS,
    views: mazeViews,
  });
}

/** Every run has the same maze, so a built-in agent that draws no chance need walk it only once. */
function readyLevel(maze: PlayableMaze): (run: number) => ReadyBoard {
  const board = readyMaze(maze);
  const walked = new Map<string, ReturnType<ReadyBoard>>();
  return (run) => (turn) => {
    const { player } = turn;
    if (typeof player !== "string") return board(turn);
    if (walked.has(player)) return walked.get(player)!;
    let hasDrawn = false;
    const result = board({ ...turn, newRandom: () => (hasDrawn = true, turn.newRandom()) });
    if (hasDrawn) return result;
    walked.set(player, result);
    // One replay shows all these runs, whichever workers and shards play them.
    if (run > 1) turn.log?.discard();
    return result;
  };
}

function levelSetting({ file, level, maze: given }: ExperimentLevel, contest?: true): Setting {
  const maze = contest ? asContestMaze(given, `level ${level} of ${file}`) : given;
  requirePlayable(maze, `played as level ${level} of ${file}`);
  let boardFor: ReturnType<typeof readyLevel> | undefined;
  return {
    parameters: { file, level, contest },
    extent: maze.tiles.length,
    prepare: (_seed, run) => (boardFor ??= readyLevel(maze))(run),
  };
}

export function mazeSettings(experiment: Omit<MazeExperiment, "agents">): Setting[] {
  const { algorithms, sizes, braids, levels } = experiment;
  const contest = experiment.contest ? true : undefined;
  if (levels) {
    if (algorithms || sizes || braids) {
      throw usageError(
        "a maze from a file has no algorithm, size or braid to choose",
        "leave out either the files, or --algorithm, --size and --braid",
      );
    }
    return everyCombination({ level: levels }).map(({ level }) => levelSetting(level, contest));
  }
  const defaults = resolveMazeOptions({ contest });
  return everyCombination({
    algorithm: algorithms ?? [defaults.algorithm],
    size: sizes ?? [defaults.size],
    braid: braids ?? [defaults.braid],
  }).map(({ algorithm, size, braid }) => {
    // A wrong name is a wrong call, where a size that is too small only costs its own rows.
    resolveMazeOptions({ algorithm, braid });
    return {
      parameters: { algorithm, size: `${size.width}x${size.height}`, braid, contest },
      extent: size.width * size.height,
      prepare: (seed, index) =>
        readyMaze(generateMaze({ seed, index, algorithm, size, braid, contest })),
    };
  });
}
