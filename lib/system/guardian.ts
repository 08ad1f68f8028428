import { type ChildProcess, spawn } from "node:child_process";
import { HAS_PROCESS_GROUPS } from "./platform.ts";

/** Remembers the last line that it reads. When its input ends, it kills the groups named there. */
const SCRIPT =
  'while read -r line; do groups=$line; done; for g in $groups; do kill -9 "-$g"; done';

/**
 * A small process that kills some process groups if this one dies without doing so, as it does on a
 * hang-up or SIGKILL. Windows needs none, since it ends a process's children with it.
 */
export class Guardian {
  readonly #groups = new Set<number>();
  readonly #process: ChildProcess | null = HAS_PROCESS_GROUPS
    ? spawn("/bin/sh", ["-c", SCRIPT], { detached: true, stdio: ["pipe", "ignore", "ignore"] })
    : null;
  readonly #ended = new Promise<unknown>((resolve) => {
    this.#process?.on("exit", resolve).on("error", resolve).stdin?.on("error", () => {});
  });

  guard(group: number): void {
    this.#groups.add(group);
    this.#tell();
  }

  release(group: number): void {
    this.#groups.delete(group);
    this.#tell();
  }

  #tell(): void {
    this.#process?.stdin?.write(`${[...this.#groups].join(" ")}\n`);
  }

  async dismiss(): Promise<void> {
    this.#process?.stdin?.end();
    if (this.#process) await this.#ended;
  }
}
