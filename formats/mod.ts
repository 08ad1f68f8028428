/**
 * tauler's file toolkit: plain data types, and bytes to data and back. It does no I/O, so it needs
 * no permission.
 *
 * @example
 * ```ts
 * import { readMazes, writeMaze } from "@tauler/tauler/formats";
 *
 * const { levels } = await readMazes(new TextEncoder().encode("5 3\n#####\n#PZ@#\n#####\n"));
 * const { bytes } = await writeMaze({ maze: levels[0].maze! }, { to: "png" });
 * ```
 *
 * @module
 */

import "./maze/codecs.ts";

export type { Diagnostic, Place } from "./diagnostic.ts";
export { type ErrorDetails, type Fault, TaulerError } from "./error.ts";
export type { Position, Size } from "./geometry.ts";
export type { Chunks } from "./text.ts";

export type { BookOptions } from "./maze/book/options.ts";
export { checkClassic } from "./maze/classic_check.ts";
export type { Legend, MazeDetails, NamedMaze, ReadMazeOptions } from "./maze/codec.ts";
export type { WallOptions, WallStyle } from "./maze/draw/style.ts";
export { type MazeFormatInfo, mazeFormats } from "./maze/list.ts";
export type { Mask } from "./maze/mask.ts";
export {
  type Assumptions,
  FLOOR,
  type Maze,
  type MazeFile,
  type MazeLevel,
  type PlayableMaze,
  WALL,
} from "./maze/maze.ts";
export { readMazes } from "./maze/read.ts";
export { readMask } from "./maze/read_mask.ts";
export { streamMazes } from "./maze/stream.ts";
export {
  readScenarios,
  type ReadScenariosOptions,
  type Scenario,
  type ScenarioFile,
} from "./maze/scenarios.ts";
export { writeMaze, type WriteMazeOptions, type WrittenMaze } from "./maze/write.ts";

export { type MinefieldJson, minefieldToJson } from "./minefield/json.ts";
export type {
  FieldLayout,
  Minefield,
  MinefieldFile,
  MinefieldLevel,
} from "./minefield/minefield.ts";
export { type ReadMinefieldOptions, readMinefields } from "./minefield/read.ts";
export { drawMinefield, type DrawMinefieldOptions } from "./minefield/drawing.ts";
export { writeMinefield } from "./minefield/write.ts";

export type { CarambolaBoard, CarambolaCell, CarambolaSize } from "./carambola/board.ts";
export { readCarambolaBoards, type ReadCarambolaOptions } from "./carambola/read.ts";
export type { Shot, ShotEnding } from "./carambola/shot.ts";
export { drawShot } from "./carambola/drawing.ts";
export { writeCarambolaBoard } from "./carambola/write.ts";

export type { ActionLog } from "./save/action_log.ts";
export type { GameDetails } from "./save/details.ts";
export { type MazeSave, readMazeSave, writeMazeSave } from "./save/maze_save.ts";
export { type MinesSave, readMinesSave, writeMinesSave } from "./save/mines_save.ts";
export type { GameRecord, Generated } from "./stats/game_record.ts";

export { readReplay } from "./replay/read.ts";
export type { Replay, ReplayDetails, ReplayOutcome, ResumedFrom } from "./replay/replay.ts";
export { writeReplay } from "./replay/write.ts";

export { plotSummary } from "./runs/plot/plot.ts";
export { readRuns, type ReadRunsOptions } from "./runs/read.ts";
export type {
  Combination,
  CombinationKey,
  MouseFigures,
  PooledRow,
  RunOutcome,
  RunResult,
  RunRow,
  Summary,
  SummaryFigures,
  SummaryRow,
  WorstBoard,
} from "./runs/rows.ts";
export { type RunsCsvOptions, runsCsvWriter, summaryCsv } from "./runs/write.ts";
