import { chooseFormat, type FileContent } from "../../formats/file_format.ts";
import { FIELD_OUTPUT } from "../../formats/minefield/table.ts";
import { layMinefield } from "../minefield/generate/generate.ts";
import type { ResolvedFieldOptions } from "../minefield/generate/options.ts";
import { allCounts } from "../minefield/rules.ts";
import { Progress } from "../terminal/progress.ts";
import { isOnScreen, writeSeries } from "./write_series.ts";

interface Destination {
  /** The numbers of the first and the last field to write. */
  readonly first: number;
  readonly last: number;
  readonly to?: string;
  /** With `{n}` in it, each field gets a file. */
  readonly output?: string;
}

/** Writes some fields of a seeded series as they are made. */
export async function writeGeneratedFields(
  options: ResolvedFieldOptions & { readonly seed: string },
  { first, last, to, output }: Destination,
): Promise<void> {
  const { seed, guarantee } = options;
  const format = chooseFormat(FIELD_OUTPUT, { to, output });
  const count = last - first + 1;
  // Fields that scroll by are their own progress, and a bar would land among their rows.
  const hasBar = count > 1 && !isOnScreen(output);
  // How many attempts a lone field will take is not known, so they are counted without a bar.
  using progress = new Progress(count === 1 ? "generating: attempt" : "generating");
  let attempts = 0;
  const onAttempt = count === 1 ? (): void => progress.update(++attempts) : undefined;

  async function* files(): AsyncGenerator<FileContent> {
    for (let index = first; index <= last; index++) {
      const field = layMinefield({ ...options, index }, onAttempt);
      if (count === 1) progress.clear();
      const details = { seed, index, guarantee };
      yield await format.write(field, { details, counts: () => allCounts(field) });
      if (hasBar) progress.update(index - first + 1, count);
    }
  }

  await writeSeries(files(), { format, noun: "field", count, firstNumber: first, output });
}
