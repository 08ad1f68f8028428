import { attempt } from "./failure.ts";
import { streamInput } from "./input.ts";
import { writeAll } from "./output.ts";
import { readPart } from "./file_part.ts";

const CHUNK_BYTES = 1 << 16;

/** A temporary file. With its name gone, it vanishes however the process ends. */
export function namelessFile(): Deno.FsFile {
  const path = Deno.makeTempFileSync({ prefix: "tauler-" });
  const file = Deno.openSync(path, { read: true, write: true });
  Deno.removeSync(path);
  return file;
}

/** A copy of a pipe's bytes that can be read more than once, without holding them in memory. */
export class Spool implements Disposable {
  readonly #file = namelessFile();

  static async of(path: string): Promise<Spool> {
    const action = `keep a temporary copy of ${path}`;
    using onFailure = new DisposableStack();
    const spool = onFailure.use(attempt(action, () => new Spool()));
    for await (const chunk of streamInput(path)) {
      attempt(action, () => writeAll(spool.#file, chunk));
    }
    onFailure.move();
    return spool;
  }

  head(length: number): Uint8Array {
    return readPart(this.#file, 0, length);
  }

  *chunks(): Generator<Uint8Array> {
    for (let from = 0;; from += CHUNK_BYTES) {
      const chunk = readPart(this.#file, from, CHUNK_BYTES);
      if (chunk.length === 0) return;
      yield chunk;
    }
  }

  [Symbol.dispose](): void {
    this.#file.close();
  }
}
