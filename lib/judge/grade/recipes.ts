// How a program in each language is built and run.
import { dirname, join, posix } from "node:path";
import type { ProcessLimits } from "../../system/bounded.ts";
import { PROGRAM_ENDING } from "../../system/platform.ts";
import { javaFile, mainClassOf } from "./java.ts";
import type { SubmittedProgram } from "./program.ts";
import { languageOf, type SourceFile, type SubmissionLanguage } from "./sources.ts";

export interface Workplace {
  /** The language's compiler or interpreter. */
  readonly tool: string;
  /** The folder of the files, as the commands see it. Compilers run in it. */
  readonly folder: string;
  /** The mebibytes that the program may use. */
  readonly memory: number;
}

export interface Recipe {
  readonly files: readonly SourceFile[];
  /** The commands that may build it, to be tried until one does. */
  readonly builds: readonly (readonly string[])[];
  readonly command: readonly string[];
  readonly bounds: Omit<ProcessLimits, "file">;
}

/** Judges give a recursive search far more stack than a desktop does. */
const STACK_MEBIBYTES = 256;
/** What a virtual machine needs beside the program's heap. */
const RUNTIME_MEBIBYTES = 512;

/** No name may pass for a flag. */
const pathOf = ({ name }: SourceFile): string => `./${name}`;

function native(
  standards: readonly string[],
): (program: SubmittedProgram, workplace: Workplace) => Recipe {
  return ({ entry, parts, files, language }, { tool, folder, memory }) => {
    const binary = `.program${PROGRAM_ENDING}`;
    const headers = files.filter(({ name }) => !languageOf(name));
    const includes = new Set(headers.map((file) => `-iquote${posix.dirname(pathOf(file))}`));
    const inputs = [...includes, "-x", language.toLowerCase(), ...[entry, ...parts].map(pathOf)];
    return {
      files,
      builds: standards.map((
        std,
      ) => [tool, `-std=${std}`, "-O2", "-w", "-o", binary, ...inputs, "-lm"]),
      command: [join(folder, binary)],
      bounds: { addresses: memory, stack: STACK_MEBIBYTES },
    };
  };
}

const JVM_FLAGS = ["-XX:+UseSerialGC", "-XX:-UsePerfData", "-Xms16m"];

function java({ entry, parts }: SubmittedProgram, { tool, folder, memory }: Workplace): Recipe {
  const files = [entry, ...parts].map(javaFile);
  const compilerFlags = [...JVM_FLAGS, "-XX:TieredStopAtLevel=1", "-Xmx1g"].map((flag) =>
    `-J${flag}`
  );
  const flags = ["-encoding", "UTF-8", "-nowarn", "-proc:none", "-cp", ".", "-d", "."];
  return {
    files,
    builds: [[tool, ...compilerFlags, ...flags, ...files.map(pathOf)]],
    command: [
      join(dirname(tool), `java${PROGRAM_ENDING}`),
      ...[...JVM_FLAGS, `-Xmx${memory}m`, "-Xss64m", "-cp", folder, mainClassOf(entry)],
    ],
    bounds: { data: memory + 2 * RUNTIME_MEBIBYTES },
  };
}

const CHECK_PYTHON = [
  "import sys",
  "try: compile(open(sys.argv[1], 'rb').read(), sys.argv[1], 'exec')",
  "except SyntaxError as e: sys.exit('%s:%s: error: %s' % (e.filename, e.lineno, e.msg))",
].join("\n");

function python({ entry, files }: SubmittedProgram, { tool, folder, memory }: Workplace): Recipe {
  return {
    files,
    builds: [[tool, "-I", "-W", "ignore", "-c", CHECK_PYTHON, pathOf(entry)]],
    command: [tool, "-B", join(folder, entry.name)],
    bounds: { data: memory, stack: STACK_MEBIBYTES },
  };
}

function javaScript(
  { entry, files }: SubmittedProgram,
  { tool, folder, memory }: Workplace,
): Recipe {
  return {
    files,
    builds: [[tool, "--no-warnings", "--check", pathOf(entry)]],
    command: [tool, `--max-old-space-size=${memory}`, join(folder, entry.name)],
    bounds: { data: memory + RUNTIME_MEBIBYTES },
  };
}

export const RECIPES: Readonly<
  Record<SubmissionLanguage, (program: SubmittedProgram, workplace: Workplace) => Recipe>
> = {
  "C": native(["gnu11"]),
  // C++20 is much slower to compile, and few programs need it.
  "C++": native(["gnu++17", "gnu++2a"]),
  "Java": java,
  "Python": python,
  "JavaScript": javaScript,
};
