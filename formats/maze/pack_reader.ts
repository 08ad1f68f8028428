import { concat, LF } from "../bytes.ts";
import { Reporter } from "../diagnostic.ts";
import { readHeader, type Section, splitSections } from "../lettered/sections.ts";
import { MAX_LINE_BYTES } from "../limits.ts";
import { checkLineLengths, Lines } from "../text.ts";
import type { ReadMazeOptions } from "./codec.ts";
import { readLevel } from "./laberintos.ts";
import { findMovesLine, LABERINTOS } from "./laberintos_layout.ts";
import type { MazeFile, MazeLevel } from "./maze.ts";
import { readMazes } from "./read.ts";
import { TidyLevel } from "./tidy_level.ts";

function hasHeader(block: Uint8Array): boolean {
  const lines = new Lines(block);
  for (let index = 0; index < lines.count; index++) if (readHeader(lines, index)) return true;
  return false;
}

/** The index of a section's title, else of its header. */
function firstLineOf(lines: Lines, { header, title }: Section): number {
  let index = header!;
  if (title !== null) { do index--; while (lines.isBlank(index)); }
  return index;
}

/**
 * Reads `laberintos.txt` a block of lines at a time. A level is given once the next header has been
 * seen, since until then a line may still turn out to belong to it.
 */
export class PackReader {
  readonly #file: string;
  /** The numbers of the first level that has not been given, and of the line where it begins. */
  #level = 1;
  #line = 1;
  /** What has been read from there on: either one level that is tidy so far, or text. */
  #tidy: TidyLevel | null = null;
  #text: Uint8Array[] = [];
  #textBytes = 0;
  /** Text that held no whole level is not split again until it has doubled. */
  #nextSplit = 0;

  constructor(readonly options: ReadMazeOptions) {
    this.#file = options.file ?? "-";
  }

  /** Takes normalized lines, which it does not keep, and gives the levels that they complete. */
  push(block: Uint8Array): MazeFile {
    if (this.#text.length === 0) return this.#part(this.#readTidy(block));
    this.#hold(block.slice());
    if (this.#textBytes < this.#nextSplit || !hasHeader(block)) return this.#part([]);
    const lines = new Lines(concat(this.#text), this.#line);
    return this.#refusal(lines) ?? this.#part(this.#readAllButLast(lines));
  }

  /** Gives the levels that are left. */
  async end(): Promise<MazeFile> {
    if (this.#tidy?.isWhole) return this.#part([this.#finish(this.#tidy)]);
    const text = concat(this.#tidy ? [this.#tidy.text()] : this.#text);
    this.#text = [];
    // A file of one maze may be a saved game.
    if (this.#level === 1) return await readMazes(text, this.options);
    const lines = new Lines(text, this.#line);
    return this.#refusal(lines) ?? this.#part(this.#read(lines, splitSections(lines, LABERINTOS)));
  }

  /** Reads from the start of a level for as long as all is tidy, and holds the rest as text. */
  #readTidy(bytes: Uint8Array): MazeLevel[] {
    const block = { bytes, words: new DataView(bytes.buffer, bytes.byteOffset, bytes.length) };
    const levels: MazeLevel[] = [];
    let at = this.#tidy?.take(block, 0) ?? 0;
    while (at < bytes.length) {
      const lineEnd = bytes.indexOf(LF, at);
      const mayBegin = lineEnd >= 0 && (this.#tidy?.isWhole ?? true);
      const next = mayBegin ? TidyLevel.begin(bytes, at, lineEnd) : null;
      if (!next) {
        if (this.#tidy) this.#hold(this.#tidy.text());
        this.#hold(bytes.slice(at));
        this.#tidy = null;
        break;
      }
      if (this.#tidy) levels.push(this.#finish(this.#tidy));
      this.#tidy = next;
      at = next.take(block, lineEnd + 1);
    }
    return levels;
  }

  #finish(tidy: TidyLevel): MazeLevel {
    const level = tidy.finish(this.#level++, this.#line);
    this.#line += tidy.lineCount;
    return level;
  }

  #hold(text: Uint8Array): void {
    this.#text.push(text);
    this.#textBytes += text.length;
  }

  /** Reads the levels above the last sound header, and starts afresh from there. */
  #readAllButLast(lines: Lines): MazeLevel[] {
    const sections = splitSections(lines, LABERINTOS);
    const last = sections.findLastIndex(({ size }) => size);
    const mayBeSave = this.#level === 1 &&
      (sections.findIndex(({ size }) => size) === last || findMovesLine(lines) !== null);
    if (last < 1 || mayBeSave) {
      [this.#text, this.#nextSplit] = [[lines.bytes], 2 * this.#textBytes];
      return [];
    }
    const levels = this.#read(lines, sections.slice(0, last));
    const first = firstLineOf(lines, sections[last]);
    [this.#line, this.#text, this.#textBytes, this.#nextSplit] = [lines.number(first), [], 0, 0];
    return [...levels, ...this.#readTidy(lines.bytes.subarray(lines.start(first)))];
  }

  #read(lines: Lines, sections: readonly Section[]): MazeLevel[] {
    const file = this.#file;
    return sections.map((section) => readLevel(section, { file, lines, level: this.#level++ }));
  }

  #refusal(lines: Lines): MazeFile | null {
    const reporter = new Reporter(this.#file);
    if (checkLineLengths(lines, MAX_LINE_BYTES, reporter)) return null;
    return { file: this.#file, format: null, levels: [], diagnostics: reporter.diagnostics() };
  }

  #part(levels: MazeLevel[]): MazeFile {
    return { file: this.#file, format: "laberintos", levels, diagnostics: [] };
  }
}
