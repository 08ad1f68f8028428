import { Reporter } from "../../diagnostic.ts";
import { indexAt, type Position, positionAt, type Size } from "../../geometry.ts";
import { count, quoted } from "../../wording.ts";
import type { Lines } from "../../text.ts";
import type { MazeSource } from "../codec.ts";
import { checkSize, levelOf, shapeless } from "../level.ts";
import type { Assumptions, Maze, MazeLevel } from "../maze.ts";
import { cellNear, tileSize, tilesOf } from "./lattice.ts";

/** One line of a list: a cell, counted from 0 in the file's own direction, and its wall bits. */
export interface ListedCell {
  readonly x: number;
  readonly y: number;
  readonly walls: number;
}

/** A format that gives each cell a line. */
export interface CellList {
  /** What a line should be, in words. */
  readonly form: string;
  /** Whether y counts from the bottom. */
  readonly upward: boolean;
  readonly assumed: Assumptions;
  parse(text: string): ListedCell | null;
  /** A quicker way for the usual spelling of a line. It gives null for any other. */
  parseTidy?(bytes: Uint8Array, start: number, end: number): ListedCell | null;
  /** Whether a line that is not blank still says nothing. */
  isEmpty?(text: string): boolean;
  /** A cell as the file names it. */
  label(cell: Position): string;
  ends(tiles: Size): Pick<Maze, "start" | "goals">;
}

/** The lines of a list. They are parsed on each visit, since holding millions would cost more. */
class Listing {
  constructor(readonly lines: Lines, readonly first: number, readonly list: CellList) {}

  /** Visits each line that says something, with null if that is not a cell. */
  forEach(visit: (cell: ListedCell | null, line: number) => void): void {
    const { lines, list } = this;
    for (let line = this.first; line < lines.count; line++) {
      const tidy = list.parseTidy?.(lines.bytes, lines.start(line), lines.rawEnd(line));
      if (tidy) visit(tidy, line);
      else if (!lines.isBlank(line)) {
        const text = lines.text(line);
        if (!list.isEmpty?.(text)) visit(list.parse(text), line);
      }
    }
  }
}

/** Beside a cell's wall bits, the bit that says that it has been listed. */
const LISTED = 16;

/** Reads the lines from `first` on, which must cover a rectangle of cells exactly once. */
export function readCellList(
  { file, lines }: MazeSource,
  first: number,
  list: CellList,
): MazeLevel {
  const listing = new Listing(lines, first, list);
  const reporter = new Reporter(file, 1);
  const refuse = (line: number, message: () => string, mend: string): void =>
    reporter.error("bad-cell", () => ({ ...lines.place(line), message: message(), mend }));
  const refuseLine = (line: number): void =>
    refuse(
      line,
      () => `expected ${list.form}, but found ${quoted(lines.text(line))}`,
      "mend the line, or delete it",
    );
  const size = { width: 0, height: 0 };
  let last = first;
  listing.forEach((cell, line) => {
    last = line;
    if (!cell) return refuseLine(line);
    size.width = Math.max(size.width, cell.x + 1);
    size.height = Math.max(size.height, cell.y + 1);
  });
  const opening = lines.place(first);
  if (reporter.diagnostics().length > 0 || !checkSize(tileSize(size), reporter, opening)) {
    return shapeless(reporter, opening);
  }

  const upright = (y: number): number => list.upward ? size.height - 1 - y : y;
  const indexOf = ({ x, y }: ListedCell): number => upright(y) * size.width + x;
  const walls = new Uint8Array(size.width * size.height);
  /** The first line of each cell, from 1. Only a report needs it. */
  let lineNumbers: Uint32Array | undefined;
  const lineNumberOf = (index: number): number => {
    if (!lineNumbers) {
      const numbers = lineNumbers = new Uint32Array(size.width * size.height);
      listing.forEach((cell, line) => numbers[indexOf(cell!)] ||= line + 1);
    }
    return lineNumbers[index];
  };
  const refuseRepeat = (line: number, cell: ListedCell): void =>
    refuse(
      line,
      () =>
        `the cell ${list.label([cell.x, cell.y])} is on line ${lineNumberOf(indexOf(cell))} too`,
      "list each cell once",
    );
  let missing = walls.length;
  listing.forEach((cell, line) => {
    const index = indexOf(cell!);
    if (walls[index] !== 0) return refuseRepeat(line, cell!);
    walls[index] = cell!.walls | LISTED;
    missing--;
  });
  if (missing > 0) {
    const [x, y] = positionAt(size, walls.indexOf(0));
    const example = list.label([x, upright(y)]);
    refuse(
      last,
      () =>
        `no line for ${count(missing, "cell")} of ${size.width}x${size.height}, such as ${example}`,
      "list each cell once; the file may be cut short",
    );
  }
  if (reporter.diagnostics().length > 0) return shapeless(reporter, opening);

  const board = tilesOf(size, walls);
  return levelOf({ ...board, ...list.ends(board) }, reporter, {
    assumed: list.assumed,
    locate: (tile) =>
      tile ? lines.place(lineNumberOf(indexAt(size, cellNear(size, tile))) - 1) : opening,
  });
}
