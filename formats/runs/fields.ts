import { ENDINGS } from "../carambola/shot.ts";
import { GAME_KINDS } from "../stats/game_record.ts";
import { shownValue } from "../wording.ts";
import { MOUSE_KEYS, OUTCOMES, type RunRow, RUNS_VERSION } from "./rows.ts";

interface Kind {
  readonly expected: string;
  /** What its cell of CSV holds, if not text. */
  readonly cell?: "count" | "decimal" | "flag";
  accepts(value: unknown): boolean;
}

interface Field extends Kind {
  /** What it may be in place of a value. Without this, it must have one. */
  readonly lacking?: "absent" | "null";
}

const text: Kind = { expected: "text", accepts: (value) => typeof value === "string" };

const fraction: Kind = {
  expected: "a number from 0 to 1",
  cell: "decimal",
  accepts: (value) => typeof value === "number" && value >= 0 && value <= 1,
};

const amount: Kind = {
  expected: "a number from 0",
  cell: "decimal",
  accepts: (value) => Number.isFinite(value) && value as number >= 0,
};

const flag: Kind = { expected: "true", cell: "flag", accepts: (value) => value === true };

const wholeFrom = (least: number): Kind => ({
  expected: `a whole number from ${least}`,
  cell: "count",
  accepts: (value) => Number.isSafeInteger(value) && value as number >= least,
});

const oneOf = (words: readonly string[]): Kind => ({
  expected: `one of ${words.join(", ")}`,
  accepts: (value) => words.includes(value as string),
});

const optional = (kind: Kind): Field => ({ ...kind, lacking: "absent" });

/** The fields of a run, in the order in which they are written. */
export const FIELDS: Readonly<Record<keyof RunRow, Field>> = {
  version: wholeFrom(1),
  game: oneOf([...GAME_KINDS, "carambola"]),
  agent: optional(text),
  file: optional(text),
  level: optional(wholeFrom(1)),
  algorithm: optional(text),
  size: optional(text),
  braid: optional(fraction),
  contest: optional(flag),
  until: optional(oneOf(["exit"])),
  mines: optional(wholeFrom(0)),
  density: optional(fraction),
  guarantee: optional(text),
  maxMoves: wholeFrom(1),
  seed: text,
  runs: wholeFrom(1),
  run: wholeFrom(1),
  outcome: oneOf(OUTCOMES),
  moves: { ...wholeFrom(0), lacking: "null" },
  optimum: { ...wholeFrom(0), lacking: "null" },
  ending: optional(oneOf(ENDINGS)),
  turns: optional(wholeFrom(0)),
  crashes: optional(wholeFrom(0)),
  score: optional(amount),
  bestDistance: optional(wholeFrom(0)),
  bestTurns: optional(wholeFrom(0)),
  reason: optional(text),
  stderr: optional(text),
  error: optional(text),
};

const FIELD_LIST = Object.entries(FIELDS);

/** Why a line is not a run. */
export class RunFlaw {
  constructor(
    readonly message: string,
    readonly details: { readonly code?: string; readonly key?: string; readonly mend?: string } =
      {},
  ) {}
}

function wrongValue(key: string, value: unknown, expected: string): RunFlaw {
  if (value === null) return new RunFlaw(`"${key}" is missing: expected ${expected}`, { key });
  return new RunFlaw(`"${key}" is ${shownValue(value)}: expected ${expected}`, { key });
}

/** The run that some named values make. Names that it does not know are left out. */
export function runFrom(values: Readonly<Record<string, unknown>>): RunRow | RunFlaw {
  if (typeof values.version === "number" && values.version > RUNS_VERSION) {
    return new RunFlaw(
      `this run is of version ${values.version}, and tauler reads ${RUNS_VERSION}`,
      {
        code: "newer-version",
        key: "version",
        mend: "upgrade tauler",
      },
    );
  }
  const fields: Record<string, unknown> = {};
  for (const [key, { accepts, expected, lacking }] of FIELD_LIST) {
    const value = values[key] ?? null;
    if (value === null ? !lacking : !accepts(value)) return wrongValue(key, value, expected);
    if (value !== null || lacking === "null") fields[key] = value;
  }
  if (MOUSE_KEYS.some((key) => key in fields)) {
    const lost = (["turns", "crashes", "score"] as const).find((key) => !(key in fields));
    if (lost) return wrongValue(lost, null, FIELDS[lost].expected);
    fields.bestDistance ??= null;
    fields.bestTurns ??= null;
  }
  const row = fields as unknown as RunRow;
  if (row.run > row.runs) return wrongValue("run", row.run, `at most "runs", ${row.runs}`);
  if (row.outcome === "error") return row.error ? row : wrongValue("error", null, "its reason");
  return row.moves === null ? wrongValue("moves", null, FIELDS.moves.expected) : row;
}
