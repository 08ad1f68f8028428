import { TaulerError, usageError } from "../../formats/error.ts";
import { chooseFormat, onDemand } from "../../formats/file_format.ts";
import type { BookOptions } from "../../formats/maze/book/options.ts";
import type { NamedMaze, Remarks } from "../../formats/maze/codec.ts";
import { formatNamed, MAZE_OUTPUT, type MazeFormat } from "../../formats/maze/table.ts";
import { convertMaze, type ConvertMazeOptions } from "../maze/convert.ts";
import { Backlog } from "../system/backlog.ts";
import { printNote, printWarning } from "../terminal/notes.ts";
import { withProgress } from "../terminal/progress.ts";
import { fullestFile } from "./plan_files.ts";
import type * as Books from "./write_books.ts";
import { requireDestination, type Series, writeSeries } from "./write_series.ts";

/** A maze on its way to a file. */
export interface OutgoingMaze extends NamedMaze {
  /** Where it came from, for the message if it does not fit. */
  readonly origin?: string;
}

/** Where and how to write mazes. Without `to`, the output's extension names the format. */
export type WriteMazeFilesOptions =
  & ConvertMazeOptions
  & BookOptions
  & Omit<Series, "format" | "noun">;

type Mazes =
  | (Iterable<OutgoingMaze> & { readonly length: number })
  | Generator<OutgoingMaze>
  | AsyncGenerator<OutgoingMaze>;

export const loadBooks = onDemand<typeof Books>("./write_books.ts", import.meta);

/**
 * Writes mazes as they come, and prints each warning once. Given a list with a length, it writes
 * nothing unless every maze fits.
 */
export async function writeMazeFiles(mazes: Mazes, options: WriteMazeFilesOptions): Promise<void> {
  const format = targetFormat(options);
  const series = { ...options, format, noun: "maze" };
  requireDestination(series);
  if (format.packWarning && fullestFile(series).count > 1) printWarning(format.packWarning);
  const [warn, note] = [printWarning, printNote].map(onceEach);
  if (format.traits.includes("book")) {
    if (options.scale) warn(`${format.name} has no scale; --paper and --per-page set its sizes`);
    const all = "length" in mazes ? [...mazes] : mazes;
    return (await loadBooks()).writeBooks(all, { ...series, onWarning: warn, onNote: note });
  }
  refuseBookFlags(options, format);
  const encoding = { ...options, to: format.name, warn, note };
  if (!("length" in mazes)) return await writeSeries(encoded(mazes, encoding), series);
  using files = new Backlog<null>();
  for await (const [bytes] of encoded(withProgress(mazes, "converting"), encoding)) {
    files.push({ facts: null, bytes });
  }
  await writeSeries(withProgress(files, "writing").map(({ bytes }) => [bytes]), series);
}

export function targetFormat({ to, output }: { to?: string; output?: string }): MazeFormat {
  return to === undefined ? chooseFormat(MAZE_OUTPUT, { output }) : formatNamed(to, "write");
}

export function onceEach(print: (message: string) => void): (message: string) => void {
  const said = new Set<string>();
  return (message) => {
    if (!said.has(message)) print(message);
    said.add(message);
  };
}

function refuseBookFlags(options: BookOptions, { name }: MazeFormat): void {
  const { perPage, paper, title, answers, lang } = options;
  const given = Object.entries({ "per-page": perPage, paper, title, answers, lang })
    .find(([, value]) => value !== undefined);
  if (!given) return;
  throw usageError(
    `--${given[0]} is for the format pdf, not ${name}`,
    `pass -o book.pdf, or ${given[0] === "answers" ? "use --solution" : "leave it out"}`,
  );
}

async function* encoded(
  mazes: Mazes,
  options: ConvertMazeOptions & Remarks,
): AsyncGenerator<[Uint8Array]> {
  for await (const item of mazes) {
    const { bytes, warnings, notes } = await convertMaze(item, options).catch((error) => {
      if (!(error instanceof TaulerError) || !item.origin) throw error;
      throw new TaulerError(`${item.origin}: ${error.message}`, error);
    });
    warnings.forEach(options.warn);
    notes.forEach(options.note);
    yield [bytes];
  }
}
