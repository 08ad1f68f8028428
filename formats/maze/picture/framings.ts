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
  inset,
  median,
  type Tiled,
} from "./tiling.ts";
import type { Proposal } from "./weigh.ts";

/** What lies inside a margin is a maze of its own if this much of its edge is drawn. */
const LEAST_WALLED = 0.7;
/** A margin that is no whole number of tiles wide cannot be floor, so less will do. */
const LEAST_BOUNDED = 0.2;
/** The share of the tiles just inside a maze's outer wall that are floor. */
const LEAST_ALONG_WALL = 0.6;
/** Points against an outer wall that is thicker or thinner than the rest. */
const UNEVEN_WALL = -2;
/** Points against a margin one tile wide that something reaches through, as doors do in a wall. */
const PIERCED_MARGIN = -6;
/** A margin, and a frame round that. */
const MOST_LAYERS = 2;
/** The share of tiles that may be of no one colour, such as those with an icon. */
const MOST_MIXED = 0.01;

const PAPER_WHITE = 240;

function hasPartTiles({ tiling: { xs, ys } }: Tiled): boolean {
  return [xs, ys].some((edges) => {
    const bands = bandsOf(edges);
    const usual = median(bands);
    return edges[0] > usual / 8 || Math.min(bands[0], bands.at(-1)!) < 0.85 * usual - 1;
  });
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

/** A band that is narrower than this share of the next but one is no tile of its own. */
const WIDEST_SLIVER = 0.6;
/** A box with fewer tiles on a side has none to spare. */
const LEAST_TRIMMED = 5;

/** A box without the slivers of margin that smoothing has given the colours of the tiles beside them. */
function withoutSlivers({ width, classes, tiling: { xs, ys }, mixed }: Blocks, box: Box): Box {
  const { left, top, right, bottom } = box;
  if (!mixed || Math.min(right - left, bottom - top) < LEAST_TRIMMED) return box;
  const isSliver = (edges: readonly number[], at: number, inward: number): number => {
    const [step, from, to, along] = edges === xs
      ? [1, top, bottom, width]
      : [width, left, right, 1];
    const band = (at: number): number => edges[at + 1] - edges[at];
    if (band(at) >= WIDEST_SLIVER * band(at + 2 * inward)) return 0;
    let unlike = 0;
    for (let tile = at * step + from * along; tile < at * step + to * along; tile += along) {
      if (classes[tile] !== classes[tile + inward * step]) unlike++;
    }
    // It may run past a door.
    return Number(unlike <= 1);
  };
  return {
    left: left + isSliver(xs, left, 1),
    top: top + isSliver(ys, top, 1),
    right: right - isSliver(xs, right - 1, -1),
    bottom: bottom - isSliver(ys, bottom - 1, -1),
  };
}

/** The commonest class round the edge of a grid, and any other that fills a whole side. */
function marginClasses(tiled: Tiled): number[] {
  const { width, height, classes } = tiled;
  const [first, last] = [classes[0], classes.at(-1)!];
  const sides = [
    [first, { right: 1 }],
    [first, { bottom: 1 }],
    [last, { left: width - 1 }],
    [last, { top: height - 1 }],
  ] as const;
  const filling = sides.filter(([id, side]) =>
    ringShare(tiled, { ...boxOf(tiled), ...side }, id) === 0
  );
  return [...new Set([rimOf(tiled), ...filling.map(([id]) => id)])];
}

/** What lies inside the margin of one class. */
interface Layer {
  readonly margin: number;
  readonly inner: Box;
  /** The tiles of margin on its thinnest side. */
  readonly depth: number;
  /** The share of the inner box's edge that is not of the margin's class. */
  readonly drawn: number;
}

function layerOf(tiled: Tiled, margin: number): Layer | null {
  const inner = mainPart(tiled, margin);
  if (!inner) return null;
  const { left, top, right, bottom } = inner;
  const depth = Math.min(left, top, tiled.width - right, tiled.height - bottom);
  return { margin, inner, depth, drawn: ringShare(tiled, inner, margin) };
}

/** White all round that is no whole number of tiles wide is the paper, and cannot be floor. */
function isPaper(tiled: Tiled, { margin, depth, drawn }: Layer): boolean {
  const isApart = depth > 1 || depth > 0 && margin > INK && drawn === 1;
  return isApart && toneOf(tiled.colours[margin]) > PAPER_WHITE && drawn >= LEAST_BOUNDED &&
    hasPartTiles(tiled);
}

/** The box of the maze that a layer may be the margin of. */
function boxWithin(tiled: Tiled, { margin, inner, depth, drawn }: Layer): Box | null {
  const { width, height } = tiled;
  if (depth === 0) {
    // A margin may lie on only some sides, but what has gaps is an outer wall.
    const isSmaller = inner.right - inner.left < width || inner.bottom - inner.top < height;
    return isSmaller && isWalled(tiled, inner, margin) ? inner : null;
  }
  if (drawn >= LEAST_WALLED) return inner;
  // Where the walls have the frame's colour, only their doors reach out to it.
  const within = inset(boxOf(tiled), depth);
  return ringShare(tiled, within, margin) < 1 - LEAST_WALLED ? within : null;
}

/** An outer wall of the margin's colour has no edge of its own, and only its two doors show. */
function unseenWall(tiled: Tiled, { margin, inner }: Layer): Box | null {
  const { left, top, right, bottom } = inner;
  const drawnIn = (box: Box): number =>
    Math.round(
      ringShare(tiled, box, margin) *
        borderIndexes({ width: box.right - box.left, height: box.bottom - box.top }).length,
    );
  const isCorridor = (side: Partial<Box>): number => Number(drawnIn({ ...inner, ...side }) > 1);
  const box = {
    left: left - isCorridor({ right: left + 1 }),
    top: top - isCorridor({ bottom: top + 1 }),
    right: right + isCorridor({ left: right - 1 }),
    bottom: bottom + isCorridor({ top: bottom - 1 }),
  };
  // The tips of two dead ends are no doors, and have no corridors along the wall.
  const within = inset(box, 1);
  return drawnIn(box) === 2 && ringShare(tiled, within, margin) >= LEAST_ALONG_WALL ? box : null;
}

function croppedBlocks(blocks: Blocks, box: Box): Blocks {
  const { mixed } = blocks;
  return {
    ...blocks,
    ...cropped(blocks, box),
    mixed: mixed && cropped({ ...blocks, classes: mixed }, box).classes,
  };
}

function* framings(
  blocks: Blocks,
  found: Pick<Proposal, "margin" | "isOutermost">,
  layersLeft: number,
): Generator<Proposal> {
  const unclear = blocks.mixed?.reduce((sum, isMixed) => sum + isMixed, 0) ?? 0;
  const tiled = { ...blocks, unclear };
  const layers = marginClasses(tiled).flatMap((margin) => layerOf(tiled, margin) ?? []);
  // A wide margin must not make up for unclear tiles within it.
  const { left, top, right, bottom } = layers[0]?.inner ?? boxOf(tiled);
  const isClear = unclear <= MOST_MIXED * (right - left) * (bottom - top);
  const paper = layers.find((layer) => found.isOutermost && isPaper(tiled, layer));
  if (isClear && !paper) {
    const isUneven = layers[0]?.depth > 1 || found.margin === undefined && hasPartTiles(tiled);
    yield { ...found, tiled, points: isUneven ? UNEVEN_WALL : 0 };
  }
  for (const layer of layersLeft > 0 ? layers : []) {
    const { margin, inner, depth } = layer;
    const isLight = margin <= INK &&
      toneOf(tiled.colours[margin]) > toneOf(tiled.colours[INK - margin]);
    const outlined = isClear && (depth > 0 || isLight) && margin <= INK &&
      withOutline(cropped(tiled, inner), INK - margin);
    if (outlined && (isLight || outlined.outline!.doors.length > 0)) {
      yield { tiled: outlined, margin };
    }
    const walled = margin <= INK && depth > 0 && unseenWall(tiled, layer);
    if (walled) yield* framings(croppedBlocks(blocks, walled), { margin }, 0);
    const box = layer === paper ? inner : boxWithin(tiled, layer);
    if (!box) continue;
    const hasDoors = depth === 1 && ringShare(tiled, boxOf(tiled), margin) > 0;
    const within = { margin, isOutermost: layer === paper };
    for (
      const proposal of framings(
        croppedBlocks(blocks, withoutSlivers(blocks, box)),
        within,
        layersLeft - 1,
      )
    ) {
      yield hasDoors ? { ...proposal, points: (proposal.points ?? 0) + PIERCED_MARGIN } : proposal;
    }
  }
}

/** The whole of some blocks, and what lies within each margin or frame; the outermost first. */
export function framingsOf(blocks: Blocks): Generator<Proposal> {
  return framings(croppedBlocks(blocks, withoutBars(blocks)), { isOutermost: true }, MOST_LAYERS);
}
