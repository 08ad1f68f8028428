// Where things go on a page. Lengths are in points.
import type { Size } from "../../geometry.ts";

export const POINTS_PER_MM = 72 / 25.4;

/** The book's colours. Being greys, they print with black ink alone. */
export const TONE = { black: "#000000", grey: "#555555", faint: "#c4c4c4" } as const;

export interface PageBox extends Size {
  readonly x: number;
  readonly y: number;
}

/** Margins in millimetres. They hold on any paper, since a binding and a printer's grip do. */
const MARGIN = { inner: 20, outer: 12, top: 12, bottom: 10 };

/** The part of a page that is printed on. Odd pages are on the right, and bound on their left. */
export function printArea(paper: Size, page: number): PageBox {
  const { inner, outer, top, bottom } = MARGIN;
  return {
    x: (page % 2 === 1 ? inner : outer) * POINTS_PER_MM,
    y: top * POINTS_PER_MM,
    width: paper.width - (inner + outer) * POINTS_PER_MM,
    height: paper.height - (top + bottom) * POINTS_PER_MM,
  };
}

/** The size of ordinary text. It follows the paper, though slowly, to stay legible on a small one. */
export function emOf({ width, height }: Size): number {
  const timesA4 = Math.min(width, height) / (210 * POINTS_PER_MM);
  return 11 * (timesA4 < 1 ? Math.sqrt(timesA4) : timesA4);
}

/** A box cut into equal ones with gaps between, in reading order. */
export function slotsIn(box: PageBox, [columns, rows]: readonly number[], gap: number): PageBox[] {
  const width = (box.width + gap) / columns - gap;
  const height = (box.height + gap) / rows - gap;
  return Array.from({ length: columns * rows }, (_, at) => ({
    x: box.x + at % columns * (width + gap),
    y: box.y + Math.floor(at / columns) * (height + gap),
    width,
    height,
  }));
}

/** The columns and rows that make so many slots: first the squarest, turned as the box is. */
export function gridsOf(slots: number, box: Size): [columns: number, rows: number][] {
  const grids: [number, number][] = [];
  for (let few = Math.floor(Math.sqrt(slots)); few >= 1; few--) {
    if (slots % few === 0) grids.push([few, slots / few], [slots / few, few]);
  }
  return box.width > box.height ? grids.map(([columns, rows]) => [rows, columns]) : grids;
}
