// A game numbers each piece of wall, and a weighted maze each cost of a step. Either has too many
// symbols for the scorer, so they are first sorted into two kinds, and those make a legend.
import { commonest } from "../../commonest.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { listed } from "../../wording.ts";
import type { Legend } from "../codec.ts";
import { CLASSES } from "../infer/evidence.ts";
import { regionsOf } from "../infer/regions.ts";
import { Census, LEAST_FLOOR } from "./census.ts";
import { END_MARKS, isUsualFloor } from "./customs.ts";
import { endNamed } from "./end_words.ts";
import { gridOf } from "./rows.ts";
import type { Sheet } from "./sheet.ts";
import { OTHER } from "./symbols.ts";

/** Fewer numbers, or two symbols with more of the tiles, are left to the scorer. */
const [LEAST_CODES, MOST_IN_TWO] = [4, 0.82];
const [LEAST_SIDE, MOST_TILES] = [7, 2 ** 16];
/** The shares of the border that must be wall, and of the floor that must hang together. */
const [LEAST_CLOSED, LEAST_JOINED] = [0.85, 0.8];
/** The floor of a maze has no more of its tiles. */
const MOST_FLOOR = 0.85;
/** In corridors, no more of the tiles than this are the corner of a square of four. */
const MOST_IN_SQUARES = 0.2;
/** A corridor goes on at both ends of most tiles, where a notch in a wall has one way out. */
const LEAST_NEIGHBOURS = 1.3;
const MOST_DOORS = 8;
const NUMBER = /^-?[\d.]*\d$/;

/** A sheet as `cut` makes it, with the legend that its codes imply unless the user gave one. */
export function withTileCodes(cut: (legend?: Legend) => Sheet, legend?: Legend): Sheet {
  const sheet = cut(legend);
  const census = legend?.wall || legend?.floor ? null : codedGrid(sheet);
  const { symbols } = sheet.terrain;
  const kinds = census && sortedCodes(census);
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
function codedGrid({ entries, terrain: { symbols } }: Sheet): Census | null {
  if (entries.length * LEAST_SIDE > MOST_TILES) return null;
  const width = commonest(entries.map(({ row }) => row.symbols.length));
  const rows = entries.map(({ row }) => row).filter((row) => row.symbols.length === width);
  if (Math.min(width, rows.length) < LEAST_SIDE || width * rows.length > MOST_TILES) return null;
  const grid = gridOf(rows, width);
  const census = new Census(grid, symbols);
  const { ids, counts } = census;
  const codes = census.repeated.filter((id) => NUMBER.test(symbols.textOf(id)));
  const isCoded = codes.length >= LEAST_CODES && counts[OTHER] === 0 &&
    counts[ids[0]] + counts[ids[1]] <= MOST_IN_TWO * grid.classes.length;
  return isCoded ? census : null;
}

/** The walls and the floor, if just one symbol against the rest makes a maze. The ends are neither. */
function sortedCodes(census: Census): { wall: number[]; floor: number[] } | null {
  const { ids } = census;
  const ends = endsAmongCodes(census);
  const main = ids.slice(0, 3);
  const isNarrow = (floor: number[]): boolean =>
    census.squaresOf(floor) <= MOST_IN_SQUARES * floor.reduce((n, id) => n + census.counts[id], 0);
  const floors = [
    ...main.map((wall) => ids.filter((id) => id !== wall)).filter(isNarrow),
    ...main.map((id) => corridorsFrom(census, [id, ...ends])),
  ].filter((floor) => isWalledIn(census, floor));
  if (new Set(floors.map((floor) => String(floor.toSorted()))).size !== 1) return null;
  return {
    wall: ids.filter((id) => !floors[0].includes(id)),
    floor: floors[0].filter((id) => !ends.includes(id)),
  };
}

/** Among so many symbols, only a usual pair or the user's own are ends. */
function endsAmongCodes({ singles, symbols }: Census): number[] {
  const lone = singles.filter((id) => !NUMBER.test(symbols.textOf(id)));
  const isUsual = (symbol: string): boolean => END_MARKS.has(symbol) || endNamed(symbol) !== null;
  const isPair = lone.length === 2 && lone.every((id) => isUsual(symbols.textOf(id)));
  return [...isPair ? lone : [], ...symbols.given.keys()];
}

/** Some floor, and each symbol that lies in its corridors. A wall would widen them. */
function corridorsFrom(census: Census, seeds: readonly number[]): number[] {
  const { ids, counts, symbols } = census;
  const isNumber = (id: number): number => Number(NUMBER.test(symbols.textOf(id)));
  const floor = [...seeds];
  const others = ids
    .filter((id) =>
      !seeds.includes(id) && census.inBorder(id).tiles <= (isNumber(id) ? 2 : MOST_DOORS)
    )
    .sort((a, b) => isNumber(a) - isNumber(b));
  const isInCorridor = (id: number): boolean =>
    waysFrom(census, id, floor) > isNumber(id) * LEAST_NEIGHBOURS * counts[id] &&
    census.squaresOf([...floor, id]) - census.squaresOf(floor) <= counts[id] / 8;
  const isRoom = (id: number): boolean =>
    isUsualFloor(symbols.textOf(id)) && isNumber(id) === isNumber(seeds[0]);
  for (;;) {
    // Once the floor is whole, a number that lies between two corridors is a wall that parts them.
    const isWhole = joinedShare(census, floor) === 1;
    const next = others.find((id) => !(isWhole && isNumber(id)) && isInCorridor(id)) ??
      others.find(isRoom);
    if (next === undefined) return floor;
    floor.push(...others.splice(others.indexOf(next), 1));
  }
}

function isWalledIn(census: Census, floor: readonly number[]): boolean {
  const open = floor.reduce((sum, id) => sum + census.inBorder(id).share, 0);
  const share = floor.reduce((sum, id) => sum + census.shareOf(id), 0);
  return open <= 1 - LEAST_CLOSED && share >= LEAST_FLOOR && share <= MOST_FLOOR &&
    joinedShare(census, floor) >= LEAST_JOINED;
}

function joinedShare({ grid }: Census, floor: readonly number[]): number {
  const meanings = new Uint8Array(CLASSES).map((_, id) => floor.includes(id) ? 0 : BLOCKED);
  return regionsOf(grid, meanings).largest;
}

/** How often a tile of a symbol has floor beside it, or more of itself that does. */
function waysFrom(census: Census, id: number, floor: readonly number[]): number {
  const beside = census.tilesOf(id).flatMap((at) => census.neighboursOf(at))
    .map((at) => census.grid.classes[at]);
  const open = beside.filter((other) => floor.includes(other)).length;
  return open > 0 ? open + beside.filter((other) => other === id).length : 0;
}
