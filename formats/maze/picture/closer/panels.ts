// Finds where the maze lies in a page, a plot or a screenshot: it is the busiest thing in it.
import type { Size } from "../../../geometry.ts";
import type { Canvas } from "../canvas.ts";
import { BINS, isBlend, progress } from "../colours.ts";
import { takePatches } from "../patches.ts";
import { type Box, holds, inset, joined, touch } from "../tiling.ts";
import { edgeMap } from "./edges.ts";
import { cutOut, sizeOf } from "./view.ts";

/** What lies within this share of a piece's outline may be a mere frame. */
const RIM = 0.08;
const MOST_PIECES = 2000;

const heartOf = (box: Box): Box => inset(box, RIM * sizeOf(box).width, RIM * sizeOf(box).height);

function countIn(box: Box, tiles: Int32Array, width: number): number {
  let count = 0;
  for (const tile of tiles) {
    const [x, y] = [tile % width, tile / width | 0];
    if (x >= box.left && x < box.right && y >= box.top && y < box.bottom) count++;
  }
  return count;
}

/** A box with a rim round it, as far as the picture goes. */
function widened(box: Box, rim: number, { width, height }: Size): Box {
  const { left, top, right, bottom } = inset(box, -rim);
  return {
    left: Math.max(0, left),
    top: Math.max(0, top),
    right: Math.min(width, right),
    bottom: Math.min(height, bottom),
  };
}

/** The box round the most edges that hang together, or lie about `side` pixels apart at most. */
export function busiestBox(canvas: Canvas, side: number): Box | undefined {
  const map = edgeMap(canvas, side);
  const pieces = takePatches(map, map.edges)
    .map(({ tiles, ...box }) => ({ box, weight: countIn(heartOf(box), tiles, map.width) }))
    .toArray().sort((a, b) => b.weight - a.weight).slice(0, MOST_PIECES).map(({ box }) => box);
  if (pieces.length === 0) return undefined;
  let box: Box = pieces[0];
  // A piece that reaches into the box belongs with it, unless it is a frame round it.
  const belongs = (piece: Box): boolean =>
    touch(piece, heartOf(box)) && !holds(box, piece) && !holds(inset(piece, 1), box);
  for (let next = pieces.find(belongs); next; next = pieces.find(belongs)) box = joined(box, next);
  const { left, top, right, bottom } = box;
  const pixels = { left: left * side, top: top * side, right: right * side, bottom: bottom * side };
  return widened(pixels, 0, canvas);
}

/** Smoothing may leave this little of its colour in a thin line. */
const FAINTEST = 0.35;

/** 1 for each pixel that has a fair share of one colour, and the rest of another. */
export function maskOf({ bins }: Canvas, colour: number, other: number): Uint8Array {
  const shows = Uint8Array.from(
    { length: BINS },
    (_, bin) => +(progress(bin, other, colour) > FAINTEST && isBlend(bin, other, colour)),
  );
  const mask = new Uint8Array(bins.length);
  for (let at = 0; at < mask.length; at++) mask[at] = shows[bins[at]];
  return mask;
}

/** The usual width of the narrow parts of a mask, along its rows. */
export function breadthOf(mask: Uint8Array, width: number, box: Box): number {
  const runs: number[] = [];
  for (let y = box.top; y < box.bottom; y++) {
    for (let x = box.left, run = 0; x < box.right; x++) {
      if (mask[y * width + x]) run++;
      else if (run > 0) {
        runs.push(run);
        run = 0;
      }
    }
  }
  return Uint32Array.from(runs).sort()[Math.floor(runs.length / 3)] ?? 0;
}

const areaOf = (box: Box): number => sizeOf(box).width * sizeOf(box).height;

/** An outer wall along the edge of a picture has no edge on that side. */
export function toEdges(box: Box, size: Size): Box {
  const wide = widened(box, Math.ceil(Math.sqrt(areaOf(box)) / 100), size);
  return {
    left: wide.left === 0 ? 0 : box.left,
    top: wide.top === 0 ? 0 : box.top,
    right: wide.right === size.width ? size.width : box.right,
    bottom: wide.bottom === size.height ? size.height : box.bottom,
  };
}

/** The boxes that the maze may fill, the likeliest first. */
export function panelsOf(canvas: Canvas, busiest: Box): Box[] {
  const { width, height } = sizeOf(busiest);
  const heart = inset(busiest, Math.floor(RIM * Math.min(width, height) / 2));
  const mains = cutOut(canvas, heart).canvas.mains();
  // Wall or floor may run on into what lies round the maze, but seldom both.
  const [inner, outer] = mains.map((colour, at) => {
    const mask = maskOf(canvas, colour, mains[1 - at]);
    const breadth = breadthOf(mask, canvas.width, heart);
    const boxes = takePatches(canvas, mask)
      .filter((patch) => touch(patch, heart) && countIn(heart, patch.tiles, canvas.width) > 0);
    return { breadth, box: boxes.reduce<Box>(joined, heart) };
  }).sort((a, b) => areaOf(a.box) - areaOf(b.box));
  const walled = widened(inner.box, outer.breadth, canvas);
  const boxes = holds(widened(walled, outer.breadth + 2, canvas), outer.box)
    ? [outer.box, inner.box]
    : [inner.box, widened(inner.box, Math.max(inner.breadth, outer.breadth), canvas)];
  return distinct([...boxes, busiest].map((box) => toEdges(box, canvas)));
}

/** The boxes without those that lie within a pixel of an earlier one. */
export function distinct(boxes: readonly Box[]): Box[] {
  return boxes.filter((box, at) =>
    !boxes.slice(0, at).some((other) =>
      holds(inset(box, -1), other) && holds(inset(other, -1), box)
    )
  );
}
