import { type Diagnostic, type Place, Reporter } from "../diagnostic.ts";
import { fileError } from "../error.ts";
import { MAX_RECORD_BYTES } from "../limits.ts";
import { type Chunks, type Lines, streamLines } from "../text.ts";
import { mebibytes } from "../wording.ts";
import { CsvHeader } from "./csv_header.ts";
import { RunFlaw, runFrom } from "./fields.ts";
import type { RunRow } from "./rows.ts";

/** How to read a file of runs. */
export interface ReadRunsOptions {
  /** The file's name, for diagnostics. */
  readonly file?: string;
  /** With this, bad lines are skipped and told here at the end. Without it, the first one throws. */
  readonly onSkipped?: (diagnostics: readonly Diagnostic[]) => void;
}

/** A line, or the several lines of a CSV record that has line ends in a quoted cell. */
interface Entry {
  readonly line: number;
  readonly text: string;
}

const MOST_LINES_IN_A_RECORD = 20;
const BAD_RUN_MEND = "correct the line, or run this file's shard again";
const NOT_RUNS = new RunFlaw(
  "this is not a file of runs: expected a run in JSON, or a CSV header of runs",
  {
    code: "unknown-format",
    mend:
      "give the files that `tauler simulate --each FILE` wrote, not the summary that it printed",
  },
);

const TOO_LONG = new RunFlaw(`a run's line is at most ${mebibytes(MAX_RECORD_BYTES)}`);

const isJson = (text: string): boolean => /^\s*\{/.test(text);
/** A spreadsheet saves an empty row as its delimiters, and may name them in a line of its own. */
const isEmpty = (text: string): boolean => /^(sep=)?[\s,;]*$/.test(text);
const hasOpenQuote = (text: string): boolean =>
  text.includes('"') && text.split('"').length % 2 === 0;

/** Each block's entries are made one at a time: held in a list, they would grow the heap. */
async function* entriesOf(chunks: Chunks): AsyncGenerator<Iterable<Entry>> {
  let open: Entry | null = null;
  function* entriesIn(lines: Lines): Generator<Entry> {
    for (let index = 0; index < lines.count; index++) {
      const line = lines.number(index);
      const text = lines.rawText(index);
      const entry = open ? { line: open.line, text: `${open.text}\n${text}` } : { line, text };
      const goesOn = !isJson(entry.text) && hasOpenQuote(entry.text);
      open = goesOn && line - entry.line < MOST_LINES_IN_A_RECORD ? entry : null;
      if (!open && !isEmpty(entry.text)) yield entry;
    }
  }
  for await (const lines of streamLines(chunks)) yield entriesIn(lines);
  if (open) yield [open];
}

/** Reads entries one by one. JSON and CSV may follow each other, as they do in joined files. */
class RunParser {
  #header: CsvHeader | null = null;
  #isRecognised = false;

  /** Null for a header. */
  parse(text: string): RunRow | RunFlaw | null {
    if (text.length > MAX_RECORD_BYTES) return this.#isRecognised ? TOO_LONG : NOT_RUNS;
    const parsed = isJson(text) ? this.#parseJson(text) : this.#parseCsv(text);
    this.#isRecognised = true;
    return parsed;
  }

  #parseJson(text: string): RunRow | RunFlaw {
    let values: Record<string, unknown>;
    try {
      values = JSON.parse(text);
    } catch {
      return new RunFlaw("this line is not a whole JSON object");
    }
    return this.#isRecognised || "run" in values ? runFrom(values) : NOT_RUNS;
  }

  #parseCsv(text: string): RunRow | RunFlaw | null {
    const header = CsvHeader.of(text);
    if (header) {
      this.#header = header;
      return null;
    }
    if (this.#header) return this.#header.read(text);
    return this.#isRecognised ? new RunFlaw("this line is not a JSON object") : NOT_RUNS;
  }

  placeOf({ details: { key } }: RunFlaw, { line, text }: Entry): Place {
    const column = isJson(text)
      ? [...text.slice(0, Math.max(0, text.indexOf(`"${key}"`)))].length + 1
      : this.#header?.columnOf(key, text) ?? 1;
    return { line, column, excerpt: text.split("\n", 1)[0].slice(0, 1000) };
  }
}

/**
 * Reads the runs that `tauler simulate --each` wrote, as JSON Lines or CSV, without holding them in
 * memory. It throws if the file is of another kind.
 *
 * @example
 * ```ts
 * import { simulateRuns, summarizeRuns } from "@tauler/tauler";
 * import { readRuns } from "@tauler/tauler/formats";
 *
 * const runs = [...simulateRuns({ game: "carambola", runs: 10, seed: "1" })];
 * const bytes = new TextEncoder().encode(runs.map((run) => JSON.stringify(run)).join("\n"));
 * const { rows } = await summarizeRuns(readRuns([bytes]));
 * ```
 */
export async function* readRuns(
  chunks: Chunks,
  options: ReadRunsOptions = {},
): AsyncGenerator<RunRow> {
  const { file = "-", onSkipped } = options;
  const reporter = new Reporter(file);
  const parser = new RunParser();
  for await (const entries of entriesOf(chunks)) {
    for (const entry of entries) {
      const parsed = parser.parse(entry.text);
      if (parsed instanceof RunFlaw) {
        const { message, details: { code = "bad-run", mend = BAD_RUN_MEND } } = parsed;
        reporter.error(code, () => ({ ...parser.placeOf(parsed, entry), message, mend }));
        if (!onSkipped || parsed === NOT_RUNS) throw fileError(reporter.diagnostics());
      } else if (parsed) yield parsed;
    }
  }
  const skipped = reporter.diagnostics();
  if (skipped.length > 0) onSkipped?.(skipped);
}
