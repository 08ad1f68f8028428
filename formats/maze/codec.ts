import type { Position } from "../geometry.ts";
import { type Lines, readLines } from "../text.ts";
import type { WallOptions } from "./draw/style.ts";
import type { Maze, MazeLevel } from "./maze.ts";

/** A file on its way to a reader. Sniffers and readers share one split into lines. */
export class MazeSource {
  #lines: Lines | undefined;

  constructor(readonly file: string, readonly bytes: Uint8Array) {}

  get lines(): Lines {
    return this.#lines ??= readLines(this.bytes);
  }
}

/**
 * What the symbols of a grid or a matrix stand for. Each member holds one or more characters; where
 * a file separates its values, it holds values with spaces between. What is left out is inferred.
 * For a picture, each holds colours with spaces between, such as `white` or `#0000ff`.
 */
export interface Legend {
  /** The symbols for a wall. */
  readonly wall?: string;
  /** The symbols for floor. */
  readonly floor?: string;
  /** The symbols for the start. */
  readonly start?: string;
  /** The symbols for a goal. */
  readonly goal?: string;
}

/** How to read a maze file. */
export interface ReadMazeOptions {
  /** The file's name, for diagnostics. */
  readonly file?: string;
  /** The format to insist on; by default it is recognised from the content. */
  readonly from?: string;
  /** The symbols of a grid or a matrix. */
  readonly legend?: Legend;
}

/** How a maze was generated. */
export interface MazeDetails {
  /** The seed of its series. */
  readonly seed: string;
  /** Its number in the series, from 1. In a pack, that of the pack. */
  readonly index: number;
  /** Its number in its pack, if it is in one. */
  readonly level?: number;
  /** The difficulty that it was made for, if one was asked. */
  readonly difficulty?: number;
  /** The options of the series, as `generateMazes` takes them. */
  readonly options: Readonly<Record<string, unknown>>;
}

/** A maze on its way to a writer. */
export interface NamedMaze {
  /** The maze. */
  readonly maze: Maze;
  /** Its title. */
  readonly name?: string | null;
  /** How it was generated, if it was. */
  readonly details?: MazeDetails;
}

/** Where a writer sends what it has to say. */
export interface Remarks {
  /** Says what the format cannot hold, or holds badly. */
  warn(message: string): void;
  /** Says what was chosen for the user. */
  note(message: string): void;
}

/** What a writer is given beside the maze. */
export interface WriteContext extends WallOptions, Remarks {
  /** Pixels for each tile. */
  readonly scale?: number;
  /** The tiles of a route, from the start to a goal; empty when none is to be shown. */
  readonly route: readonly Position[];
}

/** Why a sound file of a format, such as a photograph, holds no maze. */
export interface NoMaze {
  readonly message: string;
  readonly mend: string;
}

/**
 * What a format's module exports. A reader reports problems and does not throw them; a writer throws
 * when the maze does not fit.
 */
export interface MazeCodec {
  /** A closer look at the content than the table's `sniff` can afford. */
  recognises?(source: MazeSource, options: ReadMazeOptions): boolean | Promise<boolean>;
  read?(source: MazeSource, options: ReadMazeOptions): MazeLevel[] | Promise<MazeLevel[] | NoMaze>;
  write?(item: NamedMaze, context: WriteContext): Uint8Array | Promise<Uint8Array>;
}

/** A maze's ends, each with its mark. The start comes last, to cover a goal on the same tile. */
export function endMarks<Mark>(
  { start, goals }: Maze,
  marks: { readonly start: Mark; readonly goal: Mark },
): [Position, Mark][] {
  const marked = goals.map((goal): [Position, Mark] => [goal, marks.goal]);
  return start ? [...marked, [start, marks.start]] : marked;
}
