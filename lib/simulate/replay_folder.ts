import { basename, extname, join } from "node:path";
import type { Combination } from "../../formats/runs/rows.ts";
import { makeFolder } from "../system/folders.ts";
import { replaceFile } from "../system/replace_file.ts";
import type { ExperimentPlan } from "./plan.ts";
import type { PlayedRun } from "./play_run.ts";

const LONGEST_PART = 32;

/** The end of some text, in characters that every file system and shell takes. */
function slug(text: string): string {
  return text.replace(/[^\p{L}\p{N}]+/gu, "-").slice(-LONGEST_PART).toWellFormed().replace(
    /^-|-$/g,
    "",
  );
}

function boardWords({ file, level }: Combination): string[] {
  if (file === undefined) return [];
  return [slug(basename(file, extname(file))), level === 1 ? "" : `level${level}`];
}

/** The folder of `--replays`. Runs that were not won come first, and wins get the room that is left. */
export class ReplayFolder {
  written: number = 0;
  /** Each combination's number, which keeps the names apart, in every shard alike. */
  readonly #numbers: ReadonlyMap<Combination, number>;
  readonly #wins: [name: string, bytes: Uint8Array][] = [];
  #writing: Promise<void> = Promise.resolve();

  constructor(readonly path: string, readonly most: number, { groups }: ExperimentPlan) {
    makeFolder(path);
    const combinations = groups.flatMap((group) => group.combinations);
    this.#numbers = new Map(combinations.map((combination, at) => [combination, at + 1]));
  }

  add({ group, run, results, replays }: PlayedRun): void {
    replays?.forEach((bytes, at) => {
      if (!bytes) return;
      const combination = group.combinations[at];
      const { outcome } = results[at];
      const digits = String(this.#numbers.size).length;
      const number = String(this.#numbers.get(combination)).padStart(digits, "0");
      const words = [
        number,
        slug(combination.agent!),
        ...boardWords(combination),
        `run${run}`,
        outcome,
      ];
      const name = `${words.filter(Boolean).join("-")}.json`;
      if (outcome !== "won") this.#write(name, bytes);
      else if (this.#wins.length < this.most) this.#wins.push([name, bytes]);
    });
  }

  #write(name: string, bytes: Uint8Array): void {
    if (this.written >= this.most) return;
    this.written++;
    this.#writing = this.#writing.then(() =>
      replaceFile(join(this.path, name), (output) => output.write(bytes))
    );
    // A failure is thrown by `finish`.
    this.#writing.catch(() => {});
  }

  async finish(): Promise<void> {
    for (const [name, bytes] of this.#wins.splice(0)) this.#write(name, bytes);
    await this.#writing;
  }
}
