import { utf8 } from "../../../formats/bytes.ts";
import { systemError } from "../../../formats/error.ts";
import type { Confined, Confinement } from "../../system/confinement.ts";
import type { ProcessResult, RunLimits } from "../../system/run_process.ts";
import type { ScratchFolder } from "../../system/scratch_folder.ts";
import { type Mistake, mistake } from "../mistake.ts";
import type { SubmittedProgram } from "./program.ts";
import { RECIPES } from "./recipes.ts";
import type { SubmissionLanguage } from "./sources.ts";
import { type Toolchain, TOOLCHAINS } from "./toolchains.ts";

export interface BuildFailure {
  readonly mistake: Mistake;
  /** All that the compiler printed. */
  readonly compilerOutput: string;
}

const BUILD_LIMITS: RunLimits = { seconds: 60, outputBytes: 1 << 16 };
const BUILD_BOUNDS = { data: 2048, file: 256 };
const FILE_MEBIBYTES = 64;
const LONGEST_ERROR = 300;

const ERROR_LINE = /(^|: )(fatal )?error\b|^\w*Error\b|undefined reference|multiple definition/;

function failureOf({ stdout, stopped }: ProcessResult, folder: string): BuildFailure {
  const compilerOutput = new TextDecoder().decode(stdout)
    .replaceAll(`${folder}/`, "").replace(/(?<=^|\s)\.\//gm, "");
  const lines = compilerOutput.trim().split(/\r?\n/);
  const error = lines.find((line) => ERROR_LINE.test(line)) ?? lines[0];
  // Node gives the place on a line of its own.
  const placed = error.startsWith("SyntaxError") ? `${lines[0]}: ${error}` : error;
  const message = stopped === "time"
    ? `The compiler was stopped after ${BUILD_LIMITS.seconds} s.`
    : placed.slice(0, LONGEST_ERROR) || "The compiler failed without a word.";
  return { mistake: mistake("compile-error", message), compilerOutput };
}

/** Builds programs. It looks for each language's tools once. */
export class Builder {
  readonly #toolchains = new Map<SubmissionLanguage, Promise<Toolchain>>();

  constructor(readonly confinement: Confinement, readonly memory: number) {}

  /** A compiler that cannot start would otherwise look like a fault of every student. */
  async #working(language: SubmissionLanguage, folder: string): Promise<Toolchain> {
    const { needs, find } = TOOLCHAINS[language];
    const toolchain = await find();
    if (!toolchain) throw systemError(`${language} needs ${needs}, which is not installed`);
    const { program, folders: toolFolders } = toolchain;
    const command = [program, language === "Java" ? "-version" : "--version"];
    const trial = { command, folder, toolFolders, bounds: { file: FILE_MEBIBYTES } };
    const result = await this.confinement.build(trial, BUILD_LIMITS);
    if (result.status.success) return toolchain;
    const { message } = failureOf(result, folder).mistake;
    throw systemError(`${program} does not start (${message}); --no-sandbox may help`);
  }

  /** Builds a program in an empty folder, and says how to run it. Throws if its tools are missing. */
  async build(program: SubmittedProgram, scratch: ScratchFolder): Promise<Confined | BuildFailure> {
    const { language } = program;
    const { confinement, memory } = this;
    if (!this.#toolchains.has(language)) {
      this.#toolchains.set(language, this.#working(language, scratch.path));
    }
    const { program: tool, folders: toolFolders } = await this.#toolchains.get(language)!;
    const seenAs = confinement.pathOf(scratch.path);
    const { files, builds, command, bounds } = RECIPES[language](program, {
      tool,
      folder: seenAs,
      memory,
    });
    for (const { name, text } of files) scratch.write(name, utf8(text));
    const place = { folder: scratch.path, toolFolders };
    for (let at = 0;; at++) {
      const compiler = { ...place, command: builds[at], bounds: BUILD_BOUNDS };
      const result = await confinement.build(compiler, BUILD_LIMITS);
      if (result.status.success && !result.stopped) {
        return { ...place, command, bounds: { ...bounds, file: FILE_MEBIBYTES } };
      }
      if (result.stopped === "time" || at === builds.length - 1) return failureOf(result, seenAs);
    }
  }
}
