import { basename, extname, join } from "node:path";
import type { Combination } from "../../formats/runs/rows.ts";
import { makeFolder } from "../system/folders.ts";
import { replaceFile } from "../system/replace_file.ts";
import type { ExperimentPlan } from "./plan.ts";
import type { PlayedRun } from "./play_run.ts";

const LONGEST_PART = 32;

type ReplayFile = readonly [name: string, bytes: Uint8Array];

/** The end of some text, in characters that every file system and shell takes. */
function slug(text: string): string {
  const words = [...text.replace(/[^\p{L}\p{N}]+/gu, "-")].slice(-LONGEST_PART).join("");
  return words.replace(/^-|-$/g, "");
}

function boardWords({ file, level }: Combination): string[] {
  if (file === undefined) return [];
  return [slug(basename(file, extname(file))), level === 1 ? "" : `level${level}`];
}

/**
 * The folder of `--replays`. Each agent's failures have an equal share of it, so that one weak agent
 * cannot fill it. Further failures get the room that is left, and then the wins.
 */
export class ReplayFolder {
  written: number = 0;
  /** Each combination's number, which keeps the names apart, in every shard alike. */
  readonly #numbers: ReadonlyMap<Combination, number>;
  /** What is left of each agent's share. */
  readonly #shares: number[];
  readonly #waiting = { failures: [] as ReplayFile[], wins: [] as ReplayFile[] };
  #writing: Promise<void> = Promise.resolve();

  constructor(readonly path: string, readonly most: number, { groups }: ExperimentPlan) {
    makeFolder(path);
    const combinations = groups.flatMap((group) => group.combinations);
    this.#numbers = new Map(combinations.map((combination, at) => [combination, at + 1]));
    this.#shares = groups[0].combinations.map((_, _at, all) => Math.floor(most / all.length));
  }

  add({ group, run, results, replays }: PlayedRun): void {
    replays?.forEach((bytes, at) => {
      if (!bytes) return;
      const { outcome } = results[at];
      const file = [this.#nameOf(group.combinations[at], run, outcome), bytes] as const;
      if (outcome !== "won" && this.#shares[at]-- > 0) return this.#write(file);
      const waiting = this.#waiting[outcome === "won" ? "wins" : "failures"];
      if (waiting.length < this.most) waiting.push(file);
    });
  }

  #nameOf(combination: Combination, run: number, outcome: string): string {
    const digits = String(this.#numbers.size).length;
    const number = String(this.#numbers.get(combination)).padStart(digits, "0");
    const words = [slug(combination.agent!), ...boardWords(combination), `run${run}`, outcome];
    return `${number}-${words.filter(Boolean).join("-")}.json`;
  }

  #write([name, bytes]: ReplayFile): void {
    if (this.written >= this.most) return;
    this.written++;
    this.#writing = this.#writing.then(() =>
      replaceFile(join(this.path, name), (output) => output.write(bytes))
    );
    // A failure is thrown by `finish`.
    this.#writing.catch(() => {});
  }

  async finish(): Promise<void> {
    const { failures, wins } = this.#waiting;
    for (const file of [...failures, ...wins]) this.#write(file);
    await this.#writing;
  }
}
