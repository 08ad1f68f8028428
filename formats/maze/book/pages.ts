// The pages that hold mazes. Lengths are in points.
import { label, line, type Shape } from "../../drawing/drawing.ts";
import type { Size } from "../../geometry.ts";
import {
  caption,
  CAPTION_HEIGHT,
  extentOf,
  figureOf,
  type Lettering,
  type Puzzle,
  tileIn,
} from "./puzzle.ts";
import { type Box, gridsOf, slotsIn, TONE } from "./sheet.ts";
import { fitted, LEADING } from "./type.ts";

/** Heights, in sizes of ordinary text. */
const [HEADER, FOOTER] = [3.6, 2.4];

/** What is left for the mazes. */
export function bodyOf(area: Box, { em, hasHeader }: { em: number; hasHeader: boolean }): Box {
  const top = hasHeader ? HEADER * em : 0;
  return { ...area, y: area.y + top, height: area.height - top - FOOTER * em };
}

export function* header(text: string, area: Box, { face, em }: Lettering): Generator<Shape> {
  const block = { ...area, height: 2.1 * em, fontSize: 1.7 * em, leastSize: 0.75 * em, bold: true };
  const { lines, size } = fitted(text, block, face);
  for (const [at, text] of lines.entries()) {
    const y = area.y + 1.7 * em - (lines.length - 1 - at) * LEADING * size;
    yield label(text, {
      x: area.x + area.width / 2,
      y,
      fontSize: size,
      bold: true,
      anchor: "middle",
    });
  }
  const y = area.y + 2.5 * em;
  yield line({ x1: area.x, y1: y, x2: area.x + area.width, y2: y, stroke: TONE.faint });
}

export function pageNumber(page: number, area: Box, { em }: Lettering): Shape {
  const [x, y] = [area.x + area.width / 2, area.y + area.height];
  return label(String(page), { x, y, fontSize: em, anchor: "middle", fill: TONE.grey });
}

/** A page's division into equal slots. */
export interface Grid {
  readonly columns: number;
  /** Where each maze may go. Its caption goes above. */
  readonly spaces: readonly Box[];
  /** The size of the captions' letters. */
  readonly em: number;
  /** The side of a tile in the maze that has the smallest. */
  readonly leastTile: number;
}

/** An unusual grid, such as four in a column, must make the mazes this much larger. */
const LEAST_GAIN = 1.2;

/** The grid of so many slots that suits some mazes best. */
export function gridFor(
  puzzles: readonly Puzzle[],
  { slots, body, em: bodyEm }: { slots: number; body: Box; em: number },
): Grid {
  const em = bodyEm * (slots === 1 ? 1.4 : slots <= 4 ? 1.1 : 0.9);
  const grids = gridsOf(slots, body).map((grid): Grid => {
    const top = CAPTION_HEIGHT * em;
    const spaces = slotsIn(body, grid, 1.6 * em)
      .map((slot) => ({ ...slot, y: slot.y + top, height: slot.height - top }));
    const leastTile = puzzles
      .reduce((least, { plan }) => Math.min(least, tileIn(spaces[0], plan)), Infinity);
    return { columns: grid[0], spaces, em, leastTile };
  });
  return grids.reduce((best, grid) => grid.leastTile > LEAST_GAIN * best.leastTile ? grid : best);
}

/** A maze with all that is settled about how to draw it. */
export interface Entry extends Pick<Parameters<typeof figureOf>[1], "wallWidth" | "route"> {
  readonly puzzle: Puzzle;
}

function heightIn(space: Size, { puzzle: { plan } }: Entry): number {
  return extentOf(plan).height * tileIn(space, plan);
}

/** The least width of a caption, in sizes of its letters, if its slot allows. */
const LEAST_CAPTION = 12;

export function* mazesOn(
  { columns, spaces, em }: Grid,
  entries: readonly Entry[],
  lettering: Lettering & { readonly isAnswer: boolean },
): Generator<Shape> {
  for (const [at, entry] of entries.entries()) {
    // The mazes of a row begin on one line, and the tallest is in the middle of its slot.
    const row = entries.slice(at - at % columns, at - at % columns + columns);
    const tallest = Math.max(...row.map((other) => heightIn(spaces[at], other)));
    const space = { ...spaces[at], y: spaces[at].y + (spaces[at].height - tallest) / 2 };
    const { shape, walls } = figureOf(entry.puzzle, { ...entry, space });
    const middle = space.x + space.width / 2;
    const half = Math.max(walls.width, Math.min(space.width, LEAST_CAPTION * em)) / 2;
    const y = space.y - (CAPTION_HEIGHT - 1) * em;
    yield* caption(entry.puzzle, { left: middle - half, right: middle + half, y }, {
      ...lettering,
      em,
    });
    yield shape;
  }
}
