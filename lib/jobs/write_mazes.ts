import { extname } from "node:path";
import { TaulerError, usageError } from "../../formats/error.ts";
import type { NamedMaze } from "../../formats/maze/codec.ts";
import { formatNamed, formatsWith, type MazeFormat, namesWith } from "../../formats/maze/table.ts";
import { count as counted } from "../../formats/wording.ts";
import { convertMaze, type ConvertMazeOptions } from "../maze/convert.ts";
import { isStandardOutput } from "../system/output.ts";
import { writeResults } from "../system/replace_file.ts";
import { printWarning } from "../terminal/reports.ts";

/** A maze on its way to a file. */
export interface OutgoingMaze extends NamedMaze {
  /** Where it came from, for the message if it does not fit. */
  readonly origin?: string;
}

/** Where and how to write mazes. Without `to`, the output's extension names the format. */
export interface WriteMazeFilesOptions extends ConvertMazeOptions {
  /** How many mazes there will be. */
  readonly count: number;
  /** What `{n}` stands for in the first file's name; 1 by default. */
  readonly firstNumber?: number;
  /** The file; standard output by default. With `{n}` in it, each maze gets a file. */
  readonly output?: string;
}

type Mazes = Iterable<OutgoingMaze> | AsyncIterable<OutgoingMaze>;

const NUMBER = "{n}";

/**
 * Writes mazes as they come, and prints each warning once. Given an array, it writes nothing unless
 * every maze fits.
 */
export async function writeMazeFiles(mazes: Mazes, options: WriteMazeFilesOptions): Promise<void> {
  const { output, firstNumber = 1 } = options;
  const format = targetFormat(options);
  checkDestination(format, options);
  const stream = encoded(mazes, { ...options, to: format.name });
  const files = Array.isArray(mazes) ? await Array.fromAsync(stream) : stream;
  if (output?.includes(NUMBER)) {
    let number = firstNumber;
    for await (const bytes of files) {
      await writeResults(output.replaceAll(NUMBER, String(number++)), (file) => file.write(bytes));
    }
    return;
  }
  await writeResults(output, async (file) => {
    for await (const bytes of files) file.write(bytes);
  });
}

/** The format that `--to` names, else the one that the extension of `-o` does. */
export function targetFormat({ to, output }: { to?: string; output?: string }): MazeFormat {
  const extension = extname(output ?? "").toLowerCase();
  if (to !== undefined || extension === "") return formatNamed(to ?? "laberintos", "write");
  const format = formatsWith("write").find(({ extensions }) => extensions.includes(extension));
  if (format) return format;
  throw usageError(
    `the extension ${extension} names no maze format`,
    `pass --to with one of ${namesWith("write")}`,
  );
}

function checkDestination(format: MazeFormat, options: WriteMazeFilesOptions): void {
  const { name, traits, packWarning } = format;
  const { count, output } = options;
  if (count > 1 && !traits.includes("many") && !output?.includes(NUMBER)) {
    throw usageError(
      `a file of the format ${name} holds one maze, and there are ${counted(count, "maze")}`,
      `put ${NUMBER} in the name after -o for a file each, or pick one ` +
        "(with --level N, or --index K when generating)",
    );
  }
  if (count > 1 && packWarning && !output?.includes(NUMBER)) printWarning(packWarning);
  if (traits.includes("binary") && isStandardOutput(output) && Deno.stdout.isTerminal()) {
    throw usageError(`${name} is binary, and a terminal cannot show it`, "pass -o FILE");
  }
}

async function* encoded(mazes: Mazes, options: ConvertMazeOptions): AsyncGenerator<Uint8Array> {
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
    yield bytes;
  }
}
