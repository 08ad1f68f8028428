import { FLOOR, WALL } from "../../../formats/maze/maze.ts";
import type { Random } from "../../random.ts";
import { Coin } from "./coin.ts";
import { FIXED, type Lattice } from "./lattice.ts";
import { LINE_CHANGE, stepsOf, stripOf } from "./strip.ts";

/**
 * Walks at random until it has seen every cell, and opens the wall by which it first enters each.
 * Every maze is equally likely. From Broder, "Generating random spanning trees" (1989), and Aldous,
 * "The random walk construction of uniform spanning trees and uniform labelled trees" (1990).
 */
export function aldousBroder(lattice: Lattice, random: Random): void {
  const { tiles } = lattice;
  const strip = stripOf(lattice);
  const steps = stepsOf(strip);
  const coin = new Coin(random);
  const unvisited = new Int32Array(strip.length).fill(strip.breadth);
  let line = 0;
  let cell = strip.cellAt(line, 0);
  for (let passed = 1; tiles[cell] === FIXED; passed++) {
    line = Math.floor(passed / strip.breadth);
    cell = strip.cellAt(line, passed % strip.breadth);
  }
  tiles[cell] = FLOOR;
  unvisited[line]--;
  // On a long strip the walk sweeps from end to end. It may fall behind its anchor by the length of
  // the leash, and only over finished lines, where it has nothing to do.
  let heading = 1;
  let anchor = line;
  for (let left = lattice.cellCount - 1; left > 0;) {
    const direction = coin.toss(2);
    const step = steps[direction];
    const nextLine = line + LINE_CHANGE[direction];
    if (tiles[cell + step] === FIXED || (anchor - nextLine) * heading > strip.leash) continue;
    line = nextLine;
    if (unvisited[line] > 0 || (line - anchor) * heading > 0) anchor = line;
    if (line === 0 || line === strip.length - 1) heading = line === 0 ? 1 : -1;
    if (tiles[cell + 2 * step] === WALL) {
      lattice.dig(cell, step);
      unvisited[line]--;
      left--;
    }
    cell += 2 * step;
  }
}
