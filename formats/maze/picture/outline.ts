// A maze in the shape of a heart or a star is drawn with blank paper round it. That paper must not
// be floor, or the shortest route would leave by one door and walk round to the other.
import { borderIndexes, positionAt } from "../../geometry.ts";
import type { ClassGrid } from "../infer/evidence.ts";
import { takePatches } from "./patches.ts";
import type { Tiled } from "./tiling.ts";

const [WIDE, NARROW, OUTSIDE, INSIDE] = [1, 2, 3, 4];
/** Less outside than this is only a wide door. */
const LEAST_OUTSIDE = 4;
/** The maze has at least this share of all floor. */
const LEAST_INSIDE = 0.12;
const LEAST_CORRIDORS = 24;
/** Most of the maze is narrow corridors, and nearly all narrow corridors are in the maze. */
const [MOST, NEARLY_ALL] = [0.7, 0.88];
const MOST_DOORS = 4;
const MOST_TILES = 2 ** 19;

/** Floor that is part of a square of four floor tiles is wide; what lies off the grid counts as floor. */
function widthsOf({ width, height, classes }: ClassGrid, wall: number): Uint8Array {
  const isFloor = (x: number, y: number): boolean =>
    x < 0 || y < 0 || x >= width || y >= height || classes[y * width + x] !== wall;
  const widths = classes.map((id) => id === wall ? 0 : NARROW);
  for (let y = 0; y <= height; y++) {
    for (let x = 0; x <= width; x++) {
      if (!isFloor(x, y) || !isFloor(x - 1, y) || !isFloor(x, y - 1) || !isFloor(x - 1, y - 1)) {
        continue;
      }
      for (let row = Math.max(0, y - 1); row <= Math.min(height - 1, y); row++) {
        widths.fill(WIDE, row * width + Math.max(0, x - 1), row * width + Math.min(width, x + 1));
      }
    }
  }
  return widths;
}

/** The maze with wall for all that lies outside its outline, or null if it has no outline. */
export function withOutline<Grid extends ClassGrid>(
  tiled: Grid,
  wall: number,
): Grid & Pick<Tiled, "outline"> | null {
  const { width, height, classes } = tiled;
  const border = borderIndexes(tiled);
  const isOpen = (at: number): boolean => classes[at] !== wall;
  if (classes.length > MOST_TILES || border.filter(isOpen).length < 2 * MOST_DOORS) return null;
  const parts = widthsOf(tiled, wall);
  const floor = parts.reduce((sum, part) => sum + Math.sign(part), 0);
  const onBorder = (tile: number): boolean =>
    tile < width || tile >= classes.length - width || (tile + 1) % width <= 1;
  let outside = 0;
  for (const patch of takePatches(tiled, parts.map((part) => +(part === WIDE)))) {
    if (patch.left > 0 && patch.top > 0 && patch.right < width && patch.bottom < height) continue;
    for (const tile of patch.tiles) parts[tile] = OUTSIDE;
    outside += patch.tiles.filter((tile) => !onBorder(tile)).length;
  }
  let inside = new Int32Array(0);
  for (const { tiles } of takePatches(tiled, parts.map((part) => +(part > 0 && part < OUTSIDE)))) {
    if (tiles.length > inside.length) inside = tiles.slice();
  }
  const narrow = inside.filter((tile) => parts[tile] === NARROW).length;
  const allNarrow = parts.reduce((sum, part) => sum + Number(part === NARROW), 0);
  const least = Math.max(
    LEAST_INSIDE * floor,
    MOST * inside.length,
    NEARLY_ALL * allNarrow,
    LEAST_CORRIDORS,
  );
  if (outside < LEAST_OUTSIDE || narrow < least) return null;
  const doors = [...inside.sort()].filter((tile) =>
    onBorder(tile) || [1, -1, width, -width].some((step) => parts[tile + step] === OUTSIDE)
  );
  if (doors.length > MOST_DOORS) return null;
  for (const tile of inside) parts[tile] = INSIDE;
  return {
    ...tiled,
    classes: classes.map((id, at) => parts[at] === INSIDE ? id : wall),
    outline: { wall, doors: doors.map((tile) => positionAt(tiled, tile)) },
  };
}
