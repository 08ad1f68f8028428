import type { ReadMazeOptions } from "../../formats/maze/codec.ts";
import type { MazeFile } from "../../formats/maze/maze.ts";
import { readMazes } from "../../formats/maze/read.ts";
import { beginsPack, PART_BYTES, readPack, streamMazes } from "../../formats/maze/stream.ts";
import { readHead } from "../system/file_part.ts";
import { boundedInput, lendInput, readInput, requireReadableSize } from "../system/input.ts";

/** The parts of a long file of a known size, or of a pipe. */
export async function* streamMazeFile(
  file: string,
  size: number | null,
  options: ReadMazeOptions,
): AsyncGenerator<MazeFile> {
  const named = { ...options, file };
  if (size === null) return yield* streamMazes(boundedInput(file), named);
  requireReadableSize(file, size);
  const isPack = beginsPack(readHead(file, PART_BYTES), named);
  if (isPack) return yield* readPack(lendInput(file), named);
  // Gathering its chunks would hold the file twice over.
  yield await readMazes(await readInput(file), named);
}
