import { looksLikeCarambola } from "../../carambola/sniff.ts";
import type { Position } from "../../geometry.ts";
import { writeLettered } from "../../lettered/write.ts";
import { looksLikeMinefield } from "../../minefield/sniff.ts";
import type { Lines } from "../../text.ts";
import {
  endMarks,
  type MazeSource,
  type NamedMaze,
  type ReadMazeOptions,
  type WriteContext,
} from "../codec.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import type { MazeLevel } from "../maze.ts";
import { shortText } from "./captions.ts";
import { classified } from "./classify.ts";
import { looksLikeOtherData } from "./other_data.ts";
import { readSheets } from "./read_sheet.ts";
import { characterRow } from "./rows.ts";
import { withoutRulers } from "./rulers.ts";
import { looksLikeMaze, type Sheet, sheetRowsOf, tooManyRows } from "./sheet.ts";
import { Symbols } from "./symbols.ts";
import { tidied } from "./tidy.ts";

function sheetOf({ lines }: MazeSource, { legend }: ReadMazeOptions, most?: number): Sheet {
  const symbols = new Symbols(legend);
  const cut = filledLines(lines, most).map((line) => characterRow(lines, line, symbols));
  const unruled = withoutRulers(cut, lines);
  const notes = unruled ? ["the numbers of the rows and columns are left out"] : [];
  return tidied({ ...classified(lines, unruled ?? cut, symbols), notes });
}

export function recognises(source: MazeSource, options: ReadMazeOptions): boolean {
  const { lines } = source;
  if (!options.legend && (looksLikeMinefield(lines) || looksLikeOtherData(lines))) return false;
  if (looksLikeCarambola(lines)) return false;
  const sheet = sheetOf(source, options, SAMPLE_LINES);
  return !isTable(sheet, lines) && looksLikeMaze(sheet, lines);
}

/** A table of numbers that is no matrix is no grid either. */
function isTable(sheet: Sheet, lines: Lines): boolean {
  const rows = sheet.isHeaded ? sheetRowsOf(sheet) : sheet.entries.map(({ row }) => row);
  const texts = rows.map(({ line }) => shortText(lines, line));
  const { hasDigits, common, symbols } = sheet.terrain;
  if (symbols.given.size > 0) return false;
  if (texts.length > 2 && texts.every((text) => /^\d\d?( \d)+$/.test(text))) return true;
  const isDrawn = (common.length === 1 && texts.some(({ length }) => length > 8)) ||
    common.some((id) => /[^\d,;]/.test(symbols.textOf(id)));
  return hasDigits && !isDrawn &&
    texts.slice(1).some((text) => /[2-9][\s,;]+\d|\d[\s,;]+[2-9]/.test(text)) &&
    !texts.some((text) => /(\d)\1{3}/.test(text));
}

export function read(source: MazeSource, options: ReadMazeOptions): MazeLevel[] {
  return tooManyRows(source, source.lines.count) ??
    readSheets(source, [sheetOf(source, options)], options);
}

export function write({ maze }: NamedMaze, { route }: WriteContext): Uint8Array {
  const trail = route.map((tile): [Position, string] => [tile, "+"]);
  return writeLettered({ ...maze, cells: maze.tiles }, {
    letters: ".#",
    marks: [...trail, ...endMarks(maze, { start: "S", goal: "E" })],
  });
}
