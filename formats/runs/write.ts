import { ENDINGS } from "../carambola/shot.ts";
import { csvLine } from "../csv.ts";
import { toCell } from "./csv_cells.ts";
import { COMBINATION_KEYS, MOUSE_KEYS, MOUSE_MEANS, type PooledRow, type RunRow } from "./rows.ts";

const FIGURES = [
  "runs",
  "wins",
  "winRate",
  "winRateLow",
  "winRateHigh",
  "meanMoves",
  "meanMovesLow",
  "meanMovesHigh",
  "medianMoves",
  "capped",
  "lost",
  "gaveUp",
] as const;

/** These follow `error`, so that the columns of the first release keep their places. */
const LATER_FIGURES = ["crashed", "meanOverOptimum", ...Object.values(MOUSE_MEANS)] as const;

/** The columns that a CSV of runs has from its first line, though only some runs fill them. */
export interface RunsCsvOptions {
  /** Whether to have those of an mms bot's figures. */
  readonly mouse?: boolean;
  /** Whether to have `reason` and `stderr`. */
  readonly crashes?: boolean;
}

/** `error` comes last, so that a line which was cut short always lacks a cell. */
function runColumns(row: RunRow, { mouse, crashes }: RunsCsvOptions): (keyof RunRow)[] {
  return [
    "version",
    ...COMBINATION_KEYS.filter((key) => row[key] !== undefined),
    "runs",
    "run",
    "outcome",
    "moves",
    "optimum",
    ...row.game === "carambola" ? ["ending" as const] : [],
    ...mouse ? MOUSE_KEYS : [],
    ...crashes ? ["reason", "stderr"] as const : [],
    "error",
  ];
}

/**
 * Gives the function that turns each run into its line of CSV. A header comes before the first, and
 * before any that has other columns.
 *
 * @example
 * ```ts
 * import { simulateRuns } from "@tauler/tauler";
 * import { runsCsvWriter } from "@tauler/tauler/formats";
 *
 * const runs = simulateRuns({ game: "carambola", runs: 3, seed: "1" });
 * console.log([...runs].map(runsCsvWriter()).join(""));
 * ```
 */
export function runsCsvWriter(options: RunsCsvOptions = {}): (row: RunRow) => string {
  const wanted = { ...options };
  let latest: readonly string[] = [];
  return (row) => {
    wanted.mouse ||= row.score !== undefined;
    wanted.crashes ||= row.reason !== undefined;
    const columns = runColumns(row, wanted);
    const isSame = columns.length === latest.length &&
      columns.every((key, at) => key === latest[at]);
    latest = columns;
    return (isSame ? "" : csvLine(columns)) + csvLine(columns.map((key) => toCell(row[key])));
  };
}

/**
 * A summary as the CSV that `tauler simulate --csv` prints.
 *
 * @example
 * ```ts
 * import { simulate } from "@tauler/tauler";
 * import { summaryCsv } from "@tauler/tauler/formats";
 *
 * console.log(summaryCsv(simulate({ game: "carambola", runs: 100, seed: "1" })));
 * ```
 */
export function summaryCsv(rows: readonly PooledRow[]): string {
  if (rows.length === 0) return "";
  const isPresent = (key: keyof PooledRow): boolean => rows.some((row) => row[key] !== undefined);
  const first = [...COMBINATION_KEYS.filter(isPresent), ...FIGURES];
  const endings = isPresent("endings") ? ENDINGS : [];
  const last = ["error" as const, ...LATER_FIGURES.filter(isPresent)];
  const header = [...first, ...endings.map((ending) => `endings.${ending}`), ...last];
  const lines = rows.map((row) =>
    [
      ...first.map((key) => row[key]),
      ...endings.map((ending) => row.endings?.[ending]),
      ...last.map((key) => row[key]),
    ].map(toCell)
  );
  return [header, ...lines].map((cells) => csvLine(cells)).join("");
}
