import { FLOOR } from "../../../formats/maze/maze.ts";
import type { Random } from "../../random.ts";
import { Coin } from "./coin.ts";
import { FIXED, type Lattice } from "./lattice.ts";
import { LINE_CHANGE, stepsOf, stripOf } from "./strip.ts";

/** A cell that a walk has left holds this plus the direction in which it last did. */
const LEFT = 4;

/**
 * From each unvisited cell, walks at random until it meets the maze, and digs that walk without its
 * loops. Every maze is equally likely. From Wilson, "Generating random spanning trees more quickly
 * than the cover time" (1996).
 */
export function wilson(lattice: Lattice, random: Random): void {
  const { tiles } = lattice;
  const strip = stripOf(lattice);
  const steps = stepsOf(strip);
  const coin = new Coin(random);

  // Keeping only the last way out of each cell is what erases the loops.
  function wander(cell: number): void {
    for (let slack = strip.leash; tiles[cell] !== FLOOR;) {
      const direction = coin.toss(2);
      if (tiles[cell + steps[direction]] === FIXED || LINE_CHANGE[direction] > slack) continue;
      tiles[cell] = LEFT + direction;
      cell += 2 * steps[direction];
      slack -= LINE_CHANGE[direction];
    }
  }

  function digTrail(cell: number): void {
    while (tiles[cell] !== FLOOR) {
      const step = steps[tiles[cell] - LEFT];
      tiles[cell] = tiles[cell + step] = FLOOR;
      cell += 2 * step;
    }
  }

  tiles[lattice.isMasked ? lattice.randomCell(random) : strip.cellAt(0, strip.breadth >> 1)] =
    FLOOR;
  for (let line = 0; line < strip.length; line++) {
    for (let place = 0; place < strip.breadth; place++) {
      const cell = strip.cellAt(line, place);
      if (tiles[cell] === FIXED) continue;
      wander(cell);
      digTrail(cell);
    }
  }
}
