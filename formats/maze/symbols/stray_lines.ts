// Lines above and below a maze that are in the maze's own symbols, and yet no rows of it.
import { SPACE } from "../../bytes.ts";
import { commonest } from "../../commonest.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import type { Block, Layout } from "./blocks.ts";
import { ARROW, END_MARKS, GOALS, TRAIL } from "./customs.ts";
import { indentOf, leastIndent, symbolCounts, type SymbolRow, usualWidth, widest } from "./rows.ts";
import { occurring } from "./symbols.ts";

/** Fewer rows, or shorter ones, are too few to tell a stray one from. */
const [LEAST_ROWS, LEAST_WIDTH] = [3, 4];
/** A start and a goal. */
const MOST_MARKS = 2;

/** Moves the lines that are unlike the rows, above and below them, to the captions. */
export function withoutStrayLines(block: Block, layout: Layout): Block {
  const { rows } = block;
  const sample = rows.slice(0, SAMPLE_LINES);
  const width = usualWidth(sample);
  const isFull = (row?: SymbolRow): boolean => row?.symbols.length === width;
  if (layout.isHeaded || width < LEAST_WIDTH || (isFull(rows[0]) && isFull(rows.at(-1)))) {
    return block;
  }
  // A first look may have taken the letters of a stray line for a wall along that edge.
  const counts = symbolCounts(sample.filter(isFull));
  const is = (meaning: number, id: number): boolean =>
    layout.meanings[id] === meaning && counts[id] > 0;
  const isGround = ({ symbols }: SymbolRow): boolean => {
    const ink = symbols.filter((id) => id !== SPACE);
    return ink.filter((id) => is(BLOCKED, id) || is(OPEN, id)).length > ink.length / 2;
  };
  const isDrawn = (row: SymbolRow): boolean =>
    isFull(row) || (row.symbols.length > width / 2 && isGround(row));
  const [first, last] = [rows.findIndex(isDrawn), rows.findLastIndex(isDrawn)];
  if (last - first + 1 < LEAST_ROWS) return block;
  const body = rows.slice(first, last + 1);

  const inBody = symbolCounts(body.slice(0, SAMPLE_LINES));
  const isInBody = (id: number): boolean => inBody[id] > 0;
  const areStray = (outer: readonly SymbolRow[], edge: SymbolRow): boolean => {
    if (layout.spaceIsFloor) {
      const counts = symbolCounts(outer);
      const ink = occurring(counts).filter((id) => id !== SPACE && !is(BLOCKED, id));
      const isMark = (id: number): boolean =>
        isInBody(id) || END_MARKS.has(String.fromCharCode(id)) ||
        (counts[id] === 1 && !ARROW.test(String.fromCharCode(id)) && ink.length <= MOST_MARKS);
      const areRows = gapsIn(edge, body, layout) > 1 && ink.every(isMark);
      return !areRows && isWalled(body, layout) &&
        !mayLieOutside({ ink, counts }, isInBody, layout);
    }
    // A piece of a row is damage, unless a wall or a blank line shuts it out.
    return !outer.some(isGround) || edge.symbols.every((id) => layout.meanings[id] !== OPEN) ||
      outer.every(({ line }) => Math.abs(line - edge.line) > 1);
  };
  const [above, below] = [rows.slice(0, first), rows.slice(last + 1)];
  const [cutsAbove, cutsBelow] = [areStray(above, body[0]), areStray(below, rows[last])];
  const linesOf = (some: readonly SymbolRow[]): number[] =>
    some.filter(({ symbols }) => symbols.length > 0).map(({ line }) => line);
  const kept = rows.slice(cutsAbove ? first : 0, cutsBelow ? last + 1 : undefined);
  return {
    ...block,
    rows: kept,
    above: cutsAbove ? [...block.above, ...linesOf(above)] : block.above,
    below: cutsBelow ? [...linesOf(below), ...block.below] : block.below,
    blanks: block.blanks.filter((line) => line > kept[0].line && line < kept.at(-1)!.line),
  };
}

/** How many stretches with no wall a row has, across the width of some rows. */
function gapsIn({ symbols }: SymbolRow, rows: readonly SymbolRow[], { meanings }: Layout): number {
  const isWall = (x: number): boolean => meanings[symbols[x]] === BLOCKED;
  let gaps = 0;
  for (let from = leastIndent(rows), to = widest(rows), x = from; x < to; x++) {
    if (!isWall(x) && (x === from || isWall(x - 1))) gaps++;
  }
  return gaps;
}

/** Whether some symbols may belong to a maze from outside its wall, as a route or an end does. */
function mayLieOutside(
  { ink, counts }: { ink: readonly number[]; counts: Uint32Array },
  isInBody: (id: number) => boolean,
  { meanings }: Layout,
): boolean {
  const isGoal = (id: number): boolean => GOALS.includes(String.fromCharCode(id));
  const isEnd = (id: number): boolean =>
    (counts[id] === 1 || isGoal(id)) && meanings[id] !== OPEN &&
    !ARROW.test(String.fromCharCode(id)) && !isInBody(id);
  const isRoute = (id: number): boolean =>
    TRAIL.test(String.fromCharCode(id)) && (isInBody(id) || ink.some(isEnd));
  const marks = ink.filter((id) => !isRoute(id));
  // A goal that the maze has too is a label, unless it stands beside the start.
  const hasStart = marks.some((id) => isEnd(id) && !isGoal(id));
  return marks.length <= MOST_MARKS &&
    marks.every((id) => isEnd(id) || (isGoal(id) && hasStart));
}

/** Whether a row is mostly wall, from the indent of some rows to their usual end. */
export function isWallRow(row: SymbolRow, rows: readonly SymbolRow[], layout: Layout): boolean {
  const sample = rows.slice(0, SAMPLE_LINES);
  const least = Math.min(LEAST_WIDTH, widest(sample) - leastIndent(sample));
  const span = Math.max(least, usualWidth(sample) - commonest(sample.map(indentOf)));
  const walls = row.symbols.filter((id) => id !== SPACE && layout.meanings[id] !== OPEN).length;
  return walls >= span * 2 / 3;
}

/** Whether rows have a wall above, below and to the west, but for a door or two. */
export function isWalled(rows: readonly SymbolRow[], layout: Layout): boolean {
  const west = commonest(rows.slice(0, SAMPLE_LINES).map(indentOf));
  const gaps = rows.filter(({ symbols }) => (symbols[west] ?? SPACE) === SPACE).length;
  return gaps <= (rows.length < 8 ? 1 : 2) && gaps < rows.length / 2 &&
    [rows[0], rows[rows.length - 1]].every((row) => isWallRow(row, rows, layout));
}
