import { writeError } from "../system/output.ts";
import { printError } from "../terminal/notes.ts";
import { visible } from "../terminal/style.ts";
import { type PlayedRun, runInWords } from "./play_run.ts";

const MOST_REASONS_PER_AGENT = 3;

/** Tells of each agent's first crashes as they happen, so that nobody waits on a broken program. */
export class CrashNotices {
  readonly #told = new Map<number, Set<string>>();

  constructor(private readonly beforePrinting: () => void) {}

  add({ group, run, results }: PlayedRun): void {
    results.forEach(({ reason, stderr }, at) => {
      if (reason === undefined) return;
      const told = this.#told.get(at) ?? new Set();
      if (told.has(reason) || told.size >= MOST_REASONS_PER_AGENT) return;
      this.#told.set(at, told.add(reason));
      this.beforePrinting();
      const combination = group.combinations[at];
      printError(
        `agent ${combination.agent} crashed in ${runInWords(combination, run)}: it ${reason}`,
      );
      for (const line of stderr?.split("\n") ?? []) {
        writeError(`  | ${visible(line.replaceAll("\t", "    "))}\n`);
      }
    });
  }
}
