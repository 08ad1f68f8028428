// A route drawn on its maze. The maze is known, so the drawing needs no legend: it is laid over the
// maze, and whatever is neither wall nor floor is a mark.
import { indexAt } from "../../../formats/geometry.ts";
import { type PlayableMaze, WALL } from "../../../formats/maze/maze.ts";
import { traceMarks } from "./marks.ts";
import type { Readings, RouteReading } from "./trail.ts";

const WALLS = new Set([..."#█▓■⬛%10", "##", "██", "[]"]);
/** The first of these that a drawing has is its floor. Any other is a mark. */
const FLOORS = ["z", "", ".", "·", "_", "-", "⬜", "░", "..", "0", "1"];
const STARTS = new Set("psa*2i");
const GOALS = new Set("@ebgf3");

/** An unknown symbol is a wall once it covers this many of the maze's walls. */
const TELLING_WALLS = 4;
/** How many lines may stand above or below the drawing, unless it comes first or last. */
const MOST_OTHER_LINES = 20;
/** Past this many, the symbols are not tried as the route one by one. */
const MOST_MARK_SYMBOLS = 4;

/** The ways to cut a line into tiles: a character each, two characters, or separated values. */
const CUTS: readonly ((line: string) => string[])[] = [
  (line) => [...line].map((symbol) => symbol.trim()),
  (line) => (line.match(/..?/gu) ?? []).map((symbol) => symbol.trim()),
  (line) => line.match(/'[^']*'|"[^"]*"|[^\s,;[\]]+/g)?.map(unquoted) ?? [],
];

function unquoted(value: string): string {
  return value.replace(/^(['"])(.*)\1$/, "$2").trim();
}

/** The symbol on each tile, if the lines from `top` on are no wider than the maze. */
function symbolsOf(
  { width, height }: PlayableMaze,
  { lines, top, cut }: { lines: readonly string[]; top: number; cut: (line: string) => string[] },
): string[] | null {
  const rows = lines.slice(top, top + height);
  const symbols: string[] = [];
  const margin = rows.reduce((least, row) => Math.min(least, row.search(/\S|$/)), Infinity);
  // A margin that the maze has room for is floor.
  const isIndented = margin > 0 && rows.some((row) => cut(row).length > width);
  for (let y = 0; y < height; y++) {
    const row = cut((rows[y] ?? "").slice(isIndented ? margin : 0));
    if (row.length > width) return null;
    for (let x = 0; x < width; x++) symbols.push(row[x] ?? "");
  }
  return symbols;
}

/** The marked tiles by their symbols, or null if this is not a drawing of the maze. */
function marksIn(maze: PlayableMaze, symbols: readonly string[]): Map<string, number[]> | null {
  const start = indexAt(maze, maze.start);
  const goals = maze.goals.map((goal) => indexAt(maze, goal));
  const ends = new Set([start, ...goals]);
  const places = Map.groupBy(symbols.keys().filter((at) => !ends.has(at)), (at) => symbols[at]);
  const onWalls = (tiles: readonly number[]): number =>
    tiles.reduce((sum, at) => sum + Number(maze.tiles[at] === WALL), 0);
  const [wall, walls = []] =
    [...places].sort(([a, atA], [b, atB]) =>
      onWalls(atB) - onWalls(atA) || Number(WALLS.has(b)) - Number(WALLS.has(a))
    )[0] ?? [];
  if (wall && onWalls(walls) >= (WALLS.has(wall) ? 1 : TELLING_WALLS)) {
    if (onWalls(walls) < walls.length || [...ends].some((at) => symbols[at] === wall)) return null;
    places.delete(wall);
  } else if (!STARTS.has(symbols[start]) || !goals.some((at) => GOALS.has(symbols[at]))) {
    return null;
  }
  const floors = wall === "0" || wall === "1" ? ["0", "1", ...FLOORS] : FLOORS;
  // On the classic game's screen, which `maze solve` copies, floor is blank even if none shows.
  const floor = symbols[start] === "*" && goals.some((at) => symbols[at] === "@")
    ? ""
    : floors.find((symbol) => places.has(symbol)) ?? "";
  if (onWalls(places.get(floor) ?? []) > 0) return null;
  places.delete(floor);
  return places;
}

function readMarks(maze: PlayableMaze, marks: Map<string, number[]>): Readings {
  // A search often marks the tiles that it tried with one symbol, and its route with another.
  const each = marks.size > 1 && marks.size <= MOST_MARK_SYMBOLS ? [...marks.values()] : [];
  const traced = [[...marks.values()].flat(), ...each].map((tiles) => traceMarks(maze, tiles));
  const readings = traced.flatMap((trail): RouteReading[] =>
    typeof trail === "string" ? [] : [{ notation: "drawing", trail }]
  );
  return readings.length > 0 ? readings : traced[0] as string;
}

/** The readings of some lines in lower case as a drawing. A later drawing covers an earlier. */
export function readDrawing(text: readonly string[], maze: PlayableMaze): Readings {
  const lastTop = text.findLastIndex((line) => line !== "") + 1 - maze.height;
  if (lastTop < 0 || text.every((line) => 2 * line.length < maze.width)) return null;
  let found: Map<string, number[]> | null = null;
  for (let top = 0; top <= lastTop; top++) {
    if (top > MOST_OTHER_LINES) top = Math.max(top, lastTop - MOST_OTHER_LINES);
    for (const cut of CUTS) {
      const symbols = symbolsOf(maze, { lines: text, top, cut });
      const marks = symbols && marksIn(maze, symbols);
      if (!marks) continue;
      if (marks.size > 0 || !found) found = marks;
      break;
    }
  }
  return found && readMarks(maze, found);
}
