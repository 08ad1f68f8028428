// A reading must explain its picture, so it is drawn again and the two are compared.
import { BLOCKED } from "../../lettered/alphabet.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, BINS, isPaint } from "./colours.ts";
import { usedBins } from "./palette.ts";
import { middleBin } from "./sample_blocks.ts";
import { INK, PAPER } from "./tiling.ts";
import type { Weighed } from "./weigh.ts";

/** What a colour looks like. Paint is vivid, and unlike both wall and floor. */
const [UNSURE, WALL, FLOOR, PAINT] = [0, 1, 2, 3];
/** A colour is that of the wall or of the floor within this share of the way between them. */
const NEAR = 0.25;
const LEAST_PAINT = 100;
/** Only so many tiles along each axis are looked at, and so many pixels along each of those. */
export const SURVEYED = 64;
const MOST_SAMPLES = 6;

function looksOf({ counts }: Canvas, { marked, meanings }: Weighed): Uint8Array {
  const [wall, floor] = (meanings[INK] === BLOCKED ? [INK, PAPER] : [PAPER, INK])
    .map((id) => marked.colours[id]);
  const near = NEAR * binDistance(wall, floor);
  const looks = new Uint8Array(BINS);
  for (const bin of usedBins(counts)) {
    const [toWall, toFloor] = [binDistance(bin, wall), binDistance(bin, floor)];
    const isApart = Math.min(toWall, toFloor) > LEAST_PAINT && isPaint(bin, wall, floor);
    looks[bin] = toWall <= near ? WALL : toFloor <= near ? FLOOR : isApart ? PAINT : UNSURE;
  }
  return looks;
}

/** Where each tile is looked at along an axis. Its outermost pixels may belong to a neighbour. */
function samplesOf(edges: readonly number[]): number[][] {
  return edges.slice(1, SURVEYED + 1).map((to, at) => {
    const rim = to - edges[at] > 4 ? 1 : 0;
    const [from, span] = [edges[at] + rim, to - edges[at] - 2 * rim];
    const length = Math.min(MOST_SAMPLES, span);
    return Array.from({ length }, (_, step) => from + Math.floor((step + 0.5) * span / length));
  });
}

/** How a picture differs from its reading. */
export interface Differences {
  /** The share of the pixels that show wall for floor or the reverse, in the worst row or column. */
  readonly worstBand: number;
  /** How many tiles show only the opposite of what they were read as. */
  readonly opposites: number;
  /** How many tiles of wall, and of floor, have paint at their middle. */
  readonly paintedWalls: number;
  readonly paintedFloor: number;
  /** The share of the walls' pixels that have the walls' colour. A texture has few. */
  readonly flatness: number;
}

export function differencesOf(canvas: Canvas, weighed: Weighed): Differences {
  const { marked: { kind, width, height, classes, colours, tiling, hasSliver }, meanings } =
    weighed;
  const looks = looksOf(canvas, weighed);
  const [xs, ys] = [tiling.xs, tiling.ys].map(samplesOf);
  const [columns, rows] = [xs, ys].map(({ length }) => new Float64Array(length));
  const seen = new Uint8Array(PAINT + 1);
  let [opposites, paintedWalls, paintedFloor, walls, flat] = [0, 0, 0, 0, 0];
  for (let row = 0; row < ys.length; row++) {
    for (let column = 0; column < xs.length; column++) {
      const across = xs[column], down = ys[row], id = classes[row * width + column];
      const all = across.length * down.length;
      // A post that no wall touches is seldom drawn.
      if (all === 0 || kind === "lines" && (row | column) % 2 === 0) continue;
      if (hasSliver && (row % (height - 1) === 0 || column % (width - 1) === 0)) continue;
      seen.fill(0);
      for (let y = 0; y < down.length; y++) {
        for (let x = 0; x < across.length; x++) {
          const bin = canvas.bins[down[y] * canvas.width + across[x]];
          seen[id > INK && bin === colours[id] ? UNSURE : looks[bin]]++;
        }
      }
      const isWall = meanings[id] === BLOCKED;
      const unlike = seen[isWall ? FLOOR : WALL] / all;
      rows[row] += unlike / xs.length;
      columns[column] += unlike / ys.length;
      if (unlike > 0.5 && seen[isWall ? WALL : FLOOR] === 0) opposites++;
      const painted = Number(looks[middleBin(canvas, tiling, [column, row])] === PAINT);
      if (isWall) {
        walls++;
        flat += seen[WALL] / all;
        if (id <= INK) paintedWalls += painted;
      } else paintedFloor += painted;
    }
  }
  const worstBand = Math.max(...rows, ...columns);
  return { worstBand, opposites, paintedWalls, paintedFloor, flatness: flat / walls };
}
