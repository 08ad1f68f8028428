// Finds each language's compiler or interpreter. Version managers put a script on the PATH, which is
// slow to start and cannot work in a sandbox, so each runtime is asked where it really is.
import { homedir } from "node:os";
import { basename, dirname, join } from "node:path";
import { runOnce } from "../../system/confinement.ts";
import { infoIfPresent } from "../../system/file_part.ts";
import { findProgram } from "../../system/find_program.ts";
import { PROGRAM_ENDING } from "../../system/platform.ts";
import { isWithin, realPath } from "../../system/real_path.ts";
import type { SubmissionLanguage } from "./sources.ts";

export interface Toolchain {
  /** The compiler or the interpreter. */
  readonly program: string;
  /** The folders that it is installed in. */
  readonly folders: readonly string[];
}

/** All that the first of some programs prints, or nothing if there is none or it fails. */
async function ask(names: readonly string[], ...args: string[]): Promise<string> {
  const program = findProgram(...names);
  if (!program) return "";
  const limits = { seconds: 60, outputBytes: 1 << 20 };
  const { status, stdout } = await runOnce([program, ...args], { mergesOutputs: true }, limits);
  return status.success ? new TextDecoder().decode(stdout) : "";
}

/** The values of the lines `key = value` in what a program printed. */
function valuesOf(key: string, printed: string): string[] {
  return [...printed.matchAll(new RegExp(`^ *${key} = (.+)`, "gm"))].map(([, value]) => value);
}

function toolchainOf(program: string | null | undefined, ...more: string[]): Toolchain | null {
  if (!program || !infoIfPresent(program)) return null;
  const real = dirname(realPath(program));
  const top = basename(real) === "bin" ? dirname(real) : real;
  // A tool in ~/bin or ~/.local/bin must not bring the folder above it into the sandbox.
  const folders = [dirname(program), top, ...more].flatMap((folder) =>
    isWithin(join(homedir(), ".local"), folder)
      ? [join(folder, "bin"), join(folder, "lib")]
      : [folder]
  );
  return { program, folders };
}

const WHERE_PYTHON_IS = [
  "import sys",
  "print('program =', sys.executable)",
  "print('top =', sys.prefix)",
  "print('top =', sys.base_prefix)",
].join("; ");

interface Finder {
  /** What to install. */
  readonly needs: string;
  find(): Toolchain | null | Promise<Toolchain | null>;
}

export const TOOLCHAINS: Readonly<Record<SubmissionLanguage, Finder>> = {
  "C": { needs: "gcc", find: () => toolchainOf(findProgram("gcc", "cc", "clang")) },
  "C++": { needs: "g++", find: () => toolchainOf(findProgram("g++", "c++", "clang++")) },
  "Java": {
    needs: "a JDK",
    async find(): Promise<Toolchain | null> {
      const printed = await ask(["javac"], "-J-XshowSettings:properties", "-version");
      // Up to Java 8, the home is a folder inside the JDK.
      const home = valuesOf("java.home", printed)[0]?.replace(/[/\\]jre$/, "");
      return toolchainOf(home && join(home, "bin", `javac${PROGRAM_ENDING}`));
    },
  },
  "Python": {
    needs: "python3",
    async find(): Promise<Toolchain | null> {
      const printed = await ask(["python3"], "-I", "-c", WHERE_PYTHON_IS) ||
        await ask(["python"], "-I", "-c", WHERE_PYTHON_IS);
      return toolchainOf(valuesOf("program", printed)[0], ...valuesOf("top", printed));
    },
  },
  "JavaScript": {
    needs: "node",
    async find(): Promise<Toolchain | null> {
      const printed = await ask(["node", "nodejs"], "-p", "'program = ' + process.execPath");
      return toolchainOf(valuesOf("program", printed)[0]);
    },
  },
};
