import { type Diagnostic, type Finding, inFileOrder, Reporter } from "../diagnostic.ts";
import { MAX_RECORD_BYTES } from "../limits.ts";
import type { Lines } from "../text.ts";

/** Why a line is not a game. */
export class Flaw {
  constructor(
    readonly code: "bad-line" | "newer-version",
    readonly message: string,
    readonly mend: string = "correct the line, or remove it",
    readonly column: number = 1,
  ) {}
}

/** The lines of one file that are not games: all are counted, and the first few are described. */
export class BadLines {
  count: number = 0;
  readonly #reporter: Reporter;

  constructor(file: string) {
    this.#reporter = new Reporter(file);
  }

  add(lines: Lines, index: number, { code, message, mend, column }: Flaw): void {
    this.count++;
    this.#reporter.warning(code, (): Finding => ({ ...lines.place(index, column), message, mend }));
  }

  /** Whether a line is past the limit, and now noted. Ask first: it may be too long for a string. */
  addIfTooLong(lines: Lines, index: number): boolean {
    const isTooLong = lines.end(index) - lines.start(index) > MAX_RECORD_BYTES;
    if (isTooLong) this.add(lines, index, new Flaw("bad-line", "a game's line is at most 1 MiB"));
    return isTooLong;
  }

  /** Warnings, since a reader goes on past them. */
  diagnostics(): Diagnostic[] {
    return inFileOrder(this.#reporter.diagnostics());
  }
}
