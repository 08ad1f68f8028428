// A window's red, yellow and green buttons could pass for the ends, and its title bar for a wall.
import type { Canvas } from "./canvas.ts";
import { binDistance, isVivid, nameOf } from "./colours.ts";

/** The last is grey in a window that cannot be enlarged. */
const BUTTONS = [["red"], ["orange", "yellow"], ["green", "grey"]];
const LIKE_BAR = 24;
/** In pixels: how far apart the buttons lie, and how far from the picture's top left. */
const [LEAST_PITCH, MOST_PITCH, MOST_INSET] = [8, 48, 200];
/** In pitches from the top of the first button: a gap, the row below the buttons, and the tallest bar. */
const [GAP, FOOT, TALLEST] = [0.55, 0.75, 2];
/** Places that a button covers, as the dots of a route or of a dither do not. */
const IN_BUTTON = [[0, 0.25], [0, 0.15], [0, 0.35], [0.15, 0.25]];

/** The row below a title bar whose first button begins at a pixel, if its buttons have a pitch. */
function belowBar({ width, bins }: Canvas, first: number, pitch: number): number | undefined {
  const at = (across: number, down: number): number =>
    first + Math.round(down * pitch) * width + Math.round(across * pitch);
  const hasButtons = BUTTONS.every((names, which) =>
    IN_BUTTON.every(([across, down]) => names.includes(nameOf(bins[at(which + across, down)])))
  );
  const bar = bins[at(GAP, FOOT)];
  const isBar = (pixel: number): boolean => binDistance(bins[pixel], bar) < LIKE_BAR;
  const isPlain = (which: number): boolean =>
    !isVivid(bins[at(which + GAP, 0.25)]) && isBar(at(which, FOOT)) && isBar(at(which + 3, FOOT));
  if (!hasButtons || isBar(at(2, 0.25)) || isVivid(bar) || ![0, 1, 2].every(isPlain)) {
    return undefined;
  }
  let below = at(GAP, FOOT);
  while (below < at(GAP, TALLEST) && isBar(below)) below += width;
  // What is below may have the bar's own colour.
  return Math.floor((isBar(below) ? at(0, FOOT) : below) / width);
}

/** How many rows at the top of a picture reach to the end of a title bar with such buttons. */
export function titleRows(canvas: Canvas): number | undefined {
  const { width, height, bins, isCrisp } = canvas;
  for (let y = 0; !isCrisp && y < Math.min(MOST_INSET, height / 4); y++) {
    for (let x = 0, at = y * width; x < Math.min(MOST_INSET, width / 4); x++, at++) {
      if (!isVivid(bins[at]) || y > 0 && isVivid(bins[at - width])) continue;
      const most = Math.min(MOST_PITCH, (width - x) / 6, (height - y) / (2 * TALLEST));
      for (let pitch = LEAST_PITCH; pitch <= most; pitch++) {
        const rows = belowBar(canvas, at, pitch);
        if (rows !== undefined) return rows;
      }
    }
  }
  return undefined;
}
