// A game numbers each piece of wall, and a weighted maze each cost of a step. Either has too many
// symbols for the scorer, so they are first sorted into two kinds, and those make a legend.
import { commonest } from "../../commonest.ts";
import { borderIndexes } from "../../geometry.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { listed } from "../../wording.ts";
import type { Legend } from "../codec.ts";
import { classCounts, CLASSES, type ClassGrid } from "../infer/evidence.ts";
import { regionsOf } from "../infer/regions.ts";
import { END_MARKS, isUsualFloor } from "./customs.ts";
import { endNamed } from "./end_words.ts";
import { gridOf } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import { occurring, OTHER, type Symbols } from "./symbols.ts";

/** Fewer numbers, or two symbols with more of the tiles, are left to the scorer. */
const [LEAST_CODES, MOST_IN_TWO] = [4, 0.82];
const [LEAST_SIDE, MOST_TILES] = [7, 2 ** 16];
/** The shares of the border that must be wall, and of the floor that must hang together. */
const [LEAST_CLOSED, LEAST_JOINED] = [0.85, 0.8];
/** The floor of a maze has neither less nor more of its tiles. */
const [LEAST_FLOOR, MOST_FLOOR] = [0.22, 0.85];
/** In corridors, no more of the tiles than this are the corner of a square of four. */
const MOST_IN_SQUARES = 0.2;
/** A corridor goes on at both ends of most tiles, where a notch in a wall has one way out. */
const LEAST_NEIGHBOURS = 1.3;
const MOST_DOORS = 8;
const NUMBER = /^-?[\d.]*\d$/;

/** A sheet as `cut` makes it, with the legend that its codes imply unless the user gave one. */
export function withTileCodes(cut: (legend?: Legend) => Sheet, legend?: Legend): Sheet {
  const sheet = cut(legend);
  const grid = legend?.wall || legend?.floor ? null : codedGrid(sheet);
  const { symbols } = sheet.terrain;
  const kinds = grid && new Codes(grid, symbols).sorted();
  if (!kinds) return sheet;
  const { wall, floor } = kinds;
  const [few, noun, rest] = wall.length < floor.length
    ? [wall, "wall", "floor"]
    : [floor, "floor", "wall"];
  const names = listed(few.map((id) => symbols.textOf(id).trim() || "space"));
  const coded = cut({ ...legend, wall: symbols.spell(wall), floor: symbols.spell(floor) });
  const note = `${names} ${few.length > 1 ? "are" : "is"} ${noun}, and the other values ${rest}`;
  return { ...coded, notes: [note, ...coded.notes ?? []] };
}

/** The rows of the usual width, if they are in many codes. */
function codedGrid({ entries, terrain: { symbols } }: Sheet): ClassGrid | null {
  if (entries.length * LEAST_SIDE > MOST_TILES) return null;
  const width = commonest(entries.map(({ row }) => row.symbols.length));
  const rows = entries.map(({ row }) => row).filter((row) => row.symbols.length === width);
  if (Math.min(width, rows.length) < LEAST_SIDE || width * rows.length > MOST_TILES) return null;
  const grid = gridOf(rows, width);
  const counts = classCounts(grid.classes);
  const ids = occurring(counts);
  const codes = ids.filter((id) => counts[id] > 1 && NUMBER.test(symbols.textOf(id)));
  const isCoded = codes.length >= LEAST_CODES && counts[OTHER] === 0 &&
    counts[ids[0]] + counts[ids[1]] <= MOST_IN_TWO * grid.classes.length;
  return isCoded ? grid : null;
}

class Codes {
  readonly #counts: Uint32Array;
  readonly #inBorder: Uint32Array;
  readonly #borderLength: number;
  /** The symbols, the commonest first. */
  readonly #ids: readonly number[];

  constructor(readonly grid: ClassGrid, readonly symbols: Symbols) {
    const border = Uint8Array.from(borderIndexes(grid), (at) => grid.classes[at]);
    this.#counts = classCounts(grid.classes);
    this.#inBorder = classCounts(border);
    this.#borderLength = border.length;
    this.#ids = occurring(this.#counts);
  }

  /** The walls and the floor, if just one symbol against the rest makes a maze. The ends are neither. */
  sorted(): { wall: number[]; floor: number[] } | null {
    const ids = this.#ids;
    const ends = this.#ends();
    const main = ids.slice(0, 3);
    const allBut = (id: number): number[] => ids.filter((other) => other !== id);
    const floors = [
      ...main.map(allBut).filter((floor) =>
        this.#squares(floor) <= MOST_IN_SQUARES * this.#tiles(floor)
      ),
      ...main.map((id) => this.#corridorsFrom([id, ...ends])),
    ].filter((floor) => this.#isWalledIn(floor));
    const [floor] = floors;
    const isSame = (other: number[]): boolean =>
      other.length === floor.length && other.every((id) => floor.includes(id));
    if (!floor || !floors.every(isSame)) return null;
    return {
      wall: ids.filter((id) => !floor.includes(id)),
      floor: floor.filter((id) => !ends.includes(id)),
    };
  }

  /** Among so many symbols, only a usual pair or the user's own are ends. */
  #ends(): number[] {
    const { symbols } = this;
    const lone = this.#ids.filter((id) =>
      this.#counts[id] === 1 && !NUMBER.test(symbols.textOf(id))
    );
    const isUsual = (symbol: string): boolean => END_MARKS.has(symbol) || endNamed(symbol) !== null;
    const isPair = lone.length === 2 && lone.every((id) => isUsual(symbols.textOf(id)));
    return [...isPair ? lone : [], ...symbols.given.keys()];
  }

  /** Some floor, and each symbol that lies in its corridors. A wall would widen them. */
  #corridorsFrom(seeds: readonly number[]): number[] {
    const isNumber = (id: number): number => Number(NUMBER.test(this.symbols.textOf(id)));
    const floor = [...seeds];
    const others = this.#ids
      .filter((id) => !seeds.includes(id) && this.#inBorder[id] <= (isNumber(id) ? 2 : MOST_DOORS))
      .sort((a, b) => isNumber(a) - isNumber(b));
    const isInCorridor = (id: number): boolean =>
      this.#neighbours(id, floor) > isNumber(id) * LEAST_NEIGHBOURS * this.#counts[id] &&
      this.#squares([...floor, id]) - this.#squares(floor) <= this.#counts[id] / 8;
    const isRoom = (id: number): boolean =>
      isUsualFloor(this.symbols.textOf(id)) && isNumber(id) === isNumber(seeds[0]);
    for (;;) {
      // Once the floor is whole, a number that lies between two corridors is a wall that parts them.
      const isWhole = this.#joinedShare(floor) === 1;
      const next = others.find((id) => !(isWhole && isNumber(id)) && isInCorridor(id)) ??
        others.find(isRoom);
      if (next === undefined) return floor;
      floor.push(...others.splice(others.indexOf(next), 1));
    }
  }

  #isWalledIn(floor: readonly number[]): boolean {
    const open = floor.reduce((sum, id) => sum + this.#inBorder[id], 0);
    const share = this.#tiles(floor) / this.grid.classes.length;
    return open <= (1 - LEAST_CLOSED) * this.#borderLength && share >= LEAST_FLOOR &&
      share <= MOST_FLOOR && this.#joinedShare(floor) >= LEAST_JOINED;
  }

  #joinedShare(floor: readonly number[]): number {
    const meanings = new Uint8Array(CLASSES).map((_, id) => floor.includes(id) ? 0 : BLOCKED);
    return regionsOf(this.grid, meanings).largest;
  }

  #tiles(ids: readonly number[]): number {
    return ids.reduce((sum, id) => sum + this.#counts[id], 0);
  }

  /** How often a tile of a symbol has floor beside it, or more of itself that does. */
  #neighbours(id: number, floor: readonly number[]): number {
    const { width, classes } = this.grid;
    const steps = [-1, 1, -width, width];
    let [open, own] = [0, 0];
    for (let at = classes.indexOf(id); at >= 0; at = classes.indexOf(id, at + 1)) {
      open += steps.filter((step) => floor.includes(classes[at + step])).length;
      own += steps.filter((step) => classes[at + step] === id).length;
    }
    return open > 0 ? open + own : 0;
  }

  /** How many squares of four tiles are all floor. */
  #squares(floor: readonly number[]): number {
    const { width, classes } = this.grid;
    const isFloor = new Uint8Array(CLASSES);
    for (const id of floor) isFloor[id] = 1;
    let squares = 0;
    for (let at = width; at + 1 < classes.length; at++) {
      squares += isFloor[classes[at]] & isFloor[classes[at + 1]] & isFloor[classes[at - width]] &
        isFloor[classes[at + 1 - width]];
    }
    return squares;
  }
}
