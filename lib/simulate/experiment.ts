import type { CarambolaSize } from "../../formats/carambola/board.ts";
import type { Size } from "../../formats/geometry.ts";
import type { Maze } from "../../formats/maze/maze.ts";
import type { MazeAlgorithm } from "../maze/generators/names.ts";
import type { Guarantee } from "../minefield/generate/options.ts";
import type { Agent, MazeView, MinesView, NamedAgent } from "./agent.ts";
import type { MazeAgentName, MinesAgentName } from "./agents/names.ts";

/** What every experiment takes. */
export interface ExperimentOptions {
  /** Any text. The same experiment gives the same rows on every machine and in every release. */
  readonly seed: string;
  /** The runs of each combination. The default is 1,000. */
  readonly runs?: number;
  /** The moves at which a run is capped. The default is a million, and more on a huge board. */
  readonly maxMoves?: number;
  /** Whether a faulty agent only loses its run, as `crashed`. By default it ends the experiment. */
  readonly keepGoing?: boolean;
  /** Do only one share of the runs: `[2, 8]` is the second of eight. */
  readonly shard?: readonly [share: number, shares: number];
}

/** A maze to be played in every run, with the labels that its rows carry. */
export interface ExperimentLevel {
  /** The file that it came from. */
  readonly file: string;
  /** Its number there, from 1. */
  readonly level: number;
  /** The maze. It needs a start and a goal. */
  readonly maze: Maze;
}

/** Agents in mazes. Each list is a sweep, and an absent one has the default of `generateMaze`. */
export interface MazeExperiment extends ExperimentOptions {
  /** The game. */
  readonly game: "maze";
  /** Who plays. A bare function goes by its own name. */
  readonly agents: readonly (MazeAgentName | Agent<MazeView> | NamedAgent<MazeView>)[];
  /** The algorithms that make a fresh maze for each run. */
  readonly algorithms?: readonly MazeAlgorithm[];
  /** The sizes of those mazes, in tiles. */
  readonly sizes?: readonly Size[];
  /** How far they are braided, from 0 to 1. */
  readonly braids?: readonly number[];
  /** Mazes to play instead of fresh ones. */
  readonly levels?: readonly ExperimentLevel[];
  /** Whether to play from the bottom left cell to the centre. Fresh mazes are then contest mazes. */
  readonly contest?: boolean;
}

/** Agents in minefields. Each list is a sweep. */
export interface MinesExperiment extends ExperimentOptions {
  /** The game. */
  readonly game: "mines";
  /** Who plays. A bare function goes by its own name. */
  readonly agents: readonly (MinesAgentName | Agent<MinesView> | NamedAgent<MinesView>)[];
  /** The sizes of the fields. The default is that of `generateMinefield`. */
  readonly sizes?: readonly Size[];
  /** The numbers of mines. */
  readonly mines?: readonly number[];
  /** The shares of the cells that are mines, instead. Without either list, it is 99 in 480. */
  readonly densities?: readonly number[];
  /** What the fields promise. The default is `none`. */
  readonly guarantees?: readonly Guarantee[];
}

/** Shots from a random corner at a random red ball. */
export interface CarambolaExperiment extends ExperimentOptions {
  /** The game. */
  readonly game: "carambola";
  /** The sizes of the tables: a sweep. The default is 10 rows by 20 columns. */
  readonly sizes?: readonly CarambolaSize[];
}

/** An agent in any language, which plays over its standard input and output. */
export interface ProgramAgent {
  /** The `agent` of its rows. */
  readonly name: string;
  /** The program and its arguments. It is run without a shell. */
  readonly command: readonly string[];
  /** What it speaks: tauler's lines of JSON, or the requests of the mms simulator. */
  readonly protocol: "json" | "mms";
}

/** An experiment in which programs may play, beside the other agents. */
export type ProgramExperiment =
  | Omit<MazeExperiment, "agents"> & {
    /** Who plays. An mms bot among them makes the experiment a `contest`. */
    readonly agents: readonly (MazeExperiment["agents"][number] | ProgramAgent)[];
    /** Whether an mms bot's run ends in the `goal`, as it does by default, or at its `exit`. */
    readonly until?: "goal" | "exit";
  }
  | Omit<MinesExperiment, "agents"> & {
    /** Who plays. */
    readonly agents: readonly (MinesExperiment["agents"][number] | ProgramAgent)[];
  };

/** All that decides a simulation's rows. */
export type Experiment = MazeExperiment | MinesExperiment | CarambolaExperiment;
