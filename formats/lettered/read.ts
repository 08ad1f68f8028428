import type { Place, Reporter } from "../diagnostic.ts";
import { addEnd } from "../ends.ts";
import type { Position, Size } from "../geometry.ts";
import type { Lines } from "../text.ts";
import { type Alphabet, BLOCKED, GOAL, OPEN, START, UNKNOWN } from "./alphabet.ts";
import { lettersOf, readRows, type Row } from "./rows.ts";
import type { Section } from "./sections.ts";
import { checkLimit, checkShape, type SectionRows } from "./shape.ts";

/** What one section holds, however damaged it is. */
export interface LetteredBoard {
  /** Null when the rows are not the declared rectangle. An unknown letter counts as open. */
  readonly grid: (Size & { readonly cells: Uint8Array }) | null;
  /** Whether any row was read, so that a missing mark means something. */
  readonly hasRows: boolean;
  readonly starts: Position[];
  readonly goals: Position[];
  /** The place of a tile in the file; without a tile, of the header. */
  locate(tile?: Position): Place;
}

export interface SectionContext {
  readonly lines: Lines;
  readonly alphabet: Alphabet;
  readonly reporter: Reporter;
  /** Lets a format mend the rows before they are judged. */
  readonly repair?: (row: Row) => Row;
}

/** Reads one section, reporting `bad-header`, `too-large`, `row-*` and `bad-character`. */
export function readSection(section: Section, context: SectionContext): LetteredBoard {
  const { lines, alphabet, reporter, repair = (row: Row): Row => row } = context;
  const fits = checkLimit({ lines, alphabet, section, reporter });
  const rows = fits ? readRows(lines, section, alphabet).map(repair) : [];
  const read: SectionRows = { lines, alphabet, section, rows, reporter };
  const size = fits && checkShape(read) ? section.size : null;
  const board: LetteredBoard = {
    grid: size && { ...size, cells: new Uint8Array(size.width * size.height) },
    hasRows: rows.length > 0,
    starts: [],
    goals: [],
    locate: (tile) =>
      tile
        ? lines.place(rows[tile[1]].line, rows[tile[1]].indent + tile[0] + 1)
        : lines.place(section.header ?? section.rows[0]),
  };
  for (let y = 0; y < rows.length; y++) readLetters(read, board, y);
  return board;
}

/** Gives each letter its meaning, four at a time for speed, and ORs all the meanings together. */
function translate(letters: Uint8Array, meanings: Uint8Array, cells: Uint8Array): number {
  let seen = 0;
  let x = 0;
  for (; x + 4 <= letters.length; x += 4) {
    seen |= (cells[x] = meanings[letters[x]]) | (cells[x + 1] = meanings[letters[x + 1]]) |
      (cells[x + 2] = meanings[letters[x + 2]]) | (cells[x + 3] = meanings[letters[x + 3]]);
  }
  for (; x < letters.length; x++) seen |= cells[x] = meanings[letters[x]];
  return seen;
}

function readLetters(read: SectionRows, board: LetteredBoard, y: number): void {
  const letters = lettersOf(read.rows[y]);
  const { meanings } = read.alphabet;
  const { length } = letters;
  const cells = board.grid?.cells.subarray(y * length) ?? new Uint8Array(length);
  if (translate(letters, meanings, cells) <= BLOCKED) return;
  for (let x = 0; x < length; x++) {
    const meaning = cells[x];
    if (meaning <= BLOCKED) continue;
    cells[x] = OPEN;
    if (meaning === START) addEnd(board.starts, x, y);
    else if (meaning === GOAL) addEnd(board.goals, x, y);
    else if (x === 0 || meanings[letters[x - 1]] !== UNKNOWN) reportLetters(read, board, [x, y]);
  }
}

/** Reports the run of unknown letters that starts at a tile. */
function reportLetters(
  { rows, alphabet, reporter }: SectionRows,
  board: LetteredBoard,
  tile: Position,
): void {
  reporter.error("bad-character", () => {
    const [x, y] = tile;
    const letters = lettersOf(rows[y]);
    let run = 1;
    while (x + run < letters.length && alphabet.meanings[letters[x + run]] === UNKNOWN) run++;
    const place = board.locate(tile);
    const character = [...place.excerpt ?? ""][place.column! - 1] ??
      String.fromCharCode(letters[x]);
    const subject = run === 1 ? "is" : `and the ${run - 1} after it are`;
    return {
      ...place,
      message: `${JSON.stringify(character)} ${subject} not part of a ${alphabet.noun}`,
      mend: `use ${alphabet.legend}`,
    };
  });
}
