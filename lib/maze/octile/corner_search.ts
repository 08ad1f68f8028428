import type { Position } from "../../../formats/geometry.ts";
import type { Maze } from "../../../formats/maze/maze.ts";
import { CornerMap } from "./corner_map.ts";
import { MinHeap } from "../../min_heap.ts";

/** Lengths are kept as counts of steps, so that one way has one length however it was added up. */
function lengthOf(straights: number, diagonals: number): number {
  return straights + diagonals * Math.SQRT2;
}

/** The length of the shortest way over open ground. */
function openLength(acrossX: number, acrossY: number): number {
  const x = Math.abs(acrossX);
  const y = Math.abs(acrossY);
  return lengthOf(Math.abs(x - y), Math.min(x, y));
}

/** Exact octile lengths, by A* (Hart, Nilsson and Raphael, 1968) from corner to corner of a map. */
export class CornerSearch {
  readonly #map: CornerMap;
  /** The nodes are the corners, then these two. */
  readonly #start: number;
  readonly #goal: number;
  readonly #x: Int32Array;
  readonly #y: Int32Array;
  /** The neighbours of all corners in a row, and where those of each begin. */
  readonly #links: Int32Array;
  readonly #firstLink: Int32Array;
  /** The best way to each node so far. */
  readonly #straights: Int32Array;
  readonly #diagonals: Int32Array;
  /** These hold the number of the latest search in which each was true, so none needs clearing. */
  readonly #reached: Float64Array;
  readonly #settled: Float64Array;
  readonly #seesGoal: Float64Array;
  #search = 0;
  readonly #open = new MinHeap();

  constructor(maze: Maze) {
    const { corners, pitch } = this.#map = new CornerMap(maze);
    this.#start = corners.length;
    this.#goal = corners.length + 1;
    const nodes = corners.length + 2;
    [this.#x, this.#y] = [new Int32Array(nodes), new Int32Array(nodes)];
    corners.forEach((tile, corner) => {
      this.#place(corner, [tile % pitch - 1, Math.floor(tile / pitch) - 1]);
    });
    this.#firstLink = new Int32Array(corners.length + 1);
    this.#links = this.#linkCorners();
    this.#straights = new Int32Array(nodes);
    this.#diagonals = new Int32Array(nodes);
    this.#reached = new Float64Array(nodes);
    this.#settled = new Float64Array(nodes);
    this.#seesGoal = new Float64Array(nodes);
  }

  /** The length of a shortest way between two tiles of the map, or null if there is none. */
  length(from: Position, to: Position): number | null {
    const map = this.#map;
    if (!map.isOpen(map.tileAt(from)) || !map.isOpen(map.tileAt(to))) return null;
    if (map.isDirect(from, to)) return openLength(to[0] - from[0], to[1] - from[1]);
    const search = ++this.#search;
    this.#open.clear();
    this.#place(this.#start, from);
    this.#place(this.#goal, to);
    map.visitCornersFrom(map.tileAt(to), (corner) => this.#seesGoal[corner] = search);
    map.visitCornersFrom(map.tileAt(from), (corner) => this.#relax(this.#start, corner));
    while (!this.#open.isEmpty) {
      const node = this.#open.pop();
      if (node === this.#goal) return lengthOf(this.#straights[node], this.#diagonals[node]);
      if (this.#settled[node] !== search) this.#settle(node);
    }
    return null;
  }

  #settle(corner: number): void {
    this.#settled[corner] = this.#search;
    if (this.#seesGoal[corner] === this.#search) this.#relax(corner, this.#goal);
    for (let link = this.#firstLink[corner]; link < this.#firstLink[corner + 1]; link++) {
      const next = this.#links[link];
      if (this.#settled[next] !== this.#search) this.#relax(corner, next);
    }
  }

  /** Takes the way to a node through its neighbour, if that is the best so far. */
  #relax(from: number, to: number): void {
    const x = this.#x;
    const y = this.#y;
    const acrossX = Math.abs(x[to] - x[from]);
    const acrossY = Math.abs(y[to] - y[from]);
    const straights = this.#straights[from] + Math.abs(acrossX - acrossY);
    const diagonals = this.#diagonals[from] + Math.min(acrossX, acrossY);
    const length = lengthOf(straights, diagonals);
    const isKnown = this.#reached[to] === this.#search;
    if (isKnown && length >= lengthOf(this.#straights[to], this.#diagonals[to])) return;
    this.#reached[to] = this.#search;
    this.#straights[to] = straights;
    this.#diagonals[to] = diagonals;
    this.#open.push(to, length + openLength(x[this.#goal] - x[to], y[this.#goal] - y[to]));
  }

  #place(node: number, [x, y]: Position): void {
    this.#x[node] = x;
    this.#y[node] = y;
  }

  #linkCorners(): Int32Array {
    let links = new Int32Array(256);
    let count = 0;
    const add = (corner: number): void => {
      if (count === links.length) {
        const doubled = new Int32Array(2 * count);
        doubled.set(links);
        links = doubled;
      }
      links[count++] = corner;
    };
    this.#map.corners.forEach((tile, corner) => {
      this.#map.visitCornersFrom(tile, add);
      this.#firstLink[corner + 1] = count;
    });
    return links;
  }
}
