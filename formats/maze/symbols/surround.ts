// What people write round a maze in the maze's own symbols: stray lines, remarks, labels for doors.
import { SPACE } from "../../bytes.ts";
import { commonest } from "../../commonest.ts";
import type { Position } from "../../geometry.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import type { Block, Layout } from "./blocks.ts";
import { shortText } from "./captions.ts";
import { ARROW, GOAL_WORD, START_WORD, TRAIL } from "./customs.ts";
import { indentOf, symbolCounts, type SymbolRow } from "./rows.ts";
import { occurring } from "./symbols.ts";

/** A word or an arrow outside the wall. */
export interface DoorLabel {
  readonly isStart: boolean;
  /** Where it is, as shares of the maze's width and height. */
  readonly at: Position;
}

/** Fewer rows, or shorter ones, are too few to tell a stray one from. */
const [LEAST_ROWS, LEAST_WIDTH] = [3, 4];
/** A start and a goal. */
const MOST_MARKS = 2;
const LONGEST_LABEL = 16;
/** For each side, the arrows that point in and out. */
const ARROWS = {
  top: [/^[|]?[vV↓]$/, /^[\^↑]$/],
  bottom: [/^[\^↑]$/, /^[vV↓]$/],
  left: [/^[-=]*[>→]+$/, /^[<←]+[-=]*$/],
  right: [/^[<←]+[-=]*$/, /^[-=]*[>→]+$/],
} as const;

/** A block without what lies round its maze, and the labels that were among that. */
export function withoutSurround(block: Block, layout: Layout): Block & { labels: DoorLabel[] } {
  const trimmed = withoutStrays(block, layout);
  const { rows, labels } = withoutAsides(trimmed.rows, layout);
  const [top, bottom] = [rows[0], rows[rows.length - 1]];
  const over = (line: number, side: "top" | "bottom"): DoorLabel[] => {
    const text = [...trimmed.above, ...trimmed.below].includes(line)
      ? shortText(layout.lines, line)
      : "";
    const x = (text.search(/\S/) - indentOf(top)) / top.symbols.length;
    return labelIn(text, side, [x, side === "top" ? 0 : 1]);
  };
  const beyond = [...over(top.line - 1, "top"), ...over(bottom.line + 1, "bottom")];
  return { ...trimmed, rows, labels: [...labels, ...beyond] };
}

function labelIn(text: string, side: keyof typeof ARROWS, at: Position): DoorLabel[] {
  const label = text.trim();
  if (label.length > LONGEST_LABEL || /[\d:]|= /.test(label)) return [];
  const [inwards, outwards] = ARROWS[side];
  const isGoal = GOAL_WORD.test(label) || /\bout\b/i.test(label) || outwards.test(label);
  const isStart = START_WORD.test(label) || /\bin\b/i.test(label) || inwards.test(label);
  return isStart === isGoal ? [] : [{ isStart, at }];
}

/** How many of some symbols have a meaning. */
function countOf(symbols: Uint8Array, meaning: number, { meanings }: Layout): number {
  return symbols.reduce((sum, id) => sum + Number(meanings[id] === meaning), 0);
}

function inkOf({ symbols }: SymbolRow): Uint8Array {
  return symbols.filter((id) => id !== SPACE);
}

/** Whether a row is mostly wall, from the indent of some rows to their usual end. */
function isWallRow(row: SymbolRow, rows: readonly SymbolRow[], layout: Layout): boolean {
  const sample = rows.slice(0, SAMPLE_LINES);
  const span = commonest(sample.map(({ symbols }) => symbols.length)) -
    commonest(sample.map(indentOf));
  return span >= LEAST_WIDTH && countOf(row.symbols, BLOCKED, layout) >= span * 2 / 3;
}

/** Whether rows have a wall above, below and to the west, but for a door or two. */
function isWalled(rows: readonly SymbolRow[], layout: Layout): boolean {
  const west = indentOf(rows[rows.length - 1]);
  const gaps = rows.filter(({ symbols }) => (symbols[west] ?? SPACE) === SPACE).length;
  return gaps <= Math.min(2, rows.length / 4) &&
    [rows[0], rows[rows.length - 1]].every((row) => isWallRow(row, rows, layout));
}

/** Moves the lines that are unlike the rows, above and below them, to the captions. */
function withoutStrays(block: Block, layout: Layout): Block {
  const { rows } = block;
  const sample = rows.slice(0, SAMPLE_LINES);
  const width = commonest(sample.map(({ symbols }) => symbols.length));
  const isFull = (row?: SymbolRow): boolean => row?.symbols.length === width;
  if (width < LEAST_WIDTH || (isFull(rows[0]) && isFull(rows.at(-1)))) return block;
  // A first look may have taken the letters of a stray line for a wall along that edge.
  const counts = symbolCounts(sample.filter(isFull));
  const is = (meaning: number, id: number): boolean =>
    layout.meanings[id] === meaning && counts[id] > 0;
  const isGround = (row: SymbolRow): boolean => {
    const ink = inkOf(row);
    return ink.filter((id) => is(BLOCKED, id) || is(OPEN, id)).length > ink.length / 2;
  };
  const isDrawn = (row: SymbolRow): boolean =>
    isFull(row) || (row.symbols.length > width / 2 && isGround(row));
  const [first, last] = [rows.findIndex(isDrawn), rows.findLastIndex(isDrawn)];
  if (last - first + 1 < LEAST_ROWS) return block;
  const body = rows.slice(first, last + 1);

  const areStray = (outer: readonly SymbolRow[], edge: SymbolRow): boolean => {
    if (!layout.spaceIsFloor) {
      // A piece of a row is damage, unless a wall or a blank line shuts it out.
      return !outer.some(isGround) || countOf(edge.symbols, OPEN, layout) === 0 ||
        outer.every(({ line }) => Math.abs(line - edge.line) > 1);
    }
    // Outside a wall there may be more wall, a route, or an end before its door.
    const isInBody = (id: number): boolean => body.some(({ symbols }) => symbols.includes(id));
    const inked = symbolCounts(outer);
    const ink = occurring(inked).filter((id) => id !== SPACE && !is(BLOCKED, id));
    const isTrail = (id: number): boolean => TRAIL.test(String.fromCharCode(id));
    const isEnd = (id: number): boolean =>
      inked[id] === 1 && layout.meanings[id] !== OPEN && !ARROW.test(String.fromCharCode(id)) &&
      !isInBody(id);
    const others = ink.filter((id) => !isTrail(id) || !(isInBody(id) || ink.some(isEnd)));
    return isWalled(body, layout) &&
      (others.length > MOST_MARKS || !others.every(isEnd));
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

/** Cuts off the words and arrows to the left and right of a maze that has a wall at its foot. */
function withoutAsides(
  rows: SymbolRow[],
  layout: Layout,
): { rows: SymbolRow[]; labels: DoorLabel[] } {
  const foot = rows[rows.length - 1];
  const [left, right] = [indentOf(foot), foot.symbols.length];
  const uncut = { rows, labels: [] };
  const juts = (row: SymbolRow): boolean => row.symbols.length > right || indentOf(row) < left;
  if (rows.length < LEAST_ROWS || !rows.some(juts) || !isWallRow(foot, rows, layout)) return uncut;
  const labels: DoorLabel[] = [];
  for (const [y, row] of rows.entries()) {
    if (!juts(row)) continue;
    const text = [...shortText(layout.lines, row.line).trimEnd()];
    if (text.length !== row.symbols.length) return uncut;
    const asides = { left: text.slice(0, left).join(""), right: text.slice(right).join("") };
    for (const side of ["left", "right"] as const) {
      const found = labelIn(asides[side], side, [Number(side === "right"), y / rows.length]);
      const isRemark = side === "right" && /^ {2}.*[a-z]{3}/i.test(asides.right) &&
        !/(\w)\1\1/.test(asides.right);
      if (found.length === 0 && !isRemark && asides[side].trim() !== "") return uncut;
      labels.push(...found);
    }
  }
  const cut = ({ symbols, ...row }: SymbolRow): SymbolRow => {
    const end = symbols.subarray(0, right).findLastIndex((id) => id !== SPACE) + 1;
    return { ...row, symbols: symbols.subarray(left, end), place: (x) => row.place(x + left) };
  };
  return { rows: rows.map(cut), labels };
}
