import { TaulerError } from "../../formats/error.ts";
import { chooseFormat, type FileContent } from "../../formats/file_format.ts";
import type { NamedMaze } from "../../formats/maze/codec.ts";
import { formatNamed, MAZE_OUTPUT, type MazeFormat } from "../../formats/maze/table.ts";
import { convertMaze, type ConvertMazeOptions } from "../maze/convert.ts";
import { printWarning } from "../terminal/notes.ts";
import { withProgress } from "../terminal/progress.ts";
import { fullestFile } from "./plan_files.ts";
import { requireDestination, type Series, writeSeries } from "./write_series.ts";

/** A maze on its way to a file. */
export interface OutgoingMaze extends NamedMaze {
  /** Where it came from, for the message if it does not fit. */
  readonly origin?: string;
}

/** Where and how to write mazes. Without `to`, the output's extension names the format. */
export type WriteMazeFilesOptions = ConvertMazeOptions & Omit<Series, "format" | "noun">;

type Mazes = Iterable<OutgoingMaze> | AsyncIterable<OutgoingMaze>;

/**
 * Writes mazes as they come, and prints each warning once. Given an array, it writes nothing unless
 * every maze fits.
 */
export async function writeMazeFiles(mazes: Mazes, options: WriteMazeFilesOptions): Promise<void> {
  const format = targetFormat(options);
  const series = { ...options, format, noun: "maze" };
  requireDestination(series);
  if (format.packWarning && fullestFile(series).count > 1) printWarning(format.packWarning);
  const encoding = { ...options, to: format.name };
  if (!Array.isArray(mazes)) return await writeSeries(encoded(mazes, encoding), series);
  const files = await Array.fromAsync(encoded(withProgress(mazes, "converting"), encoding));
  await writeSeries(withProgress(files, "writing"), series);
}

export function targetFormat({ to, output }: { to?: string; output?: string }): MazeFormat {
  return to === undefined ? chooseFormat(MAZE_OUTPUT, { output }) : formatNamed(to, "write");
}

async function* encoded(mazes: Mazes, options: ConvertMazeOptions): AsyncGenerator<FileContent> {
  const said = new Set<string>();
  for await (const item of mazes) {
    const { bytes, warnings } = await convertMaze(item, options).catch((error) => {
      if (!(error instanceof TaulerError) || !item.origin) throw error;
      throw new TaulerError(`${item.origin}: ${error.message}`, error);
    });
    for (const warning of warnings) {
      if (!said.has(warning)) printWarning(warning);
      said.add(warning);
    }
    yield [bytes];
  }
}
