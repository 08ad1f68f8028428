import { FLOOR, WALL } from "../../../formats/maze/maze.ts";
import type { Random } from "../../random.ts";
import type { Lattice } from "./lattice.ts";

/**
 * Walks at random into unvisited cells. When there is none, it hunts for the first unvisited cell
 * beside the maze, joins it, and walks on from there. From Pullen's Think Labyrinth.
 */
export function huntAndKill(lattice: Lattice, random: Random): void {
  const { tiles, columns, rows } = lattice;
  let unvisited = lattice.cellCount;
  // Begun at the top left, the first unvisited cell is always beside the maze, so all the hunts
  // together are one pass. Inside a mask it may not be, and the passes go down and up by turns.
  for (let isDown = true; unvisited > 0; isDown = !isDown) {
    for (let row = 0; row < rows; row++) {
      for (let column = 0; column < columns; column++) {
        let cell = isDown
          ? lattice.cellAt(column, row)
          : lattice.cellAt(columns - 1 - column, rows - 1 - row);
        if (tiles[cell] !== WALL) continue;
        if (unvisited < lattice.cellCount) {
          const toMaze = lattice.randomStep(cell, FLOOR, random);
          if (toMaze === 0) continue;
          lattice.dig(cell, toMaze);
        }
        tiles[cell] = FLOOR;
        unvisited--;
        for (let step; (step = lattice.randomStep(cell, WALL, random)) !== 0; unvisited--) {
          cell = lattice.dig(cell, step);
        }
      }
    }
  }
}
