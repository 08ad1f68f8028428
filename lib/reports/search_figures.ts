// The figures of searches, in words and in a table.
import { count, grouped } from "../../formats/wording.ts";
import type { SearchAlgorithm } from "../maze/search/options.ts";
import type { SearchResult, TracedSearch } from "../maze/search/search.ts";
import { SEARCHES } from "../maze/search/table.ts";
import { type Look, visible } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";

/** Such as `A* (euclidean, weight 2)`. */
export function searchTitle({ algorithm, options: { heuristic, weight } }: TracedSearch): string {
  const tuning = [heuristic, weight !== undefined && `weight ${weight}`].filter(Boolean);
  return SEARCHES[algorithm].title + (tuning.length > 0 ? ` (${tuning.join(", ")})` : "");
}

export function costInWords({ expanded, maxFrontier }: SearchResult): string {
  return `${count(expanded, "tile")} expanded, frontier up to ${grouped(maxFrontier)}`;
}

const shortestInWords = ({ shortest }: SearchResult): string =>
  shortest ? "a shortest route" : "not a shortest route";

export function routeInWords(search: SearchResult): string {
  const { route } = search;
  return route ? `${count(route.moves, "move")}, ${shortestInWords(search)}` : "No way out";
}

/** Such as `A*: 221 tiles expanded, frontier up to 8, a shortest route`. */
export function searchLine(search: TracedSearch): string {
  const route = search.route ? `, ${shortestInWords(search)}` : "";
  return `${searchTitle(search)}: ${costInWords(search)}${route}`;
}

/** One search of one maze. It holds no route, since a table may have millions of rows. */
interface Row extends Omit<SearchResult, "route"> {
  readonly file: string;
  readonly level: number;
  readonly moves: number | null;
}

const figure = <Item>(heading: string, cell: (item: Item) => string): Column<Item> => ({
  heading,
  align: "right",
  cell,
});

function mean(values: readonly number[]): string {
  if (values.length === 0) return "-";
  const tenths = Math.round(10 * values.reduce((sum, value) => sum + value, 0) / values.length);
  return `${grouped(Math.floor(tenths / 10))}.${tenths % 10}`;
}

/** Gathers the results of searches, for one table at the end. */
export class SearchTable {
  readonly #rows: Row[] = [];
  #mazes = 0;

  add(place: Pick<Row, "file" | "level">, results: readonly SearchResult[]): void {
    this.#mazes++;
    for (const { algorithm, route, expanded, maxFrontier, shortest } of results) {
      const moves = route?.moves ?? null;
      this.#rows.push({ ...place, algorithm, moves, expanded, maxFrontier, shortest });
    }
  }

  lines(look: Look): string[] {
    const rows = this.#rows;
    if (rows.length === 0) return [];
    const hasFiles = rows.some(({ file }) => file !== rows[0].file);
    const hasLevels = rows.some(({ level }) => level !== rows[0].level);
    const columns: (Column<Row> | false)[] = [
      hasFiles && { heading: "File", cell: ({ file }) => visible(file) },
      hasLevels && figure("Level", ({ level }) => String(level)),
      { heading: "Algorithm", cell: ({ algorithm }) => algorithm },
      figure("Moves", ({ moves }) => moves === null ? "no way out" : grouped(moves)),
      figure("Expanded", ({ expanded }) => grouped(expanded)),
      figure("Max frontier", ({ maxFrontier }) => grouped(maxFrontier)),
      figure("Shortest", ({ shortest }) => shortest === null ? "-" : shortest ? "yes" : "no"),
    ];
    const table = tableLines(rows, columns.filter((column) => column !== false), look);
    return this.#mazes > 1 ? table.concat("", this.meanLines(look)) : table;
  }

  /** Each algorithm's means. Those of the moves leave out the mazes with no way out. */
  meanLines(look: Look): string[] {
    if (this.#mazes < 2) return [];
    const groups = [...Map.groupBy(this.#rows, ({ algorithm }) => algorithm)];
    const solved = (rows: Row[]): Row[] => rows.filter(({ moves }) => moves !== null);
    const columns: Column<[SearchAlgorithm, Row[]]>[] = [
      { heading: "Algorithm", cell: ([algorithm]) => algorithm },
      figure("Moves", ([, rows]) => mean(solved(rows).map(({ moves }) => moves!))),
      figure("Expanded", ([, rows]) => mean(rows.map(({ expanded }) => expanded))),
      figure("Max frontier", ([, rows]) => mean(rows.map(({ maxFrontier }) => maxFrontier))),
      figure("Shortest", ([, rows]) => {
        const shortest = rows.filter(({ shortest }) => shortest).length;
        return `${grouped(shortest)} of ${grouped(solved(rows).length)}`;
      }),
    ];
    const heading = look.paint("bold", `Means over ${count(this.#mazes, "maze")}`);
    return [heading, ...tableLines(groups, columns, look)];
  }
}
