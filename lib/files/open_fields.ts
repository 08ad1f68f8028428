import { inFileOrder, isError } from "../../formats/diagnostic.ts";
import { fileError } from "../../formats/error.ts";
import type {
  Minefield,
  MinefieldFile,
  MinefieldLevel,
} from "../../formats/minefield/minefield.ts";
import { readMinefields } from "../../formats/minefield/read.ts";
import { chooseLevels } from "../levels.ts";
import { isFolder } from "../system/file_part.ts";
import { readInput } from "../system/input.ts";
import { printNote } from "../terminal/notes.ts";
import { readFolderAsPack } from "./folder_pack.ts";

/** A folder is read as one pack. */
async function readFields(file: string): Promise<MinefieldFile> {
  if (!isFolder(file)) return readMinefields(await readInput(file), { file });
  const parts = await readFolderAsPack(file, "field", async (found) => [await readFields(found)]);
  return { ...parts[0], levels: parts.flatMap(({ levels }) => levels) };
}

/** Reads a file, keeps the levels asked for and says what was inferred. */
export async function openFields(
  file: string,
  { level }: { readonly level?: number } = {},
): Promise<MinefieldFile> {
  const all = await readFields(file);
  if (all.diagnostics.some(isError)) throw fileError(all.diagnostics);
  const fields = { ...all, levels: chooseLevels(all, level) };
  printFieldInferences(fields);
  return fields;
}

/** Says in one line what was inferred about a file. */
export function printFieldInferences({ file, levels }: MinefieldFile): void {
  const notes = new Set(levels.flatMap((level) => level.notes));
  if (notes.size > 0) printNote(`${file}: ${[...notes].join("; ")}`);
}

/** A level's field. Throws its errors, if it has any. */
export function soundField({ field, diagnostics }: MinefieldLevel): Minefield {
  const errors = diagnostics.filter(isError);
  if (!field || errors.length > 0) throw fileError(inFileOrder(errors));
  return field;
}
