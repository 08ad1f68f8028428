// `csvLine` puts an apostrophe before text that looks like a formula. Text that already begins that
// way gets one more, so that taking one off on reading always gives back the original.
const GUARDED = /^'+[-=+@\t\r＝＋－＠]/;

export type Cell = string | number | boolean | null;

export function toCell(value: Cell | undefined): Cell {
  return typeof value === "string" && GUARDED.test(value) ? `'${value}` : value ?? null;
}

export function textOfCell(cell: string): string {
  return GUARDED.test(cell) ? cell.slice(1) : cell;
}
