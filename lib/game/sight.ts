// What can be seen from a tile, by shadow casting: each quarter of the view is scanned row by row,
// and a wall narrows the slopes that the next row is seen between.
import type { Position } from "../../formats/geometry.ts";
import { type Maze, WALL } from "../../formats/maze/maze.ts";
import { STEP_X, STEP_Y } from "../direction.ts";

/** How far one sees in fog, in tiles. */
export const SIGHT: number = 6;

/** Calls `see` for each tile of which any part is in sight, walls included. Some come twice. */
export function lookAround(
  { width, height, tiles }: Maze,
  [fromX, fromY]: Position,
  see: (x: number, y: number) => void,
): void {
  see(fromX, fromY);
  for (let direction = 0; direction < 4; direction++) {
    const [aheadX, aheadY] = [STEP_X[direction], STEP_Y[direction]];
    const beams = [{ depth: 1, left: -1, right: 1 }];
    for (const { depth, left, right } of beams) {
      const goOn = (left: number, right: number): void => {
        if (depth < SIGHT && left < right) beams.push({ depth: depth + 1, left, right });
      };
      let opening = left;
      const last = Math.ceil(depth * right - 0.5);
      for (let side = Math.floor(depth * left + 0.5); side <= last; side++) {
        const x = fromX + depth * aheadX - side * aheadY;
        const y = fromY + depth * aheadY + side * aheadX;
        const isInside = x >= 0 && y >= 0 && x < width && y < height;
        if (isInside && Math.hypot(depth, side) < SIGHT + 0.5) see(x, y);
        if (isInside && tiles[y * width + x] !== WALL) continue;
        goOn(opening, (side - 0.5) / depth);
        opening = (side + 0.5) / depth;
      }
      goOn(opening, right);
    }
  }
}
