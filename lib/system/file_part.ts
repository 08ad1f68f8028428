import { attempt, unlessMissing } from "./failure.ts";

/** Up to `length` bytes from a place in an open file. */
export function readPart(file: Deno.FsFile, from: number, length: number): Uint8Array {
  return readInto(file, from, new Uint8Array(length));
}

/** Fills an array from a place in an open file, and gives the part that was filled. */
export function readInto(file: Deno.FsFile, from: number, bytes: Uint8Array): Uint8Array {
  file.seekSync(from, Deno.SeekMode.Start);
  let filled = 0;
  while (filled < bytes.length) {
    const read = file.readSync(bytes.subarray(filled));
    if (read === null) break;
    filled += read;
  }
  return bytes.subarray(0, filled);
}

/** The first bytes of a file. */
export function readHead(
  path: string,
  length: number,
  action: string = `read ${path}`,
): Uint8Array {
  return attempt(action, () => {
    using file = Deno.openSync(path);
    return readPart(file, 0, length);
  });
}

/** What the system knows of a file, or null if there is none. */
export function infoIfPresent(path: string): Deno.FileInfo | null {
  return attempt(`read ${path}`, () => unlessMissing(() => Deno.statSync(path)));
}

/** A file's size, for a progress bar. */
export function sizeOf(file: string): number {
  try {
    return Deno.statSync(file).size;
  } catch {
    // Standard input has no size, and a missing file is reported when its turn comes.
    return 0;
  }
}

/** Whether a path names a folder. One that cannot be read is reported when it is opened. */
export function isFolder(path: string): boolean {
  try {
    return path !== "-" && Deno.statSync(path).isDirectory;
  } catch {
    return false;
  }
}
