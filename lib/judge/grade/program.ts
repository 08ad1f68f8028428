// Which of a submission's files make up its program.
import { posix } from "node:path";
import { someFiles } from "../../system/folders.ts";
import { type Mistake, mistake } from "../mistake.ts";
import { bareCode, languageOf, type SourceFile, type SubmissionLanguage } from "./sources.ts";

export interface SubmittedProgram {
  readonly language: SubmissionLanguage;
  /** The file in which it starts. */
  readonly entry: SourceFile;
  /** The other files that must be named to its compiler. */
  readonly parts: readonly SourceFile[];
  /** All the submission's files. */
  readonly files: readonly SourceFile[];
}

/** Tests and the scripts of build tools, which are not the program. */
const SIDE_FILE = /(^|\/)([Tt]ests?\/|test_|setup\.py)|[_.]test\.|Tests?\.java$|\.config\.[cm]?js$/;
/** Of several programs, the one whose name comes first here is taken. */
const ENTRY_NAMES = [/^(__)?main(__)?$/i, /^(solution|solver?|index|program)$/i];

const stemOf = ({ name }: SourceFile): string => posix.parse(name).name;
const isScript = ({ name }: SourceFile): boolean => /Python|Script/.test(languageOf(name)!);

/** C and C++ may be linked together. */
const familyOf = ({ name }: SourceFile): string => languageOf(name)!.replace("++", "");

/** The files that others include or import. */
function usedAmong(files: readonly SourceFile[]): Set<SourceFile> {
  const usedBy = ({ text }: SourceFile): string[] =>
    (text.match(
      /^[ \t]*(#[ \t]*include[ \t]*"|import\b|from\b|\}[ \t]*from\b).*|\brequire\(.*/gm,
    ) ?? [])
      .flatMap((line) => line.match(/[\p{L}\d_+.-]+/gu) ?? []);
  const users = files.map((file) => {
    const words = usedBy(file);
    return { file, words: new Set([...words, ...words.flatMap((word) => word.split("."))]) };
  });
  return new Set(files.filter((used) => {
    if (!languageOf(used.name) || languageOf(used.name) === "Java") return false;
    const word = isScript(used) ? stemOf(used) : posix.basename(used.name);
    return users.some(({ file, words }) => file !== used && words.has(word));
  }));
}

function canStart(file: SourceFile): boolean {
  return isScript(file) ? stemOf(file) !== "__init__" : /\bmain\s*\(/.test(bareCode(file));
}

/** The Java classes that others use. One may have a `main` of its own, only to try it out. */
function helperClassesAmong(files: readonly SourceFile[]): SourceFile[] {
  const classes = files.filter(({ name }) => languageOf(name) === "Java");
  const words = classes.map((file) => new Set(bareCode(file).match(/[\p{L}\d_$]+/gu)));
  return classes.filter((helper) => {
    const stem = stemOf(helper);
    return !ENTRY_NAMES[0].test(stem) &&
      classes.some((user, at) => stemOf(user) !== stem && words[at].has(stem));
  });
}

/** The files that stand by themselves, and those of them in which a program could start. */
export function entriesIn(
  files: readonly SourceFile[],
): { units: SourceFile[]; entries: SourceFile[] } {
  const all = files.filter(({ name }) => languageOf(name));
  const proper = all.filter(({ name }) => !SIDE_FILE.test(name));
  const sources = proper.some(canStart) ? proper : all;
  const used = usedAmong(files.filter((file) => sources.includes(file) || !all.includes(file)));
  const units = sources.filter((file) => !used.has(file));
  const [starts, helpers] = [units.filter(canStart), helperClassesAmong(units)];
  const entries = starts.filter((file) => !helpers.includes(file));
  return { units, entries: entries.length > 0 ? entries : starts };
}

/** The program in a submission's files, or why there is not exactly one. */
export function programIn(files: readonly SourceFile[]): SubmittedProgram | Mistake {
  const first = files.find(({ name }) => languageOf(name));
  if (!first) {
    const mend = "Unpack any archive, and check the endings.";
    return mistake("no-source", `It has no file in C, C++, Java, Python or JavaScript. ${mend}`);
  }
  const { units, entries } = entriesIn(files);
  const named = ENTRY_NAMES.map((name) => entries.filter((file) => name.test(stemOf(file))));
  // With no entry at all, the compiler has the best words for what is wrong.
  const [entry = first, rival] = named.find((found) => found.length > 0) ?? entries;
  if (rival) {
    const names = someFiles(entries.map(({ name }) => name));
    const mend = "Keep one, or call the one to grade main.";
    return mistake("several-programs", `It has several programs: ${names}. ${mend}`);
  }
  const parts = units.filter((file) =>
    file !== entry && !entries.includes(file) && familyOf(file) === familyOf(entry)
  );
  const isCpp = [entry, ...parts].some(({ name }) => languageOf(name) === "C++");
  return { language: isCpp ? "C++" : languageOf(entry.name)!, entry, parts, files };
}
