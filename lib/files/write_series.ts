import { usageError } from "../../formats/error.ts";
import type { FileContent, FileFormat } from "../../formats/file_format.ts";
import { count as counted } from "../../formats/wording.ts";
import { isStandardOutput, type Output } from "../system/output.ts";
import { writeResults } from "../system/replace_file.ts";

/** Where some items of one kind are to go. */
export interface Series {
  readonly format: FileFormat;
  /** What an item is, such as `maze`. */
  readonly noun: string;
  /** How many items there will be. */
  readonly count: number;
  /** What `{n}` stands for in the first file's name; 1 by default. */
  readonly firstNumber?: number;
  /** The file; standard output by default. With `{n}` in it, each item gets a file. */
  readonly output?: string;
}

const NUMBER = "{n}";

export function hasFileEach(output: string | undefined): output is string {
  return output?.includes(NUMBER) ?? false;
}

export function isOnScreen(output: string | undefined): boolean {
  return isStandardOutput(output) && Deno.stdout.isTerminal();
}

/** Refuses a destination that cannot hold the items, before any work is spent on them. */
export function requireDestination(
  { format: { name, traits }, noun, count, output }: Series,
): void {
  if (count > 1 && !traits.includes("many") && !hasFileEach(output)) {
    throw usageError(
      `a file of the format ${name} holds one ${noun}, and there are ${counted(count, noun)}`,
      `put ${NUMBER} in the name after -o for a file each, or pick one ` +
        "(with --level N, or --index K when generating)",
    );
  }
  if (traits.includes("binary") && isOnScreen(output)) {
    throw usageError(`${name} is binary, and a terminal cannot show it`, "pass -o FILE");
  }
}

export async function writeContent(file: Output, content: FileContent): Promise<void> {
  for await (const bytes of content) file.write(bytes);
}

/** Writes items as they come: all to one file, or each to its own. */
export async function writeSeries(
  items: Iterable<FileContent> | AsyncIterable<FileContent>,
  series: Series,
): Promise<void> {
  requireDestination(series);
  const { output, firstNumber = 1 } = series;
  if (hasFileEach(output)) {
    let number = firstNumber;
    for await (const content of items) {
      const path = output.replaceAll(NUMBER, String(number++));
      await writeResults(path, (file) => writeContent(file, content));
    }
    return;
  }
  const isWatched = isOnScreen(output);
  await writeResults(output, async (file) => {
    for await (const content of items) {
      await writeContent(file, content);
      if (isWatched) file.flush();
    }
  });
}
