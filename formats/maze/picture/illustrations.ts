// At a tile a pixel, any drawing in two colours passes for a map of obstacles. One that shows no ends
// and no corridors is checked for the signs of an icon, a scene, a pattern or a word.
import { BLOCKED } from "../../lettered/alphabet.ts";
import type { Canvas } from "./canvas.ts";
import { isBlend } from "./colours.ts";
import { usedBins } from "./palette.ts";
import { type Piece, takePieces, tilesIn } from "./patches.ts";
import { INK, PAPER } from "./tiling.ts";
import type { Weighed } from "./weigh.ts";

/** The pieces of wall, or else of floor, the largest first. */
function piecesOf({ marked, meanings }: Weighed, ofWall: boolean): Piece[] {
  return takePieces(marked, marked.classes.map((id) => +(meanings[id] === BLOCKED === ofWall)));
}

/** The share of a map that may be in other colours than its wall and floor. */
const MOST_PAINTED = 0.15;

function isColourful({ bins, counts }: Canvas, { marked: { colours } }: Weighed): boolean {
  const painted = usedBins(counts).filter((bin) => !isBlend(bin, colours[PAPER], colours[INK]));
  return painted.reduce((sum, bin) => sum + counts[bin], 0) > MOST_PAINTED * bins.length;
}

/** The floor of a maze lies in one part, or in two if it has a closed wall with floor outside. */
const LEAST_IN_TWO_PARTS = 0.75;

function isCutUp(weighed: Weighed): boolean {
  const parts = piecesOf(weighed, false);
  return tilesIn(parts.slice(0, 2)) < LEAST_IN_TWO_PARTS * tilesIn(parts);
}

/** So many letters make a word. They hold this share of the ink, and each fills at most this of its box. */
const [LEAST_LETTERS, LEAST_WRITTEN, FULLEST_LETTER] = [4, 0.6, 0.7];
/** The feet of letters lie this near one line, as a share of a letter's height. */
const ON_LINE = 0.05;

function isWord(weighed: Weighed): boolean {
  const pieces = piecesOf(weighed, true);
  const [first] = pieces;
  const letters = pieces.filter(({ left, top, right, bottom, size }) =>
    Math.abs(bottom - first.bottom) <= ON_LINE * (first.bottom - first.top) &&
    size <= FULLEST_LETTER * (right - left) * (bottom - top)
  );
  return letters.length >= LEAST_LETTERS && tilesIn(letters) >= LEAST_WRITTEN * tilesIn(pieces);
}

/** Below this many pixels a side, a crisp picture has whole tiles, and a smoothed one is an icon. */
const LEAST_SIDE = 64;
/** A larger picture is not checked, since that would take longer than to read it. */
const MOST_PIXELS = 2 ** 22;

/** Whether a picture that was read at a tile a pixel is something other than a maze or a map. */
export function isIllustration(canvas: Canvas, weighed: Weighed): boolean {
  const { marked: { kind, isWinding }, isNarrow, hasEnds, gaps } = weighed;
  if (kind !== "pixels" || isWinding || isNarrow || hasEnds || gaps === 2) return false;
  if (canvas.bins.length > MOST_PIXELS) return false;
  if (Math.min(canvas.width, canvas.height) < LEAST_SIDE) return !canvas.isCrisp;
  return isColourful(canvas, weighed) || isCutUp(weighed) || isWord(weighed);
}
