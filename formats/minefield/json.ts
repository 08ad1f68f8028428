import { utf8 } from "../bytes.ts";
import { type Place, Reporter } from "../diagnostic.ts";
import { decodeText } from "../encoding.ts";
import { isPosition, type Position, samePosition } from "../geometry.ts";
import { jsonEntries, type JsonEntry, type JsonKind } from "../json_entries.ts";
import { MAX_FIELD_CELLS } from "../limits.ts";
import { Lines } from "../text.ts";
import { countMines, type Minefield, type MinefieldLevel } from "./minefield.ts";
import { readField } from "./rows.ts";
import { writeMinefield } from "./write.ts";

const FORMAT = "tauler-minefield";
const VERSION = 1;

/** A minefield as `mines generate --to json` writes it. */
export interface MinefieldJson {
  /** What this is, among tauler's kinds of JSON. */
  readonly format: "tauler-minefield";
  /** The version of this layout. */
  readonly version: 1;
  /** Cells in a row. */
  readonly width: number;
  /** Cells in a column. */
  readonly height: number;
  /** How many mines there are. */
  readonly mines: number;
  /** The entry, as `[x, y]`. */
  readonly entry: readonly [number, number];
  /** The exit, as `[x, y]`. */
  readonly exit: readonly [number, number];
  /** The rows, in the letters of the text format. */
  readonly rows: readonly string[];
}

/**
 * A field as plain data. `readMinefields` reads it back from `JSON.stringify`, a field to a line.
 *
 * @example
 * ```ts
 * import { generateMinefield } from "@tauler/tauler";
 * import { minefieldToJson } from "@tauler/tauler/formats";
 *
 * const { rows } = minefieldToJson(generateMinefield({ seed: "1" }));
 * ```
 */
export function minefieldToJson(field: Minefield): MinefieldJson {
  const rows = decodeText(writeMinefield(field)).split("\n").slice(1, -1);
  const { width, height, entry, exit } = field;
  const mines = countMines(field);
  return { format: FORMAT, version: VERSION, width, height, mines, entry, exit, rows };
}

const FIELD_JSON: JsonKind = {
  version: VERSION,
  noun: "field",
  mend: "write one object for each field, as `tauler mines generate --to json` does",
};

/** The fields of a JSON file; none if all its objects are of another format. */
export function readFieldJson(lines: Lines, file: string): MinefieldLevel[] {
  const entries = jsonEntries(lines);
  const isOther = ({ text }: JsonEntry): boolean =>
    /"format"\s*:\s*"(?!tauler-minefield")/.test(text);
  if (entries.every(isOther)) return [];
  return entries.map((entry, at) => readEntry(entry, new Reporter(file, at + 1)));
}

function readEntry(entry: JsonEntry, reporter: Reporter): MinefieldLevel {
  const locate = (tile?: Position): Place => tile ? { ...entry.place(), tile } : entry.place();
  const shapeless = (): MinefieldLevel => {
    const diagnostics = reporter.diagnostics();
    return { level: reporter.level!, name: null, field: null, diagnostics, notes: [], locate };
  };
  const refuse = (message: string, mend: string = FIELD_JSON.mend): MinefieldLevel => {
    reporter.error("bad-json", () => ({ ...locate(), message, mend }));
    return shapeless();
  };
  const given = entry.open(FIELD_JSON, reporter);
  if (!given) return shapeless();
  const { format = FORMAT, version, rows } = given;
  if (format !== FORMAT) {
    return refuse(`expected "format": "${FORMAT}"`, "keep only minefields in the file");
  }
  if (version !== VERSION || !isRows(rows)) {
    return refuse(
      `expected a JSON object with "version": ${VERSION} and "rows", a list of strings`,
    );
  }
  const size = { width: [...rows[0].slice(0, MAX_FIELD_CELLS + 1)].length, height: rows.length };
  const section = { title: null, header: null, size, rows: rows.map((_, y) => y) };
  const level = readField(section, new Lines(utf8(rows.join("\n"))), reporter);
  if (level.field && level.diagnostics.length === 0) {
    const actual = { ...level.field, mines: countMines(level.field) };
    for (const key of ["width", "height", "mines", "entry", "exit"] as const) {
      const expected = JSON.stringify(actual[key]);
      if (given[key] === undefined || isSameValue(given[key], actual[key])) continue;
      return refuse(`"${key}" disagrees with "rows"`, `write "${key}": ${expected}`);
    }
  }
  const diagnostics = level.diagnostics.map(({ excerpt: _, ...diagnostic }) => ({
    ...diagnostic,
    ...locate(),
    message: `row ${diagnostic.line}, column ${diagnostic.column}: ${diagnostic.message}`,
  }));
  return { ...level, diagnostics, locate };
}

function isSameValue(given: unknown, actual: number | Position): boolean {
  if (typeof actual === "number") return given === actual;
  return isPosition(given) && samePosition(given, actual);
}

function isRows(value: unknown): value is string[] {
  return Array.isArray(value) && value.length > 0 &&
    value.every((row) => typeof row === "string" && /^\S+$/.test(row));
}
