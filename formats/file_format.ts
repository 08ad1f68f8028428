import { usageError } from "./error.ts";

/** A file's bytes, in pieces. */
export type FileContent = Iterable<Uint8Array> | AsyncIterable<Uint8Array>;

/** What every table of formats says of each. */
export interface FileFormat {
  readonly name: string;
  /** The endings of an output file's name that choose this format. */
  readonly extensions: readonly string[];
  /** With `many`, a file may hold several items. With `binary`, a terminal cannot show it. */
  readonly traits: readonly string[];
}

/** The formats that one kind of thing can be written in. */
export interface FormatChoice<Format extends FileFormat> {
  /** What is written, such as `maze`. */
  readonly noun: string;
  readonly formats: readonly Format[];
  /** The name of the format to use when nothing names one. */
  readonly usual: string;
  /** Whether an unknown extension is refused. That of another kind of picture always is. */
  readonly isStrict?: boolean;
}

const PICTURE_EXTENSION = /^\.(svg|png|jpe?g|gif|webp|bmp|pdf)$/;

export function namesOf(formats: readonly FileFormat[]): string[] {
  return formats.map(({ name }) => name).sort();
}

/** The format that `--to` names, else the one that the extension of the output file does. */
export function chooseFormat<Format extends FileFormat>(
  { noun, formats, usual, isStrict }: FormatChoice<Format>,
  { to, output = "" }: { readonly to?: string; readonly output?: string },
): Format {
  const extension = /[^/\\](\.[^./\\]*)$/.exec(output)?.[1].toLowerCase() ?? "";
  const named = to?.toLowerCase() ??
    formats.find(({ extensions }) => extensions.includes(extension))?.name;
  if (!named && extension && (isStrict || PICTURE_EXTENSION.test(extension))) {
    const endings = formats.flatMap(({ extensions }) => extensions.slice(0, 1));
    const pictures = endings.filter((ending) => PICTURE_EXTENSION.test(ending)).join(", ");
    throw usageError(
      `the extension ${extension} names no ${noun} format`,
      isStrict
        ? `pass --to with one of ${namesOf(formats).join(", ")}`
        : `for a picture, end the name in ${pictures}`,
    );
  }
  const format = formats.find(({ name }) => name === (named ?? usual));
  if (format) return format;
  throw usageError(
    `there is no ${noun} format "${to}" to write`,
    `it can write ${namesOf(formats).join(", ")}`,
  );
}

/** Loads a module when it is needed. A literal `import()` would make Deno read it at each start. */
export function onDemand<Module>(module: string, beside: ImportMeta): () => Promise<Module> {
  return () => import(new URL(module, beside.url).href);
}
