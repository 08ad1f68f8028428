// What a true reading of a maze is like, and a misreading seldom is.
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance } from "./colours.ts";
import { takePatches } from "./patches.ts";
import { corridorOf, extentOf, INK, PAPER } from "./tiling.ts";
import type { Weighed } from "./weigh.ts";

/** The share of the floor in its largest part, and whether that part has both ends or both doors. */
function mainFloor(
  { marked, meanings, hasEnds, gaps }: Weighed,
): { share: number; joinsEnds: boolean } {
  const { width, height, classes } = marked;
  const isOnBorder = (tile: number): boolean =>
    tile < width || tile >= width * (height - 1) || (tile + 1) % width <= 1;
  let [all, largest, joinsEnds] = [0, 0, false];
  for (const { tiles } of takePatches(marked, classes.map((id) => +(meanings[id] !== BLOCKED)))) {
    all += tiles.length;
    if (tiles.length <= largest) continue;
    largest = tiles.length;
    const has = (end: number): boolean => tiles.some((tile) => meanings[classes[tile]] === end);
    joinsEnds = hasEnds
      ? has(START) && has(GOAL)
      : gaps === 2 && tiles.filter(isOnBorder).length === 2;
  }
  return { share: largest / all, joinsEnds };
}

/** The share of the floor that hangs together: where it joins the ends, in a map, and otherwise. */
const [LEAST_WITH_ENDS, LEAST_IN_MAP, LEAST_IN_MAZE] = [0.5, 0.75, 0.95];

/** Whether most of the floor hangs together, with any ends on it. */
export function isJoined(weighed: Weighed): boolean {
  const { share, joinsEnds } = mainFloor(weighed);
  return weighed.hasEnds ? joinsEnds && share >= LEAST_WITH_ENDS : share >= LEAST_IN_MAP;
}

export const isAllJoined = (weighed: Weighed): boolean => mainFloor(weighed).share === 1;

/** So many tiles do not hang together in narrow corridors by chance. */
export const SURE_TILES = 2500;

/** Whether a reading has narrow corridors that hang together. */
export function isSound(weighed: Weighed): boolean {
  const areLines = weighed.marked.kind === "lines";
  if (!weighed.isNarrow && !areLines) return false;
  const { share, joinsEnds } = mainFloor(weighed);
  if (weighed.hasEnds && !joinsEnds) return false;
  return share >= (joinsEnds && areLines ? LEAST_WITH_ENDS : LEAST_IN_MAZE);
}

/** The colours of one spot lie this near to each other. */
export const SAME_SPOT = 85;

/** A spot that is wider than the corridors hides what is under it. */
export function hiddenTiles({ marked: { colours, counts }, meanings, isNarrow }: Weighed): number {
  const ends = colours.filter((_, id) => meanings[id] === START || meanings[id] === GOAL);
  const isSpot = (bin: number, id: number): boolean =>
    id > INK && meanings[id] === OPEN && ends.some((end) => binDistance(bin, end) < SAME_SPOT);
  return isNarrow
    ? colours.reduce((sum, bin, id) => isSpot(bin, id) ? sum + counts[id] : sum, 0)
    : 0;
}

const SMALL_SIDE = 7;

/** Whether a reading has so few tiles that it could be sound by chance. */
export function isSmall({ marked: { width, height } }: Weighed): boolean {
  return Math.min(width, height) < SMALL_SIDE || width * height === SMALL_SIDE ** 2;
}

/** Among corridors, a line of pixels has at least this share of floor, and as much of the rest. */
const LEAST_MIXED = 0.2;
/** The ticks of an axis reach less far from it, in pixels. */
const LONGEST_TICK = 12;

/** Whether walls and corridors go on past an edge of a reading, with no clear line between. */
export function isPiece({ width, height, bins }: Canvas, { marked, meanings }: Weighed): boolean {
  const { left, top, right, bottom } = extentOf(marked.tiling);
  const [wall, floor] = (meanings[INK] === BLOCKED ? [INK, PAPER] : [PAPER, INK])
    .map((id) => marked.colours[id]);
  const near = binDistance(wall, floor) / 4;
  const depth = Math.max(LONGEST_TICK, Math.ceil(corridorOf(marked.tiling)));
  const isMixed = (first: number, step: number, length: number): boolean => {
    let [walls, floors] = [0, 0];
    for (let at = first; at < first + step * length; at += step) {
      if (binDistance(bins[at], floor) <= near) floors++;
      else if (binDistance(bins[at], wall) <= near) walls++;
    }
    return walls > 0 && Math.min(floors, length - floors) >= LEAST_MIXED * length;
  };
  const goesOn = (from: number, size: number, isMixedAt: (at: number) => boolean): boolean =>
    from >= 0 && from + depth <= size &&
    Array.from({ length: depth }, (_, at) => from + at).every(isMixedAt);
  return [top - depth, bottom].some((from) =>
    goesOn(from, height, (y) => isMixed(y * width + left, 1, right - left))
  ) || [left - depth, right].some((from) =>
    goesOn(from, width, (x) =>
      isMixed(top * width + x, width, bottom - top))
  );
}

const LEAST_OF_INK = 0.4;

/** Whether a reading with no outer wall is only one clump of a picture's obstacles. */
export function isScrap({ width, bins, counts }: Canvas, { marked, gaps }: Weighed): boolean {
  if (gaps < Infinity) return false;
  const { left, top, right, bottom } = extentOf(marked.tiling);
  const ink = marked.colours[INK];
  let held = 0;
  for (let y = top; y < bottom; y++) {
    for (const bin of bins.subarray(y * width + left, y * width + right)) held += +(bin === ink);
  }
  return held < LEAST_OF_INK * counts[ink];
}
