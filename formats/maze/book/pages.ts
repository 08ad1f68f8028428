// The pages that hold mazes. Lengths are in points.
import { circle, group, label, line, rect, type Shape } from "../../drawing/drawing.ts";
import {
  caption,
  CAPTION_HEIGHT,
  type CaptionStyle,
  type Figure,
  figureOf,
  type Puzzle,
  roomFor,
  type Space,
  tileIn,
} from "./puzzle.ts";
import { gridsOf, type PageBox, slotsIn, TONE } from "./sheet.ts";
import { fitted, LEADING } from "./type.ts";

/** Heights, in sizes of ordinary text. */
const [HEADER, FOOTER] = [3.6, 2.4];

/** What is left for the mazes. */
export function pageBodyOf(
  area: PageBox,
  { em, hasHeader }: { em: number; hasHeader: boolean },
): PageBox {
  const top = hasHeader ? HEADER * em : 0;
  return { ...area, y: area.y + top, height: area.height - top - FOOTER * em };
}

export function* header(text: string, area: PageBox, { face, em }: CaptionStyle): Generator<Shape> {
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

export function pageNumber(page: number, area: PageBox, { em }: CaptionStyle): Shape {
  const [x, y] = [area.x + area.width / 2, area.y + area.height];
  return label(String(page), { x, y, fontSize: em, anchor: "middle", fill: TONE.grey });
}

/** Says at the foot of a page what a disc and a square are, unless its mazes have only arrows. */
export function* key(
  puzzles: readonly Puzzle[],
  area: PageBox,
  { face, words, em }: CaptionStyle,
): Generator<Shape> {
  const hasMarks = ({ maze, plan }: Puzzle): boolean =>
    maze.goals.length + (maze.start ? 1 : 0) > plan.doors.length;
  if (!puzzles.some(hasMarks)) return;
  const size = 0.8 * em;
  const style = { fontSize: size, fill: TONE.grey };
  const x = face.widthOf(words.start, style) + 2 * size;
  yield group({ ...style, translate: [area.x, area.y + area.height] }, [
    circle({ cx: 0.38 * size, cy: -0.35 * size, r: 0.38 * size }),
    label(words.start, { x: size }),
    rect({ x, y: -0.7 * size, width: 0.7 * size, height: 0.7 * size }),
    label(words.goal, { x: x + size }),
  ]);
}

/** A page's division into equal slots. */
export interface Slots {
  readonly columns: number;
  /** Where each maze may go. Its caption goes above. */
  readonly spaces: readonly Space[];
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
  { slots, body, em: bodyEm }: { slots: number; body: PageBox; em: number },
): Slots {
  const em = bodyEm * (slots === 1 ? 1.4 : slots <= 4 ? 1.1 : 0.9);
  const room = roomFor(puzzles.map(({ plan }) => plan));
  const grids = gridsOf(slots, body).map((grid): Slots => {
    const top = CAPTION_HEIGHT * em;
    const spaces = slotsIn(body, grid, 1.6 * em)
      .map((slot) => ({ ...slot, room, y: slot.y + top, height: slot.height - top }));
    const leastTile = puzzles
      .reduce((least, { plan }) => Math.min(least, tileIn(spaces[0], plan)), Infinity);
    return { columns: grid[0], spaces, em, leastTile };
  });
  return grids.reduce((best, grid) => grid.leastTile > LEAST_GAIN * best.leastTile ? grid : best);
}

/** A maze with all that is settled about how to draw it. */
export interface BookEntry extends Omit<Figure, "space"> {
  readonly puzzle: Puzzle;
}

function heightIn(space: Space, { puzzle: { plan } }: BookEntry): number {
  return (plan.bounds.height + 2 * space.room[1]) * tileIn(space, plan);
}

/** The least width of a caption, in sizes of its letters, if its slot allows. */
const LEAST_CAPTION = 14;

export function* mazesOn(
  { columns, spaces, em }: Slots,
  entries: readonly BookEntry[],
  lettering: CaptionStyle & { readonly isAnswer: boolean },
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
