import { isInside, type Position } from "../../formats/geometry.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { count, grouped } from "../../formats/wording.ts";
import type { RouteCheck } from "../maze/route/check.ts";
import type { Look } from "../terminal/style.ts";
import { mazePicture } from "./maze_picture.ts";

function grounds(maze: PlayableMaze, check: RouteCheck): string {
  const { verdict, moves, optimum, step, position } = check;
  const length = count(moves, "move");
  switch (verdict) {
    case "shortest":
      return length;
    case "longer":
      return `${length}, where ${grouped(optimum!)} would do`;
    case "wall":
      return isInside(maze, position)
        ? `step ${step} goes into the wall at ${position}`
        : `step ${step} goes off the edge, to ${position}`;
    case "jump":
      return `step ${step} goes to ${position}, which is not next to the tile before`;
    case "unfinished":
      return `after ${length} it stands at ${position}, which is no goal`;
  }
}

function nearestTile({ width, height }: PlayableMaze, [x, y]: Position): Position {
  return [Math.max(0, Math.min(x, width - 1)), Math.max(0, Math.min(y, height - 1))];
}

/** A route's verdict after a title, and the maze with the route drawn up to its first bad step. */
export function* routeCheckLines(
  check: RouteCheck,
  { title, maze }: { readonly title: string; readonly maze: PlayableMaze },
  look: Look,
): Generator<string> {
  const { verdict, optimum, path } = check;
  const tone = verdict === "shortest" ? "green" : verdict === "longer" ? "yellow" : "red";
  const heading = `${look.paint("bold", title)}: ${look.paint(["bold", tone], verdict)}`;
  yield `${heading}: ${grounds(maze, check)}${optimum === null ? "; there is no way out" : ""}`;
  const fault = check.step === null ? undefined : nearestTile(maze, check.position);
  yield* mazePicture(maze, verdict === "wall" ? path.slice(0, -1) : path, look, { fault });
}
