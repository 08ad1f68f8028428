// Finds the submissions in a folder, as course sites lay them out.
import { join } from "node:path";
import { decodeText } from "../../../formats/encoding.ts";
import { inputError, usageError } from "../../../formats/error.ts";
import { readLines } from "../../../formats/text.ts";
import { mebibytes } from "../../../formats/wording.ts";
import { infoIfPresent, readHead, sizeOf } from "../../system/file_part.ts";
import { entriesOf } from "../../system/folders.ts";
import { entriesIn } from "./program.ts";
import { isNeeded, languageOf, type Source } from "./sources.ts";

export interface Submission {
  /** The name of its file or folder. */
  readonly name: string;
  /** Reads its sources, as UTF-8 with LF whatever they were saved as. Throws if it cannot. */
  read(): Source[];
}

/** A file on the disk, and the name that its author gave it. */
interface Upload {
  readonly path: string;
  readonly name: string;
}

const MOST_FILES = 500;
const MOST_BYTES = 4 << 20;

/** What archivers, editors and build tools leave in a project. */
const CLUTTER = /^(\..*|__MACOSX|__pycache__|node_modules|venv|CMakeFiles|cmake-build-.*)$/;

/** What each site puts before the name of an uploaded file. The group tells whose it is. */
const SITE_PREFIXES = {
  moodle: /^(.+)_assignsubmission_file_/,
  blackboard: /^(.+_attempt_\d{4}(?:-\d\d){5})_/,
  canvas: /^([^_]+_(?:LATE_|late_)?\d{3,})_\d{3,}_(?=[^_])/,
};
/** Moodle's folders for what is typed into the site. */
const MOODLE_TEXT = /_assignsubmission_(onlinetext|comments)/;

/** An upload that lies in the class's folder itself. */
interface LooseUpload extends Upload {
  /** Its name there. */
  readonly file: string;
  readonly owner: string;
}

function looseUpload(folder: string, file: string): LooseUpload {
  const site = Object.values(SITE_PREFIXES).find((prefix) => prefix.test(file));
  const [prefix, owner] = site?.exec(file) ?? ["", file];
  const name = file.slice(prefix.length);
  // Canvas numbers a file that is uploaded again.
  const original = site === SITE_PREFIXES.canvas ? name.replace(/-\d+(?=\.\w+$)/, "") : name;
  return { path: join(folder, file), name: original, file, owner };
}

/** A link is left out, since it could lead to another's work. */
function* uploadsUnder(folder: string, within: string = ""): Generator<Upload> {
  for (const { name, isFile, isDirectory } of entriesOf(folder)) {
    if (CLUTTER.test(name)) continue;
    const path = join(folder, name);
    if (isDirectory) yield* uploadsUnder(path, `${within}${name}/`);
    else if (isFile && isNeeded(name)) yield { path, name: within + name };
  }
}

function readAll(uploads: readonly Upload[]): Source[] {
  const sizes = uploads.map(({ path }) => sizeOf(path));
  if (uploads.length > MOST_FILES || sizes.reduce((a, b) => a + b, 0) > MOST_BYTES) {
    throw inputError(
      `its source is past the limit of ${MOST_FILES} files or ${mebibytes(MOST_BYTES)}`,
    );
  }
  return uploads.map(({ path, name }, at) => ({
    name,
    text: decodeText(readLines(readHead(path, sizes[at])).bytes),
  }));
}

/** One person's loose files are one submission if they make one program, and else one each. */
function submissionsOf(uploads: readonly LooseUpload[]): Submission[] {
  const sources = uploads.filter(({ name }) => languageOf(name));
  const headers = uploads.filter(({ name }) => !languageOf(name));
  try {
    const entries = sources.length > 1 ? entriesIn(readAll(uploads)).entries : [];
    const main = entries.length === 1 && sources.find(({ name }) => name === entries[0].name);
    if (main) return [{ name: main.file, read: () => readAll(uploads) }];
  } catch {
    // A file that cannot be read is reported when its turn comes.
  }
  return sources.map((each) => ({ name: each.file, read: () => readAll([each, ...headers]) }));
}

/** The submissions in the order of their names, and the names of the files that belong to none. */
export function findSubmissions(folder: string): { submissions: Submission[]; others: string[] } {
  if (infoIfPresent(folder)?.isFile) {
    const mend = "name the folder that holds the submissions, after unpacking any archive";
    throw usageError(`${folder} is a file, not a folder`, mend);
  }
  const entries = entriesOf(folder).filter(({ name }) => !CLUTTER.test(name));
  const submissions: Submission[] = [];
  const loose: string[] = [];
  const others: string[] = [];
  for (const { name } of entries) {
    const path = join(folder, name);
    const info = infoIfPresent(path);
    if (info?.isDirectory && !MOODLE_TEXT.test(name)) {
      submissions.push({ name, read: () => readAll([...uploadsUnder(path)]) });
    } else (info?.isFile && isNeeded(name) ? loose : others).push(name);
  }
  const byOwner = Map.groupBy(loose.map((file) => looseUpload(folder, file)), ({ owner }) => owner);
  for (const uploads of byOwner.values()) {
    const found = submissionsOf(uploads);
    submissions.push(...found);
    if (found.length === 0) others.push(...uploads.map(({ file }) => file));
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return { submissions: submissions.sort((a, b) => compare(a.name, b.name)), others };
}
