// One maze from each generator, side by side.
import { INK, label } from "../../formats/drawing/drawing.ts";
import { svgText } from "../../formats/drawing/svg.ts";
import { mazeShape } from "../../formats/maze/draw/shape.ts";
import { positionsAlong } from "../../lib/direction.ts";
import { generateMaze, MAZE_ALGORITHMS, solveMaze } from "../../lib/mod.ts";

const [CELLS, TILE, ACROSS, MARGIN] = [15, 6, 4, 16];
const STEP = { x: 204, y: 226 };

export function generatorsPicture(): string {
  const shapes = MAZE_ALGORITHMS.flatMap((algorithm, at) => {
    const maze = generateMaze({
      seed: "manual",
      algorithm,
      cells: { width: CELLS, height: CELLS },
    });
    const route = [maze.start, ...positionsAlong(maze.start, solveMaze(maze)!.path)];
    const [x, y] = [MARGIN + at % ACROSS * STEP.x, MARGIN + Math.floor(at / ACROSS) * STEP.y];
    return [
      label(algorithm, { x: x + 2, y: y + 14, fontSize: 16, bold: true, fill: INK.dark }),
      mazeShape(maze, { at: [x, y + 20], tile: TILE, route }),
    ];
  });
  return svgText({
    title: "A maze from each generator",
    width: ACROSS * STEP.x + MARGIN,
    height: Math.ceil(MAZE_ALGORITHMS.length / ACROSS) * STEP.y + MARGIN,
    shapes,
  });
}
