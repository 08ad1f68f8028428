import { dirname } from "node:path";
import { systemError } from "../../formats/error.ts";
import { attempt, unlessMissing } from "./failure.ts";
import { isStandardOutput, Output, stdout } from "./output.ts";
import { copyAccess, isNullDevice, syncFolder } from "./platform.ts";
import { hiddenBeside, realPath } from "./real_path.ts";

export type Writer<T> = (output: Output) => T | Promise<T>;

interface DraftFile {
  readonly path: string;
  readonly file: Deno.FsFile;
}

const MOST_DRAFTS = 1000;

function isStillAt(file: Deno.FsFile, path: string): boolean {
  return unlessMissing(() => Deno.lstatSync(path))?.ino === file.statSync().ino;
}

/** A writer holds its draft's lock, so a draft that can be locked was left by a dead one. */
function removeIfAbandoned(path: string): void {
  try {
    if (!Deno.lstatSync(path).isFile) return;
    using file = Deno.openSync(path);
    if (file.tryLockSync(true) && isStillAt(file, path)) Deno.removeSync(path);
  } catch {
    // It is gone already, or it is another user's: either way the next name will do.
  }
}

/** Clears away what killed writers left beside a file, up to the first name that is free. */
export function removeAbandonedDrafts(path: string): void {
  const target = attempt(`write ${path}`, () => realPath(path));
  for (let slot = 0; slot < MOST_DRAFTS; slot++) {
    const draft = hiddenBeside(target, `${slot}.tmp`);
    if (!attempt(`write ${path}`, () => unlessMissing(() => Deno.lstatSync(draft)))) return;
    removeIfAbandoned(draft);
  }
}

/** Drafts have known names, so that what a killed writer left is found without a search. */
function openDraft(target: string): DraftFile {
  for (let slot = 0; slot < MOST_DRAFTS; slot++) {
    const path = hiddenBeside(target, `${slot}.tmp`);
    removeIfAbandoned(path);
    try {
      const file = Deno.openSync(path, { write: true, createNew: true });
      if (file.tryLockSync(true) && isStillAt(file, path)) return { path, file };
      file.close();
    } catch (error) {
      if (!(error instanceof Deno.errors.AlreadyExists)) throw error;
    }
  }
  throw systemError(`cannot write ${target}: too many unfinished copies lie beside it`);
}

async function fill<T>(output: Output, write: Writer<T>): Promise<T> {
  const result = await write(output);
  output.flush();
  return result;
}

/**
 * Replaces a file with what `write` produces. Whatever happens, the file is the old one or the new
 * one, whole; its mode and any symbolic link to it survive. A device or a pipe is simply written to.
 */
export async function replaceFile<T>(path: string, write: Writer<T>): Promise<T> {
  if (isNullDevice(path)) {
    return await fill(new Output({ writeSync: (b) => b.length }, path), write);
  }
  const action = `write ${path}`;
  const old = attempt(action, () => unlessMissing(() => Deno.statSync(path)));
  if (old) {
    // A rename would also replace a file that its owner has made read-only.
    using existing = attempt(action, () => Deno.openSync(path, { write: true }));
    if (!old.isFile) return await fill(new Output(existing, path), write);
  }
  const target = attempt(action, () => realPath(path));
  const draft = attempt(action, () => openDraft(target));
  using file = draft.file;
  try {
    if (old) attempt(action, () => copyAccess(old, draft.path));
    const result = await fill(new Output(file, path), write);
    attempt(action, () => {
      file.syncSync();
      Deno.renameSync(draft.path, target);
    });
    syncFolder(dirname(target));
    return result;
  } catch (error) {
    unlessMissing(() => Deno.removeSync(draft.path));
    throw error;
  }
}

/** Sends a command's results where `-o` says: to a file, or by default to standard output. */
export function writeResults<T>(path: string | undefined, write: Writer<T>): Promise<T> {
  return isStandardOutput(path) ? fill(stdout, write) : replaceFile(path, write);
}

/** Removes a file, durably. */
export function removeFile(path: string): void {
  attempt(`remove ${path}`, () => Deno.removeSync(path));
  syncFolder(dirname(path));
}

/** Empties or makes a file that is to be written in place, so that others can watch it grow. */
export function openInPlace(path: string): Deno.FsFile {
  return attempt(
    `write ${path}`,
    () => Deno.openSync(path, { write: true, create: true, truncate: true }),
  );
}
