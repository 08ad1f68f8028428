import { SPACE } from "../../bytes.ts";
import type { Reporter } from "../../diagnostic.ts";
import { addEnd } from "../../ends.ts";
import type { Position } from "../../geometry.ts";
import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import { listed } from "../../wording.ts";
import type { ClassGrid } from "../infer/evidence.ts";
import { FLOOR, type Maze, type MazeLevel } from "../maze.ts";
import { type Key, legendFlag } from "./key.ts";
import type { Symbols } from "./symbols.ts";

/** A maze with every start that its symbols mark. */
export interface Board extends Omit<Maze, "start"> {
  readonly starts: readonly Position[];
  /** The tiles of the lone symbols that are no end. */
  readonly spare: readonly { readonly symbol: string; readonly at: Position }[];
}

/** Turns a grid's classes into tiles, in place, and reports the symbols that have no meaning. */
export function readTiles(
  { width, height, classes: tiles }: ClassGrid,
  { meanings, strays, spare: lone }: Key,
  { symbols, locate, reporter }: {
    symbols: Symbols;
    locate: MazeLevel["locate"];
    reporter: Reporter;
  },
): Board & { warnings: string[] } {
  const spare = lone.map((id) => {
    const at = tiles.indexOf(id);
    return { symbol: symbols.textOf(id), at: [at % width, Math.floor(at / width)] as const };
  });
  const names = strays.map((id) => symbols.textOf(id));
  const flag = legendFlag({
    ...symbols.legend,
    floor: symbols.spell([...strays, ...symbols.named(FLOOR)]),
  });
  const report = (id: number, tile: Position): void => {
    const name = id === SPACE ? "an empty value" : JSON.stringify(symbols.textOf(id) || "this");
    if (!strays.includes(id)) {
      return reporter.error("bad-character", () => ({
        ...locate(tile),
        message: `cannot tell what ${name} stands for`,
        mend: "replace it, or name it in --legend as wall, floor, start or goal",
      }));
    }
    reporter.warning("bad-character", () => ({
      ...locate(tile),
      message: `${name} is rare here, and is read as floor`,
      mend: `replace it if it is a slip; if not, pass ${flag}`,
    }));
  };
  const starts: Position[] = [];
  const goals: Position[] = [];
  let [lastId, lastAt] = [0, -2];
  for (let at = 0; at < tiles.length; at++) {
    const id = tiles[at];
    const meaning = meanings[id];
    tiles[at] = meaning <= BLOCKED ? meaning : FLOOR;
    if (meaning <= BLOCKED) continue;
    const [x, y] = [at % width, Math.floor(at / width)];
    if (meaning === START) addEnd(starts, x, y);
    else if (meaning === GOAL) addEnd(goals, x, y);
    else if (id !== lastId || at !== lastAt + 1) report(id, [x, y]);
    [lastId, lastAt] = [id, at];
  }
  const warnings = names.length === 0 ? [] : [
    `${listed(names)} ${
      names.length > 1 ? "are" : "is"
    } read as floor; to confirm it, pass ${flag}`,
  ];
  return { width, height, tiles, starts, goals, spare, warnings };
}
