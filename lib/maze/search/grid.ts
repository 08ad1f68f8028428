import { utf8 } from "../../../formats/bytes.ts";
import { decodeText } from "../../../formats/encoding.ts";
import { inputError } from "../../../formats/error.ts";
import type { Position } from "../../../formats/geometry.ts";
import { type PlayableMaze, WALL } from "../../../formats/maze/maze.ts";
import { grouped } from "../../../formats/wording.ts";
import { directionOf, STEP_X, STEP_Y } from "../../direction.ts";
import type { Route } from "../solve.ts";
import type { Rules } from "./options.ts";

/** A tile, as a number. Adding one of the grid's `steps` gives a neighbour. */
export type TileNumber = number;

/** The parent of a tile that a search began from. */
export const NO_TILE: TileNumber = 0;

/** Is told of each tile as it is expanded, with the size that the frontier then has. */
export type Watcher = (tile: TileNumber, frontier: number) => void;

/** Is told now and then how many more tiles have been expanded. */
export type OnProgress = (tiles: number) => void;

const TILES_PER_REPORT = 1 << 16;

const GOAL = 2;

/** A heuristic looks at every goal from every tile, which must not take minutes. */
const MOST_GOALS_TIMES_TILES = 2 ** 32;

/** A maze as the searches see it, and what one search has found out about it. */
export class SearchGrid {
  readonly start: TileNumber;
  readonly goals: readonly TileNumber[];
  /** One more than the greatest tile. */
  readonly size: number;
  /** What leads from a tile to each of its neighbours, in the order of the rules. */
  readonly steps: readonly number[];
  expanded: number = 0;
  maxFrontier: number = 0;
  readonly #pitch: number;
  /** For each tile, one more than the step by which the search came to it; else 0. */
  readonly #arrivals: Uint8Array;
  /** The maze with a wall all round, so that a step needs no check of the bounds. */
  readonly #tiles: Uint8Array;

  constructor(
    readonly maze: PlayableMaze,
    readonly rules: Rules,
    private readonly watcher?: Watcher,
    private readonly onProgress?: OnProgress,
  ) {
    const { width, height, tiles } = maze;
    const pitch = this.#pitch = width + 1;
    this.size = pitch * (height + 2);
    this.#tiles = new Uint8Array(this.size).fill(WALL);
    for (let y = 0; y < height; y++) {
      this.#tiles.set(tiles.subarray(y * width, (y + 1) * width), (y + 1) * pitch);
    }
    const tileAt = ([x, y]: Position): TileNumber => (y + 1) * pitch + x;
    this.start = tileAt(maze.start);
    this.goals = [...new Set(maze.goals.map(tileAt))];
    for (const goal of this.goals) this.#tiles[goal] = GOAL;
    this.steps = rules.order.map(directionOf).map((to) => STEP_Y[to] * pitch + STEP_X[to]);
    this.#arrivals = new Uint8Array(this.size);
  }

  isOpen(tile: TileNumber): boolean {
    return this.#tiles[tile] !== WALL;
  }

  isGoal(tile: TileNumber): boolean {
    return this.#tiles[tile] === GOAL;
  }

  /** Turns a tile into wall, for this search alone. */
  fill(tile: TileNumber): void {
    this.#tiles[tile] = WALL;
  }

  positionOf(tile: TileNumber): Position {
    return [tile % this.#pitch, Math.floor(tile / this.#pitch) - 1];
  }

  /** Records that the search came to a tile by one of the `steps`, counted from 0. */
  noteStep(tile: TileNumber, step: number): void {
    this.#arrivals[tile] = step + 1;
  }

  /** The tile from which the search came to this one. */
  parentOf(tile: TileNumber): TileNumber {
    const arrival = this.#arrivals[tile];
    return arrival === 0 ? NO_TILE : tile - this.steps[arrival - 1];
  }

  noteFrontier(size: number): void {
    if (size > this.maxFrontier) this.maxFrontier = size;
  }

  noteExpanded(tile: TileNumber, frontier: number): void {
    if (++this.expanded % TILES_PER_REPORT === 0) this.onProgress?.(TILES_PER_REPORT);
    this.noteFrontier(frontier);
    this.watcher?.(tile, frontier);
  }

  /** A function that gives the distance from a tile to the nearest goal, by some measure. */
  estimator(distance: (dx: number, dy: number) => number): (tile: TileNumber) => number {
    const { goals, tiles } = this.maze;
    if (goals.length * tiles.length > MOST_GOALS_TIMES_TILES) {
      throw inputError(
        `a heuristic cannot weigh ${grouped(goals.length)} goals in a maze of this size`,
        "choose one with --goal X,Y",
      );
    }
    const pitch = this.#pitch;
    return (tile) => {
      const x = tile % pitch, y = (tile - x) / pitch - 1;
      let least = Infinity;
      for (let at = 0; at < goals.length; at++) {
        least = Math.min(least, distance(goals[at][0] - x, goals[at][1] - y));
      }
      return least;
    };
  }

  /** A tile, its parent, and so on back to where the search began. */
  ancestors(tile: TileNumber): TileNumber[] {
    const tiles: TileNumber[] = [];
    for (let at = tile; at !== NO_TILE; at = this.parentOf(at)) tiles.push(at);
    return tiles;
  }

  /** The route over some tiles, from the start to a goal. */
  routeOver(tiles: readonly TileNumber[]): Route {
    const keys = utf8(this.rules.order.join(""));
    const path = new Uint8Array(tiles.length - 1);
    for (let at = 0; at < path.length; at++) {
      path[at] = keys[this.steps.indexOf(tiles[at + 1] - tiles[at])];
    }
    return { goal: this.positionOf(tiles.at(-1)!), moves: path.length, path: decodeText(path) };
  }
}
