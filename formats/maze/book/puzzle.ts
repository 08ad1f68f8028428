// One maze on a page, with its caption. Lengths are in points.
import { group, label, path, type Point, type Shape } from "../../drawing/drawing.ts";
import type { Position } from "../../geometry.ts";
import { ARROW_ROOM, type PicturePlan } from "../draw/plan.ts";
import { mazeShape } from "../draw/shape.ts";
import type { Maze } from "../maze.ts";
import type { Headings } from "./headings.ts";
import { type PageBox, TONE } from "./sheet.ts";
import { cutToWidth, type Face } from "./type.ts";

/** A maze as a book shows it. */
export interface Puzzle {
  readonly maze: Maze;
  readonly plan: PicturePlan;
  readonly number: number;
  /** From 1 to 5; null if it has none. */
  readonly difficulty: number | null;
  readonly name: string;
  /** The page that it is set on. */
  readonly page: number;
}

/** What the captions of one page share. */
export interface CaptionStyle {
  readonly face: Face;
  readonly words: Headings;
  readonly em: number;
}

/** The height of a caption with the space beneath it, in sizes of its letters. */
export const CAPTION_HEIGHT = 1.6;

/** Where a maze may go. */
export interface Space extends PageBox {
  /** The tiles to keep free for arrows: to the left and the right, and above and below. */
  readonly room: Point;
}

/** Room for the arrows of any of some mazes, so that those of one size are drawn alike. */
export function roomFor(plans: readonly PicturePlan[]): Point {
  const along = (axis: number): number =>
    plans.some(({ doors }) => doors.some(({ inward }) => inward[axis] !== 0)) ? ARROW_ROOM : 0;
  return [along(0), along(1)];
}

/** The side of a tile, when the maze is as large as a space allows. */
export function tileIn({ width, height, room }: Space, { bounds }: PicturePlan): number {
  return Math.min(width / (bounds.width + 2 * room[0]), height / (bounds.height + 2 * room[1]));
}

export interface Figure {
  /** The maze goes in the middle of the top of this. */
  readonly space: Space;
  readonly wallWidth: number;
  readonly route: readonly Position[];
}

/** The maze, and the box round its outer wall. */
export function figureOf(
  { maze, plan }: Pick<Puzzle, "maze" | "plan">,
  { space, wallWidth, route }: Figure,
): { shape: Shape; walls: PageBox } {
  const { bounds, isThin } = plan;
  const tile = tileIn(space, plan);
  const x = space.x + (space.width - bounds.width * tile) / 2;
  const y = space.y + space.room[1] * tile;
  const shape = mazeShape(maze, {
    ...{ plan, tile, route, margin: ARROW_ROOM, isForPrint: true },
    at: [x - bounds.x * tile, y - bounds.y * tile],
    wallWidth: wallWidth / tile,
  });
  const inset = isThin ? (tile - wallWidth) / 2 : 0;
  const [width, height] = [bounds.width * tile - 2 * inset, bounds.height * tile - 2 * inset];
  return { shape, walls: { x: x + inset, y: y + inset, width, height } };
}

const MOST_STARS = 5;

/** A star that is one unit across, round the origin. */
const STAR = `M${
  Array.from({ length: 10 }, (_, corner) => {
    const [radius, angle] = [corner % 2 ? 0.23 : 0.5, corner * Math.PI / 5];
    return `${(radius * Math.sin(angle)).toFixed(3)} ${(-radius * Math.cos(angle)).toFixed(3)}`;
  }).join("L")
}z`;

/** Where a caption goes: its two ends and its baseline. */
export interface CaptionLine {
  readonly left: number;
  readonly right: number;
  readonly y: number;
}

function stars(filled: number, { right, y }: CaptionLine, size: number): Shape {
  return group(
    {},
    Array.from({ length: MOST_STARS }, (_, at) =>
      path({
        d: STAR,
        translate: [right - (MOST_STARS - at - 0.5) * size, y - 0.33 * size],
        scale: 0.95 * size,
        fill: at < filled ? TONE.black : TONE.faint,
      })),
  );
}

/**
 * The number and the name on the left, and on the right the difficulty or, over an answer, the
 * puzzle's page. What there is no room for is left out, the number last of all.
 */
export function* caption(
  { number, name, difficulty, page }: Puzzle,
  line: CaptionLine,
  { face, words, em, isAnswer }: CaptionStyle & { readonly isAnswer: boolean },
): Generator<Shape> {
  const { left, right, y } = line;
  const strong = { fontSize: em, bold: true, fill: TONE.black };
  const weak = { fontSize: 0.8 * em, fill: TONE.grey };
  const hasStars = !isAnswer && difficulty !== null;
  const starSize = Math.min(0.85 * em, (right - left) / (2 * MOST_STARS));
  let end = right - (hasStars ? MOST_STARS * starSize + em / 3 : 0);
  const full = `${words.maze} ${number}`;
  const heading = left + face.widthOf(full, strong) <= end ? full : String(number);
  yield label(heading, { x: left, y, ...strong });
  const begin = left + face.widthOf(heading, strong) + em / 2;
  if (hasStars) yield stars(difficulty, line, starSize);
  const aside = isAnswer
    ? `${words.page} ${page}`
    : hasStars && `${words.difficulty} ${difficulty}`;
  const nameWidth = name ? face.widthOf(name, { fontSize: em }) + em / 2 : 0;
  if (aside && begin + nameWidth + face.widthOf(aside, weak) <= end) {
    yield label(aside, { x: end, y, anchor: "end", ...weak });
    end -= face.widthOf(aside, weak);
  }
  const shown = cutToWidth(name, { fontSize: em, width: end - begin }, face);
  if (shown) yield label(shown, { x: begin, y, fontSize: em, fill: TONE.black });
}
