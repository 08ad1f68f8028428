import { parse } from "node:path";
import { usageError } from "../../formats/error.ts";
import type { FileFormat } from "../../formats/file_format.ts";
import { count as counted } from "../../formats/wording.ts";
import { identityOf } from "../system/distinct_files.ts";
import { isStandardInput } from "../system/input.ts";
import { OutputPattern } from "./output_pattern.ts";

/** A file that some items of a series were read from. */
export interface Source {
  readonly file: string;
  /** How many items it gave. */
  readonly count: number;
  /** Whether it was found in a folder, rather than named. */
  readonly isFound?: boolean;
}

/** Where some items of one kind are to go. */
export interface Series {
  readonly format: FileFormat;
  /** What an item is, such as `maze`. */
  readonly noun: string;
  /** How many items there will be. */
  readonly count: number;
  /** What `{n}` stands for in the first file's name; 1 by default. */
  readonly firstNumber?: number;
  /** How many items share a number, as the levels of a pack do; 1 by default. */
  readonly perNumber?: number;
  /** Where the items came from, in their order, unless they were generated. */
  readonly sources?: readonly Source[];
  /** Whether the items only show their sources, and so can never stand in for one. */
  readonly sparesSources?: boolean;
  /** The file, or a pattern of files; standard output by default. */
  readonly output?: string;
}

/** One file of a series, which takes the next `count` items. */
export interface PlannedFile {
  readonly path: string;
  readonly count: number;
  /** Where its items came from. */
  readonly sources: readonly Source[];
}

/** The files that a series will fill. */
export function* planFiles(series: Series): Generator<PlannedFile> {
  const { count, sources, perNumber = 1 } = series;
  const pattern = new OutputPattern(series.output);
  let n = series.firstNumber ?? 1;
  if (!pattern.hasFields) {
    return yield { path: pattern.pathFor({ n }), count, sources: sources ?? [] };
  }
  for (const source of sources ?? [undefined]) {
    const name = pattern.hasName ? nameOf(source, series) : undefined;
    const total = source?.count ?? count;
    const each = pattern.hasNumber ? perNumber : total;
    for (let done = 0; done < total; done += each) {
      yield {
        path: pattern.pathFor({ n: n++, name }),
        count: each,
        sources: source ? [source] : [],
      };
    }
  }
}

function nameOf(source: Source | undefined, { noun }: Series): string {
  if (source && !isStandardInput(source.file)) return parse(source.file).name;
  throw usageError(
    `{name} stands for the name of an input file, and ${
      source ? "standard input" : `a generated ${noun}`
    } has none`,
    "use {n}, or write the name out",
  );
}

/** The file of a series that takes the most items. */
export function fullestFile(series: Series): PlannedFile {
  const files = planFiles(series);
  // Generated items fill every file alike, and there may be no end of them.
  if (!series.sources) return files.next().value!;
  return files.reduce((fullest, file) => file.count > fullest.count ? file : fullest);
}

/** Refuses a series whose format cannot hold all that one of its files would take. */
export function requireRoom(series: Series): void {
  const { format: { name, traits }, noun, perNumber = 1 } = series;
  const { count, sources } = fullestFile(series);
  if (count <= 1 || traits.includes("many")) return;
  const holder = perNumber > 1
    ? `a pack has ${counted(perNumber, noun)}`
    : `${sources.length === 1 && count < series.count ? `${sources[0].file} has` : "there are"} ${
      counted(count, noun)
    }`;
  throw usageError(
    `a file of the format ${name} holds one ${noun}, and ${holder}`,
    perNumber > 1
      ? "write the packs as laberintos, and convert those"
      : "put {n} in the name after -o for a file each, or pick one " +
        "(with --level N, or --index K when generating)",
  );
}

/**
 * Refuses two outputs with one path, and an output that would replace an input. A file may be
 * converted in place, and a file that is named may take in others. One that was found in a folder
 * may not, since it is most likely the last run's output, whose items would then be there twice.
 */
export function requireSafePaths(series: Series): void {
  if (!series.sources) return;
  const inputs = new Map(series.sources.map(({ file }) => [identityOf(file), file]));
  const outputs = new Map<string, PlannedFile>();
  for (const planned of planFiles(series)) {
    const { path, sources } = planned;
    const identity = identityOf(path);
    if (identity === null) continue;
    const twin = outputs.get(identity);
    if (twin) {
      throw usageError(
        `${twin.sources[0].file} and ${sources[0].file} would both be written to ${path}`,
        "put {n} in the name after -o, to number the files",
      );
    }
    outputs.set(identity, planned);
    const isOwn = ({ file, isFound }: Source): boolean =>
      (sources.length === 1 || !isFound) && identityOf(file) === identity;
    if (!inputs.has(identity) || (!series.sparesSources && sources.some(isOwn))) continue;
    throw usageError(
      `writing ${path} would replace the input ${inputs.get(identity)}`,
      "choose another name, or another folder, after -o",
    );
  }
}
