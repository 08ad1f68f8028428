// A solution that is drawn into a maze.
import { positionAt } from "../../geometry.ts";
import { Census } from "./census.ts";
import { TRAIL } from "./customs.ts";

/** A larger maze has walls enough to outweigh any route. */
const MOST_TILES = 2 ** 16;

/**
 * The grid with a drawn route turned into the floor that it lies on, so that the route cannot pass
 * for a wall, nor the floor that it cuts up.
 */
export function withoutRoute(census: Census): Census {
  const { counts, grid, symbols } = census;
  const repeated = census.repeated.toSorted((a, b) => census.pointsOf(a) - census.pointsOf(b));
  if (grid.classes.length > MOST_TILES || symbols.given.size > 0) return census;
  const route = repeated.find((id) =>
    TRAIL.test(symbols.textOf(id)) && (repeated.length > 2 || census.pointsOf(id) <= 0) &&
    runsBetweenMarks(census, id) && !isDetourInBareRoom(census, id)
  );
  const floor = repeated.find((id) => id !== route && census.pointsOf(id) < 0);
  if (route === undefined || floor === undefined) return census;
  const classes = grid.classes.map((id) => id === route ? floor : id);
  const merged = counts.with(floor, counts[floor] + counts[route]).with(route, 0);
  return new Census({ ...grid, classes }, merged, symbols);
}

/** Whether a symbol winds about with nothing inside the frame to make it, as only a wall would. */
export function isDetourInBareRoom(census: Census, id: number): boolean {
  const { grid, counts, repeated } = census;
  if (census.bareFrame === undefined || repeated.length > 3 || census.pointsOf(id) <= 0) {
    return false;
  }
  const tiles = census.tilesOf(id).map((at) => positionAt(grid, at));
  const [columns, rows] = [0, 1].map((axis) => new Set(tiles.map((tile) => tile[axis])).size);
  return counts[id] > columns + rows;
}

/** Whether all the tiles of a symbol form one line, which has a lone mark at each end. */
function runsBetweenMarks(census: Census, id: number): boolean {
  const { singles, counts, grid: { classes } } = census;
  return singles.some((mark) => {
    let [last, at, length] = [-1, classes.indexOf(mark), 0];
    for (;; length++) {
      const next = census.neighboursOf(at).filter((tile) => tile !== last && classes[tile] === id);
      if (next.length !== 1 || length === counts[id]) break;
      [last, at] = [at, next[0]];
    }
    const isOtherMark = (tile: number): boolean =>
      classes[tile] !== mark && counts[classes[tile]] === 1;
    return length === counts[id] && census.neighboursOf(at).some(isOtherMark);
  });
}
