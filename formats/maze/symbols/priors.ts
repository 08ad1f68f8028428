// Custom, as it bears on one grid: a lone X is an end, and a hundred are a wall or a route.
import { byteOf, SPACE } from "../../bytes.ts";
import { borderIndexes } from "../../geometry.ts";
import { CLASSES, type ClassGrid, type Prior, type Priors } from "../infer/evidence.ts";
import { wallWithinMargin } from "../infer/margin.ts";
import {
  ARROW,
  END_PAIRS,
  FAINT_PAIRS,
  GHOST,
  GOAL_WORD,
  GOALS,
  isUsualFloor,
  ITEM,
  LEANS_TO_GOAL,
  LEANS_TO_START,
  LONE_PAIRS,
  START_WORD,
  STARTS,
  SURE_WALL,
  TRAIL,
  wallPointsOf,
} from "./customs.ts";
import { occurring, STROKES, type Symbols } from "./symbols.ts";

/** What is known of a file beside its tiles. */
export interface Setting {
  readonly symbols: Symbols;
  /** Whether it is laid out as tauler writes a matrix. */
  readonly isOwnLayout?: boolean;
  /** Whether its name or title is in a language where `S` is the exit. */
  readonly isRomance?: boolean;
  readonly ends?: Priors["ends"];
}

/** Beside a commoner wall: a symbol that is surely one too, may be, or is surely not. */
const [SECOND_WALL, MAYBE_WALL, NO_SECOND_WALL] = [5, -1, -12];
/** For calling a scarce symbol the only wall. */
const UPSTART = -10;
/** Enough tiles to tell how a symbol lies. */
const SAMPLE_TILES = 2 ** 16;
/** A shorter border may be of one symbol by chance. */
const LEAST_BORDER = 16;
/** Below this share of the tiles, a symbol is too scarce to be the floor of a walled maze. */
const CROWD = 0.22;

export class SymbolPriors implements Priors {
  readonly pairs: (readonly [number, number])[];
  readonly ends: Priors["ends"];
  /** The symbols that occur, the commonest first. */
  readonly ids: readonly number[];
  /** The symbols that have a single tile, and could be an end. */
  readonly lone: readonly number[];
  readonly isPacMan: boolean;
  readonly #symbols: Symbols;
  readonly #isOwnMatrix: boolean;
  readonly #hasSureWall: boolean;
  readonly #floutsCustom: boolean;
  #border: Uint32Array | undefined;

  constructor(readonly grid: ClassGrid, readonly counts: Uint32Array, setting: Setting) {
    const { symbols } = setting;
    this.#symbols = symbols;
    this.ends = setting.ends;
    this.ids = occurring(counts);
    this.isPacMan = this.#countOf("%") > this.#countOf("#") && this.#countOf("P") > 0;
    this.lone = this.ids.filter((id) => counts[id] === 1 && !this.#isNeverEnd(id));
    this.pairs = this.#pairs(setting);
    this.#hasSureWall = this.ids.some((id) => this.pointsOf(id) === SURE_WALL && !this.#isMark(id));
    this.#floutsCustom = this.#flouts();
    this.#isOwnMatrix = symbols.given.size === 0 && this.#isAsWritten(setting);
  }

  of(id: number): Prior {
    const given = this.#symbols.given.get(id);
    if (given !== undefined) return { given };
    // Its four digits are also the numbers of their meanings.
    if (this.#isOwnMatrix) return { given: Number(this.#symbols.textOf(id)) };
    const isNeverEnd = this.#isNeverEnd(id);
    return { ...this.#asWall(id), ...!isNeverEnd && this.#asEnd(id), isNeverEnd };
  }

  #countOf(character: string): number {
    return this.counts[byteOf(character)];
  }

  #isCommon(id: number): boolean {
    return this.counts[id] > Math.max(4, 0.15 * this.grid.classes.length);
  }

  /** The points that custom alone gives for calling a symbol wall. */
  pointsOf(id: number): number {
    return id === STROKES ? SURE_WALL : wallPointsOf(this.#symbols.textOf(id));
  }

  /** Beside two common symbols, a lone one is a mark, even if it is `#`. */
  #isMark(id: number): boolean {
    return this.counts[id] === 1 && this.ids.length > 2 && this.#isCommon(this.ids[1]);
  }

  /** Whether this is a matrix as tauler writes it. Then only a maze walled in 0 is the reverse. */
  #isAsWritten({ isOwnLayout = false }: Setting): boolean {
    return isOwnLayout && this.#countOf("2") <= 1 &&
      this.ids.every((id) => /^[0-3]$/.test(this.#symbols.textOf(id))) &&
      (this.#hasFewOnes() || !this.#walls(byteOf("0")));
  }

  /** Whether a symbol fills the border, but for doors. */
  #walls(id: number): boolean {
    const { length } = borderIndexes(this.grid);
    return length >= LEAST_BORDER && length - this.#inBorder(id) <= Math.max(2, length / 40);
  }

  /** Whether the border is of a symbol that custom would rule out, round a crowd of another. */
  #flouts(): boolean {
    const two = this.ids.slice(0, 2);
    return two.length === 2 && this.counts[two[1]] > CROWD * this.grid.classes.length &&
      two.some((id) =>
        id !== SPACE && this.pointsOf(id) < (this.#hasSureWall ? SURE_WALL : -2) && this.#walls(id)
      ) && wallWithinMargin(this.grid) === undefined;
  }

  #hasFewOnes(): boolean {
    return this.#countOf("1") < CROWD * this.grid.classes.length;
  }

  #asWall(id: number): Prior {
    const { counts, ids } = this;
    const symbol = this.#symbols.textOf(id);
    const wall = this.pointsOf(id);
    if (this.#symbols.legend.wall) return { wall: -Infinity };
    if (this.#floutsCustom && wall !== 0 && ids.indexOf(id) < 2) {
      return { wall: 1.5 * Math.sign(wall), secondWall: NO_SECOND_WALL };
    }
    if (wall < (this.#hasSureWall ? 0 : -2)) return { wall: -Infinity };
    if (this.#isMark(id)) return {};
    if (wall === SURE_WALL) return { wall, secondWall: SECOND_WALL };
    if (this.#isSoleWall(id)) return { wall: SURE_WALL };
    if (/^[01]$/.test(symbol) && this.#countOf("0") > 0 && this.#countOf("1") > 0) {
      // Those who number the ends 2 and 3 mostly count from 0 for floor, as do open maps.
      const isNumbered = this.#countOf("2") === 1 && this.#countOf("3") === 1;
      const isOpenMap = this.lone.length === 0 && this.#hasFewOnes();
      return { wall: wall * (isOpenMap ? 2.5 : isNumbered ? 1.5 : 1), secondWall: NO_SECOND_WALL };
    }
    if (/^[SE23]$/.test(symbol) && counts[id] < 4) return { wall: -Infinity };
    if (!/^[+*:.o_-]$/.test(symbol) && id !== ids[0] && this.#edgesTheMaze(id)) {
      return { wall, secondWall: SECOND_WALL };
    }
    // Something has to be the floor.
    const isLast = id === ids[1] && !(counts[ids[2]] > 3);
    const first = this.#isUpstart(id) ? UPSTART : wall;
    if (wall < 0 || isLast || TRAIL.test(symbol)) {
      return { wall: first, secondWall: NO_SECOND_WALL };
    }
    if (id === ids[0]) return { wall };
    const isDoubtful = counts[id] > 3 && !ITEM.test(symbol) &&
      (this.#isCommon(id) || (symbol !== "E" && this.#liesInRuns(id)));
    return { wall: first, secondWall: isDoubtful ? MAYBE_WALL : NO_SECOND_WALL };
  }

  /** Whether a symbol is scarce beside two that are common, one of which should be the wall. */
  #isUpstart(id: number): boolean {
    return this.#isCommon(this.ids[1]) && 3 * this.counts[id] < this.counts[this.ids[1]] &&
      !TRAIL.test(this.#symbols.textOf(this.ids[1]));
  }

  /** Whether the legend leaves no other symbol that could be wall. */
  #isSoleWall(id: number): boolean {
    const { given, legend } = this.#symbols;
    const isFree = (other: number): boolean => !given.has(other) && this.counts[other] > 1;
    return legend.floor !== undefined && id !== SPACE && id === this.ids.find(isFree) &&
      this.ids.slice(0, 2).includes(id) && this.ids.slice(0, 2).some((top) => given.has(top));
  }

  #inBorder(id: number): number {
    if (!this.#border) {
      this.#border = new Uint32Array(CLASSES);
      for (const at of borderIndexes(this.grid)) this.#border[this.grid.classes[at]]++;
    }
    return this.#border[id];
  }

  /** A symbol that keeps to the border, and fills about a side of it, is a wall of its own kind. */
  #edgesTheMaze(id: number): boolean {
    const side = Math.min(this.grid.width, this.grid.height) - 2;
    return side > 1 && this.#inBorder(id) === this.counts[id] &&
      this.counts[id] >= Math.max(4, side);
  }

  /** Things on the floor lie apart. What lies in runs may as well be another kind of wall. */
  #liesInRuns(id: number): boolean {
    const { width, classes } = this.grid;
    let [seen, joined] = [0, 0];
    for (let at = 0; seen < SAMPLE_TILES && (at = classes.indexOf(id, at)) >= 0; at++) {
      seen++;
      if ([-1, 1, -width, width].some((step) => classes[at + step] === id)) joined++;
    }
    return joined > 0.75 * seen;
  }

  #isNeverEnd(id: number): boolean {
    const symbol = this.#symbols.textOf(id);
    if (this.isPacMan) return id === SPACE || /^o$/.test(symbol) || GHOST.test(symbol);
    const isTwo = symbol === "2" && this.counts[id] > 2;
    const isRoute = ARROW.test(symbol) &&
      this.ids.some((other) => this.counts[other] > 1 && ARROW.test(this.#symbols.textOf(other)));
    const isGoals = /^[E3]$/.test(symbol) &&
      this.ids.some((other) => this.counts[other] > 1 && isUsualFloor(this.#symbols.textOf(other)));
    return isTwo || isRoute || (this.#isCommon(id) && !isGoals) || id === STROKES ||
      (isUsualFloor(symbol) && (id === SPACE || !this.#isMark(id)));
  }

  #asEnd(id: number): Prior {
    const symbol = this.#symbols.textOf(id);
    const isLone = this.counts[id] === 1;
    if (symbol.length > 2 && START_WORD.test(symbol)) return { start: 20 };
    if (symbol.length > 2 && GOAL_WORD.test(symbol)) return { goal: 20 };
    if (this.isPacMan && symbol === ".") return isLone ? { goal: 1 } : {};
    // Beside two lone symbols, those that repeat are things on the floor.
    if (!isLone && this.lone.length >= 2) return {};
    const rank = (usual: string): number =>
      symbol.length === 1 && usual.includes(symbol) ? 10 - usual.indexOf(symbol) : 0;
    const leans = (pattern: RegExp): number =>
      Number(isLone && this.lone.length === 2 && pattern.test(symbol));
    return {
      start: rank(STARTS) || leans(LEANS_TO_START),
      goal: rank(GOALS) || leans(LEANS_TO_GOAL),
    };
  }

  #pairs({ symbols, isRomance }: Setting): [number, number][] {
    const exact = new Map(this.ids.map((id) => [symbols.textOf(id), id]));
    const lone = new Map(this.lone.map((id) => [symbols.textOf(id).toUpperCase(), id]));
    const found = (pairs: string[][], ids: Map<string, number>): [number, number][] =>
      pairs.filter(([start, goal]) => ids.has(start) && ids.has(goal))
        .map(([start, goal]) => [ids.get(start)!, ids.get(goal)!]);
    const { classes } = this.grid;
    // Start and End are common in any country, so an entrance must also come first.
    const entrance = found(isRomance ? [["E", "S"]] : [], lone)
      .filter(([start, goal]) => classes.indexOf(start) < classes.indexOf(goal));
    const standsAlone = (pair: number[]): boolean =>
      this.lone.every((id) => pair.includes(id) || ITEM.test(symbols.textOf(id)));
    const usual = found(END_PAIRS, exact);
    // Where one start has a lone partner and a crowd of them, the crowd is guards or treasure.
    const single = usual.filter(([start, goal]) =>
      start === usual[0][0] && this.counts[goal] === 1
    );
    return [
      ...entrance,
      ...single,
      ...usual,
      ...found(LONE_PAIRS, lone),
      ...found(FAINT_PAIRS, lone).filter(standsAlone),
    ];
  }
}
