// A picture that is no plain maze may hold one, among other things or in textures. It is cropped and
// simplified in several ways, and each is read as a plain picture. So many tries could find a maze
// by chance, so only a sound one counts.
import { BLOCKED } from "../../../lettered/alphabet.ts";
import type { Canvas } from "../canvas.ts";
import type { NamedColour } from "../colour_legend.ts";
import { binDistance } from "../colours.ts";
import { onGrid } from "../on_grid.ts";
import { type Round, roundsOf } from "../rounds.ts";
import { isSound } from "../soundness.ts";
import { type Box, evenTiling } from "../tiling.ts";
import { framingsOf } from "../framings.ts";
import { plainBlocks } from "../sample_blocks.ts";
import type { Weighed } from "../weigh.ts";
import { busiestBox, distinct, panelsOf, toEdges } from "./panels.ts";
import { spriteViews } from "./sprites.ts";
import { twoTonesOf } from "./two_tones.ts";
import { cutOut, placed, sizeOf, type View } from "./view.ts";

const MOST_PIXELS = 2 ** 24;
const LEAST_SIDE = 40;
/** Any few tiles could be a maze. */
const LEAST_TILES = 7;
/** The score that a reading needs, unless it has too many tiles to hang together by chance. */
const [LEAST_SCORE, SURE_TILES] = [19, 2500];
/** Sprites and letters lie up to this share of the picture's side apart. */
const LOOSE = 1 / 30;

const isRoomy = (box: Box | undefined): box is Box =>
  box !== undefined && Math.min(sizeOf(box).width, sizeOf(box).height) >= LEAST_SIDE;

function soundIn(view: View, readings: readonly Weighed[]): Weighed[] {
  const [best] = readings;
  if (
    !best || Math.min(best.marked.width, best.marked.height) < LEAST_TILES ||
    best.score < LEAST_SCORE && best.marked.classes.length < SURE_TILES || !isSound(best)
  ) return [];
  return readings.filter(isSound).map((weighed) => {
    const marked = { ...weighed.marked, tiling: placed(weighed.marked.tiling, view) };
    return { ...weighed, marked };
  });
}

const likelyRounds = (canvas: Canvas): Iterable<Round> =>
  roundsOf(canvas).filter(({ isLongShot }) => !isLongShot);

function* asItIs(panels: View[], legend: readonly NamedColour[]): Generator<Weighed> {
  for (const panel of panels) {
    yield* soundIn(panel, onGrid(panel.canvas, legend, likelyRounds(panel.canvas)).readings);
  }
}

function* inTwoTones(panels: View[], legend: readonly NamedColour[]): Generator<Weighed> {
  for (const panel of panels) {
    for (const { canvas, rest } of twoTonesOf(panel.canvas)) {
      const isRestFloor = ({ marked, meanings }: Weighed): boolean =>
        marked.colours.every((bin, id) => binDistance(bin, rest) > 0 || meanings[id] !== BLOCKED);
      const { readings } = onGrid(panel.canvas, legend, likelyRounds(canvas));
      yield* soundIn(panel, readings.filter(isRestFloor));
    }
  }
}

function* asSprites(
  canvas: Canvas,
  boxes: Box[],
  legend: readonly NamedColour[],
): Generator<Weighed> {
  for (const box of boxes) {
    const panel = cutOut(canvas, box);
    for (const tiles of spriteViews(panel.canvas)) {
      const blocks = plainBlocks(tiles.canvas, evenTiling(tiles.canvas, tiles.canvas));
      const { readings } = onGrid(tiles.canvas, legend, [{ proposals: framingsOf(blocks) }]);
      yield* soundIn({ ...tiles, ...placed(tiles, panel) }, readings);
    }
  }
}

/** The readings of a maze that a picture holds, the best first. */
export function closerLook(canvas: Canvas, legend: readonly NamedColour[]): Weighed[] {
  if (canvas.bins.length > MOST_PIXELS) return [];
  const loose = Math.ceil(LOOSE * Math.min(canvas.width, canvas.height));
  const boxes = [1, loose].map((side) => busiestBox(canvas, side)).filter(isRoomy);
  const panels = boxes.slice(0, 1).flatMap((box) => panelsOf(canvas, box)).filter(isRoomy)
    .map((box) => cutOut(canvas, box));
  for (
    const way of [
      asItIs(panels.filter((panel) => panel.canvas.bins.length < canvas.bins.length), legend),
      asSprites(canvas, distinct(boxes.map((box) => toEdges(box, canvas))), legend),
      inTwoTones(panels, legend),
    ]
  ) {
    const found = [...way].sort((a, b) => b.score - a.score);
    if (found.length > 0) return found;
  }
  return [];
}
