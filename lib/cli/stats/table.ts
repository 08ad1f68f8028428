import type { Diagnostic } from "../../../formats/diagnostic.ts";
import type { ReadStatsOptions } from "../../files/stats/read_stats.ts";
import type { BoardGroup } from "../../stats/groups.ts";
import { defaultHistory } from "../../system/data_folder.ts";
import { stdout } from "../../system/output.ts";
import { Progress } from "../../terminal/progress.ts";
import { printDiagnostics, printNote } from "../../terminal/notes.ts";
import type { Page } from "../../reports/stats_tables.ts";
import { lookOf, terminalSize } from "../../terminal/style.ts";
import { csvPrinter } from "../rows.ts";
import type { TableFlags } from "./table_flags.ts";

/** The width of a table in a file or a pipe, which must not depend on the terminal. */
const PAGE_COLUMNS = 80;

/** What sets one table apart from the other. */
interface StatsTable<Row> {
  read(paths: readonly string[], options: ReadStatsOptions): Promise<Row[]>;
  draw(rows: readonly Row[], page: Page): string[];
  /** The columns of the CSV, which are there even when it has no rows. */
  readonly keys: readonly (keyof Row & string)[];
  /** What there is none of, and what to do about it when no filter is to blame. */
  readonly nothing: { readonly what: string; readonly hint: string };
}

async function readRows<Row>(
  files: readonly string[],
  { game, player, playerFolder, level, top, by }: TableFlags,
  { read }: StatsTable<Row>,
): Promise<{ rows: Row[]; hasBadLines: boolean }> {
  const notes: string[] = [];
  const diagnostics: Diagnostic[] = [];
  const sharedNames: Diagnostic[] = [];
  using progress = new Progress("Reading lines");
  const rows = await read(files.length > 0 ? files : [await defaultHistory()], {
    ...{ game, player, playerFolder, level, top, byPlayer: by === "player" },
    allowMissing: files.length === 0,
    onBadLine: (diagnostic) => diagnostics.push(diagnostic),
    onSharedName: (warning) => sharedNames.push(warning),
    onNote: (note) => notes.push(note),
    onProgress: (lines) => progress.update(lines),
  });
  progress.clear();
  printDiagnostics([...sharedNames, ...diagnostics]);
  notes.forEach(printNote);
  return { rows, hasBadLines: diagnostics.length > 0 };
}

async function printCsv<Row extends BoardGroup>(
  rows: readonly Row[],
  keys: StatsTable<Row>["keys"],
): Promise<void> {
  const rare = ["fog", "day"].filter((key) => rows.some((row) => key in row));
  const print = await csvPrinter([...keys, "generated", ...rare]);
  for (const row of rows) {
    print({ ...row, generated: row.generated && JSON.stringify(row.generated) });
  }
}

/** Reads a table and prints it in the form that the flags ask for. */
export async function printTable<Row extends BoardGroup>(
  files: readonly string[],
  flags: TableFlags,
  table: StatsTable<Row>,
): Promise<Row[]> {
  const { rows, hasBadLines } = await readRows(files, flags, table);
  if (flags.json) rows.forEach((row) => stdout.json(row));
  else if (flags.csv) await printCsv(rows, table.keys);
  else {
    const columns = Deno.stdout.isTerminal() ? terminalSize().columns : PAGE_COLUMNS;
    for (const line of table.draw(rows, { look: lookOf(Deno.stdout), columns })) stdout.line(line);
  }
  if (rows.length === 0) {
    const { what, hint } = table.nothing;
    const isFiltered = [flags.game, flags.player, flags.level].some((flag) => flag !== undefined);
    const none = hasBadLines ? "in the lines that could be read." : `yet. ${hint}`;
    const line = `No ${what} ${isFiltered ? "match." : none}`;
    if (flags.json || flags.csv) printNote(line);
    else stdout.line(line);
  }
  return rows;
}
