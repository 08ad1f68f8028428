import type { RunRow } from "../../formats/runs/rows.ts";
import type { RunsCsvOptions } from "../../formats/runs/write.ts";
import { isStandardOutput, Output, stdout } from "../system/output.ts";
import { openInPlace } from "../system/replace_file.ts";

/**
 * The file of `--each`. It is written in place, so that it can be watched and so that a simulation
 * that is stopped keeps its runs. It is opened at the first write, so a wrong call costs no old file.
 */
export class EachFile implements Disposable {
  readonly #path: string;
  readonly #csvLineOf: ((row: RunRow) => string) | null;
  #file: Deno.FsFile | null = null;
  #output: Output | null = null;

  private constructor(path: string, csvLineOf: ((row: RunRow) => string) | null) {
    this.#path = path;
    this.#csvLineOf = csvLineOf;
  }

  static async at(
    path: string,
    format: "jsonl" | "csv",
    columns: RunsCsvOptions,
  ): Promise<EachFile> {
    const csv = format === "csv" ? await import("../../formats/runs/write.ts") : null;
    return new EachFile(path, csv?.runsCsvWriter(columns) ?? null);
  }

  /** Whether its rows share a screen with the progress line. */
  get isOnTerminal(): boolean {
    return isStandardOutput(this.#path) && Deno.stdout.isTerminal();
  }

  #open(): Output {
    const path = this.#path;
    if (isStandardOutput(path)) return stdout;
    this.#file = openInPlace(path);
    return new Output(this.#file, path);
  }

  write(row: RunRow): void {
    const output = this.#output ??= this.#open();
    if (this.#csvLineOf) output.write(this.#csvLineOf(row));
    else output.json(row);
  }

  /** Writes out the rows so far. They are always whole. */
  flush(): void {
    this.#output?.flush();
  }

  /** Ends a simulation that went well. A shard with no runs still leaves its file, empty. */
  finish(): void {
    (this.#output ??= this.#open()).flush();
  }

  [Symbol.dispose](): void {
    this.#file?.close();
  }
}
