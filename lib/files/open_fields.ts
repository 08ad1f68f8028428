import { inFileOrder, isError } from "../../formats/diagnostic.ts";
import { fileError } from "../../formats/error.ts";
import type {
  Minefield,
  MinefieldFile,
  MinefieldLevel,
} from "../../formats/minefield/minefield.ts";
import { readMinefields } from "../../formats/minefield/read.ts";
import { chooseLevels } from "../levels.ts";
import { readInput } from "../system/input.ts";
import { printNote } from "../terminal/notes.ts";

/** Reads a file, keeps the levels asked for and says what was inferred. */
export async function openFields(
  file: string,
  { level }: { readonly level?: number } = {},
): Promise<MinefieldFile> {
  const all = readMinefields(await readInput(file), { file });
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
