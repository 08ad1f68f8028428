// Seen from afar, a texture, a dither or a watermark melts away, and only wall and floor are left.
import { type Canvas, canvasWith } from "../canvas.ts";
import { binDistance, BINS, colourOf, isPaint, progress } from "../colours.ts";
import { usedBins } from "../palette.ts";
import { boxOf } from "../tiling.ts";
import { binFor, twoLooks } from "./looks.ts";
import { cutOut, type View } from "./view.ts";

/** The sides that a picture is shrunk to, in pixels. A fine maze needs the larger. */
const SIDES = [360, 240, 160];
/** What is left of a texture strays by this share of the way from its look to the other. */
const GRAIN = 0.3;
/** A spot or a route lies this far from both looks, and keeps its colour. */
const LEAST_PAINT = 120;

function inTwoLooks(canvas: Canvas): Canvas {
  const [first, second] = twoLooks(Array.from(canvas.bins, colourOf));
  const [from, to] = [first, second].map(binFor);
  const plain = new Uint16Array(BINS);
  for (const bin of usedBins(canvas.counts)) {
    const share = Math.max(0, Math.min(1, (progress(bin, from, to) - GRAIN) / (1 - 2 * GRAIN)));
    const mix = (part: number): number => first[part] + share * (second[part] - first[part]);
    const isMark = isPaint(bin, from, to) &&
      Math.min(binDistance(bin, from), binDistance(bin, to)) > LEAST_PAINT;
    plain[bin] = isMark ? bin : binFor([mix(0), mix(1), mix(2)]);
  }
  const bins = canvas.bins.map((bin) => plain[bin]);
  return { ...canvasWith(canvas, canvas.width, bins), isCrisp: false };
}

/** A picture shrunk more and more, each time in just two looks. */
export function blurredViews(canvas: Canvas): View[] {
  return SIDES.filter((side) => side < Math.max(canvas.width, canvas.height)).map((side) => {
    const view = cutOut(canvas, boxOf(canvas), side);
    return { ...view, canvas: inTwoLooks(view.canvas) };
  });
}
