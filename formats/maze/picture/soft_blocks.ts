// A tiny picture that was enlarged with smoothing has slopes so gentle that they pass for shading.
import { type Canvas, canvasWith } from "./canvas.ts";
import type { NamedColour } from "./colour_legend.ts";
import { binDistance, BINS, isVivid, toneOf } from "./colours.ts";
import { onGrid } from "./on_grid.ts";
import { usedBins } from "./palette.ts";
import { isSmall, isSound } from "./soundness.ts";
import { corridorOf } from "./tiling.ts";
import type { Weighed } from "./weigh.ts";

const MOST_PIXELS = 2 ** 22;
const LEAST_CONTRAST = 250;
/** The slopes of a smaller block are steep enough to be seen. */
const LEAST_BLOCK = 12;

/** The readings of a grey picture as a maze of large blocks, once its edges are made sharp. */
export function softBlocks(canvas: Canvas, legend: readonly NamedColour[]): readonly Weighed[] {
  const greys = usedBins(canvas.counts).sort((a, b) => toneOf(a) - toneOf(b));
  const [dark, light] = [greys[0], greys.at(-1)!];
  if (canvas.isCrisp || canvas.bins.length > MOST_PIXELS || greys.some(isVivid)) return [];
  if (binDistance(dark, light) < LEAST_CONTRAST) return [];
  const sharp = new Uint16Array(BINS);
  for (const bin of greys) {
    sharp[bin] = 2 * toneOf(bin) < toneOf(dark) + toneOf(light) ? dark : light;
  }
  const bins = canvas.bins.map((bin) => sharp[bin]);
  const { readings } = onGrid(canvasWith(canvas, canvas.width, bins), legend);
  const [best] = readings;
  const isMaze = best?.marked.kind === "blocks" && corridorOf(best.marked.tiling) >= LEAST_BLOCK &&
    best.isNarrow && best.gaps <= 2 && isSound(best) && !isSmall(best);
  return isMaze ? readings : [];
}
