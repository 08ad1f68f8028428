import { FLOOR } from "../../../formats/maze/maze.ts";
import { type Random, shuffle } from "../../random.ts";
import { DisjointSets } from "./disjoint_sets.ts";
import { FIXED, type Lattice } from "./lattice.ts";

/**
 * Takes the walls in random order, and opens each one whose two cells are not yet joined. It is
 * Kruskal's spanning tree (1956), with random weights.
 */
export function kruskal(lattice: Lattice, random: Random): void {
  const { tiles, width, columns, rows, isMasked } = lattice;
  const walls = lattice.innerWalls();
  shuffle(walls, random);
  const regions = new DisjointSets(columns * rows);
  for (let at = 0; at < walls.length; at++) {
    const wall = walls[at];
    if (isMasked && tiles[wall] === FIXED) continue;
    const y = (wall / width) | 0;
    const x = wall - y * width;
    const isUpright = (y & 1) === 1;
    // The cell to the right of the wall, or below it.
    const after = (y >> 1) * columns + (x >> 1);
    if (!regions.join(after - (isUpright ? 1 : columns), after)) continue;
    const step = isUpright ? 1 : width;
    tiles[wall - step] = tiles[wall] = tiles[wall + step] = FLOOR;
  }
}
