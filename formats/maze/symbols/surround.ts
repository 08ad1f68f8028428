// What people write round a maze: remarks, and labels for its doors.
import { SPACE } from "../../bytes.ts";
import { commonest } from "../../commonest.ts";
import type { Position } from "../../geometry.ts";
import type { Block, Layout } from "./blocks.ts";
import { shortText } from "./captions.ts";
import { GOAL_WORD, START_WORD } from "./customs.ts";
import { indentOf, type SymbolRow, usualWidth } from "./rows.ts";
import { isWallRow, withoutStrayLines } from "./stray_lines.ts";

/** A word or an arrow outside the wall. */
export interface DoorLabel {
  readonly isStart: boolean;
  /** Where it is, as shares of the maze's width and height. */
  readonly at: Position;
}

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
  const trimmed = withoutStrayLines(block, layout);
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

/** Cuts off the words, arrows and numbers to the left and right of a maze that has a wall at its foot. */
function withoutAsides(
  rows: SymbolRow[],
  layout: Layout,
): { rows: SymbolRow[]; labels: DoorLabel[] } {
  const foot = rows[rows.length - 1];
  // The foot shows where the sides are, unless it has a label itself.
  const isLabelled = /[a-z]{3}/i.test(shortText(layout.lines, foot.line).replace(/(.)\1+/g, " "));
  const sides = isLabelled ? rows : [foot];
  const left = commonest(sides.map(indentOf));
  const right = usualWidth(sides);
  const uncut = { rows, labels: [] };
  const juts = (row: SymbolRow): boolean => row.symbols.length > right || indentOf(row) < left;
  if (rows.length < 3 || !rows.some(juts) || !isWallRow(foot, rows, layout)) return uncut;
  const labels: DoorLabel[] = [];
  // More than the two ends may stand outside the wall only to count the rows.
  const mayBeNumbered = rows.filter(juts).length > 2;
  for (const [y, row] of rows.entries()) {
    if (!juts(row)) continue;
    const text = [...shortText(layout.lines, row.line).trimEnd()];
    if (text.length !== row.symbols.length) return uncut;
    const asides = { left: text.slice(0, left).join(""), right: text.slice(right).join("") };
    for (const side of ["left", "right"] as const) {
      const found = labelIn(asides[side], side, [Number(side === "right"), y / rows.length]);
      const isRemark = side === "right" && /^ {2}.*[a-z]{3}/i.test(asides.right) &&
        !/(\w)\1\1/.test(asides.right);
      const isNumber = mayBeNumbered && /^ *\d+ *$/.test(asides[side]) && layout.strokes !== null;
      if (found.length === 0 && !isRemark && !isNumber && asides[side].trim() !== "") return uncut;
      labels.push(...found);
    }
  }
  const cut = ({ symbols, ...row }: SymbolRow): SymbolRow => {
    const end = symbols.subarray(0, right).findLastIndex((id) => id !== SPACE) + 1;
    return { ...row, symbols: symbols.subarray(left, end), place: (x) => row.place(x + left) };
  };
  return { rows: rows.map(cut), labels };
}
