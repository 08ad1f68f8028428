import { byteOf, SPACE } from "../../bytes.ts";
import { BLOCKED, OPEN, START } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { type Captions, shortText, typedText } from "./captions.ts";
import type { ClassedLine } from "./classify.ts";
import { indentOf, leastIndent, type SymbolRow, widest } from "./rows.ts";

const PLUS = byteOf("+");

/** The lines of one maze. */
export interface Block extends Captions {
  readonly rows: SymbolRow[];
  /** The blank lines among its rows that were passed over, as indexes. */
  readonly blanks: number[];
  /** Whether it marks one of the file's several starts. */
  hasStart: boolean;
}

/** What it takes to find a file's mazes and their shapes, from a first look at its symbols. */
export interface Layout {
  readonly lines: Lines;
  /** The likeliest walls, the floor and the start. Any other symbol is `UNKNOWN`. */
  readonly meanings: Uint8Array;
  /** Each symbol's traits as a stroke, if the walls are drawn in lines. */
  readonly strokes: Uint8Array | null;
  readonly spaceIsFloor: boolean;
  /** Whether the floor is a usual symbol that is no space, such as a dot. */
  readonly hasUsualFloor: boolean;
  readonly isMatrix?: boolean;
  readonly isHeaded?: boolean;
  /** How many starts the file marks. */
  readonly starts: number;
}

export function rowBlockOf(rows: SymbolRow[], above: readonly ClassedLine[] = []): Block {
  return { rows, above: above.map(({ row }) => row.line), below: [], blanks: [], hasStart: false };
}

/** Splits a file into its mazes. */
export function splitBlocks(entries: readonly ClassedLine[], layout: Layout): Block[] {
  const blocks: Block[] = [];
  const spacing = usualSpacing(entries, layout);
  let loose: ClassedLine[] = [];
  entries.forEach((entry, at) => {
    if (entry.kind !== "row") return void loose.push(entry);
    const { row } = entry;
    const block = blocks.at(-1);
    const above = block?.rows.at(-1);
    const isAfterBlank = above && row.line - above.line > spacing * (loose.length + 1);
    if (!block || !above) blocks.push(rowBlockOf([], loose));
    else if (loose.length > 0) {
      if (isAfterBlank || areCaptions(loose, block, { entries, at, layout })) {
        const ends = endsBelow(above, [...loose, entry], layout.lines);
        for (const { row } of loose.splice(0, ends)) block.below.push(row.line);
        blocks.push(rowBlockOf([], loose));
      } else for (const damaged of loose) block.rows.push(damaged.row);
    } else if ((isAfterBlank ? partsMazes : areStacked)(block, { entries, at, layout })) {
      blocks.push(rowBlockOf([]));
    } else if (isAfterBlank) addBlankLines(block, row.line, layout);
    const current = blocks[blocks.length - 1];
    current.rows.push(row);
    current.hasStart ||= layout.starts > 1 &&
      row.symbols.some((id) => layout.meanings[id] === START);
    loose = [];
  });
  for (const { row } of loose) blocks.at(-1)?.below.push(row.line);
  if (blocks.length === 1) addCutWalls(blocks[0], entries, layout);
  const mayBeOpen = layout.spaceIsFloor && !layout.strokes;
  return mayBeOpen ? blocks.map((block) => withOpenEdges(block, layout)) : blocks;
}

/** A row that may begin another maze, among the lines of its file. */
interface Seam {
  readonly entries: readonly ClassedLine[];
  readonly at: number;
  readonly layout: Layout;
}

/** Whether some lines between a block and the next row head another maze, or else are damaged rows. */
function areCaptions(
  loose: ClassedLine[],
  { rows }: Block,
  { entries, at, layout }: Seam,
): boolean {
  if (layout.isHeaded) return true;
  const above = rows[rows.length - 1];
  // No maze is one row, so digits that part just one from the rest are a row that was cut.
  const isCut = (rows.length === 1 || entries[at + 1]?.kind !== "row") &&
    entries[at].row.symbols.length === above.symbols.length &&
    loose.every(({ row }) => row.symbols.every((id) => layout.meanings[id] <= BLOCKED));
  // The titles of a series begin alike.
  const openingOf = ({ row }: ClassedLine): string => shortText(layout.lines, row.line).slice(0, 3);
  const isTitle = entries[0].kind === "prose" && openingOf(loose[0]) === openingOf(entries[0]);
  return !isCut &&
    (isTitle || loose.some(({ kind }) => kind === "header") || isClosed(above, layout));
}

/** Whether one drawing's bottom line of posts lies right on the next one's top. */
function areStacked({ rows }: Block, { entries, at, layout }: Seam): boolean {
  return layout.strokes !== null && rows.length > LEAST_IN_SERIES && at + 2 < entries.length &&
    [rows[rows.length - 1], entries[at].row].every((row) =>
      row.symbols[0] === PLUS && isClosed(row, layout)
    );
}

/** A shorter run of wall may be a number. */
const LEAST_CUT_WALL = 3;

/** A piece of wall right beside a row that has floor in it is a row that was cut, and no caption. */
function addCutWalls(block: Block, entries: readonly ClassedLine[], { meanings }: Layout): void {
  const { rows, above, below } = block;
  const pieceBeside = (edge: SymbolRow, line?: number): SymbolRow[] => {
    if (line === undefined || Math.abs(line - edge.line) > 1) return [];
    const { row } = entries.find(({ row }) => row.line === line)!;
    const isPiece = row.symbols.every((id) => meanings[id] <= BLOCKED) &&
      row.symbols.filter((id) => meanings[id] === BLOCKED).length >= LEAST_CUT_WALL;
    return isPiece && edge.symbols.some((id) => meanings[id] === OPEN) ? [row] : [];
  };
  const [top, bottom] = [pieceBeside(rows[0], above.at(-1)), pieceBeside(rows.at(-1)!, below[0])];
  rows.unshift(...top);
  rows.push(...bottom);
  above.length -= top.length;
  below.splice(0, bottom.length);
}

/** Beyond an edge with no wall, a line of spaces as long as the rows is a row of floor. */
function withOpenEdges(block: Block, layout: Layout): Block {
  const [{ rows }, { lines }] = [block, layout];
  const beyond = (edge: SymbolRow, step: number): SymbolRow[] => {
    const found: SymbolRow[] = [];
    const length = Math.max(edge.symbols.length, typedText(lines, edge.line).length);
    for (let line = edge.line + step; line >= 0 && line < lines.count; line += step) {
      if (!lines.isBlank(line) || lines.rawLength(line) < length) break;
      found.push(blankRow(lines, line));
    }
    const isWall = found.length > 0 && isClosed(edge, layout) &&
      edge.symbols.length - indentOf(edge) >= widest(rows) - leastIndent(rows) - 1;
    return isWall ? [] : found;
  };
  const [above, below] = [beyond(rows[0], -1), beyond(rows[rows.length - 1], 1)];
  return { ...block, rows: [...above.reverse(), ...rows, ...below] };
}

/** How many of the lines after a maze are its own ends: two right under it, and then a blank. */
function endsBelow(last: SymbolRow, [first, second, next]: ClassedLine[], lines: Lines): number {
  const isUnder = (entry: ClassedLine | undefined, distance: number): boolean =>
    entry?.kind === "header" && entry.row.line === last.line + distance &&
    /\d\D+\d/.test(shortText(lines, entry.row.line));
  return isUnder(first, 1) && isUnder(second, 2) && next.row.line > last.line + 3 ? 2 : 0;
}

/** Lines from one row to the next: 2 in a file with a blank line after every row. */
function usualSpacing(entries: readonly ClassedLine[], { lines, isHeaded }: Layout): number {
  // A header may sit right on the first row, unless the blank lines are rows of typed spaces.
  const isSpaced = ({ row: { line }, kind }: ClassedLine, at: number): boolean =>
    at === 0 || line - entries[at - 1].row.line > 1 ||
    (kind === "row" && entries[at - 1].kind !== "row" && entries.length > at + LEAST_IN_SERIES &&
      line + 1 < lines.count && lines.rawLength(line + 1) === 0);
  return !isHeaded && entries.length > 2 && entries.every(isSpaced) ? 2 : 1;
}

/** Whether a row could be a maze's top or bottom. Where one maze is marked, it has no doors. */
function isClosed({ symbols }: SymbolRow, { meanings, starts }: Layout): boolean {
  const drawn = symbols.subarray(symbols.findIndex((id) => id !== SPACE));
  const open = drawn.filter((id) => meanings[id] !== BLOCKED).length;
  return open === 0 || (starts !== 1 && open <= 2 && open < drawn.length / 3);
}

/** Whether a row reaches across the one beside it, as a border does and a stub of wall does not. */
function spans(row: SymbolRow, beside: SymbolRow): boolean {
  const [from, to] = [indentOf(row), row.symbols.length];
  return to - from >= 3 && from <= indentOf(beside) && to >= beside.symbols.length &&
    beside.symbols.length > 0;
}

/** Fewer rows may be as many as the next ones by chance. */
const LEAST_IN_SERIES = 4;

/** Whether the blank lines between a block and the next rows lie between two mazes. */
function partsMazes({ rows, hasStart }: Block, { entries, at, layout }: Seam): boolean {
  const [last, next, second] = [rows[rows.length - 1], entries[at].row, entries[at + 1]?.row];
  if (rows.length < 2 || !second) return false;
  const areClosed = isClosed(last, layout) && isClosed(next, layout);
  if (layout.spaceIsFloor) {
    return areClosed && spans(rows[0], rows[1]) && spans(last, rows[rows.length - 2]) &&
      spans(next, second);
  }
  const follow = (length: number): boolean =>
    entries[at + length - 1]?.kind === "row" &&
    entries[at + length - 1].row.line === next.line + length - 1;
  const areAsMany = layout.starts !== 1 && rows.length >= LEAST_IN_SERIES && follow(rows.length) &&
    !follow(rows.length + 1);
  const width = next.symbols.length;
  return areClosed || areAsMany || hasStart ||
    (width !== last.symbols.length && width === second.symbols.length);
}

function addBlankLines(block: Block, until: number, { lines, spaceIsFloor }: Layout): void {
  for (let line = block.rows[block.rows.length - 1].line + 1; line < until; line++) {
    if (!spaceIsFloor) block.blanks.push(line);
    else block.rows.push(blankRow(lines, line));
  }
}

const NOTHING = new Uint8Array(0);

function blankRow(lines: Lines, line: number): SymbolRow {
  return { line, symbols: NOTHING, place: (x) => lines.place(line, x + 1) };
}
