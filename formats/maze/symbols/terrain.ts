import { SPACE } from "../../bytes.ts";
import { commonest } from "../../commonest.ts";
import { CLASSES } from "../infer/evidence.ts";
import { END_MARKS, isUsualFloor, SURE_WALL, TRAIL, wallPointsOf } from "./customs.ts";
import { symbolCounts, type SymbolRow } from "./rows.ts";
import { strokesIn } from "./strokes.ts";
import { occurring, OTHER, type Symbols } from "./symbols.ts";

const [FOREIGN, MARK, GROUND] = [0, 1, 2];
/** Wall, floor, and one more for a border or a route. */
const MOST_COMMON = 3;
const COMMON_SHARE = 0.08;
const LEAST_SIDE = 20;

/** How many symbols are what a maze is made of, how many are usual marks, and how many neither. */
export interface Weight {
  ground: number;
  marks: number;
  foreign: number;
}

/** What a file's rows are made of. That tells them from other text, before any legend is known. */
export class Terrain {
  /** Each symbol's traits as a stroke, if the walls are drawn in lines. */
  readonly strokes: Uint8Array | null;
  /** The symbols that make up most of the rows, spaces aside, the commonest first. */
  readonly common: readonly number[];
  /** Whether the walls or the floor are digits, so that a line of numbers may be a row. */
  readonly hasDigits: boolean;
  readonly #kinds = new Int8Array(CLASSES).fill(-1);

  constructor(readonly symbols: Symbols, sample: readonly SymbolRow[]) {
    const counts = symbolCounts(sample);
    const drawn = occurring(counts).filter((id) => id !== SPACE && id !== OTHER);
    const total = drawn.reduce((sum, id) => sum + counts[id], 0);
    this.strokes = strokesIn(symbols, counts, sample);
    this.common = drawn.slice(0, MOST_COMMON)
      .filter((id) => counts[id] > 2 && counts[id] >= COMMON_SHARE * total);
    // Round a wide open floor the wall is rare, but it begins most rows.
    const firsts = sample.map(({ symbols }) => symbols[0]);
    const side = commonest(firsts);
    const isSide =
      firsts.filter((id) => id === side).length > Math.max(LEAST_SIDE, sample.length / 2);
    if (isSide && side !== OTHER) this.#kinds[side] = GROUND;
    const isDigit = (id: number): boolean => /\d/.test(symbols.textOf(id));
    this.hasDigits = this.common.some(isDigit) || (total > 0 && drawn.slice(0, 2).every(isDigit)) ||
      (this.common.length === 0 && drawn.some((id) => /^[01]$/.test(symbols.textOf(id))));
  }

  #kindOf(id: number): number {
    const symbol = this.symbols.textOf(id);
    const points = wallPointsOf(symbol);
    const isGround = this.common.includes(id) || this.symbols.given.has(id) ||
      this.strokes?.[id] || points === SURE_WALL || isUsualFloor(symbol) ||
      (symbol === "1" && (this.symbols.separated || this.hasDigits));
    const isMark = END_MARKS.has(symbol) || TRAIL.test(symbol) ||
      (points > 0 && symbol !== "1");
    return isGround ? GROUND : isMark ? MARK : FOREIGN;
  }

  weigh({ symbols }: SymbolRow, most: number = 256): Weight {
    const kinds = this.#kinds;
    const weight = { ground: 0, marks: 0, foreign: 0 };
    for (let x = 0, seen = 0; x < symbols.length && seen < most; x++) {
      const id = symbols[x];
      if (id === SPACE) continue;
      seen++;
      if (kinds[id] < 0) kinds[id] = this.#kindOf(id);
      if (kinds[id] === GROUND) weight.ground++;
      else if (kinds[id] === MARK) weight.marks++;
      else weight.foreign++;
    }
    return weight;
  }

  isRow({ symbols }: SymbolRow, { ground, marks, foreign }: Weight): boolean {
    const isRule = marks > 2 && symbols.every((id) => id === symbols[0]) &&
      "-_*".includes(this.symbols.textOf(symbols[0]));
    return ground > foreign || (foreign === 0 && !isRule);
  }
}
