import { type Launch, ProcessRunner, type Runner } from "./run_process.ts";
import { ScratchFolder } from "./scratch_folder.ts";

export interface ScratchRunOptions extends Pick<Launch, "env"> {
  /** The file in the folder that holds the input, in place of standard input. */
  readonly inputFile?: string;
}

/** Runs a program in a new empty folder each time, so that no run leaves anything for the next. */
export function scratchRunner(
  command: readonly string[],
  { inputFile, env }: ScratchRunOptions,
): Runner {
  return {
    program: command[0],
    async run(input, limits): ReturnType<Runner["run"]> {
      using folder = new ScratchFolder();
      using runner = new ProcessRunner(command, { cwd: folder.path, env });
      if (inputFile !== undefined) folder.write(inputFile, input);
      return await runner.run(inputFile === undefined ? input : new Uint8Array(0), limits);
    },
  };
}
