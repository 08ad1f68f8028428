// Finds where a maze of lines ends, and which sides of its outer wall are doors.
import { borderIndexes, indexAt, type Position, positionAt } from "../../geometry.ts";
import type { Canvas } from "./canvas.ts";
import { binDistance, isPaint } from "./colours.ts";
import { ringShare } from "./main_part.ts";
import { middleBin } from "./sample_blocks.ts";
import { type Box, INK, PAPER, type Tiled } from "./tiling.ts";

/** The share of a top row's cells that have ink if it is a title bar, and that others may have. */
const [LEAST_IN_BAR, MOST_BELOW_BAR] = [0.8, 0.3];

/** A window's dark title bar looks like one more row of cells. */
export function withoutTitleBar(box: Box, width: number, cells: Uint8Array): Box {
  const { left, top, right } = box;
  const inked = (y: number): number =>
    cells.subarray(y * width + left, y * width + right).filter((ink) => ink > 0).length /
    (right - left >> 1);
  const isBar = inked(top + 1) >= LEAST_IN_BAR && inked(top + 3) <= MOST_BELOW_BAR;
  return isBar ? { ...box, top: top + 2 } : box;
}

const LEAST_BY_CAPTION = 0.7;

/** So does a caption close to an outer wall, but that row is open at both ends. */
export function withoutCaptions(box: Box, lines: Tiled): Box {
  const { left, top, right, bottom } = box;
  const drawn = (y: number): number => ringShare(lines, { ...box, top: y, bottom: y + 1 }, PAPER);
  const isOpen = (y: number): boolean =>
    [left, right - 1].every((x) => lines.classes[y * lines.width + x] === PAPER);
  const outside = (y: number, inward: number): number =>
    2 * Number(
      isOpen(y + inward) && !isOpen(y + 3 * inward) &&
        drawn(y + 2 * inward) > Math.max(drawn(y), LEAST_BY_CAPTION),
    );
  return { ...box, top: top + outside(top, 1), bottom: bottom - outside(bottom - 1, -1) };
}

/** Settles the outer wall of the maze in a box. A door may hold an arrow. */
export function settleOuterWall(
  canvas: Canvas,
  { width, classes, tiling: { xs, ys } }: Tiled,
  { left, top, right, bottom }: Box,
  isDrawn: (tile: number) => boolean,
): void {
  const every = (from: number, to: number): number[] =>
    Array.from({ length: to - from >> 1 }, (_, at) => from + 1 + 2 * at);
  const [columns, rows] = [every(left, right), every(top, bottom)];
  const walls = [
    ...[left, right - 1].map((x) => ({
      sides: rows.map((y) => y * width + x),
      isAtEdge: xs[x] === 0 || xs[x + 1] === canvas.width,
    })),
    ...[top, bottom - 1].map((y) => ({
      sides: columns.map((x) => y * width + x),
      isAtEdge: ys[y] === 0 || ys[y + 1] === canvas.height,
    })),
  ];
  for (const { sides, isAtEdge } of walls) {
    const isCutOff = isAtEdge && !sides.some(isDrawn);
    for (const at of sides) classes[at] = isCutOff || isDrawn(at) ? INK : PAPER;
  }
}

/** A maze has two doors, and each has at most this many posts in it. */
const [DOORS, MOST_POSTS] = [2, 2];
/** Compression tints a wall this far towards the colour beside it. */
const MOST_TINT = 100;

/** Opens the outer wall where a mark stands in it, and at the posts within a wide door. */
export function openDoors(canvas: Canvas, lines: Tiled): void {
  const { width, height, classes, colours: [paper, ink], tiling } = lines;
  const isMark = (bin: number): boolean =>
    isPaint(bin, paper, ink) && binDistance(bin, ink) > MOST_TINT;
  const within = (at: number, length: number): number => Math.max(1, Math.min(length - 2, at));
  const border = Array.from(borderIndexes(lines), (at) => {
    const [x, y] = positionAt(lines, at);
    const inner: Position = [within(x, width), within(y, height)];
    return { at, inner, isPost: (x + y) % 2 === 0 };
  });
  const isThin = (side: number): boolean => {
    const [x, y] = positionAt(lines, side);
    const { xs, ys } = tiling;
    const ends = x % 2
      ? [xs[x], xs[x + 1] - 1].map((along) => (ys[y] + ys[y + 1] >> 1) * canvas.width + along)
      : [ys[y], ys[y + 1] - 1].map((along) => along * canvas.width + (xs[x] + xs[x + 1] >> 1));
    return ends.every((at) =>
      binDistance(canvas.bins[at], paper) < binDistance(ink, paper) / 2 && !isMark(canvas.bins[at])
    );
  };
  // A spot in a cell may spread over the wall, but then it is no door. A route has another colour.
  const marked = border.filter(({ at, inner, isPost }) => {
    const [side, cell] = [positionAt(lines, at), inner]
      .map((tile) => middleBin(canvas, tiling, tile));
    return !isPost && isMark(side) &&
      (!isMark(cell) || canvas.isCrisp && cell !== side || isThin(at));
  });
  if (marked.length <= DOORS) { for (const { at } of marked) classes[at] = PAPER; }
  const posts = border.filter(({ inner, isPost }, step) =>
    isPost && classes[indexAt(lines, inner)] === PAPER &&
    [step - 1, (step + 1) % border.length].every((side) => classes[border.at(side)!.at] === PAPER)
  );
  if (posts.length <= DOORS * MOST_POSTS) { for (const { at } of posts) classes[at] = PAPER; }
}
