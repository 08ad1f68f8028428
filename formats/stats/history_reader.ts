import { concat, LF } from "../bytes.ts";
import { utf8OrNull } from "../encoding.ts";
import { MAX_RECORD_BYTES } from "../limits.ts";
import { bytesIn, type Span, spanOf, wordsOf } from "../span.ts";
import { Lines } from "../text.ts";
import type { BadLines } from "./bad_lines.ts";
import type { GameRecord } from "./game_record.ts";
import { readRecord } from "./history.ts";
import { TIDY_OPENING, TidyLines } from "./tidy_line.ts";

/** An id as JSON spells it between the quotes. */
export function idSpanOf(id: string): Span {
  const { words, end } = spanOf(JSON.stringify(id));
  return { words, start: 1, end: end - 1 };
}

/** The same without a copy, in a line that tauler wrote. */
export function idSpanIn({ words, start }: Span, id: string): Span {
  const first = start + TIDY_OPENING.length;
  return { words, start: first, end: first + id.length };
}

/**
 * Goes through a history a block at a time, and stops at each line. As a span, it is that line
 * without its end. A line that is not tidy is left to `readRecord`.
 */
export class HistoryReader implements Span {
  words: DataView = new DataView(new ArrayBuffer(0));
  start: number = 0;
  end: number = 0;
  /** The line's number in its file. */
  number: number = 0;
  /** The line's game; null if it is blank or bad. */
  record: GameRecord | null = null;
  /** Whether the line is just as tauler writes one. */
  isTidy: boolean = false;

  readonly #bad: BadLines;
  readonly #tidy = new TidyLines();
  #block: Uint8Array = new Uint8Array(0);
  #firstNumber = 1;
  #lines: Lines | null = null;
  /** The block as text, or nothing if it is not UTF-8; and where the next line is in that. */
  #text = "";
  #textAt = 0;

  constructor(bad: BadLines) {
    this.#bad = bad;
  }

  /** Takes the next block of whole, normalized lines. */
  load(block: Uint8Array): void {
    this.#block = block;
    this.#firstNumber = this.number + 1;
    this.#lines = null;
    this.#text = block.length <= MAX_RECORD_BYTES && utf8OrNull(block) || "";
    this.#textAt = 0;
    this.words = wordsOf(block);
    this.end = -1;
  }

  /** Moves to the block's next line, if it has one. */
  next(): boolean {
    if (this.end + 1 >= this.#block.length) return false;
    const index = ++this.number - this.#firstNumber;
    const from = this.#textAt;
    const tidy = this.#tidy.read(this.#text, from);
    this.#textAt = tidy ? this.#tidy.at : this.#text.indexOf("\n", from) + 1;
    this.isTidy = tidy !== null;
    this.record = tidy ?? readRecord(this.#split(), index, this.#bad);
    // Only in ASCII is a place in the text the same place in the bytes.
    const isAligned = tidy && this.#text.length === this.#block.length;
    this.start = isAligned ? from : this.#split().start(index);
    this.end = isAligned ? this.#textAt - 1 : this.#split().rawEnd(index);
    return true;
  }

  /** The id of the line's game, as `idSpanOf` gives it. */
  idSpan(): Span {
    const { id } = this.record!;
    return this.isTidy ? idSpanIn(this, id) : idSpanOf(id);
  }

  /** The line with an LF: as it is, or else trimmed and in UTF-8. */
  ended({ isVerbatim }: { readonly isVerbatim: boolean }): Span {
    const { words, start, end } = this;
    if (this.isTidy) return { words, start, end: end + 1 };
    if (!isVerbatim) return spanOf(`${this.#split().text(this.number - this.#firstNumber)}\n`);
    const bytes = concat([bytesIn(this), Uint8Array.of(LF)]);
    return { words: wordsOf(bytes), start: 0, end: bytes.length };
  }

  isBlank(): boolean {
    return this.#split().isBlank(this.number - this.#firstNumber);
  }

  #split(): Lines {
    return this.#lines ??= new Lines(this.#block, this.#firstNumber);
  }
}
