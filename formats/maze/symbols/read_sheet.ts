import { type Place, Reporter } from "../../diagnostic.ts";
import { indexAt, type Position } from "../../geometry.ts";
import { UNKNOWN } from "../../lettered/alphabet.ts";
import { count } from "../../wording.ts";
import type { MazeSource, ReadMazeOptions } from "../codec.ts";
import { reportSurplusEnds } from "../end_reports.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import type { ClassGrid, Priors } from "../infer/evidence.ts";
import { levelOf, shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import { CELLS, endsOf, placingsOf, type StatedEnds } from "../stated_ends.ts";
import { type Block, type Layout, rowBlockOf, splitBlocks } from "./blocks.ts";
import { formOf, headersOf, readCaptions, shortText, titleOf } from "./captions.ts";
import { Census } from "./census.ts";
import { hasRomanceName } from "./customs.ts";
import { settleEnds } from "./ends.ts";
import { keyFor, type SymbolKey } from "./key.ts";
import { classesOf, layoutOf } from "./layout.ts";
import { applyLegendLines } from "./legend_lines.ts";
import { usualWidth, widest } from "./rows.ts";
import { shapeOf } from "./shape.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";
import { withoutSurround } from "./surround.ts";
import { readTiles } from "./tiles.ts";

/** A few symbols may look like a maze by chance, among this many times their lines of other data. */
const [MOST_IN_SCRAP, SCRAP_AMONG] = [64, 3];

/** The mazes on a file's sheets. There are none if nothing there looks like one, or insists on it. */
export function readSheets(
  source: MazeSource,
  sheets: readonly Sheet[],
  { from, legend }: ReadMazeOptions,
): MazeLevel[] {
  const isInsisted = from !== undefined || legend !== undefined;
  let hasMaze = false;
  let [rows, symbols] = [0, 0];
  const levels: MazeLevel[] = [];
  const others: number[] = [];
  for (const sheet of sheets.filter((sheet) => widest(sheetRowsOf(sheet)) > 0)) {
    const reader = new SheetReader(source, sheet);
    const blocks = reader.blocks();
    for (const block of blocks) {
      const level = reader.read(block, new Reporter(source.file, levels.length + 1));
      hasMaze ||= reader.wasMaze;
      // A block in other symbols, such as a printed route, is no level.
      if (reader.wasMaze || isInsisted || reader.isInSeries(block, blocks)) {
        levels.push(level);
        rows += block.rows.length;
        symbols += block.rows.length * widest(block.rows);
      } else for (const { line } of block.rows) others.push(line);
    }
  }
  const lines = sheets.reduce((sum, { entries }) => sum + entries.length, 0);
  const isScrap = symbols < MOST_IN_SCRAP && lines > SCRAP_AMONG * rows && others.length > 0;
  if (!isInsisted && (!hasMaze || isScrap)) return [];
  return levels.map((level, at) =>
    at > 0 ? level : { ...level, notes: [...level.notes, ...skippedNote(others)] }
  );
}

class SheetReader {
  /** Whether the last block that was read looks like a maze, sound or damaged. */
  wasMaze = false;
  readonly #hasLegendLines: boolean;
  readonly #layout: Layout;
  /** Mazes that have the same symbols use them alike, so one verdict serves for all. */
  readonly #keys = new Map<string, SymbolKey>();

  constructor(readonly source: MazeSource, readonly sheet: Sheet) {
    this.#hasLegendLines = applyLegendLines(sheet, source.lines);
    this.#layout = layoutOf(sheet, source.lines);
  }

  blocks(): Block[] {
    const { sheet } = this;
    if (!sheet.isOneMaze) return splitBlocks(sheet.entries, this.#layout);
    return [{ ...rowBlockOf(sheetRowsOf(sheet)), ...sheet.captions }];
  }

  /** Whether a block is in the mazes' symbols, and is either tall enough or headed like another. */
  isInSeries(block: Block, [first, second]: readonly Block[]): boolean {
    const { sheet: { isHeaded }, source: { lines } } = this;
    const [heading, other] = [block, block === first ? second : first]
      .map((each) => each?.above.map((line) => formOf(shortText(lines, line))).join());
    const isStrange = (id: number): boolean => this.#layout.meanings[id] === UNKNOWN;
    const known = block.rows.filter(({ symbols }) =>
      symbols.filter(isStrange).length < symbols.length / 5
    );
    const isKnown = known.length > block.rows.length / 2;
    return heading && heading === other ? isHeaded || isKnown : isKnown && block.rows.length > 2;
  }

  read(whole: Block, reporter: Reporter): MazeLevel {
    const { sheet, source: { lines } } = this;
    const { labels, ...block } = sheet.isOneMaze
      ? { ...whole, labels: [] }
      : withoutSurround(whole, this.#layout);
    const title = titleOf(lines, block);
    const name = sheet.name ?? title?.text ?? null;
    const [declared] = headersOf(lines, block);
    const header = declared?.from[0].line;
    const opening = (): Place =>
      header === undefined ? block.rows[0].place(0) : lines.place(header);
    const shape = shapeOf(block, this.#layout, reporter);
    const size = shape && { width: shape.width, height: shape.rows.length };
    // The header of a line drawing may count its characters, which are more than its tiles.
    const typed = [block.rows.length, widest(block.rows)];
    const countsTyped = this.#layout.strokes && size?.width !== typed[1] &&
      typed.every((side) => declared?.sides.includes(side));
    const above = block.above.filter((line) =>
      !countsTyped || !declared.from.some((each) => each.line === line)
    );
    const unit = shape?.isOnLattice && !countsTyped ? CELLS : undefined;
    const said = size && readCaptions({ ...block, above }, size, { lines, reporter, unit });
    if (!shape || !said) {
      this.wasMaze = this.#isDamagedMaze(block);
      return { ...shapeless(reporter, opening()), name };
    }

    const grid = classesOf(shape.rows, shape.width, sheet);
    const stated = sheet.ends ?? said.ends;
    const key = this.#keyFor(grid, stated, name);
    this.wasMaze = key.isMaze;
    if (key.rivals.length > 0) {
      const ways = key.rivals.length;
      const message = `this maze can be read in ${ways} ways, and its shape does not choose`;
      const mend = `pass ${key.rivals.join(" or ")}`;
      reporter.error("ambiguous-legend", () => ({ ...opening(), message, mend }));
      return { ...shapeless(reporter, opening()), name };
    }
    const locate = (tile?: Position): Place =>
      tile ? shape.rows[tile[1]].place(tile[0]) : opening();
    const { symbols } = sheet.terrain;
    const { warnings, ...board } = readTiles(grid, key, { symbols, locate, reporter });
    const { maze, starts, isStated, notes, ...findings } = settleEnds(board, stated, labels);
    reportSurplusEnds(reporter, locate, { starts, goals: maze.goals });
    const used = new Set([title?.line, ...said.sizeLines, ...isStated ? said.endLines : []]);
    const skipped = [...block.above, ...block.blanks, ...block.below]
      .filter((line) => !used.has(line));
    return levelOf(maze, reporter, {
      ...findings,
      name,
      warnings: [...shape.warnings ?? [], ...warnings],
      notes: [
        ...this.#hasLegendLines ? ["the file's own legend is followed"] : [],
        ...key.notes,
        ...sheet.notes ?? [],
        ...shape.notes,
        ...notes,
        ...skippedNote(skipped),
      ],
      assumed: { ...findings.assumed, reverseLegend: key.reverseLegend },
      locate,
    });
  }

  #keyFor(grid: ClassGrid, stated: StatedEnds | null, name: string | null): SymbolKey {
    const { sheet: { terrain: { symbols }, isOwnLayout }, source: { file } } = this;
    const census = new Census(grid, symbols);
    const kinds = census.ids.map((id) => census.counts[id] === 1 ? -id : id).sort().join();
    const known = this.#keys.get(kinds);
    if (known) return known;
    const key = keyFor(census, {
      isOwnLayout,
      isRomance: hasRomanceName(file, name),
      ends: stated ? endsOnOneClass(grid, stated) : undefined,
      statesEnds: Boolean(stated),
      spaceIsFloor: this.#layout.spaceIsFloor,
    });
    if (key.isMaze && key.rivals.length === 0) this.#keys.set(kinds, key);
    return key;
  }

  /** Rows with no sound shape deserve their reports if, filled out, they would be a maze. */
  #isDamagedMaze(block: Block): boolean {
    const rows = block.rows.slice(0, SAMPLE_LINES);
    const grid = classesOf(rows, Math.max(1, Math.min(SAMPLE_LINES, usualWidth(rows))), this.sheet);
    return keyFor(new Census(grid, this.sheet.terrain.symbols), { spaceIsFloor: true }).isMaze;
  }
}

/** The stated ends, if all ways to take their numbers that could be right agree on the floor. */
function endsOnOneClass(grid: ClassGrid, stated: StatedEnds): Priors["ends"] {
  const classAt = (end: Position): number => grid.classes[indexAt(grid, end)];
  const placings = placingsOf(stated, grid);
  const usual = placings.filter(({ base }) => base === stated.base);
  const pairs = (usual.length > 0 ? usual : placings).map(endsOf)
    .filter(([start, goal]) => goal && classAt(start) === classAt(goal));
  const [first] = pairs;
  return first && pairs.every(([start]) => classAt(start) === classAt(first[0]))
    ? [first[0], first[1]]
    : undefined;
}

function skippedNote(skipped: readonly number[]): string[] {
  if (skipped.length === 0) return [];
  const more = skipped.length > 1 ? ` and ${count(skipped.length - 1, "other")} are` : " is";
  return [`line ${skipped[0] + 1}${more} not part of the maze`];
}
