import { stdout } from "../system/output.ts";
import { visible } from "../terminal/style.ts";

type Cell = string | number | boolean | null;

/** Prints one result for a program or a spreadsheet. */
export type RowPrinter = (row: object) => void;

/** The cell of a row under a heading. `startX` and `startY` are the two halves of `start`. */
function cellOf(row: object, heading: string): Cell {
  const axis = "XY".indexOf(heading.at(-1)!);
  const cell = axis < 0
    ? Reflect.get(row, heading)
    : Reflect.get(row, heading.slice(0, -1))?.[axis];
  return cell ?? null;
}

/** Prints the headings of a CSV, and gives what prints those columns of each row. */
export async function csvPrinter(headings: readonly string[]): Promise<RowPrinter> {
  const { csvLine } = await import("../../formats/csv.ts");
  const isOnScreen = Deno.stdout.isTerminal();
  // A file gets a name as it is, and a terminal gets its control characters spelled out.
  const shown = (cell: Cell): Cell => isOnScreen && typeof cell === "string" ? visible(cell) : cell;
  stdout.write(csvLine(headings));
  return (row) => stdout.write(csvLine(headings.map((heading) => shown(cellOf(row, heading)))));
}

/** What prints rows as `--json` or `--csv` asks, or null without either. */
export async function rowPrinter(
  { json, csv }: { readonly json?: boolean; readonly csv?: boolean },
  headings: readonly string[],
): Promise<RowPrinter | null> {
  if (json) return (row) => stdout.json(row);
  return csv ? await csvPrinter(headings) : null;
}
