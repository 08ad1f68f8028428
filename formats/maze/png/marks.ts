import { type Position, positionAt } from "../../geometry.ts";
import { MAX_ENDS } from "../../limits.ts";
import { FULL, type Sampled } from "./sample.ts";

/** A mark is at most this many tiles across, unless it is solid: more is a drawn route. */
const WIDEST_MARK = 3;
const LEAST_SOLID = 0.6;

/** Every tile of a shade. */
export function tilesShaded(sampled: Sampled, shade: number): Position[] {
  const found: Position[] = [];
  for (
    let at = sampled.shades.indexOf(shade);
    at >= 0 && found.length <= MAX_ENDS;
    at = sampled.shades.indexOf(shade, at + 1)
  ) {
    found.push(positionAt(sampled, at));
  }
  return found;
}

/** The patches that tiles of one shade form, each as the indexes of its tiles. */
function* patchesOf({ width, shades }: Sampled, shade: number): Generator<number[]> {
  if (!shades.includes(shade)) return;
  const left = shades.slice();
  for (let first = left.indexOf(shade); first >= 0; first = left.indexOf(shade, first)) {
    const patch = [first];
    left[first] = 0;
    for (const tile of patch) {
      const x = tile % width;
      const sides = [
        tile - width,
        tile + width,
        x > 0 ? tile - 1 : -1,
        x < width - 1 ? tile + 1 : -1,
      ];
      for (const next of sides) {
        if (left[next] !== shade) continue;
        left[next] = 0;
        patch.push(next);
      }
    }
    yield patch;
  }
}

/** The tile at the heart of each mark of a shade; none if that shade draws a route. */
export function marksShaded(sampled: Sampled, shade: number): Position[] {
  const { width, cover } = sampled;
  const marks: Position[] = [];
  for (const patch of patchesOf(sampled, shade)) {
    if (marks.length > MAX_ENDS) break;
    const spanOf = (coordinate: (tile: number) => number): [middle: number, length: number] => {
      const values = patch.map(coordinate);
      const [least, most] = [Math.min, Math.max].map((pick) => values.reduce((a, b) => pick(a, b)));
      return [(least + most) / 2, most - least + 1];
    };
    const [x, across] = spanOf((tile) => tile % width);
    const [y, down] = spanOf((tile) => Math.floor(tile / width));
    const side = Math.max(across, down);
    if (side > WIDEST_MARK && patch.length < LEAST_SOLID * side * side) return [];
    const distance = (tile: number): number =>
      Math.hypot(tile % width - x, Math.floor(tile / width) - y);
    const rank = (tile: number): number =>
      distance(tile) - 2 * WIDEST_MARK * (cover?.[tile] ?? FULL) / FULL;
    marks.push(positionAt(sampled, patch.reduce((a, b) => rank(b) < rank(a) ? b : a)));
  }
  return marks;
}
