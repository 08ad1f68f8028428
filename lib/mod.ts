/**
 * Mazes, minefields and carambola: rules, solvers, generators, statistics and simulations. Only the
 * functions that take a path or a command need a permission.
 *
 * @example
 * ```ts
 * import { generateMaze, solveMaze } from "@tauler/tauler";
 *
 * const maze = generateMaze({ seed: "lesson 3", algorithm: "wilson" });
 * console.log(solveMaze(maze)?.moves);
 * ```
 *
 * @module
 */

import "../formats/maze/codecs.ts";

export type * from "../formats/mod.ts";
export { TaulerError } from "../formats/error.ts";
export type { Move } from "./direction.ts";
export { type Random, randomFor } from "./random.ts";
export { walkMaze, walkMinefield, type WalkResult } from "./walk.ts";

export { createReplay, type CreateReplayOptions } from "./game/replay.ts";
export { checkReplay, type ReplayCheck } from "./game/check_replay.ts";
export { type ReplayPictureOptions, saveReplayPicture } from "./files/replay_picture.ts";
export { saveReplay } from "./files/save_replay.ts";

export { mazeBook, type MazeBookOptions } from "./maze/book.ts";
export { cellPathOf } from "./maze/cell_route.ts";
export { convertMaze, type ConvertMazeOptions } from "./maze/convert.ts";
export { type EndOptions, supplyEnds } from "./maze/ends.ts";
export { generateMaze, type GenerateMazeOptions } from "./maze/generate.ts";
export type { MazeOptions, WholeRange } from "./maze/generate_options.ts";
export {
  type GeneratedMaze,
  generateMazes,
  type MazeSeriesOptions,
} from "./maze/generate_series.ts";
export { MAZE_ALGORITHMS, type MazeAlgorithm } from "./maze/generators/names.ts";
export { type MazeMeasures, measureMaze } from "./maze/measure.ts";
export { octileSolver } from "./maze/octile.ts";
export { checkRoute, type RouteCheck, type RouteVerdict } from "./maze/route/check.ts";
export type { Notation } from "./maze/route/notations.ts";
export type { RouteOptions } from "./maze/route/read.ts";
export { answerScenarios, type ScenarioAnswer } from "./maze/scenarios.ts";
export type { SearchAlgorithm, SearchConvention, SearchHeuristic } from "./maze/search/options.ts";
export {
  searchMaze,
  type SearchMazeOptions,
  type SearchResult,
  type SearchStep,
} from "./maze/search/search.ts";
export type { MaskName, MazeEnds } from "./maze/setting/choices.ts";
export { type Route, solveMaze } from "./maze/solve.ts";
export { validateMazes } from "./maze/validate.ts";

export { generateMinefield, type GenerateMinefieldOptions } from "./minefield/generate/generate.ts";
export { findSafeCell, type Hint } from "./minefield/deduce/hint.ts";
export type { FieldOptions, Guarantee } from "./minefield/generate/options.ts";
export type { Clue, Deduction, Reason } from "./minefield/deduce/reason.ts";
export { mineRisks, type Risk } from "./minefield/deduce/risk.ts";
export { type SafeRoute, shortestSafeRoute } from "./minefield/routes.ts";
export { allCounts, type SeenField } from "./minefield/rules.ts";
export {
  type FieldSolution,
  solveMinefield,
  type SolveMinefieldOptions,
  type WalkDeduction,
} from "./minefield/solve/solve.ts";
export { validateMinefields } from "./minefield/validate.ts";

export { carambolaAnswer, type CarambolaAnswerOptions } from "./carambola/answer.ts";
export type { SolutionCheck } from "./judge/check_result.ts";
export { generateCarambolaBoard, type GenerateCarambolaOptions } from "./carambola/generate.ts";
export type { Mistake } from "./judge/mistake.ts";
export { shoot } from "./carambola/shot.ts";
export {
  type CarambolaSuiteOptions,
  type CarambolaTest,
  generateCarambolaSuite,
} from "./carambola/suite.ts";
export {
  type Bola,
  createBola,
  createTauler,
  moure_fins_xocar,
  type Tauler,
} from "./carambola/tauler.ts";
export { judgeOutput, type Verdict } from "./judge/verdict.ts";
export { checkCarambolaSolution } from "./judge/carambola/problem.ts";
export type { CheckSolutionOptions } from "./judge/judge.ts";
export type { MazeAnswer, SolverInput } from "./judge/maze/choices.ts";
export { checkMazeSolution, type MazeProblemOptions } from "./judge/maze/problem.ts";
export type { Grade } from "./judge/grade/grade.ts";
export {
  gradeCarambolaSolutions,
  gradeMazeSolutions,
  type GradeOptions,
} from "./judge/grade/grade_folder.ts";
export type { SubmissionLanguage } from "./judge/grade/sources.ts";

export { mergeStats, type MergeStatsOptions } from "./files/stats/merge_stats.ts";
export { bestOfFiles, type ReadStatsOptions, summarizeFiles } from "./files/stats/read_stats.ts";
export { recordGame } from "./files/stats/record_game.ts";
export { bestOfGames, type BestRow } from "./stats/best.ts";
export type { BoardGroup } from "./stats/groups.ts";
export type { MergeCounts, MergedSource, MergeReport } from "./stats/merge_report.ts";
export { type GamesFile, readGames, type ReadGamesOptions } from "./stats/read_games.ts";
export type { StatsOptions } from "./stats/selection.ts";
export { type StatsRow, summarizeGames } from "./stats/summary.ts";
export { distinctGames } from "./stats/union.ts";
export type { LockOptions } from "./system/lock.ts";

export type * from "./simulate/agent.ts";
export type { MazeAgentName, MinesAgentName } from "./simulate/agents/names.ts";
export type * from "./simulate/experiment.ts";
export type { RunRange } from "./simulate/run_set.ts";
export { simulate, simulateRuns } from "./simulate/simulate.ts";
export { simulatePrograms, type SimulateProgramsOptions } from "./simulate/simulate_programs.ts";
export { type RunsProblem, type RunsSummary, summarizeRuns } from "./simulate/summarize.ts";
