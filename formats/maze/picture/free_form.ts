// A maze on no grid, such as a round one, is read at a tile a pixel. Any picture can be read that
// way, so it is first asked whether it looks drawn, and not like a photograph or a screenshot.
import { classCounts } from "../infer/evidence.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, BINS, isBlend, progress, toneOf } from "./colours.ts";
import { edgesOf, wholeTiling } from "./exact_tilings.ts";
import { usedBins } from "./palette.ts";
import { takePieces, tilesIn } from "./patches.ts";
import { type Blocks, countsOf, middleBins, plainBlocks } from "./sample_blocks.ts";
import { type Box, evenly, INK, joined, PAPER } from "./tiling.ts";
import type { Proposal } from "./weigh.ts";

/** The shares of pixels that may be neither paper nor ink: in a plain map, and among thin lines. */
const [MOST_STRAY, MOST_STRAY_IN_LINES] = [0.03, 0.4];
/** The edges of a maze's walls are this many times as long as the way round it. */
const LEAST_WINDING = 2.5;
/** A maze's walls are in a few pieces, which hold most of its ink. Letters are in many. */
const [FEW_PIECES, MOST_OF_INK, MOST_PIECES] = [8, 0.92, 12];
/** A maze's walls reach into most parts of it, and leave room between them. */
const [LEAST_SPREAD, MOST_INKED] = [0.7, 0.7];
/** The share of pixels in other colours, such as those of a route. */
const MOST_PAINTED = 0.08;
const FAINT = 0.25;
/** Ink that is thinner than this share of the picture's side is lines, whatever its colour. */
const THIN = 1 / 60;

type Shown = Pick<Canvas, "bins" | "counts">;

/** An edge that keeps to its row or column for this many pixels is straight. */
const STRAIGHT = 3;
const LEAST_STRAIGHT = 0.5;

/** The length of the ink's edges, and of those among them that run along a row or a column. */
function edgeLengths({ width, classes }: Blocks): [all: number, straight: number] {
  let [all, straight] = [0, 0];
  const goesOn = (at: number, across: number, along: number): boolean =>
    classes[at + along] === classes[at] && classes[at + along - across] === classes[at - across];
  const add = (at: number, across: number, along: number): void => {
    all++;
    if (goesOn(at, across, along) || goesOn(at, across, -along)) straight++;
  };
  for (let at = width; at < classes.length; at++) {
    const isInk = classes[at] === INK;
    if (isInk !== (classes[at - 1] === INK)) add(at, 1, STRAIGHT * width);
    if (isInk !== (classes[at - width] === INK)) add(at, width, STRAIGHT);
  }
  return [all, straight];
}

function strayPixels({ counts }: Shown, { colours: [paper, ink] }: Blocks): number {
  const near = binDistance(paper, ink) / 4;
  const isStray = (bin: number): boolean =>
    Math.min(binDistance(bin, paper), binDistance(bin, ink)) > near;
  return usedBins(counts).filter(isStray).reduce((sum, bin) => sum + counts[bin], 0);
}

const PARTS = 8;

/** The share of a box's parts, eight by eight, that have any ink. */
function spreadIn({ width, classes }: Blocks, { left, top, right, bottom }: Box): number {
  const inked = new Set<number>();
  const xs = evenly(left, right, PARTS);
  for (let y = top; y < bottom; y++) {
    for (let x = 0; x < PARTS; x++) {
      const part = x + PARTS * Math.floor(PARTS * (y - top) / (bottom - top));
      if (inked.has(part)) continue;
      if (classes.subarray(y * width + xs[x], y * width + xs[x + 1]).includes(INK)) inked.add(part);
    }
  }
  return inked.size / PARTS ** 2;
}

/** Whether the ink is winding walls, or else a few plain shapes such as a map has. */
function looksDrawn(canvas: Shown, blocks: Blocks, edges: number): boolean {
  const stray = strayPixels(canvas, blocks);
  if (stray > MOST_STRAY_IN_LINES * blocks.classes.length) return false;
  const [paper, ink] = blocks.colours;
  const painted = usedBins(canvas.counts).filter((bin) => !isBlend(bin, paper, ink))
    .reduce((sum, bin) => sum + canvas.counts[bin], 0);
  if (painted > MOST_PAINTED * blocks.classes.length) return false;
  // The fainter parts of a thin line still join it up.
  const isInked = Uint8Array.from(
    { length: BINS },
    (_, bin) => +(progress(bin, paper, ink) > FAINT),
  );
  const inked = new Uint8Array(canvas.bins.length);
  for (let at = 0; at < inked.length; at++) inked[at] = isInked[canvas.bins[at]];
  // So do pixels that meet only at their corners, as those of a slanting line do.
  const bridges: number[] = [];
  for (let at = inked.length - 2; at > blocks.width; at--) {
    const above = at - blocks.width;
    if (inked[above] && (inked[at + 1] || inked[at - 1]) && !inked[at]) bridges.push(at);
  }
  for (const at of bridges) inked[at] = 1;
  const pieces = takePieces(blocks, inked);
  const largest = pieces.slice(0, FEW_PIECES);
  const box = largest.reduce<Box>(joined, largest[0]);
  const [across, down] = [box.right - box.left, box.bottom - box.top];
  const allowed = MOST_STRAY * across * down;
  const winds = edges >= 2 * LEAST_WINDING * (across + down);
  const isPlain = stray <= allowed && pieces.length <= MOST_PIECES;
  if (!winds) return isPlain && toneOf(ink) < toneOf(paper);
  // Lines of under two pixels may be those of a chart.
  if (isPlain && tilesIn(pieces) >= edges) return true;
  // Smoothing strays only along the edges, where shading strays everywhere.
  return stray <= edges + allowed && tilesIn(largest) >= MOST_OF_INK * tilesIn(pieces) &&
    tilesIn(largest) < MOST_INKED * across * down && spreadIn(blocks, box) >= LEAST_SPREAD;
}

/** A picture at a tile a pixel; null if it does not look drawn, unless the user insists. */
export function freeForm(canvas: Canvas, insists: boolean): Proposal | null {
  const { isCrisp } = canvas;
  const blocks = plainBlocks(canvas, wholeTiling(edgesOf(canvas)), !isCrisp);
  const { width, height, classes, colours } = blocks;
  const [edges, straight] = edgeLengths(blocks);
  if (!insists && !isCrisp) {
    const bins = middleBins(canvas, blocks.tiling);
    if (!looksDrawn({ bins, counts: countsOf(bins) }, blocks, edges)) return null;
  }
  const ink = classCounts(classes)[INK];
  const isThin = 2 * ink / edges < THIN * Math.min(width, height) && 3 * ink < classes.length;
  const isInkDark = toneOf(colours[INK]) < toneOf(colours[PAPER]);
  const likelyWall = isInkDark || isThin && !isCrisp ? INK : PAPER;
  const winds = edges >= 2 * LEAST_WINDING * (width + height);
  const isOffGrid = !winds || straight < LEAST_STRAIGHT * edges;
  return {
    tiled: { ...blocks, kind: "pixels", isWinding: isThin && winds, isOffGrid },
    likelyWall,
  };
}
