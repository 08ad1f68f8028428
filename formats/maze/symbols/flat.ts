// A matrix that was written without its line ends.
import { concat } from "../../bytes.ts";
import { type SymbolRow, withoutFirst } from "./rows.ts";
import type { Symbols } from "./symbols.ts";

/** A shorter run of values may be a corridor. */
const LEAST_SIDE = 5;

/** The rows of a file whose values are all in one run, with the two sides before or after them. */
export function folded(cut: readonly SymbolRow[], symbols: Symbols): SymbolRow[] | null {
  if (cut.length > 2) return null;
  const all = concat(cut.map((row) => row.symbols));
  const sidesAt = (at: number): number[] =>
    [at, at + 1].map((at) => Number(symbols.textOf(all[at] ?? 0)));
  const sides = [0, all.length - 2].map(sidesAt)
    .map(([a, b]) => Math.min(a, b) >= LEAST_SIDE && a * b === all.length - 2 ? [a, b] : null);
  if (!sides[0] && !sides[1]) return null;
  const first = sides[0] ? 2 : 0;
  const values = all.subarray(first, first + all.length - 2);
  // At the right width, walls run on from each row into the next two.
  const likeness = (width: number): number =>
    values.filter((id, at) => id === values[at + width]).length +
    values.filter((id, at) => id === values[at + 2 * width]).length;
  const [width] = (sides[0] ?? sides[1]!).sort((a, b) => likeness(b) - likeness(a));
  const { length } = cut[0].symbols;
  const place: SymbolRow["place"] = (at) =>
    at < length ? cut[0].place(at) : cut[cut.length - 1].place(at - length);
  const run = { line: cut[0].line, symbols: all, place };
  return Array.from({ length: values.length / width }, (_, y) => {
    const row = withoutFirst(run, first + y * width);
    return { ...row, symbols: row.symbols.subarray(0, width) };
  });
}
