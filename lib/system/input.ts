import { concat } from "../../formats/bytes.ts";
import { inputError } from "../../formats/error.ts";
import { attempt, explainFailure, unlessMissing } from "./failure.ts";
import { readPart } from "./file_part.ts";

const CHUNK_BYTES = 1 << 16;
/** Room for the largest maze in the roomiest format, and the most that one array can index. */
const MOST_BYTES = 2 ** 31 - 1;

/** A script with fewer than all permissions cannot open `/dev/stdin`, so it is taken as `-`. */
export function isStandardInput(path: string): boolean {
  return path === "-" || path === "/dev/stdin";
}

/**
 * The chunks of a file, or of standard input for `-`, as they come. Each is written over by the
 * next, so that a long file leaves no garbage.
 */
export async function* lendInput(path: string): AsyncGenerator<Uint8Array> {
  try {
    using file = isStandardInput(path) ? null : Deno.openSync(path);
    // A blocking read is quicker, but only a plain file is sure not to starve signal listeners.
    const isPlain = file?.statSync().isFile ?? false;
    const source = file ?? Deno.stdin;
    const buffer = new Uint8Array(CHUNK_BYTES);
    for (;;) {
      const length = isPlain ? source.readSync(buffer) : await source.read(buffer);
      if (length === null) return;
      yield buffer.subarray(0, length);
    }
  } catch (error) {
    throw explainFailure(error, `read ${path}`);
  }
}

/** The same chunks, to keep. */
export async function* streamInput(path: string): AsyncGenerator<Uint8Array> {
  for await (const chunk of lendInput(path)) yield chunk.slice();
}

/** The same for a reader that may have to hold them all, so they stop at the limit. */
export async function* boundedInput(path: string): AsyncGenerator<Uint8Array> {
  let size = 0;
  for await (const chunk of streamInput(path)) {
    requireReadableSize(path, size += chunk.length);
    yield chunk;
  }
}

/** The size of a plain file; null for standard input, a pipe or a device. */
export function inputSize(path: string): number | null {
  const info = isStandardInput(path) ? null : attempt(`read ${path}`, () => Deno.statSync(path));
  return info?.isFile ? info.size : null;
}

/** A whole file, or all of standard input for `-`. */
export async function readInput(path: string): Promise<Uint8Array> {
  if (inputSize(path) === null) return concat(await Array.fromAsync(boundedInput(path)));
  return attempt(`read ${path}`, () => readWhole(path));
}

export function requireReadableSize(path: string, size: number): void {
  if (size > MOST_BYTES) throw inputError(`${path} is too large: the limit is 2 GiB`);
}

/** Deno's own `readFileSync` holds a file twice over, so it is left those that tell no size. */
function readWhole(path: string): Uint8Array {
  const { size } = Deno.statSync(path);
  requireReadableSize(path, size);
  if (size <= CHUNK_BYTES) return Deno.readFileSync(path);
  using file = Deno.openSync(path);
  return readPart(file, 0, size);
}

/** A whole file, or null if there is none. */
export function readIfPresent(path: string): Uint8Array | null {
  return attempt(`read ${path}`, () => unlessMissing(() => readWhole(path)));
}
