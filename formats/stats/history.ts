import { isCount, isFlatObject, isObject, isText } from "../json_values.ts";
import type { Lines } from "../text.ts";
import { quoted } from "../wording.ts";
import { type BadLines, Flaw } from "./bad_lines.ts";
import { GAME_KINDS, type GameRecord, HISTORY_VERSION, isGameKind } from "./game_record.ts";

/** Comparing and writing a record recurse, so there is a limit to how its unknown values nest. */
const DEEPEST = 256;
const DATE = /^\d{4}-\d\d-\d\d/;

interface Rule {
  readonly key: keyof GameRecord;
  readonly expected: string;
  readonly isRequired?: boolean;
  accepts(value: unknown): boolean;
}

function nestsDeeperThan(depth: number, value: unknown): boolean {
  if (typeof value !== "object" || value === null) return false;
  return depth === 0 || Object.values(value).some((part) => nestsDeeperThan(depth - 1, part));
}

const RULES: readonly Rule[] = [
  { key: "version", expected: "1", isRequired: true, accepts: (v) => v === HISTORY_VERSION },
  { key: "id", expected: "text", isRequired: true, accepts: (v) => isText(v) && v !== "" },
  { key: "time", expected: "an ISO 8601 time", accepts: (v) => isText(v) && DATE.test(v) },
  { key: "player", expected: "text", accepts: isText },
  {
    key: "game",
    expected: GAME_KINDS.map(quoted).join(" or "),
    isRequired: true,
    accepts: isGameKind,
  },
  { key: "pack", expected: "text", accepts: isText },
  { key: "level", expected: "a whole number", accepts: isCount },
  { key: "board", expected: "text", accepts: isText },
  { key: "generated", expected: "an object of plain values", accepts: isFlatObject },
  {
    key: "outcome",
    expected: '"won", "lost" or "quit"',
    accepts: (v) => v === "won" || v === "lost" || v === "quit",
  },
  { key: "moves", expected: "a whole number", isRequired: true, accepts: isCount },
  { key: "optimum", expected: "a whole number", accepts: isCount },
  {
    key: "seconds",
    expected: "a number from 0",
    accepts: (v) => Number.isFinite(v) && (v as number) >= 0,
  },
  { key: "assisted", expected: "true or false", accepts: (v) => typeof v === "boolean" },
];

/** The value as a game, or why it is none. Absent fields become null, and unknown ones stay. */
export function asRecord(value: unknown): GameRecord | Flaw {
  if (!isObject(value)) return new Flaw("bad-line", "expected a game, as a JSON object");
  if (isCount(value.version) && value.version > HISTORY_VERSION) {
    return new Flaw(
      "newer-version",
      `this game is in history format version ${value.version}, and this tauler reads version ${HISTORY_VERSION}`,
      "update tauler",
    );
  }
  for (const { key, expected, isRequired, accepts } of RULES) {
    const field = value[key];
    if (field === undefined || field === null) {
      if (isRequired) return new Flaw("bad-line", `this game has no "${key}"`);
      value[key] = null;
    } else if (!accepts(field)) {
      const shown = isText(field) ? quoted(field) : field;
      const found = typeof shown === "object" ? "" : `, not ${shown}`;
      return new Flaw("bad-line", `expected "${key}" to be ${expected}${found}`);
    }
  }
  return value as unknown as GameRecord;
}

export function parseRecord(text: string): GameRecord | Flaw {
  try {
    const value: unknown = JSON.parse(text);
    if (text.length <= 2 * DEEPEST || !nestsDeeperThan(DEEPEST, value)) return asRecord(value);
    return new Flaw("bad-line", `a game's values nest at most ${DEEPEST} deep`);
  } catch (error) {
    if (!(error instanceof SyntaxError)) throw error;
    const isTorn = text.startsWith("{") && !text.endsWith("}");
    return new Flaw(
      "bad-line",
      isTorn ? "this game's line is cut short" : "expected a game, as a JSON object on one line",
    );
  }
}

/** Reads one line of a history. It gives null for a blank line, and for a bad one, which it notes. */
export function readRecord(lines: Lines, index: number, bad: BadLines): GameRecord | null {
  if (lines.isBlank(index) || bad.addIfTooLong(lines, index)) return null;
  const record = parseRecord(lines.text(index));
  if (!(record instanceof Flaw)) return record;
  bad.add(lines, index, record);
  return null;
}

/** A game as a line of a history, without its line end. */
export function historyLine(record: GameRecord): string {
  // The version comes first, so that even a torn line shows what kind of file it is in.
  const isInOrder = Object.keys(record)[0] === "version";
  return JSON.stringify(isInOrder ? record : Object.assign({ version: record.version }, record));
}

/** A line of JSON in ASCII alone, which means the same in UTF-8 and in Windows-1252. */
export function inAscii(line: string): string {
  const escape = (unit: string): string => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`;
  return line.replace(/[\u0080-\uffff]/g, escape);
}
