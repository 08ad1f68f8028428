import { join } from "node:path";
import { attempt, unlessMissing } from "./failure.ts";
import { isFolder } from "./file_part.ts";

/** What a folder holds, in the order of the names. A symbolic link is neither a file nor a folder. */
export function entriesOf(folder: string): Deno.DirEntry[] {
  return attempt(`read ${folder}`, () => [...Deno.readDirSync(folder)])
    .sort((a, b) => a.name < b.name ? -1 : 1);
}

/**
 * The plain files in a folder and those below it, in the order of their names. Hidden ones are left
 * out. Symbolic links are followed, and no folder is entered twice.
 */
export function* filesUnder(folder: string, entered: Set<string> = new Set()): Generator<string> {
  const real = attempt(`read ${folder}`, () => Deno.realPathSync(folder));
  if (entered.has(real)) return;
  entered.add(real);
  for (const { name } of entriesOf(folder)) {
    if (name.startsWith(".")) continue;
    const path = join(folder, name);
    const info = attempt(`read ${path}`, () => unlessMissing(() => Deno.statSync(path)));
    if (info?.isDirectory) yield* filesUnder(path, entered);
    else if (info?.isFile) yield path;
  }
}

/** The files that a path stands for: those under it if it is a folder, and otherwise itself. */
export function filesAt(path: string): string[] {
  return isFolder(path) ? [...filesUnder(path)] : [path];
}

/** Makes a folder and those above it, unless they are there. */
export function makeFolder(folder: string): void {
  attempt(`make the folder ${folder}`, () => Deno.mkdirSync(folder, { recursive: true }));
}

const MOST_NAMED = 3;

/** The first few of some paths, for a note. */
export function someFiles(paths: readonly string[]): string {
  return paths.slice(0, MOST_NAMED).join(", ") + (paths[MOST_NAMED] ? ", ..." : "");
}
