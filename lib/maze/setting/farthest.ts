import type { TileGrid } from "../generators/stretch.ts";
import { Distances } from "./distances.ts";

/** With loops, the search for a better pair stops after about so many tiles. */
const MOST_TILES = 2 ** 26;
const LEAST_SWEEPS = 4;

/**
 * The two of some floor tiles that lie most moves apart, as their places in the list.
 *
 * Without loops, the tile farthest from any tile is one of them. With loops, each sweep bounds how
 * far every tile can be from any other, until none could beat the best pair (Takes and Kosters,
 * "Determining the diameter of small world networks", 2011).
 */
export function farthestPair(
  grid: TileGrid,
  spots: ArrayLike<number>,
  hasLoops: boolean,
): [number, number] {
  const distances = new Distances(grid);
  const { moves } = distances;
  const atLeast = new Int32Array(spots.length);
  const atMost = new Int32Array(spots.length).fill(2 ** 30);
  const sweeps = hasLoops ? Math.max(LEAST_SWEEPS, MOST_TILES / grid.tiles.length) : 2;
  let best: [number, number] = [0, 0];
  let longest = -1;
  for (let sweep = 0, from = 0; sweep < sweeps; sweep++) {
    distances.forget();
    distances.spread(spots[from]);
    let to = 0;
    for (let at = 1; at < spots.length; at++) if (moves[spots[at]] > moves[spots[to]]) to = at;
    const reach = moves[spots[to]];
    if (reach > longest) [best, longest] = [from < to ? [from, to] : [to, from], reach];
    let outermost = 0;
    let central = -1;
    for (let at = 0; at < spots.length; at++) {
      const away = moves[spots[at]];
      atLeast[at] = Math.max(atLeast[at], away, reach - away);
      atMost[at] = Math.min(atMost[at], reach + away);
      if (atMost[at] > atMost[outermost]) outermost = at;
      if (atLeast[at] < atMost[at] && (central < 0 || atLeast[at] < atLeast[central])) central = at;
    }
    if (atMost[outermost] <= longest) break;
    // An outer tile may give a longer pair, and a central one rules out most others.
    from = sweep % 2 === 0 || central < 0 ? outermost : central;
  }
  return best;
}
