import { SPACE } from "../../bytes.ts";
import { BLOCKED, GOAL, OPEN, START, UNKNOWN } from "../../lettered/alphabet.ts";
import { type Row, symbolCounts, type Symbols, WIDE } from "./rows.ts";

/** Symbols that are never anything but a wall. */
const SURE_WALLS = `#%${WIDE.walls}`;
/** The likeliest wall is the one whose count, times its weight, is the highest. */
const WALL_WEIGHTS: readonly (readonly [string, number])[] = [
  [SURE_WALLS, 100],
  ["1*Xx+@Ww", 1],
  ["0O", 0.001],
];
const FLOORS = `.0${WIDE.floors}`;
/** What people draw a solution, or the open floor, with. */
const TRAILS = `+Xx:*oO-_^v<>${WIDE.route}`;
/** A start and a goal, the likelier first. */
const END_PAIRS = `SE SG AB SF *@ P@ PE PG SD ST IF se sg sf ab if xy ${WIDE.ends}`.split(" ")
  .map((pair) => [...pair]);
const [LONE_STARTS, LONE_GOALS] = ["SAPs", "EGBF@e"];
/** In a Pac-Man layout: ghosts, plain and numbered. */
const GHOSTS = "G1234";

/** What a file's walls are drawn with, which is enough to tell its rows from other text. */
export class Terrain {
  /** The symbol for a wall, or the first of them. */
  readonly wall: string;
  /** {@linkcode BLOCKED}, {@linkcode OPEN}, or what the legend says, for each symbol. */
  readonly meanings = new Uint8Array(256).fill(UNKNOWN);
  /** Symbols that may yet turn out to be ends or a trail. */
  readonly #marks = new Uint8Array(256);

  constructor(readonly symbols: Symbols, sample: readonly Row[], readonly isMatrix: boolean) {
    const { wall, floor, start, goal } = symbols.legend;
    const given = [[wall, BLOCKED], [floor, OPEN], [start, START], [goal, GOAL]] as const;
    for (const [entry, meaning] of given) this.#define(symbols.split(entry), meaning);
    this.wall = symbols.split(wall)[0] ?? this.#likeliestWall(symbolCounts(sample));
    this.#define([this.wall], BLOCKED);
    if (!wall && SURE_WALLS.includes(this.wall)) this.#define(SURE_WALLS, BLOCKED);
    this.#define(this.wall === "0" ? `1${FLOORS}` : FLOORS, OPEN);
    for (const mark of [...END_PAIRS.flat(), ...TRAILS, ...isMatrix ? "23" : ""]) {
      this.#marks[symbols.idOf(mark)] = 1;
    }
  }

  #define(texts: Iterable<string>, meaning: number): void {
    for (const text of texts) {
      const id = this.symbols.idOf(text);
      if (this.meanings[id] === UNKNOWN) this.meanings[id] = meaning;
    }
  }

  #likeliestWall(counts: Float64Array): string {
    const isFree = (text: string): boolean => this.meanings[this.symbols.idOf(text)] === UNKNOWN;
    let best = !this.isMatrix ? "#" : isFree("1") ? "1" : "0";
    let highest = 0;
    for (const [candidates, weight] of WALL_WEIGHTS) {
      for (const text of [...candidates].filter(isFree)) {
        const score = counts[this.symbols.idOf(text)] * weight;
        // Among values, 0 is floor even where there is no wall at all.
        if (score > highest && !(this.isMatrix && text === "0")) [best, highest] = [text, score];
      }
    }
    return best;
  }

  /** How many symbols of a row are walls or floor, how many marks, and how many neither. */
  weigh({ symbols }: Row, most: number = 256): { sure: number; marks: number; foreign: number } {
    const weight = { sure: 0, marks: 0, foreign: 0 };
    for (let x = 0, seen = 0; x < symbols.length && seen < most; x++) {
      if (symbols[x] === SPACE) continue;
      seen++;
      if (this.meanings[symbols[x]] !== UNKNOWN) weight.sure++;
      else if (this.#marks[symbols[x]]) weight.marks++;
      else weight.foreign++;
    }
    return weight;
  }

  isRow(row: Row): boolean {
    const { sure, marks, foreign } = this.weigh(row);
    const isRule = marks > 2 && row.symbols.every((id) => id === row.symbols[0]) &&
      "-_*".includes(this.symbols.textOf(row.symbols[0])!);
    return sure > foreign || (foreign === 0 && !isRule);
  }
}

/** The meaning of every symbol in a file's rows. */
export interface Key {
  readonly meanings: Uint8Array;
  /** What was inferred, in words. */
  readonly notes: readonly string[];
}

/** Settles the ends and trails, from how often each symbol occurs in the rows. */
export function keyFor(
  { symbols, wall, isMatrix, ...terrain }: Terrain,
  counts: Float64Array,
): Key {
  const { legend } = symbols;
  const meanings = terrain.meanings.slice();
  const countOf = (text: string): number => counts[symbols.idOf(text)];
  const isFree = (text: string): boolean =>
    countOf(text) > 0 && meanings[symbols.idOf(text)] === UNKNOWN;
  const said: string[] = legend.wall || countOf(wall) === 0 ? [] : [`${wall} is wall`];
  const define = (text: string | undefined, meaning: number, words: string): void => {
    if (text === undefined) return;
    meanings[symbols.idOf(text)] = meaning;
    said.push(`${text} ${said.length === 0 ? "is " : ""}${words}`);
  };

  const isPacMan = wall === "%" && countOf("P") > 0;
  if (isPacMan) {
    for (const ghost of [...GHOSTS].filter(isFree)) meanings[symbols.idOf(ghost)] = OPEN;
  }
  const fits = (given: string | undefined, text: string): boolean =>
    given ? given === text : isFree(text);
  const pair = [...isMatrix ? [["2", "3"]] : [], ...END_PAIRS].find(([start, goal]) =>
    fits(legend.start, start) && fits(legend.goal, goal)
  );
  if (!legend.start) {
    const lone = [...LONE_STARTS, ...isMatrix ? "2" : ""].find(isFree);
    define(pair?.[0] ?? lone, START, "the start");
  }
  if (!legend.goal) {
    const lone = [...LONE_GOALS, ...isMatrix ? "3" : ""].find(isFree);
    const isDot = isPacMan && countOf(".") === 1 && !legend.floor?.includes(".");
    // Many of them are a trail, but one marks the spot.
    const cross = meanings.includes(START) && countOf("X") === 1 && isFree("X") ? "X" : undefined;
    define(pair?.[1] ?? lone ?? (isDot ? "." : cross), GOAL, "the goal");
  }
  for (const trail of [...TRAILS].filter(isFree)) define(trail, OPEN, "floor");
  return { meanings, notes: said.length > 0 ? [said.join(", ")] : [] };
}
