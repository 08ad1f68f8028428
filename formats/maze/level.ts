import type { Place, Reporter } from "../diagnostic.ts";
import type { Size } from "../geometry.ts";
import { MAX_TILES } from "../limits.ts";
import { count, grouped } from "../wording.ts";
import type { Maze, MazeLevel } from "./maze.ts";

/** A level as its reader leaves it for `supplyEnds`. */
export interface ReadLevel extends MazeLevel {
  /** Whether its gaps give no ends, since they are a tunnel or since marks are as likely. */
  readonly ignoresGaps?: boolean;
}

export type Findings =
  & Pick<MazeLevel, "locate" | "drawOver">
  & Partial<Omit<ReadLevel, "level" | "maze" | "diagnostics">>;

/** What a reader hands back for one maze. */
export function levelOf(maze: Maze | null, reporter: Reporter, findings: Findings): MazeLevel {
  const diagnostics = reporter.diagnostics();
  return { level: reporter.level ?? 1, name: null, notes: [], maze, diagnostics, ...findings };
}

/** A maze that is too damaged to have a shape. */
export function shapeless(reporter: Reporter, place: Place): MazeLevel {
  return levelOf(null, reporter, { locate: () => place });
}

/** Whether a maze of this size may exist. Nothing is allocated for it before this. */
export function checkSize({ width, height }: Size, reporter: Reporter, place: Place): boolean {
  if (width * height <= MAX_TILES) return true;
  reporter.error("too-large", () => ({
    ...place,
    message: `a maze of ${width}x${height} is past the limit of ${grouped(MAX_TILES)} tiles`,
    mend: "make the maze smaller",
  }));
  return false;
}

interface RowLength {
  readonly expected: number;
  readonly found: number;
  /** What a row is made of. */
  readonly unit: string;
  /** The place of the first unit that is missing or spare. */
  place(index: number): Place;
}

export function reportRowLength(
  reporter: Reporter,
  { expected, found, unit, place }: RowLength,
): void {
  reporter.error("row-length", () => ({
    ...place(Math.min(expected, found)),
    message: `expected ${count(expected, unit)} in a row, but this row has ${found}`,
    mend: `${found > expected ? "delete" : "add"} ${count(Math.abs(found - expected), unit)}`,
  }));
}
