import { basename, dirname, isAbsolute, join, relative, resolve, sep } from "node:path";
import { unlessMissing } from "./failure.ts";

/** Where a path leads through any symbolic links, even when no file is there yet. */
export function realPath(path: string): string {
  const real = unlessMissing(() => Deno.realPathSync(path));
  if (real) return real;
  const folder = Deno.realPathSync(dirname(path));
  const isDanglingLink = unlessMissing(() => Deno.lstatSync(path))?.isSymlink;
  return isDanglingLink
    ? realPath(resolve(folder, Deno.readLinkSync(path)))
    : join(folder, basename(path));
}

/** The same, where the folders on the way may be missing too. */
export function realPathToBe(path: string): string {
  return unlessMissing(() => realPath(path)) ?? join(realPathToBe(dirname(path)), basename(path));
}

/** Whether a path is a folder or lies under it, by their names alone. */
export function isWithin(path: string, folder: string): boolean {
  const way = relative(folder, path);
  return way.split(sep)[0] !== ".." && !isAbsolute(way);
}

/** The path of a hidden helper file beside another. */
export function hiddenBeside(path: string, suffix: string): string {
  return join(dirname(path), `.${basename(path)}.${suffix}`);
}
