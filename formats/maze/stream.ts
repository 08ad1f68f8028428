import { concat, LF } from "../bytes.ts";
import { usageError } from "../error.ts";
import { MAX_LINE_BYTES } from "../limits.ts";
import { type Chunks, streamBlocks } from "../text.ts";
import { MazeSource, type ReadMazeOptions } from "./codec.ts";
import type { MazeFile, MazeLevel } from "./maze.ts";
import { PackReader } from "./pack_reader.ts";
import { readMazes } from "./read.ts";
import { MAZE_FORMATS } from "./table.ts";

/** Enough of a file to tell whether it is a pack, and about as much as one part holds. */
export const PART_BYTES = 1 << 16;
/** Tiny levels come in smaller parts, so that what is made of each is soon garbage. */
const PART_LEVELS = 128;
const STEP_BYTES = 1 << 11;

/** Whether a file that begins so can be read in parts. */
export function beginsPack(head: Uint8Array, options: ReadMazeOptions): boolean {
  if (options.legend || (options.from ?? "laberintos") !== "laberintos") return false;
  const source = new MazeSource("", head);
  const { name } = MAZE_FORMATS.find(({ sniff }) => sniff?.(source, options)) ?? {};
  return name === "laberintos" || name === "save";
}

async function* inPieces(chunks: Chunks): AsyncGenerator<Uint8Array> {
  for await (const chunk of chunks) {
    if (!(chunk instanceof Uint8Array)) throw usageError("a maze file is read from Uint8Arrays");
    for (let at = 0; at < chunk.length; at += PART_BYTES) yield chunk.slice(at, at + PART_BYTES);
  }
}

async function* joined(head: Uint8Array, rest: Chunks): AsyncGenerator<Uint8Array> {
  yield head;
  yield* rest;
}

/**
 * Reads a maze file in parts, so that a long pack takes little memory. Together the parts hold the
 * levels that `readMazes` gives, with the same numbers. Only the format `laberintos` comes in
 * several parts; a file of any other is read whole, and is one part.
 *
 * @example
 * ```ts
 * import { streamMazes } from "@tauler/tauler/formats";
 *
 * const pack = new Blob(["3 1\nPZ@\n".repeat(20_000)]).stream();
 * let count = 0;
 * for await (const { levels } of streamMazes(pack)) count += levels.length;
 * console.log(count); // 20000
 * ```
 */
export async function* streamMazes(
  chunks: AsyncIterable<Uint8Array> | Iterable<Uint8Array>,
  options: ReadMazeOptions = {},
): AsyncGenerator<MazeFile> {
  await using rest = inPieces(chunks);
  const opening: Uint8Array[] = [];
  for (let size = 0; size < PART_BYTES;) {
    const { done, value } = await rest.next();
    if (done) return yield await readMazes(concat(opening), options);
    opening.push(value);
    size += value.length;
  }
  const head = concat(opening);
  if (beginsPack(head, options)) return yield* readPack(joined(head, rest), options);
  yield await readMazes(concat(await Array.fromAsync(joined(head, rest))), options);
}

/** The parts of a file that is known to be `laberintos.txt` or a saved game. It keeps no chunk. */
export async function* readPack(
  chunks: Chunks,
  options: ReadMazeOptions,
): AsyncGenerator<MazeFile> {
  const reader = new PackReader(options);
  let step = STEP_BYTES;
  for await (const block of streamBlocks(chunks, MAX_LINE_BYTES)) {
    let levels: MazeLevel[] = [];
    for (let from = 0, to = 0; from < block.length; from = to) {
      to = block.indexOf(LF, from + step) + 1 || block.length;
      const part = reader.push(block.subarray(from, to));
      if (part.diagnostics.length > 0) return yield part;
      step = part.levels.length > 0 ? STEP_BYTES : Math.min(2 * step, PART_BYTES);
      levels = levels.concat(part.levels);
      if (levels.length < (to < block.length ? PART_LEVELS : 1)) continue;
      yield { ...part, levels };
      levels = [];
    }
  }
  yield await reader.end();
}
