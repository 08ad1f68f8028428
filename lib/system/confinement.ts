import { bounded, type ProcessLimits } from "./bounded.ts";
import { HAS_POSIX_SHELL } from "./platform.ts";
import {
  type Launch,
  type ProcessResult,
  ProcessRunner,
  type RunLimits,
  type Runner,
} from "./run_process.ts";
import { scratchRunner } from "./scratch_runner.ts";

/** A command of someone else's, and what it needs. */
export interface Confined {
  readonly command: readonly string[];
  /** The scratch folder that holds its sources and what was built from them. */
  readonly folder: string;
  /** The folders of its compiler or interpreter. */
  readonly toolFolders: readonly string[];
  readonly bounds: ProcessLimits;
}

/** Where other people's programs are built and run. */
export interface Confinement {
  /** The path by which a command knows its `folder`. */
  pathOf(folder: string): string;
  /** Runs a compiler in the folder. All that it prints comes back as its output. */
  build(confined: Confined, limits: RunLimits): Promise<ProcessResult>;
  /** Runs a program in an empty working folder each time, where `inputFile` may hold its input. */
  runner(confined: Confined, inputFile?: string): Runner;
}

export async function runOnce(
  command: readonly string[],
  { input = new Uint8Array(0), ...launch }: Launch & { readonly input?: Uint8Array },
  limits: RunLimits,
): Promise<ProcessResult> {
  using runner = new ProcessRunner(command, launch);
  return await runner.run(input, limits);
}

function commandOf({ command, bounds }: Confined): readonly string[] {
  return HAS_POSIX_SHELL ? bounded(command, bounds) : command;
}

/** Bounds and scratch folders, but no sandbox. */
export const UNSANDBOXED: Confinement = {
  pathOf: (folder) => folder,
  build: (confined, limits) =>
    runOnce(commandOf(confined), { cwd: confined.folder, mergesOutputs: true }, limits),
  runner: (confined, inputFile) => scratchRunner(commandOf(confined), { inputFile }),
};
