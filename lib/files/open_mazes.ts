import { inFileOrder, isError } from "../../formats/diagnostic.ts";
import { fileError } from "../../formats/error.ts";
import { onDemand } from "../../formats/file_format.ts";
import type { ReadMazeOptions } from "../../formats/maze/codec.ts";
import type { Maze, MazeFile, MazeLevel, PlayableMaze } from "../../formats/maze/maze.ts";
import { readMazes } from "../../formats/maze/read.ts";
import { noSuchLevel } from "../levels.ts";
import { type EndOptions, requireEnds, settleEnds } from "../maze/ends.ts";
import { isFolder } from "../system/file_part.ts";
import { inputSize, readInput } from "../system/input.ts";
import { stdout } from "../system/output.ts";
import { printNote, printWarning, warnOfWait } from "../terminal/notes.ts";
import type * as Folders from "./folder_pack.ts";
import type * as Streaming from "./stream_mazes.ts";

/** What the flags of every command that takes a maze file come to. */
export interface OpenMazeOptions extends Omit<ReadMazeOptions, "file">, EndOptions {
  readonly level?: number;
  /** Whether to leave the ends as they were read, for a caller that sets its own. */
  readonly keepsEnds?: boolean;
}

/** A shorter file is read whole, which spares it the loading of the streaming reader. */
const LONG_FILE_BYTES = 1 << 16;
const loadStreaming = onDemand<typeof Streaming>("./stream_mazes.ts", import.meta);
const loadFolders = onDemand<typeof Folders>("./folder_pack.ts", import.meta);

/** A file as it is read, some levels at a time. A folder is read as one pack. */
export async function* readMazeParts(
  file: string,
  options: ReadMazeOptions,
): AsyncGenerator<MazeFile> {
  const size = inputSize(file);
  if (size !== null && size < LONG_FILE_BYTES) {
    yield await readMazes(await readInput(file), { ...options, file });
  } else if (size === null && isFolder(file)) {
    const read = (found: string): Promise<MazeFile[]> =>
      Array.fromAsync(readMazeParts(found, options));
    yield* await (await loadFolders()).readFolderAsPack(file, "maze", read);
  } else yield* (await loadStreaming()).streamMazeFile(file, size, options);
}

/**
 * Reads a file some levels at a time, so that a long pack takes little memory. It keeps the levels
 * asked for, supplies their ends and says what was inferred.
 */
export async function* openMazeParts(
  file: string,
  options: OpenMazeOptions = {},
): AsyncGenerator<MazeFile> {
  const { level: wanted } = options;
  using introduction = new Introduction(file);
  let seen = 0;
  for await (const part of readMazeParts(file, options)) {
    if (part.diagnostics.some(isError)) throw fileError(part.diagnostics);
    seen += part.levels.length;
    const levels = part.levels.filter(({ level }) => level === (wanted ?? level))
      .map((level) => options.keepsEnds ? level : settleEnds(level, options));
    if (levels.length === 0) continue;
    introduction.add(levels);
    introduction.warn(levels);
    yield { ...part, levels };
    if (wanted !== undefined) return;
  }
  if (wanted !== undefined) throw noSuchLevel(file, wanted, seen);
}

/** The same, for work that needs all the levels at once. */
export async function openMazes(file: string, options: OpenMazeOptions = {}): Promise<MazeFile> {
  const parts = await Array.fromAsync(openMazeParts(file, options));
  return { ...parts[0], levels: parts.flatMap(({ levels }) => levels) };
}

const MOST_NOTES = 8;

/**
 * Says what was inferred about a file, and whether a huge maze will mean a wait. The first notes
 * take one line at once, and any new ones of later parts take one more at the end.
 */
export class Introduction implements Disposable {
  readonly #notes = new Set<string>();
  readonly #warnings = new Set<string>();
  #said = 0;

  constructor(readonly file: string) {}

  add(levels: readonly MazeLevel[]): void {
    for (const { notes } of levels) for (const note of notes) this.#notes.add(note);
    if (this.#said === 0) this.#sayNew();
    for (const { maze } of levels) if (maze) warnOfWait("working on", maze);
  }

  /** Passes on the readers' doubts, each once. */
  warn(levels: readonly MazeLevel[]): void {
    for (const warning of levels.flatMap(({ warnings = [] }) => warnings)) {
      if (this.#warnings.has(warning) || this.#warnings.size === MOST_NOTES) continue;
      this.#warnings.add(warning);
      printWarning(`${this.file}: ${warning}`);
    }
  }

  #sayNew(): void {
    const notes = [...this.#notes].slice(this.#said);
    this.#said = this.#notes.size;
    const hidden = notes.splice(MOST_NOTES).length;
    if (hidden > 0) notes.push(`and ${hidden} more of the kind`);
    if (notes.length > 0) printNote(`${this.file}: ${notes.join("; ")}`);
  }

  [Symbol.dispose](): void {
    if (!stdout.failed) this.#sayNew();
  }
}

/** A level's maze. Throws its errors, if it has any. */
export function soundMaze({ maze, diagnostics }: MazeLevel): Maze {
  const errors = diagnostics.filter(isError);
  if (!maze || errors.length > 0) throw fileError(inFileOrder(errors));
  return maze;
}

/** A level's maze. Throws if it is damaged or lacks an end. */
export function playableMaze(level: MazeLevel, file: string): PlayableMaze {
  return soundMaze(requireEnds(level, file)) as PlayableMaze;
}
