// Finds the submissions in a folder, as course sites lay them out.
import { join } from "node:path";
import { decodeText } from "../../../formats/encoding.ts";
import { inputError, usageError } from "../../../formats/error.ts";
import { readLines } from "../../../formats/text.ts";
import { mebibytes } from "../../../formats/wording.ts";
import { infoIfPresent, readHead, sizeOf } from "../../system/file_part.ts";
import { entriesOf } from "../../system/folders.ts";
import { entriesIn } from "./program.ts";
import { isNeeded, languageOf, type SourceFile } from "./sources.ts";

export interface Submission {
  /** The name of its file or folder. */
  readonly name: string;
  /** Reads its sources, as UTF-8 with LF whatever they were saved as. Throws if it cannot. */
  read(): SourceFile[];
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

/** What each site puts before the name of an upload. The group tells whose it is. */
const SITE_PREFIXES = {
  // Ana Puig_4006831_assignsubmission_file_lab.py, or a folder whose name stops short of lab.py
  moodle: /^(.+)_assignsubmission_[a-z]+_?/,
  // Lab 1_apuig_attempt_2025-03-01-10-00-00_lab.py
  blackboard: /^(.+_attempt_\d{4}(?:-\d\d){5})_?/,
  // puigana_LATE_340934_208490284_lab.py, anon_Xk3f9_208490284_lab.py, puigana_340934_text.html
  canvas: /^((?:LATE_)?anon_\w{5}|[^_]+(?:_\D+)?_\d{3,})_(?:\d{3,}_|(?=(?:text|link)\.html$))/,
};
/** Moodle's folders for what is typed into the site. */
const MOODLE_TEXT = /_assignsubmission_(onlinetext|comments)/;

/** A file or a folder that lies in the class's folder itself. */
interface LooseUpload extends Upload {
  /** Its name there. */
  readonly file: string;
  /** Whose it is, if a site has put that in its name. */
  readonly owner?: string;
}

function looseUpload(folder: string, file: string): LooseUpload {
  const site = Object.values(SITE_PREFIXES).find((prefix) => prefix.test(file));
  const [prefix = "", owner] = site?.exec(file) ?? [];
  const name = file.slice(prefix.length);
  // Canvas numbers a file that is uploaded again.
  const original = site === SITE_PREFIXES.canvas ? name.replace(/-\d+(?=\.\w+$)/, "") : name;
  return { path: join(folder, file), name: original, file, owner };
}

/** A link is left out, since it could lead to another's work. */
function* uploadsUnder(folder: string, within: string = ""): Generator<Upload> {
  const entries = entriesOf(folder);
  // Python's installed packages, under whatever name. Some of them have a `__main__.py`.
  if (within && entries.some(({ name }) => name === "pyvenv.cfg")) return;
  for (const { name, isFile, isDirectory } of entries) {
    if (CLUTTER.test(name)) continue;
    const path = join(folder, name);
    if (isDirectory) yield* uploadsUnder(path, `${within}${name}/`);
    else if (isFile && isNeeded(name)) yield { path, name: within + name };
  }
}

function readAll(uploads: readonly Upload[]): SourceFile[] {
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

/** The names of the files in which one person's programs start. */
function startsAmong(uploads: readonly Upload[]): string[] {
  const sources = uploads.filter(({ name }) => languageOf(name)).map(({ name }) => name);
  if (sources.length < 2) return sources;
  try {
    const { entries } = entriesIn(readAll(uploads));
    return entries.length > 0 ? entries.map(({ name }) => name) : [sources[0]];
  } catch {
    // A file that cannot be read is reported when its turn comes.
    return sources;
  }
}

/** One person's loose files are a submission for each program, and all share the other files. */
function submissionsOf(uploads: readonly LooseUpload[]): Submission[] {
  const starts = startsAmong(uploads);
  const shared = uploads.filter(({ name }) => !starts.includes(name));
  return uploads.filter(({ name }) => starts.includes(name))
    .map((start) => ({ name: start.file, read: () => readAll([start, ...shared]) }));
}

/** The submissions in the order of their names, and the names of the files that belong to none. */
export function findSubmissions(folder: string): { submissions: Submission[]; others: string[] } {
  if (infoIfPresent(folder)?.isFile) {
    const mend = "name the folder that holds the submissions, after unpacking any archive";
    throw usageError(`${folder} is a file, not a folder`, mend);
  }
  const entries = entriesOf(folder).filter(({ name }) => !CLUTTER.test(name))
    .map(({ name }) => looseUpload(folder, name));
  const submissions: Submission[] = [];
  const others: string[] = [];
  for (const uploads of Map.groupBy(entries, ({ owner, file }) => owner ?? file).values()) {
    const folders = uploads.filter(({ path, file }) =>
      infoIfPresent(path)?.isDirectory && !MOODLE_TEXT.test(file)
    );
    const files = uploads.filter(({ path, name }) => isNeeded(name) && infoIfPresent(path)?.isFile);
    const loose = submissionsOf(files);
    const found = [
      ...folders.map(({ file, path }) => ({
        name: file,
        read: () => readAll([...uploadsUnder(path)]),
      })),
      ...loose,
    ];
    // A student who handed in only an archive or a document must not drop out of the grades.
    if (found.length === 0 && uploads[0].owner) {
      submissions.push({ name: uploads[0].file, read: () => [] });
      continue;
    }
    submissions.push(...found);
    const taken = loose.length > 0 ? [...folders, ...files] : folders;
    others.push(...uploads.filter((each) => !taken.includes(each)).map(({ file }) => file));
  }
  const { compare } = new Intl.Collator("en", { numeric: true });
  return { submissions: submissions.sort((a, b) => compare(a.name, b.name)), others };
}
