import { byteOf } from "../../bytes.ts";
import { borderIndexes } from "../../geometry.ts";
import { CLASSES, type ClassGrid } from "../infer/evidence.ts";
import { isUsualFloor, SURE_FLOOR, SURE_WALL, wallPointsOf } from "./customs.ts";
import { occurring, STROKES, type Symbols } from "./symbols.ts";

/** Below this share of the tiles, a symbol is too scarce to be the floor of a walled maze. */
export const LEAST_FLOOR = 0.22;
/** With less than this share of the border, a floor is walled in. */
export const FEW_DOORS = 0.1;
const COMMON_SHARE = 0.15;
/** A shorter border may be of one symbol by chance. */
const LEAST_BORDER = 16;
/** With fewer tiles, a symbol is a few things on the floor. */
const LEAST_SCARCE = 16;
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
  /** The symbols that occur, the commonest first. */
  readonly ids: readonly number[];
  /** Those that have a single tile, and those that have more. */
  readonly singles: readonly number[];
  readonly repeated: readonly number[];
  #border: Border | undefined;

  constructor(readonly grid: ClassGrid, readonly counts: Uint32Array, readonly symbols: Symbols) {
    this.ids = occurring(counts);
    this.singles = this.ids.filter((id) => counts[id] === 1);
    this.repeated = this.ids.filter((id) => counts[id] > 1);
  }

  countOf(character: string): number {
    return this.counts[byteOf(character)];
  }

  shareOf(id: number): number {
    return this.counts[id] / this.grid.classes.length;
  }

  /** The points that custom alone gives for calling a symbol wall. */
  pointsOf(id: number): number {
    if (id === STROKES) return SURE_WALL;
    const symbol = this.symbols.textOf(id);
    // Where W is for wall, a common P, F or C is for path, floor or corridor.
    const isInitial = /^[PFC]$/i.test(symbol) && this.isCommon(id) &&
      this.countOf("W") + this.countOf("w") > 1;
    if (isInitial) return wallPointsOf("-");
    return wallPointsOf(symbol === "O" && this.#isOnlyObstacle(id) ? "*" : symbol);
  }

  /** Whether a symbol lies on a sure floor with nothing else that could be wall, and is no end. */
  #isOnlyObstacle(id: number): boolean {
    const points = (other: number): number => wallPointsOf(this.symbols.textOf(other));
    const rivals = this.counts[id] > 1 ? this.repeated : this.ids;
    return (this.counts[id] > 1 || this.singles.length !== 2) &&
      this.ids.some((other) => points(other) <= SURE_FLOOR) &&
      rivals.every((other) => points(other) <= 0);
  }

  /** Whether `%` is wall and `P` the start, as in the layouts of Pac-Man. */
  get isPacMan(): boolean {
    return this.countOf("%") > this.countOf("#") && this.countOf("P") > 0;
  }

  /** Whether it has a symbol that is hardly ever anything but a wall. */
  get hasSureWall(): boolean {
    return this.ids.some((id) => this.pointsOf(id) === SURE_WALL && !this.isMark(id));
  }

  isCommon(id: number): boolean {
    return this.counts[id] > 4 && this.shareOf(id) > COMMON_SHARE;
  }

  /** Beside two common symbols, a lone one is a mark, even if it is `#` or `.`. */
  isMark(id: number): boolean {
    if (this.counts[id] !== 1 || this.ids.length < 3) return false;
    // What is scarce on a plain floor may be a route, but on any other it is the wall.
    const [first, second] = this.ids;
    return this.isCommon(second) ||
      (this.counts[second] >= LEAST_SCARCE && !isUsualFloor(this.symbols.textOf(first)));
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
    const { counts, length } = this.#borderCounts();
    return length >= LEAST_BORDER && length - counts[id] <= Math.max(2, length / 40);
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
    const at = classes.indexOf(mark);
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

  /** Whether most tiles of a symbol touch another of it. */
  liesInRuns(id: number): boolean {
    const { width, classes } = this.grid;
    const tiles = this.tilesOf(id);
    const isJoined = (at: number): boolean =>
      [-1, 1, -width, width].some((step) => classes[at + step] === id);
    return tiles.filter(isJoined).length > 0.75 * tiles.length;
  }
}
