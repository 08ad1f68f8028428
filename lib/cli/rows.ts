import { stdout } from "../system/output.ts";
import { visible } from "../terminal/style.ts";

type Cell = string | number | boolean | null;

/** Prints one result for a program or a spreadsheet. */
export type RowPrinter = (row: object) => void;

/** The cell of a row under a heading. `startX` and `startY` are the two halves of `start`. */
function cellOf(row: Record<string, unknown>, heading: string): Cell {
  const [, key, axis] = /^(.*?)([XY]?)$/.exec(heading)!;
  const cell = (axis ? (row[key] as Cell[] | null)?.[axis === "X" ? 0 : 1] : row[key]) as Cell;
  return cell ?? null;
}

/**
 * What prints rows as `--json` or `--csv` asks, or null without either. A CSV has only the columns
 * in `headings`, and has their line even if no row follows.
 */
export async function rowPrinter(
  { json, csv }: { readonly json?: boolean; readonly csv?: boolean },
  headings: readonly string[],
): Promise<RowPrinter | null> {
  if (json) return (row) => stdout.json(row);
  if (!csv) return null;
  const { csvLine } = await import("../../formats/csv.ts");
  const isOnScreen = Deno.stdout.isTerminal();
  // A file gets a name as it is, and a terminal gets its control characters spelled out.
  const shown = (cell: Cell): Cell => isOnScreen && typeof cell === "string" ? visible(cell) : cell;
  stdout.write(csvLine(headings));
  return (row) =>
    stdout.write(csvLine(headings.map((heading) => shown(cellOf({ ...row }, heading)))));
}
