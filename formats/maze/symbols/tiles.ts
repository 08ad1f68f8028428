import { SPACE } from "../../bytes.ts";
import type { Place, Reporter } from "../../diagnostic.ts";
import { type Position, positionAt } from "../../geometry.ts";
import { BLOCKED, GOAL, START, UNKNOWN } from "../../lettered/alphabet.ts";
import { MAX_ENDS } from "../../limits.ts";
import { listed, quoted } from "../../wording.ts";
import type { ClassGrid } from "../infer/evidence.ts";
import { FLOOR, type Maze, type MazeLevel, WALL } from "../maze.ts";
import { Census } from "./census.ts";
import type { SymbolKey } from "./key.ts";
import { OTHER, type Symbols } from "./symbols.ts";

/** A maze with every start that its symbols mark. */
export interface Board extends Omit<Maze, "start">, Pick<SymbolKey, "hasTunnel"> {
  readonly starts: readonly Position[];
  /** The tiles of the lone symbols that are no end. */
  readonly spare: readonly { readonly symbol: string; readonly at: Position }[];
  /** The first and the last tile of a drawn route. */
  readonly tips?: readonly Position[];
}

/** What it takes to point at a symbol and to name it. */
interface Reporting {
  readonly symbols: Symbols;
  readonly locate: MazeLevel["locate"];
  readonly reporter: Reporter;
}

/** Turns a grid's classes into tiles, in place, and reports the symbols that have no meaning. */
export function readTiles(
  grid: ClassGrid,
  key: SymbolKey,
  reporting: Reporting,
): Board & { warnings: string[] } {
  const { width, height, classes: tiles } = grid;
  const tileOf = (at: number): Position => positionAt(grid, at);
  const marked = (meaning: number): Position[] => {
    const found: number[] = [];
    for (const id of key.ids.filter((id) => key.meanings[id] === meaning)) {
      let at = -1;
      // Past the limit there is no need to keep more than the one that shows it.
      while (found.length <= MAX_ENDS && (at = tiles.indexOf(id, at + 1)) >= 0) found.push(at);
    }
    return found.sort((a, b) => a - b).map(tileOf);
  };
  const { symbols } = reporting;
  const spare = key.spare.map((id) => ({
    symbol: symbols.textOf(id),
    at: tileOf(tiles.indexOf(id)),
  }));
  const [starts, goals] = [marked(START), marked(GOAL)];
  const lacksEnd = key.route !== undefined && starts.length + goals.length < 2;
  const tips = lacksEnd ? new Census(grid, symbols).tipsOf(key.route)?.map(tileOf) : [];
  const warnings = reportUnknown(grid, key, reporting);
  translate(tiles, key.meanings.map((meaning) => meaning === BLOCKED ? WALL : FLOOR));
  return { width, height, tiles, starts, goals, spare, tips, hasTunnel: key.hasTunnel, warnings };
}

function translate(tiles: Uint8Array, table: Uint8Array): void {
  for (let at = 0; at < tiles.length; at++) tiles[at] = table[tiles[at]];
}

/** Reports each run of a symbol that nothing explains, and gives the warning for the strays. */
function reportUnknown(
  grid: ClassGrid,
  { ids, meanings, strays }: SymbolKey,
  { symbols, locate, reporter }: Reporting,
): string[] {
  const { classes } = grid;
  const eachRun = (id: number, report: (place: () => Place) => void): void => {
    for (let at = classes.indexOf(id); at >= 0; at = classes.indexOf(id, at + 1)) {
      if (classes[at - 1] !== id) report(() => locate(positionAt(grid, at)));
    }
  };
  const nameOf = (id: number): string =>
    id === SPACE ? "an empty value" : id === OTHER ? "this symbol" : quoted(symbols.textOf(id));
  for (const id of ids.filter((id) => meanings[id] === UNKNOWN && !strays.includes(id))) {
    eachRun(id, (place) =>
      reporter.error("bad-character", () => ({
        ...place(),
        message: `cannot tell what ${nameOf(id)} stands for`,
        mend: "replace it, or name it in --legend as wall, floor, start or goal",
      })));
  }
  if (strays.length === 0) return [];
  const floor = symbols.spell([...strays, ...symbols.named(FLOOR)]);
  const flag = `--legend ${symbols.legendWith({ floor })}`;
  for (const id of strays) {
    eachRun(id, (place) =>
      reporter.warning("bad-character", () => ({
        ...place(),
        message: `${nameOf(id)} is rare here, and is read as floor`,
        mend: `replace it if it is a slip; if not, pass ${flag}`,
      })));
  }
  const names = listed(strays.map((id) => symbols.textOf(id)));
  return [
    `${names} ${strays.length > 1 ? "are" : "is"} read as floor; to confirm it, pass ${flag}`,
  ];
}
