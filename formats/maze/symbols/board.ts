// The board of a game has one wall, and all else is floor with things on it. It seldom has a goal.
import type { Census } from "./census.ts";
import { isUsualFloor, SURE_FLOOR, TRAIL } from "./customs.ts";

export interface GameBoard {
  readonly wall: number;
  /** Whether its left half mirrors its right, as in Pac-Man. A maze to be solved hardly ever does. */
  readonly isMirrored: boolean;
  /** Whether a row is open at both sides. Such gaps lead round to each other, and are no doors. */
  readonly hasTunnel: boolean;
}

export const LARGEST_BOARD = 2 ** 16;
const LEAST_SIDE = 9;
/** The wall fills this much of its first row and its last. Its sides may have bays and tunnels. */
const LEAST_CLOSED = 0.85;
/** It has this share of the tiles inside those rows and its two sides. */
const [LEAST_INSIDE, MOST_INSIDE] = [0.15, 0.7];
/** No more of those lack a twin in a mirrored board. */
const MOST_UNMATCHED = 0.04;

/** The board that a grid is, if it has a wall round it and within it, and several kinds of floor. */
export function gameBoardOf(census: Census): GameBoard | null {
  const { counts, repeated, grid: { width, height, classes }, parts: { marks, route } } = census;
  const kinds = repeated.filter((id) => id !== route && !marks.includes(id));
  if (kinds.length < 3 || Math.min(width, height) < LEAST_SIDE || classes.length > LARGEST_BOARD) {
    return null;
  }
  const fillsRow = (id: number, at: number): boolean =>
    classes.subarray(at - at % width).subarray(0, width).filter((each) => each === id).length >=
      LEAST_CLOSED * width;
  const wall = kinds.slice(0, 3).find((id) =>
    census.pointsOf(id) > SURE_FLOOR &&
    fillsRow(id, classes.indexOf(id)) && fillsRow(id, classes.lastIndexOf(id))
  );
  if (wall === undefined) return null;
  const inside = counts[wall] - census.inBorder(wall).tiles;
  const share = inside / ((width - 2) * (height - 2));
  if (share < LEAST_INSIDE || share > MOST_INSIDE) return null;
  const unmatched = census.tilesOf(wall)
    .filter((at) => classes[at + width - 1 - 2 * (at % width)] !== wall);
  const isMirrored = unmatched.length <= MOST_UNMATCHED * inside;
  // A search that is drawn in may leave several kinds of trail.
  const hasThings = kinds.some((id) => {
    const symbol = census.symbols.textOf(id);
    return id !== wall && !TRAIL.test(symbol) && !isUsualFloor(symbol);
  });
  const openRows = Array.from({ length: height }, (_, y) => y * width)
    .filter((at) => classes[at] !== wall && classes[at] === classes[at + width - 1]).length;
  const hasTunnel = openRows > 0 && openRows < height / 2;
  // A maze with doors and one kind of loot is still a maze.
  const hasNoDoors = hasTunnel ? kinds.length > 3 : census.inBorder(wall).share === 1;
  return isMirrored || (hasThings && hasNoDoors) ? { wall, isMirrored, hasTunnel } : null;
}

/**
 * Whether a grid is the map of a first-person game, such as cub3d: 0 walled in by 1, with 2 for a
 * sprite. Its one letter is the player, and says which way the player faces.
 */
export function isFirstPerson(census: Census): boolean {
  const inside = census.ids.filter((id) => !/^[1 ]$/.test(census.symbols.textOf(id)));
  const texts = inside.map((id) => census.symbols.textOf(id)).sort().join("");
  // A single 2 beside an E is a usual start and goal.
  if (texts === "02E" && census.countOf("2") === 1) return false;
  return /^0(2?[NSW]|2E)$/.test(texts) && census.countOf(texts.at(-1)!) === 1 &&
    inside.every((id) => census.inBorder(id).tiles === 0);
}
