import { byteOf } from "../../bytes.ts";
import { borderIndexes } from "../../geometry.ts";
import { classCounts, CLASSES, type ClassGrid } from "../infer/evidence.ts";
import { type GameBoard, gameBoardOf } from "./board.ts";
import { SURE_WALL, wallPointsOf } from "./customs.ts";
import { type Parts, partsOf } from "./parts.ts";
import { occurring, STROKES, type Symbols } from "./symbols.ts";

/** Below this share of the tiles, a symbol is too scarce to be the floor of a walled maze. */
export const LEAST_FLOOR = 0.22;
/** With less than this share of the border, a floor is walled in. */
export const FEW_DOORS = 0.1;
const COMMON_SHARE = 0.15;
/** A shorter border may be of one symbol by chance. */
const LEAST_BORDER = 16;
/** Fewer tiles may lie together by chance. */
const LEAST_RUNS = 5;
/** Enough tiles to tell how a symbol lies. */
const SAMPLE_TILES = 2 ** 16;

/** For each symbol, its tiles in the border, and the runs that they form. */
interface Border {
  readonly counts: Uint32Array;
  readonly runs: Uint32Array;
  readonly length: number;
}

/** How many tiles each symbol has in one grid, and how they lie. */
export class Census {
  readonly counts: Uint32Array;
  /** The symbols that occur, the commonest first. */
  readonly ids: readonly number[];
  /** Those that have a single tile, and those that have more. */
  readonly singles: readonly number[];
  readonly repeated: readonly number[];
  readonly #points: number[] = [];
  readonly #firsts: number[] = [];
  #border: Border | undefined;
  #parts: Parts | undefined;
  #board: GameBoard | null | undefined;

  constructor(readonly grid: ClassGrid, readonly symbols: Symbols) {
    const counts = this.counts = classCounts(grid.classes);
    this.ids = occurring(counts);
    this.singles = this.ids.filter((id) => counts[id] === 1);
    this.repeated = this.ids.filter((id) => counts[id] > 1);
  }

  get parts(): Parts {
    return this.#parts ??= partsOf(this);
  }

  get board(): GameBoard | null {
    return this.#board === undefined ? this.#board = gameBoardOf(this) : this.#board;
  }

  countOf(character: string): number {
    return this.counts[byteOf(character)];
  }

  /** The index of a symbol's first tile. A large grid is searched only once for each. */
  firstOf(id: number): number {
    return this.#firsts[id] ??= this.grid.classes.indexOf(id);
  }

  shareOf(id: number): number {
    return this.counts[id] / this.grid.classes.length;
  }

  /** The points that custom alone gives for calling a symbol wall. */
  pointsOf(id: number): number {
    return this.#points[id] ??= this.#customaryPoints(id);
  }

  #customaryPoints(id: number): number {
    if (id === STROKES) return SURE_WALL;
    const symbol = this.symbols.textOf(id);
    // Where W is for wall, a common P, F, C or E is for path, floor, corridor or empty.
    const isInitial = /^[PFCE]$/i.test(symbol) && this.isCommon(id) && this.#repeats("Ww") > 0;
    return wallPointsOf(isInitial || (symbol === "1" && this.hasCosts) ? "-" : symbol);
  }

  /** How many of some characters have several tiles. */
  #repeats(characters: string): number {
    return [...characters].filter((each) => this.countOf(each) > 1).length;
  }

  /** Whether it has several digits among drawn walls. They are the costs of steps. */
  get hasCosts(): boolean {
    const isDrawnWall = (id: number): boolean => {
      const points = wallPointsOf(this.symbols.textOf(id));
      return points === SURE_WALL ||
        (points > 0 && !/\d/.test(this.symbols.textOf(id)) && this.inBorder(id).share > 0.4);
    };
    return this.#repeats("123456789") > 1 && this.countOf("0") <= 1 &&
      this.repeated.some(isDrawnWall);
  }

  /** Whether `%` is wall and `P` the start, as in the layouts of Pac-Man. */
  get isPacMan(): boolean {
    return this.countOf("%") > Math.max(1, this.countOf("#")) && this.countOf("P") > 0;
  }

  /** Whether custom allows a symbol to be wall. The letter O is the least likely one that may. */
  mayBeWall(id: number): boolean {
    return this.pointsOf(id) >= wallPointsOf("O");
  }

  isCommon(id: number): boolean {
    return this.counts[id] > 4 && this.shareOf(id) > COMMON_SHARE;
  }

  /** Whether a symbol is common or lies in runs, as things on the floor do not. */
  isDrawn(id: number, least: number = LEAST_RUNS): boolean {
    return this.isCommon(id) || (this.counts[id] >= least && this.liesInRuns(id));
  }

  #borderCounts(): Border {
    if (!this.#border) {
      const border = borderIndexes(this.grid).map((at) => this.grid.classes[at]);
      const [counts, runs] = [new Uint32Array(CLASSES), new Uint32Array(CLASSES)];
      border.forEach((id, at) => {
        counts[id]++;
        if (border.at(at - 1) !== id) runs[id]++;
      });
      this.#border = { counts, runs, length: border.length };
    }
    return this.#border;
  }

  /** How many tiles of the border a symbol has, their share of it, and the runs that they form. */
  inBorder(id: number): { tiles: number; share: number; runs: number } {
    const { counts, runs, length } = this.#borderCounts();
    return { tiles: counts[id], share: counts[id] / length, runs: runs[id] };
  }

  /** Whether a symbol fills the border, but for doors. */
  goesAllRound(id: number): boolean {
    const { counts, runs, length } = this.#borderCounts();
    const mostOpen = Math.max(2, runs[id] <= 2 ? length * FEW_DOORS / 2 : length / 40);
    return length >= LEAST_BORDER && length - counts[id] <= mostOpen;
  }

  /** How many gaps the floor makes in an outer wall. */
  get doors(): number {
    const floor = this.ids.slice(0, 2)
      .find((id) => this.pointsOf(id) <= 0 && this.inBorder(id).share < 2 * FEW_DOORS);
    return floor === undefined ? 0 : this.inBorder(floor).runs;
  }

  /** Whether a symbol is a digit that gives the cost of a step. */
  isCost(id: number): boolean {
    return /^[1-9]$/.test(this.symbols.textOf(id)) && this.hasCosts;
  }

  /** Whether a symbol keeps to the border, and fills about a side of it. */
  isEdging(id: number): boolean {
    const side = Math.min(this.grid.width, this.grid.height) - 2;
    return side > 1 && this.counts[id] >= Math.max(4, side) &&
      this.#borderCounts().counts[id] === this.counts[id];
  }

  /** The symbol that fills the border, but for doors, and lies nowhere else. */
  get bareFrame(): number | undefined {
    return this.ids.slice(0, 3)
      .find((id) => this.inBorder(id).share > 1 - FEW_DOORS && this.isEdging(id));
  }

  /** Whether a symbol with a single tile has another symbol beside it, or across a corner. */
  isBeside(mark: number, id: number): boolean {
    const { width, classes } = this.grid;
    const at = this.firstOf(mark);
    return [-width, 0, width].some((down) =>
      [-1, 0, 1].some((across) => classes[at + down + across] === id)
    );
  }

  /** The tiles that share a side with one. Above and below the grid, they have no symbol. */
  neighboursOf(at: number): number[] {
    const { width } = this.grid;
    const x = at % width;
    return [at - width, at + width, x > 0 ? at - 1 : -1, x < width - 1 ? at + 1 : -1];
  }

  /** The indexes of a symbol's tiles, or of enough of them to tell how it lies. */
  tilesOf(id: number): number[] {
    const tiles: number[] = [];
    let at = -1;
    while (tiles.length < SAMPLE_TILES && (at = this.grid.classes.indexOf(id, at + 1)) >= 0) {
      tiles.push(at);
    }
    return tiles;
  }

  /** The first and the last tile of a symbol, if all its tiles form one line with no fork. */
  tipsOf(id: number): number[] | null {
    const { classes } = this.grid;
    const along = (at: number): number[] =>
      this.neighboursOf(at).filter((next) => classes[next] === id);
    const first = this.firstOf(id);
    const line = new Set([first]);
    for (const at of line) {
      const next = along(at);
      if (next.length > 2 || line.size > SAMPLE_TILES) return null;
      for (const tile of next) line.add(tile);
    }
    const tips = [...line].filter((at) => along(at).length === 1);
    return line.size === this.counts[id] && tips.length === 2 ? tips : null;
  }

  /** How many squares of four tiles some symbols fill, as the floor of corridors never does. */
  squaresOf(ids: readonly number[]): number {
    const { width, classes } = this.grid;
    const isIn = new Uint8Array(CLASSES);
    for (const id of ids) isIn[id] = 1;
    const pairAt = (at: number): number => isIn[classes[at]] & isIn[classes[at - 1]];
    let squares = 0;
    for (let at = width + 1; at < Math.min(classes.length, width + SAMPLE_TILES); at++) {
      if (at % width > 0) squares += pairAt(at) & pairAt(at - width);
    }
    return squares;
  }

  /** Whether most tiles of a symbol touch another of it. */
  liesInRuns(id: number): boolean {
    const { width, classes } = this.grid;
    const tiles = this.tilesOf(id);
    const isJoined = (at: number): boolean =>
      [-1, 1, -width, width].some((step) => classes[at + step] === id);
    return tiles.filter(isJoined).length > 0.75 * tiles.length;
  }
}
