// A first look at a file's symbols. The mazes must be found before the scorer can judge them.
import { SPACE } from "../../bytes.ts";
import { BLOCKED, OPEN, START, UNKNOWN } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { CLASSES, type ClassGrid } from "../infer/evidence.ts";
import { likeliestWalls } from "../infer/infer.ts";
import type { Layout } from "./blocks.ts";
import { typedText } from "./captions.ts";
import { Census } from "./census.ts";
import { GOALS, isUsualFloor, STARTS, TRAIL } from "./customs.ts";
import { priorsFor } from "./priors.ts";
import {
  gridOf,
  hasSpaceInside,
  leastIndent,
  type SymbolRow,
  usualWidth,
  widest,
  withoutFirst,
} from "./rows.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";
import { STROKES } from "./symbols.ts";

const SAMPLE_COLUMNS = 200;

export function layoutOf(sheet: Sheet, lines: Lines): Layout {
  const { symbols, strokes } = sheet.terrain;
  const rows = sheetRowsOf(sheet);
  const sample = rows.slice(0, SAMPLE_LINES);
  const indent = Math.min(leastIndent(sample), SAMPLE_COLUMNS);
  const drawn = sample.map((row) => withoutFirst(row, indent));
  const width = Math.min(usualWidth(drawn), SAMPLE_COLUMNS);
  const isUnbroken = rows[rows.length - 1].line - rows[0].line < rows.length;
  // Spaces that fill out a narrower maze would pass for the floor.
  const mayFill = isUnbroken || drawn.some(hasSpaceInside);
  const isOfNarrower = ({ symbols: { length } }: SymbolRow, y: number): boolean =>
    length < width && [y - 1, y + 1].some((y) => drawn[y]?.symbols.length === length);
  const seen = mayFill ? drawn : drawn.filter((row, y) => !isOfNarrower(row, y));
  const grid = classesOf(seen, Math.max(1, width), sheet);
  const census = new Census(grid, symbols);
  const { counts } = census;
  const priors = priorsFor(census, { isOwnLayout: sheet.isOwnLayout });
  const walls = likeliestWalls(grid, priors, counts);

  const open = census.ids.filter((id) => !walls.includes(id));
  const isTrail = (id: number): boolean => TRAIL.test(symbols.textOf(id)) && counts[id] > 2;
  const liesOnSpaces = (id: number): boolean =>
    counts[SPACE] > 0 && (isTrail(id) || GOALS.includes(symbols.textOf(id)));
  const isFloor = (id: number): boolean =>
    isUsualFloor(symbols.textOf(id)) || symbols.given.get(id) === OPEN ||
    (id === open[0] && counts[id] > 2 && !liesOnSpaces(id));
  const meanings = new Uint8Array(CLASSES).fill(UNKNOWN);
  for (const id of open) if (isFloor(id) || isTrail(id)) meanings[id] = OPEN;
  for (const id of walls) meanings[id] = BLOCKED;
  if (walls.includes(STROKES)) strokes?.forEach((traits, id) => traits && (meanings[id] = BLOCKED));
  const start = priors.pairs?.map(([start]) => start).find((id) => open.includes(id)) ??
    open.find((id) => STARTS.includes(symbols.textOf(id)));
  if (start !== undefined) meanings[start] = START;
  for (const [id, meaning] of symbols.given) meanings[id] = meaning;

  const hasFloorSymbol = open.some((id) =>
    id !== SPACE && isFloor(id) && (counts[id] > 1 || counts[SPACE] < 8)
  );
  // A game's board may have open bays to both sides, of which only the left ones are typed.
  const hasBays = (): boolean =>
    drawn.some(({ symbols }) => symbols[0] === SPACE) && census.board?.isMirrored === true;
  const isTypedOut = (): boolean =>
    sample.some(({ symbols }) => symbols.length < widest(sample)) &&
    sample.every(({ line }) => typedText(lines, line).length === widest(sample));
  const spaceIsFloor = symbols.given.has(SPACE)
    ? symbols.given.get(SPACE) === OPEN
    : sheet.isMatrix
    ? !hasFloorSymbol && sample.some((row) => row.symbols.includes(SPACE))
    : !hasFloorSymbol || rows.some(hasSpaceInside) || isTypedOut() || hasBays();
  if (!symbols.given.has(SPACE)) meanings[SPACE] = spaceIsFloor ? OPEN : UNKNOWN;
  // The starts only help to part mazes, and rows with nothing between them are one.
  const mark = isUnbroken ? -1 : meanings.indexOf(START);
  const starts = mark < 0 ? 0 : rows.filter((row) => row.symbols.includes(mark)).length;
  const hasUsualFloor = !spaceIsFloor &&
    open.some((id) => id !== SPACE && isUsualFloor(symbols.textOf(id)));
  return { ...sheet, lines, meanings, strokes, spaceIsFloor, hasUsualFloor, starts };
}

/** Rows as the scorer takes them. The strokes that the legend leaves unnamed are one class. */
export function classesOf(
  rows: readonly SymbolRow[],
  width: number,
  { terrain }: Sheet,
): ClassGrid {
  const grid = gridOf(rows, width);
  const { strokes, symbols: { given, legend } } = terrain;
  if (!strokes || legend.wall) return grid;
  return {
    ...grid,
    classes: grid.classes.map((id) => strokes[id] && !given.has(id) ? STROKES : id),
  };
}
