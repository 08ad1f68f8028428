import { type Diagnostic, inFileOrder, Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { isInside, type Position, samePosition, type Size } from "../geometry.ts";
import { MAX_RECORD_BYTES } from "../limits.ts";
import { checkLineLengths, type Lines, readLines } from "../text.ts";
import { count, quoted } from "../wording.ts";

/** One problem of a Moving AI `.scen` file. */
export interface Scenario {
  /** Its number in the file, from 1. */
  readonly index: number;
  /** The group of problems of about its length. */
  readonly bucket: number;
  /** The name of its map. */
  readonly map: string;
  /** Where the way begins. */
  readonly start: Position;
  /** Where it ends. */
  readonly goal: Position;
  /** The published octile length. */
  readonly expected: number;
  /** How far the true length may be from it, given how it was written. Infinite if none is published. */
  readonly tolerance: number;
}

/** All that a `.scen` file holds. */
export interface ScenarioFile {
  /** Its sound problems. */
  readonly scenarios: readonly Scenario[];
  /** What is wrong with it. */
  readonly diagnostics: readonly Diagnostic[];
}

/** How to read a `.scen` file. */
export interface ReadScenariosOptions {
  /** The file's name, for diagnostics. */
  readonly file?: string;
  /** The size of the map that the problems must be for. */
  readonly map?: Size;
}

interface Field {
  readonly text: string;
  readonly column: number;
}

/** Reports an error at a column of the current line, and gives null. */
type Refuse = (code: string, column: number, message: string, mend: string) => null;

/** The fields after the map's name. They are counted from the end, since a name may hold spaces. */
const NUMBERS = ["width", "height", "start x", "start y", "goal x", "goal y", "length"];
const ROW_MEND = `a row is: bucket, map, ${NUMBERS.join(", ")}; split by tabs or spaces`;
const WRONG_MAP_MEND = "give the map that the row names, at that size: Moving AI's format would " +
  "scale the map to fit, but tauler does not";
const VERSION = /^\s*version\b\s*(.*)$/is;
const WHOLE = /^\d{1,15}$/;
const DECIMAL = /^(\d{1,15})(?:[.,](\d*))?(?:e([-+]?\d{1,2}))?$/i;
/** Published lengths were added up with a shortened √2. */
const LEAST_TOLERANCE = 1e-5;
/** Many were printed to this many digits, with trailing zeros dropped. */
const PRINTED_DIGITS = 6;

/**
 * Reads the problems of a Moving AI `.scen` file. Bad content gives diagnostics, never a throw.
 *
 * @example
 * ```ts
 * import { readScenarios } from "@tauler/tauler/formats";
 *
 * const bytes = new TextEncoder().encode("version 1\n0 arena.map 49 49 1 11 1 12 1\n");
 * const { scenarios, diagnostics } = readScenarios(bytes, { file: "arena.map.scen" });
 * ```
 */
export function readScenarios(bytes: Uint8Array, options: ReadScenariosOptions = {}): ScenarioFile {
  const reporter = new Reporter(options.file ?? "-");
  const lines = readLines(bytes);
  const scenarios: Scenario[] = [];
  let isWrongMap = false;
  if (checkLineLengths(lines, MAX_RECORD_BYTES, reporter) && looksLikeScenarios(lines)) {
    for (let line = 0, index = 1; line < lines.count; line++) {
      if (lines.isBlank(line)) continue;
      const refuse: Refuse = (code, column, message, mend) => {
        // The wrong map is one mistake, however many rows show it.
        if (code === "wrong-map" && isWrongMap) return null;
        isWrongMap ||= code === "wrong-map";
        reporter.error(code, () => ({ ...lines.place(line, column), message, mend }));
        return null;
      };
      const text = lines.text(line);
      // Files joined end to end have this line more than once.
      if (VERSION.test(text)) checkVersion(text, refuse);
      else {
        const row = readRow(text, options.map, refuse);
        if (row) scenarios.push({ index, ...row });
        index++;
      }
    }
  }
  if (scenarios.length === 0 && reporter.diagnostics().length === 0) {
    reporter.error("no-scenarios", () => ({
      ...WHOLE_FILE,
      message: "there are no Moving AI problems in this file",
      mend: `a .scen file opens with "version 1", and ${ROW_MEND}`,
    }));
  }
  // Generators that do not solve their problems write 0 for every length.
  const hasLengths = scenarios.some(({ expected }) => expected > 0) ||
    scenarios.every(({ start, goal }) => samePosition(start, goal));
  return {
    scenarios: hasLengths ? scenarios : scenarios.map((row) => ({ ...row, tolerance: Infinity })),
    diagnostics: inFileOrder(reporter.diagnostics()),
  };
}

/** Rows cut out of a file, without its version line, will do. */
function looksLikeScenarios(lines: Lines): boolean {
  for (let line = 0; line < lines.count; line++) {
    const text = lines.text(line);
    if (VERSION.test(text) || readRow(text, undefined, () => null)) return true;
  }
  return false;
}

function checkVersion(text: string, refuse: Refuse): void {
  const [, version] = VERSION.exec(text)!;
  if (/^1([.,]0*)?$/.test(version)) return;
  const message = `expected version 1, but found ${quoted(version)}`;
  refuse("bad-scenario", text.length - version.length + 1, message, "no other version is known");
}

function fieldsOf(text: string): Field[] {
  const fields: Field[] = [];
  for (const match of text.matchAll(/\S+/g)) {
    fields.push({ text: match[0], column: match.index + 1 });
  }
  return fields;
}

function readRow(
  text: string,
  map: Size | undefined,
  refuse: Refuse,
): Omit<Scenario, "index"> | null {
  const fields = fieldsOf(text);
  if (fields.length < NUMBERS.length + 2) {
    const message = `expected 9 values, but found ${count(fields.length, "value")}`;
    return refuse("bad-scenario", text.length + 1, message, ROW_MEND);
  }
  const numbers = [fields[0], ...fields.slice(-NUMBERS.length)];
  for (const [at, name] of ["bucket", ...NUMBERS].entries()) {
    const [form, kind] = name === "length" ? [DECIMAL, "number"] : [WHOLE, "whole number"];
    if (form.test(numbers[at].text)) continue;
    const message = `expected a ${kind} from 0 as the ${name}, but found ${
      quoted(numbers[at].text)
    }`;
    return refuse("bad-scenario", numbers[at].column, message, ROW_MEND);
  }
  const [bucket, width, height, startX, startY, goalX, goalY] = numbers.map(({ text }) => +text);
  if (map && (map.width !== width || map.height !== height)) {
    const message = `this problem is for a map of ${width}x${height}, ` +
      `but the map is ${map.width}x${map.height}`;
    return refuse("wrong-map", numbers[1].column, message, WRONG_MAP_MEND);
  }
  const start: Position = [startX, startY];
  const goal: Position = [goalX, goalY];
  for (const [end, { column }] of [[start, numbers[3]], [goal, numbers[5]]] as const) {
    if (isInside({ width, height }, end)) continue;
    const message = `${end} is outside the ${width}x${height} map`;
    return refuse("bad-scenario", column, message, "x and y count from 0 at the top left");
  }
  const name = text.slice(fields[1].column - 1, numbers[1].column - 1).trimEnd();
  return { bucket, map: name, start, goal, ...readLength(numbers[7].text) };
}

/** A length is good to one unit of its last decimal. Without decimals, its zeros were dropped. */
function readLength(text: string): Pick<Scenario, "expected" | "tolerance"> {
  const [, whole, decimals = "", exponent = "0"] = DECIMAL.exec(text)!;
  const places = decimals.length || Math.max(0, PRINTED_DIGITS - whole.length);
  return {
    expected: Number(text.replace(",", ".")),
    tolerance: Math.max(LEAST_TOLERANCE, Number(`1e${Number(exponent) - places}`)),
  };
}
