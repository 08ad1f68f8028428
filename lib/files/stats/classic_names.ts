import { basename, dirname, join, parse, resolve } from "node:path";
import { infoIfPresent } from "../../system/file_part.ts";
import { readIfPresent } from "../../system/input.ts";

/** Windows keeps a name in any case, and people add the accent. */
const MAIN_NAME = /^estad[ií]sticas\.txt$/i;
const SCRATCH_NAME = /^bestad[ií]sticas\.txt$/i;

function nameOf(path: string): string {
  return basename(path).normalize("NFC");
}

/** Whether this is `Estadisticas.txt`, as every copy of the classic game calls its file. */
export function hasClassicName(path: string): boolean {
  return MAIN_NAME.test(nameOf(path));
}

/** Whose games a classic file holds: its folder's name says, or its own if it has been renamed. */
export function playerOfFile(path: string): string {
  const folder = hasClassicName(path) ? nameOf(dirname(resolve(path))) : "";
  return folder || parse(nameOf(path)).name;
}

/** `Estadisticas.txt` and the scratch copy beside it, where one is the start of the other. */
export interface Twins {
  readonly main: string;
  readonly scratch: string;
  /** The one that holds all the games. */
  readonly longer: string;
}

function sibling(path: string, pattern: RegExp): string | null {
  const name = basename(path);
  const spellings = [
    "Estadisticas.txt",
    "BEstadisticas.txt",
    `B${name}`,
    `b${name}`,
    name.slice(1),
  ];
  return spellings
    .filter((spelling) => pattern.test(nameOf(spelling)))
    .map((spelling) => join(dirname(path), spelling))
    .find((candidate) => infoIfPresent(candidate)?.isFile) ?? null;
}

/** Whether two files agree for as long as the shorter one lasts. */
export function beginAlike(a: Uint8Array, b: Uint8Array): boolean {
  return a.subarray(0, b.length).every((byte, at) => byte === b[at]);
}

/** The twins that a file is one of, if it is. */
export function twinsOf(path: string): Twins | null {
  const isMain = hasClassicName(path);
  if (!isMain && !SCRATCH_NAME.test(nameOf(path))) return null;
  const other = sibling(path, isMain ? SCRATCH_NAME : MAIN_NAME);
  if (other === null) return null;
  const [main, scratch] = isMain ? [path, other] : [other, path];
  const [mainBytes, scratchBytes] = [readIfPresent(main), readIfPresent(scratch)];
  if (!mainBytes || !scratchBytes || !beginAlike(mainBytes, scratchBytes)) return null;
  return { main, scratch, longer: scratchBytes.length > mainBytes.length ? scratch : main };
}
