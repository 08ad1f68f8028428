import { systemError } from "../../formats/error.ts";
import { attempt } from "./failure.ts";
import { readInto } from "./file_part.ts";
import { writeAll } from "./output.ts";
import { namelessFile } from "./spool.ts";

const PAGE_BYTES = 1 << 18;
const PAGES_IN_MEMORY = 32;
/** Files are read back in windows, so that reading nearly in order takes few system calls. */
const WINDOW_BYTES = 1 << 14;
const WINDOWS = 509;
/** A smaller file is copied. That keeps down the number of open files. */
const LEAST_BORROWED_BYTES = 1 << 23;
/** The places of each borrowed file come after those of the store's own bytes, this far apart. */
const FILE_PLACES = 2 ** 40;

interface Window {
  start: number;
  bytes: Uint8Array;
}

interface Borrowed {
  readonly path: string;
  readonly file: Deno.FsFile;
  readonly stamp: string;
}

function stampOf(file: Deno.FsFile): string {
  const { size, mtime } = file.statSync();
  return `${size} ${mtime?.getTime()}`;
}

/**
 * Keeps many pieces of bytes, to be read back in any order by their places. Once they are many, they
 * go to a temporary file, if one can be written. Declare it with `using`.
 */
export class ByteStore implements Disposable {
  /** A page that is in the temporary file is null. The last is being filled. */
  readonly #pages: (Uint8Array | null)[] = [new Uint8Array(PAGE_BYTES)];
  #used = 0;
  #spilled: Deno.FsFile | undefined;
  #canSpill = true;
  readonly #borrowed: Borrowed[] = [];
  readonly #windows: Window[] = [];
  readonly #open = new DisposableStack();

  /** Copies some bytes, and gives their place. */
  add(bytes: Uint8Array): number {
    const place = (this.#pages.length - 1) * PAGE_BYTES + this.#used;
    for (let rest = bytes;;) {
      const page = this.#pages[this.#pages.length - 1]!;
      const part = rest.subarray(0, PAGE_BYTES - this.#used);
      page.set(part, this.#used);
      this.#used += part.length;
      if (part.length === rest.length) return place;
      this.#pages.push(this.#spill(page) ? page : new Uint8Array(PAGE_BYTES));
      this.#used = 0;
      rest = rest.subarray(part.length);
    }
  }

  /** Moves the last page to the temporary file, if it should and can. */
  #spill(page: Uint8Array): boolean {
    const number = this.#pages.length - 1;
    if (number < PAGES_IN_MEMORY || !this.#canSpill) return false;
    try {
      this.#spilled ??= this.#open.use(namelessFile());
      this.#spilled.seekSync(number * PAGE_BYTES, Deno.SeekMode.Start);
      writeAll(this.#spilled, page);
      this.#pages[number] = null;
    } catch {
      this.#canSpill = false;
    }
    return this.#canSpill;
  }

  /** Gives places to the bytes of a long file, which then need no copy: that of its first, or null. */
  borrow(path: string): number | null {
    return attempt(`read ${path}`, () => {
      if (Deno.statSync(path).size < LEAST_BORROWED_BYTES) return null;
      const file = this.#open.use(Deno.openSync(path));
      return this.#borrowed.push({ path, file, stamp: stampOf(file) }) * FILE_PLACES;
    });
  }

  /**
   * Closes its files, so that even Windows can replace them. Throws if a borrowed one has changed,
   * since what was read back may then be wrong.
   */
  release(): void {
    using _open = this.#open;
    for (const { path, file, stamp } of this.#borrowed) {
      using now = attempt(`read ${path}`, () => Deno.openSync(path));
      if (stampOf(file) === stamp && stampOf(now) === stamp) continue;
      throw systemError(`${path} changed while it was being read`, "try again");
    }
  }

  /** Gives the bytes between two places to `take`, in parts that it must not keep. */
  read(from: number, to: number, take: (bytes: Uint8Array) => void): void {
    for (let at = from; at < to;) {
      const page = at < FILE_PLACES ? this.#pages[Math.floor(at / PAGE_BYTES)] : null;
      const size = page ? PAGE_BYTES : WINDOW_BYTES;
      const first = Math.floor(at / size) * size;
      const end = Math.min(to, first + size);
      take((page ?? this.#windowAt(first)).subarray(at - first, end - first));
      at = end;
    }
  }

  #windowAt(start: number): Uint8Array {
    const window = this.#windows[start / WINDOW_BYTES % WINDOWS] ??= {
      start: -1,
      bytes: new Uint8Array(WINDOW_BYTES),
    };
    if (window.start === start) return window.bytes;
    const { path, file } = this.#borrowed[Math.floor(start / FILE_PLACES) - 1] ??
      { path: "a temporary file", file: this.#spilled! };
    attempt(`read ${path}`, () => readInto(file, start % FILE_PLACES, window.bytes));
    window.start = start;
    return window.bytes;
  }

  [Symbol.dispose](): void {
    this.#open.dispose();
  }
}
