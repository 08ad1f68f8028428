import { label, line, rect, type Shape } from "../../drawing/drawing.ts";
import type { Position } from "../../geometry.ts";
import { type CaptionStyle, figureOf, type Puzzle, roomFor, tileIn } from "./puzzle.ts";
import { type PageBox, TONE } from "./sheet.ts";
import { fitted, LEADING } from "./type.ts";

/** A solved maze, to adorn a title page. */
export interface Emblem extends Pick<Puzzle, "maze" | "plan"> {
  readonly route: readonly Position[];
}

/** In a frame: the title, the emblem, and a line for the reader's name. */
export function* titlePage(
  { title, emblem, area }: {
    readonly title: string;
    readonly emblem: Emblem;
    readonly area: PageBox;
  },
  { face, words, em }: CaptionStyle,
): Generator<Shape> {
  const middle = area.x + area.width / 2;
  const down = (share: number): number => area.y + share * area.height;
  const width = 0.8 * area.width;
  yield rect({ ...area, rx: 1.5 * em, fill: "none", stroke: TONE.black, strokeWidth: em / 5 });

  const height = Math.min(10 * em, 0.26 * area.height);
  const block = { width, height, fontSize: 5 * em, leastSize: em, bold: true };
  const { lines, size } = fitted(title, block, face);
  for (const [at, text] of lines.entries()) {
    const y = down(0.19) + (at + 0.78 - lines.length / 2) * LEADING * size;
    yield label(text, { x: middle, y, fontSize: size, bold: true, anchor: "middle" });
  }

  const room = roomFor([emblem.plan]);
  const space = { x: middle - width / 2, y: down(0.34), width, height: 0.48 * area.height, room };
  const wallWidth = 0.3 * tileIn(space, emblem.plan);
  yield figureOf(emblem, { space, wallWidth, route: emblem.route }).shape;

  const y = down(0.91);
  const weak = { fontSize: 1.1 * em, fill: TONE.grey };
  yield label(words.owner, { x: space.x, y, ...weak });
  const x1 = space.x + face.widthOf(words.owner, weak) + em / 2;
  yield line({ x1, y1: y, x2: space.x + width, y2: y, stroke: TONE.grey, strokeWidth: em / 15 });
}
