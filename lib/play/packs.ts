import { basename } from "node:path";
import { utf8 } from "../../formats/bytes.ts";
import { fileError, TaulerError } from "../../formats/error.ts";
import { samePosition } from "../../formats/geometry.ts";
import type { Maze, MazeFile, MazeLevel } from "../../formats/maze/maze.ts";
import { readMazes } from "../../formats/maze/read.ts";
import builtInLevels from "../../mazes/laberintos.txt" with { type: "text" };
import { openFields, soundField } from "../files/open_fields.ts";
import { type OpenMazeOptions, openMazes, playableMaze } from "../files/open_mazes.ts";
import { BUILT_IN, type GameSetup } from "../game/game.ts";
import { mazeSetup } from "../game/maze_setups.ts";
import { fieldSetup } from "../game/mines_setups.ts";
import { chooseLevels } from "../levels.ts";
import { unsolvable } from "../maze/check.ts";
import { supplyEnds } from "../maze/ends.ts";
import { solveMaze } from "../maze/solve.ts";

/** The levels of one file, made ready only when they are asked for. */
export class Pack {
  readonly #setup: (level: number) => GameSetup;

  /** There is a name, or null, for each level. `setup` throws if a level cannot be played. */
  constructor(readonly names: readonly (string | null)[], setup: (level: number) => GameSetup) {
    this.#setup = setup;
  }

  setup(level: number): GameSetup {
    const next = level < this.names.length ? () => this.setup(level + 1) : undefined;
    return { ...this.#setup(level), name: this.names[level - 1], next };
  }

  /** Throws the first level's errors, if no level can be played. */
  requirePlayable(): void {
    if (this.names.every((_, at) => this.trySetup(at + 1) instanceof TaulerError)) this.setup(1);
  }

  /** A level, or the reason why it cannot be played. */
  trySetup(level: number): GameSetup | TaulerError {
    try {
      return this.setup(level);
    } catch (error) {
      if (error instanceof TaulerError) return error;
      throw error;
    }
  }
}

function sameWalls(a: Maze | null, b: Maze): boolean {
  return a?.width === b.width && a.height === b.height &&
    a.tiles.every((tile, at) => tile === b.tiles[at]);
}

/** The mazes of one file, or the built-in ones. */
export class MazePack extends Pack {
  private constructor(private readonly mazes: MazeFile, label: string) {
    super(mazes.levels.map((level) => level.name), (number) => {
      const [level] = chooseLevels(mazes, number);
      const maze = playableMaze(level, mazes.file);
      const optimum = solveMaze(maze)?.moves;
      if (optimum === undefined) throw fileError(unsolvable(level, maze, mazes.file));
      return mazeSetup(maze, { pack: label, level: number, generated: null, optimum });
    });
  }

  /** With `options.level`, ends that are asked for go to that level alone. */
  static async open(file: string | undefined, options: OpenMazeOptions): Promise<MazePack> {
    const { start: _start, goals: _goals, level: wanted, ...reading } = options;
    const mazes = file === undefined
      ? await readMazes(utf8(builtInLevels), { file: "the built-in pack" })
      : await openMazes(file, wanted === undefined ? options : reading);
    const withEnds = (level: MazeLevel): MazeLevel =>
      (wanted ?? level.level) === level.level ? supplyEnds(level, options) : level;
    const label = file === undefined ? BUILT_IN : basename(file);
    return new MazePack({ ...mazes, levels: mazes.levels.map(withEnds) }, label);
  }

  /** The level that a saved maze is: the first with the same walls and goals. */
  readonly find = (maze: Maze): GameSetup | null => {
    const twins = this.mazes.levels.filter((level) => sameWalls(level.maze, maze));
    const level = twins.find((twin) =>
      twin.maze!.goals.length === maze.goals.length &&
      twin.maze!.goals.every((goal) => maze.goals.some((other) => samePosition(goal, other)))
    );
    const setup = level && this.trySetup(level.level);
    return !setup || setup instanceof TaulerError ? null : setup;
  };
}

export async function openFieldPack(file: string): Promise<Pack> {
  const fields = await openFields(file);
  return new Pack(fields.levels.map((level) => level.name), (level) => {
    const field = soundField(chooseLevels(fields, level)[0]);
    return fieldSetup(field, { pack: basename(file), level, generated: null });
  });
}
