import { utf8 } from "../bytes.ts";
import { Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { decodeText } from "../encoding.ts";
import { fileError, TaulerError } from "../error.ts";
import { indexAt, isInside, isPosition, type Position } from "../geometry.ts";
import { isCount } from "../json_values.ts";
import { MAX_LINE_BYTES } from "../limits.ts";
import { type Minefield, requireFieldSize, requireMinefield } from "../minefield/minefield.ts";
import { readLines } from "../text.ts";
import { type ActionLog, packLog, unpackLog } from "./action_log.ts";
import {
  type GameDetails,
  parseFields,
  readDetails,
  type Refuse,
  SAVE_VERSION,
} from "./details.ts";

const FORMAT = "tauler-mines-save";

/** A minefield game in progress. Cells are row-by-row indexes. */
export interface MinesSave {
  /** The field, mines and all. */
  readonly field: Minefield;
  /** The cells that have been stepped on. */
  readonly visited: ReadonlySet<number>;
  /** The cells that have a flag. */
  readonly flags: ReadonlySet<number>;
  /** Where the player stands. */
  readonly position: Position;
  /** The moves so far. */
  readonly moves: number;
  /** What the history needs. */
  readonly details: GameDetails;
  /** The actions so far. Older saves have none. */
  readonly log?: ActionLog;
}

const [CLEAR, MINE, VISITED, FLAGGED_CLEAR, FLAGGED_MINE] = ".HofF";
const ROW = /^[.HofF]*$/;

/** A saved minefield game, as one line of JSON. */
export function writeMinesSave(save: MinesSave): Uint8Array {
  requireMinefield(save.field);
  const { field: { width, height, mines, entry, exit }, visited, flags, position, moves } = save;
  const letterAt = (cell: number): string => {
    if (flags.has(cell)) return mines[cell] ? FLAGGED_MINE : FLAGGED_CLEAR;
    return mines[cell] ? MINE : visited.has(cell) ? VISITED : CLEAR;
  };
  const rows = Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => letterAt(y * width + x)).join(""),
  );
  const head = { format: FORMAT, version: SAVE_VERSION, game: "mines", ...save.details };
  const state = { moves, position, width, height, entry, exit, rows, log: packLog(save.log) };
  return utf8(`${JSON.stringify({ ...head, ...state })}\n`);
}

function readCells(
  rows: unknown,
  layout: Omit<Minefield, "mines">,
  refuse: Refuse,
): Pick<MinesSave, "field" | "visited" | "flags"> {
  const { width, height } = layout;
  requireFieldSize(layout);
  const isRow = (row: unknown): boolean =>
    typeof row === "string" && row.length === width && ROW.test(row);
  if (!Array.isArray(rows) || rows.length !== height || !rows.every(isRow)) {
    return refuse(`its "rows" are not ${height} rows of ${width} cells`);
  }
  const letters = rows.join("");
  const field = { ...layout, mines: new Uint8Array(letters.length) };
  const [visited, flags] = [new Set<number>(), new Set<number>()];
  for (let cell = 0; cell < letters.length; cell++) {
    const letter = letters[cell];
    if (letter === MINE || letter === FLAGGED_MINE) field.mines[cell] = 1;
    if (letter === FLAGGED_CLEAR || letter === FLAGGED_MINE) flags.add(cell);
    if (letter === VISITED) visited.add(cell);
  }
  requireMinefield(field);
  return { field, visited, flags };
}

/** Reads a saved minefield game. Throws if it is damaged. */
export function readMinesSave(
  bytes: Uint8Array,
  { file = "-" }: { readonly file?: string } = {},
): MinesSave {
  const refuse: Refuse = (problem) => {
    const reporter = new Reporter(file);
    reporter.error("bad-save", () => ({
      ...WHOLE_FILE,
      message: `this is not a whole saved minefield game: ${problem}`,
      mend: "name the right file with --save, or start a new game",
    }));
    throw fileError(reporter.diagnostics());
  };
  if (bytes.length > MAX_LINE_BYTES) refuse("it is far larger than any save");
  const fields = parseFields(decodeText(readLines(bytes).bytes), file, refuse);
  if (fields.format !== FORMAT) refuse(`its "format" is not "${FORMAT}"`);
  const { width, height, entry, exit, rows, position, moves } = fields;
  let cells: ReturnType<typeof readCells>;
  try {
    cells = readCells(rows, { width, height, entry, exit } as Omit<Minefield, "mines">, refuse);
  } catch (error) {
    // The field's own checks blame a caller, but here the file is at fault.
    if (error instanceof TaulerError && error.fault === "usage") refuse(error.message);
    throw error;
  }
  const { field, visited } = cells;
  if (
    !isPosition(position) || !isInside(field, position) || !visited.has(indexAt(field, position))
  ) {
    return refuse('its "position" is not a visited cell');
  }
  if (!isCount(moves)) return refuse('its "moves" is not a whole number');
  const details = readDetails(fields, refuse);
  return { ...cells, position, moves, details, ...unpackLog(fields.log) };
}
