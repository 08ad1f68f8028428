// The colour round the edge of a picture of blocks may be its outer wall, or a margin, or a frame.
// Each is proposed, and the scorer chooses.
import { commonest } from "../../commonest.ts";
import { borderIndexes } from "../../geometry.ts";
import { toneOf } from "./colours.ts";
import { isWalled, mainPart, ringShare } from "./main_part.ts";
import { withOutline } from "./outline.ts";
import type { Blocks } from "./sample_blocks.ts";
import {
  bandsOf,
  type Box,
  boxOf,
  corridorOf,
  cropped,
  INK,
  median,
  PAPER,
  type Tiled,
} from "./tiling.ts";
import type { Proposal } from "./weigh.ts";

/** What lies inside a margin is a maze of its own if this much of its edge is drawn. */
const LEAST_WALLED = 0.7;
/** A margin that is no whole number of tiles wide cannot be floor, so less will do. */
const LEAST_BOUNDED = 0.2;
/** Points against an outer wall that is thicker or thinner than the rest. */
const UNEVEN_WALL = -2;
/** A margin, and a frame round that. */
const MOST_LAYERS = 2;
/** The share of tiles that may be of no one colour, such as those with an icon. */
const MOST_MIXED = 0.01;

function hasPartTiles({ tiling: { xs, ys } }: Blocks): boolean {
  return [xs, ys].some((edges) => {
    const bands = bandsOf(edges);
    const usual = median(bands);
    return edges[0] > usual / 8 || Math.min(bands[0], bands.at(-1)!) < 0.85 * usual - 1;
  });
}

function mixedIn({ width, mixed }: Blocks, { left, top, right, bottom }: Box): number {
  let found = 0;
  for (let y = top; mixed && y < bottom; y++) {
    for (let x = left; x < right; x++) found += mixed[y * width + x];
  }
  return found;
}

const rimOf = (grid: Tiled): number => commonest(borderIndexes(grid).map((at) => grid.classes[at]));

/** The box of all tiles but a thin bar of another colour at an edge, such as a window's title. */
function withoutBars(blocks: Blocks): Box {
  const { width, height, classes, tiling: { xs, ys } } = blocks;
  const all = boxOf(blocks);
  const [thin, rim] = [0.85 * corridorOf(blocks.tiling) - 1, rimOf(blocks)];
  const isBar = (pixels: number, side: Partial<Box>, corner: number): number =>
    Number(pixels < thin && corner !== rim && ringShare(blocks, { ...all, ...side }, corner) === 0);
  const [first, last] = [classes[0], classes.at(-1)!];
  return {
    left: isBar(xs[1] - xs[0], { right: 1 }, first),
    top: isBar(ys[1] - ys[0], { bottom: 1 }, first),
    right: width - isBar(xs[width] - xs[width - 1], { left: width - 1 }, last),
    bottom: height - isBar(ys[height] - ys[height - 1], { top: height - 1 }, last),
  };
}

/** The whole of some blocks, and what lies within each layer round them; the outermost first. */
export function* framingsOf(blocks: Blocks): Generator<Proposal> {
  let box = withoutBars(blocks);
  let margin: number | undefined;
  for (let layer = 0; layer <= MOST_LAYERS; layer++) {
    const tiled = { ...cropped(blocks, box), unclear: mixedIn(blocks, box) };
    const { width, height, colours } = tiled;
    const isClear = tiled.unclear <= MOST_MIXED * width * height;
    const rim = rimOf(tiled);
    const inner = mainPart(tiled, rim);
    if (!inner) return;
    const { left, top, right, bottom } = inner;
    const depth = Math.min(left, top, width - right, height - bottom);
    const drawn = ringShare(tiled, inner, rim);
    const isLight = toneOf(colours[rim]) > toneOf(colours[rim === INK ? PAPER : INK]);
    const isPaper = layer === 0 && depth > 0 && isLight && drawn >= LEAST_BOUNDED &&
      hasPartTiles(blocks);
    if (isClear && !isPaper) {
      yield {
        tiled,
        margin,
        points: depth > 1 || layer === 0 && hasPartTiles(blocks) ? UNEVEN_WALL : 0,
      };
    }
    const outlined = isClear && (depth > 0 || isLight) && rim <= INK &&
      withOutline(cropped(tiled, inner), INK - rim);
    if (outlined && (isLight || outlined.outline!.doors.length > 0)) {
      yield { tiled: outlined, margin: rim };
    }
    // What has gaps is an outer wall. A margin may lie on only some sides, or hold a caption.
    const isSmaller = right - left < width || bottom - top < height;
    const isLayer = depth > 0 || layer === 0 && isSmaller && isWalled(tiled, inner, rim);
    if (!isLayer) return;
    // Where the walls have the frame's colour, only their doors reach out to it.
    const next = isPaper || drawn >= LEAST_WALLED
      ? inner
      : { left: depth, top: depth, right: width - depth, bottom: height - depth };
    if (next !== inner && (depth === 0 || ringShare(tiled, next, rim) > 1 - LEAST_WALLED)) return;
    margin = rim;
    box = {
      left: box.left + next.left,
      top: box.top + next.top,
      right: box.left + next.right,
      bottom: box.top + next.bottom,
    };
  }
}
