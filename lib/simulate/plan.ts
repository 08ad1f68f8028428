import { usageError } from "../../formats/error.ts";
import { type Combination, combinationOf } from "../../formats/runs/rows.ts";
import { quoted } from "../../formats/wording.ts";
import { MAZE_AGENTS, MINES_AGENTS } from "./agents/table.ts";
import type {
  CarambolaExperiment,
  MazeExperiment,
  MinesExperiment,
  ProgramAgent,
} from "./experiment.ts";
import { DEFAULT_RUNS } from "./defaults.ts";
import { carambolaSettings } from "./games/carambola.ts";
import { requireFewCombinations, type Setting } from "./games/game.ts";
import { mazeSettings } from "./games/maze.ts";
import { minesSettings } from "./games/mines.ts";

/** An experiment whose own agents are known by their names alone, so that they need not be loaded. */
export type ExperimentOutline<Own extends { readonly name: string } = { readonly name: string }> =
  | (Omit<MazeExperiment, "agents"> & {
    readonly agents: readonly (string | Own)[];
    readonly until?: "goal" | "exit";
  })
  | (Omit<MinesExperiment, "agents"> & { readonly agents: readonly (string | Own)[] })
  | (CarambolaExperiment & { readonly agents?: undefined });

/** A kind of board, and its combination with each agent. */
export interface Group {
  readonly setting: Setting;
  readonly combinations: readonly Combination[];
}

/** An experiment, checked and spelled out. Its rows go by group, then by run, then by agent. */
export interface ExperimentPlan {
  readonly groups: readonly Group[];
  readonly runs: number;
  /** This shard's runs. With more shards than runs, `last` may be below `first`. */
  readonly first: number;
  readonly last: number;
  readonly keepGoing: boolean;
}

const LEAST_DEFAULT_CAP = 1_000_000;
/** Room for any agent that walks each passage only a few times. */
const DEFAULT_CAP_PER_PLACE = 10;

export function isProgram(agent: unknown): agent is ProgramAgent {
  return typeof agent === "object" && agent !== null && "command" in agent;
}

export function hasMouse({ agents }: ExperimentOutline): boolean {
  return Array.isArray(agents) && agents.some((one) => isProgram(one) && one.protocol === "mms");
}

function requireCount(name: string, value: number): void {
  if (Number.isSafeInteger(value) && value >= 1) return;
  throw usageError(`${name} must be a whole number from 1, not ${value}`);
}

function defaultRuns(outline: ExperimentOutline): number {
  return outline.game === "maze" && outline.levels && outline.agents.some(isProgram)
    ? 1
    : DEFAULT_RUNS;
}

/** Most mms bots never exit and some never arrive, so a million moves would be a long wait. */
function defaultCap({ extent }: Setting, outline: ExperimentOutline): number {
  const cap = Math.max(hasMouse(outline) ? 1 : LEAST_DEFAULT_CAP, DEFAULT_CAP_PER_PLACE * extent);
  return Number.isSafeInteger(cap) ? cap : LEAST_DEFAULT_CAP;
}

/** Shares are unbroken stretches, so that a lost one is reported as one range. */
function shareOf(
  runs: number,
  [share, shares]: readonly number[],
): Pick<ExperimentPlan, "first" | "last"> {
  requireCount("a shard's number", share);
  requireCount("the number of shards", shares);
  if (share > shares) throw usageError(`there is no shard ${share} of ${shares}`);
  const endOf = (nth: number): number => Number(BigInt(nth) * BigInt(runs) / BigInt(shares));
  return { first: endOf(share - 1) + 1, last: endOf(share) };
}

function agentNames(agents: ExperimentOutline["agents"], builtIn: readonly string[]): string[] {
  const mend = `choose from ${builtIn.join(", ")}, or give your own, such as ./bot.ts`;
  if (!Array.isArray(agents) || agents.length === 0) {
    throw usageError(
      "no agent is given",
      `name one with --agent (${builtIn.join(", ")}) or --program`,
    );
  }
  const names = agents.map((agent) => {
    if (typeof agent?.name === "string") return agent.name || "agent";
    if (builtIn.includes(agent)) return agent;
    throw usageError(`there is no agent ${quoted(String(agent))} for this game`, mend);
  });
  const twin = names.find((name, at) => names.indexOf(name) !== at);
  if (twin) throw usageError(`two agents are named ${quoted(twin)}`, "give each its own name");
  return names;
}

function sweepsOf(outline: ExperimentOutline): [Setting[], (string | undefined)[]] {
  switch (outline.game) {
    case "maze": {
      const contest = hasMouse(outline) || outline.contest;
      const settings = mazeSettings({ ...outline, contest });
      return [settings, agentNames(outline.agents, Object.keys(MAZE_AGENTS))];
    }
    case "mines":
      if (hasMouse(outline)) throw usageError("an mms bot plays only mazes");
      return [minesSettings(outline), agentNames(outline.agents, Object.keys(MINES_AGENTS))];
    case "carambola":
      return [carambolaSettings(outline), [undefined]];
    default:
      throw usageError("an experiment's game is maze, mines or carambola");
  }
}

function untilOf(outline: ExperimentOutline): Combination["until"] {
  const until = outline.game === "maze" ? outline.until : undefined;
  if (until === undefined) return undefined;
  if (!hasMouse(outline)) throw usageError("--until needs an mms bot", 'name one: --mms "COMMAND"');
  if (until !== "goal" && until !== "exit") throw usageError(`until is goal or exit, not ${until}`);
  return until === "exit" ? until : undefined;
}

export function planExperiment(outline: ExperimentOutline): ExperimentPlan {
  const { game, seed, maxMoves, shard = [1, 1], keepGoing = false } = outline;
  if (typeof seed !== "string") throw usageError("an experiment needs a seed, which is any text");
  if (maxMoves !== undefined) requireCount("maxMoves", maxMoves);
  const [settings, agents] = sweepsOf(outline);
  const { runs = defaultRuns(outline) } = outline;
  requireCount("runs", runs);
  const until = untilOf(outline);
  requireFewCombinations(settings.length * agents.length);
  // A value that a sweep names twice would give the same runs twice.
  const distinct = new Map(settings.map((one) => [JSON.stringify(one.parameters), one]));
  const groups = [...distinct.values()].map((setting) => {
    const cap = maxMoves ?? defaultCap(setting, outline);
    const shared = { game, ...setting.parameters, until, maxMoves: cap, seed };
    return { setting, combinations: agents.map((agent) => combinationOf({ ...shared, agent })) };
  });
  return { groups, runs, ...shareOf(runs, shard), keepGoing };
}
