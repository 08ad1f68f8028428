import { basename, delimiter, extname, normalize, resolve } from "node:path";
import { systemError, type TaulerError, usageError } from "../../formats/error.ts";
import { explainFailure } from "../system/failure.ts";
import { infoIfPresent, readHead } from "../system/file_part.ts";
import { inThisFolder, shellWord } from "../system/platform.ts";
import type { Runner } from "../system/run_process.ts";
import { scratchRunner } from "../system/scratch_runner.ts";

// A solution's command: why it cannot start, and what to type instead.

/** What the command is typed after: a judging command, or a flag that takes it as one word. */
type Usage = string | { readonly flag: string };

function typed(check: Usage, command: string): string {
  return typeof check === "string" ? `${check} ${command}` : `${check.flag} ${shellWord(command)}`;
}

const COMPILERS: Readonly<Record<string, string>> = {
  ".c": "gcc -O2",
  ".cc": "g++ -O2",
  ".cpp": "g++ -O2",
  ".cxx": "g++ -O2",
  ".c++": "g++ -O2",
  ".hs": "ghc -O",
  ".rs": "rustc -O",
  ".go": "go build",
};

const INTERPRETERS: Readonly<Record<string, string>> = {
  ".py": "python3",
  ".js": "node",
  ".ts": "deno run",
  ".java": "java",
  ".rb": "ruby",
};

/** A file's first two characters, or null if there is no such file to read. */
function openingOf(path: string): string | null {
  try {
    return infoIfPresent(path)?.isFile ? String.fromCharCode(...readHead(path, 2)) : null;
  } catch {
    return null;
  }
}

function sourceError(program: string, check: Usage): TaulerError | null {
  const extension = extname(program).toLowerCase();
  const [source, binary] = [shellWord(program), inThisFolder(basename(program, extname(program)))];
  const message = `cannot run ${program}: it is a source file`;
  if (extension in COMPILERS) {
    const compile = `${COMPILERS[extension]} -o ${binary} ${source}`;
    const then = typeof check === "string" ? " &&" : ", and then pass";
    return usageError(message, `compile it first: ${compile}${then} ${typed(check, binary)}`);
  }
  if (!(extension in INTERPRETERS)) return null;
  const run = `${INTERPRETERS[extension]} ${source}`;
  return usageError(message, `name its interpreter: ${typed(check, run)}`);
}

/** Refuses source that is marked executable, which the system would hand to the shell to run. */
export function requireRunnable(command: readonly string[], check: Usage): void {
  if (!command[0]) {
    throw usageError("there is no command to run", `give one: ${typed(check, "./solution")}`);
  }
  const opening = openingOf(command[0]);
  const error = opening === null || opening === "#!" ? null : sourceError(command[0], check);
  if (error) throw error;
}

export function explainStartFailure(error: unknown, program: string, check: Usage): unknown {
  const isMissing = error instanceof Deno.errors.NotFound;
  if (!isMissing && !(error instanceof Deno.errors.PermissionDenied)) {
    return explainFailure(error, `run ${program}`);
  }
  const cannot = (reason: string, mend: string): TaulerError =>
    systemError(`cannot run ${program}: ${reason}`, mend);
  const word = shellWord(program);
  if (openingOf(program) === null) {
    if (!isMissing) {
      return cannot("it is not a program that you may run", "name the program's file");
    }
    return /\s/.test(program)
      ? cannot("no such program", `leave out the quotes: ${typed(check, program)}`)
      : cannot("no such program", "check its name, and compile it if you have not");
  }
  return sourceError(program, check) ??
    (!isMissing
      ? cannot("it is not executable", `make it so: chmod +x ${word}`)
      : basename(program) === program
      ? cannot("it is not on the PATH", `say where it is: ${typed(check, inThisFolder(program))}`)
      : cannot("its interpreter is missing", "check its #! line, and save it with LF line ends"));
}

/** Whether a word of a command names something here. A bare word is a folder only for Java. */
function namesPath(word: string, before: string): boolean {
  if (openingOf(word) !== null) return true;
  try {
    const mayBeFolder = /^\.\.?$|[/\\]/.test(word) || /^--?(cp|class-?path)$/.test(before);
    return mayBeFolder && infoIfPresent(word) !== null;
  } catch {
    return false;
  }
}

/** Runs a command in a scratch folder that holds its input, with its own paths kept pointing here. */
export function runnerElsewhere(command: readonly string[], inputFile: string): Runner {
  const moved = command.map((word, at) => {
    const isPath = at === 0
      ? basename(word) !== word
      : normalize(word) !== normalize(inputFile) && namesPath(word, command[at - 1]);
    return isPath ? resolve(word) : word;
  });
  // `java Main` and `python3 -m solver` look in the working folder.
  const searching = (name: string): string =>
    [resolve(), Deno.env.get(name)].filter(Boolean).join(delimiter);
  const env = { CLASSPATH: searching("CLASSPATH"), PYTHONPATH: searching("PYTHONPATH") };
  return { ...scratchRunner(moved, { inputFile, env }), program: command[0] };
}
