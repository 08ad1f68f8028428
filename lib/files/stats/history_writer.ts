import { encodeText } from "../../../formats/encoding.ts";
import { inAscii } from "../../../formats/stats/history.ts";
import { textIn } from "../../stats/line_union.ts";
import type { Output } from "../../system/output.ts";
import type { Target } from "./merge_plan.ts";

/** Writes lines from a merge's store in its target's form. Those that lie in a row go at once. */
export class HistoryWriter {
  readonly #output: Output;
  readonly #target: Target;
  /** The places of the bytes that are still to be written. */
  #from = 0;
  #to = 0;

  constructor(output: Output, target: Target) {
    this.#output = output;
    this.#target = target;
    if (target.layout.hasMark) output.write(encodeText("\ufeff", target.layout.encoding));
  }

  /** Writes the line between two places, which ends with LF. */
  line(from: number, to: number, needsAscii: boolean = false): void {
    const { store, layout: { encoding, lineEnd } } = this.#target;
    if (encoding !== "utf-8" || needsAscii) {
      this.flush();
      const line = textIn(store, from, to - 1);
      this.#output.write(encodeText((needsAscii ? inAscii(line) : line) + lineEnd, encoding));
    } else if (lineEnd === "\n") this.#copy(from, to);
    else {
      this.#copy(from, to - 1);
      this.flush();
      this.#output.write(lineEnd);
    }
  }

  #copy(from: number, to: number): void {
    if (from !== this.#to) {
      this.flush();
      this.#from = from;
    }
    this.#to = to;
  }

  flush(): void {
    this.#target.store.read(this.#from, this.#to, (bytes) => this.#output.write(bytes));
    this.#from = this.#to;
  }
}
