import { dirname, join } from "node:path";
import { usageError } from "../../formats/error.ts";
import type { FileContent } from "../../formats/file_format.ts";
import { isFolder } from "../system/file_part.ts";
import { makeFolder } from "../system/folders.ts";
import { isStandardOutput, type Output } from "../system/output.ts";
import { writeResults } from "../system/replace_file.ts";
import { OutputPattern } from "./output_pattern.ts";
import { planFiles, requireRoom, requireSafePaths, type Series } from "./plan_files.ts";

export type { Series };

export function hasFileEach(output: string | undefined): output is string {
  return new OutputPattern(output).hasFields;
}

export function isOnScreen(output: string | undefined): boolean {
  return isStandardOutput(output) && Deno.stdout.isTerminal();
}

/** Refuses a destination that cannot hold the items, before any work is spent on them. */
export function requireDestination(series: Series): void {
  const { format: { name, traits }, output } = series;
  if (output !== undefined && (isFolder(output) || output.endsWith("/"))) {
    const files = `${series.sources ? "{name}" : "{n}"}${series.format.extensions[0] ?? ".txt"}`;
    throw usageError(
      `cannot write ${output}: it is a folder`,
      `name the files in it, as in -o "${join(output, files)}"`,
    );
  }
  requireRoom(series);
  requireSafePaths(series);
  if (traits.includes("binary") && isOnScreen(output)) {
    throw usageError(`${name} is binary, and a terminal cannot show it`, "pass -o FILE");
  }
}

export async function writeContent(file: Output, content: FileContent): Promise<void> {
  for await (const bytes of content) file.write(bytes);
}

type Items<Item> = Iterable<Item> | AsyncIterable<Item>;

/** Writes items as they come, end to end in the files that the series names. */
export function writeSeries(items: Items<FileContent>, series: Series): Promise<void> {
  const isWatched = isOnScreen(series.output);
  return fillFiles(items, series, async (file, contents) => {
    for await (const content of contents) {
      await writeContent(file, content);
      if (isWatched) file.flush();
    }
  });
}

/** Opens each file of a series in turn, and gives `fill` its share of the items. */
export async function fillFiles<Item>(
  items: Items<Item>,
  series: Series,
  fill: (file: Output, items: AsyncIterable<Item>) => Promise<void>,
): Promise<void> {
  requireDestination(series);
  await using all = (async function* (): AsyncGenerator<Item> {
    yield* items;
  })();
  if (!hasFileEach(series.output)) {
    const [{ path }] = planFiles(series);
    return await writeResults(path, (file) => fill(file, all));
  }
  async function* share(first: Item, count: number): AsyncGenerator<Item> {
    yield first;
    for (let given = 1; given < count; given++) yield (await all.next()).value;
  }
  for (const { path, count } of planFiles(series)) {
    // An item that cannot be made should leave no empty folder.
    const first = await all.next();
    makeFolder(dirname(path));
    await writeResults(path, (file) => fill(file, share(first.value, count)));
  }
}
