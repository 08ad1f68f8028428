import { commonest } from "../commonest.ts";
import { Reporter } from "../diagnostic.ts";
import { checkEndCount } from "../ends.ts";
import { indexAt, type Position, samePosition } from "../geometry.ts";
import { type Alphabet, looksLikeRow, meaningsOf } from "../lettered/alphabet.ts";
import { type LetteredBoard, readSection } from "../lettered/read.ts";
import { type Section, splitSections } from "../lettered/sections.ts";
import { MAX_FIELD_CELLS } from "../limits.ts";
import type { Lines } from "../text.ts";
import type { Minefield, MinefieldLevel } from "./minefield.ts";

const FIELD: Alphabet = {
  meanings: meaningsOf({ open: ".", blocked: "H*", start: "E", goal: "S" }),
  noun: "minefield",
  unit: "cell",
  legend: ". for a clear cell, H for a mine, E for the entry and S for the exit",
  maxTiles: MAX_FIELD_CELLS,
};

/** The codes are those of a maze's start and goal, so that scripts can treat both games alike. */
const ENDS = [
  { name: "entry", letter: "E", corner: "top left", none: "no-start", many: "many-starts" },
  { name: "exit", letter: "S", corner: "bottom right", none: "no-goal", many: "many-goals" },
] as const;

/** The fields of a file of lettered rows; none if it has no such rows. */
export function readFieldRows(lines: Lines, file: string): MinefieldLevel[] {
  const sections = splitSections(lines, FIELD);
  const hasRow = sections.some(({ rows }) => rows.some((line) => looksLikeRow(lines, line, FIELD)));
  const isLoneHeader = sections.length === 1 && sections[0].size && sections[0].rows.length === 0;
  if (!hasRow && !isLoneHeader) return [];
  if (sections.length === 1) sections[0] = withImpliedHeader(sections[0], lines);
  return sections.map((section, at) => readField(section, lines, new Reporter(file, at + 1)));
}

/** A lone field needs no header: its rows give its size. */
function withImpliedHeader(section: Section, lines: Lines): Section {
  const { size, header, rows } = section;
  if (size) return section;
  // Blank lines between only some of the rows may part several fields.
  const gaps = new Set(rows.slice(1).map((line, at) => line - rows[at] > 1));
  if (gaps.size > 1) return section;
  const lengthOf = (line: number): number => [...lines.text(line).trim()].length;
  const width = commonest(rows.map(lengthOf));
  const title = header === null ? null : lines.text(header).trim();
  // What stands above the rows is a title, unless it may be a damaged header or a damaged row.
  if (header !== null && (/^[-+]?\d/.test(title!) || lengthOf(header) === width)) return section;
  return { title, header: null, size: { width, height: rows.length }, rows };
}

export function readField(section: Section, lines: Lines, reporter: Reporter): MinefieldLevel {
  const board = readSection(section, { lines, alphabet: FIELD, reporter });
  const marks = [board.starts, board.goals];
  const areAllKept = checkEndCount(reporter, board.locate, board);
  ENDS.forEach(({ name, letter, many }, end) => {
    for (const extra of areAllKept ? marks[end].slice(1) : []) {
      reporter.error(many, () => ({
        ...board.locate(extra),
        message: `expected one ${name}, but there is another at ${marks[end][0].join(",")}`,
        mend: `keep one ${letter}; to hold several fields, give each a header WIDTH HEIGHT`,
      }));
    }
  });
  const field = withEnds(board, reporter);
  return {
    level: reporter.level!,
    name: section.title,
    field,
    diagnostics: reporter.diagnostics(),
    notes: ENDS.filter((_, end) => field && marks[end].length === 0)
      .map(({ name, letter, corner }) => `no ${letter}, so the ${name} is at the ${corner}`),
    locate: board.locate,
  };
}

/** The field, with a corner for each end that is not marked; null if that corner is taken. */
function withEnds(board: LetteredBoard, reporter: Reporter): Minefield | null {
  const { grid, starts, goals, locate } = board;
  if (!grid) return null;
  const { width, height, cells: mines } = grid;
  const marked = [starts[0], goals[0]];
  const ends: Position[] = [marked[0] ?? [0, 0], marked[1] ?? [width - 1, height - 1]];
  let areFree = true;
  ENDS.forEach(({ name, letter, corner, none }, end) => {
    const isMine = mines[indexAt(grid, ends[end])] === 1;
    if (marked[end] || !(isMine || samePosition(ends[0], ends[1]))) return;
    areFree = false;
    reporter.error(none, () => ({
      ...locate(ends[end]),
      message: `this field has no ${name}, and the ${corner} cell, which would stand for it, is ` +
        (isMine ? "a mine" : `the ${ENDS[1 - end].name}`),
      mend: `mark a clear cell with ${letter}`,
    }));
  });
  return areFree ? { width, height, mines, entry: ends[0], exit: ends[1] } : null;
}
