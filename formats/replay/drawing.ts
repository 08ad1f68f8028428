// A walk as a picture: its board, darker where it was walked more often.
import {
  circle,
  type Drawing,
  group,
  INK,
  label,
  path,
  paths,
  rect,
  type Shape,
} from "../drawing/drawing.ts";
import { indexAt, type Position, type Size } from "../geometry.ts";
import { mazeShape } from "../maze/draw/shape.ts";
import type { PlayableMaze } from "../maze/maze.ts";
import { wallShares } from "../maze/wall_shares.ts";
import { minefieldShapes } from "../minefield/drawing.ts";
import { asMaze, isMinefield, type Replay } from "./replay.ts";

/** What stays the same in every picture of one walk. */
export interface WalkPicture {
  readonly board: Replay["board"];
  /** How many tiles each way are drawn as one block; 1 unless the board is very large. */
  readonly block: number;
  /** The most times that any tile is walked, by the end. */
  readonly mostVisits: number;
  readonly title: string;
  /** What the scale of shades is called. */
  readonly scaleName: string;
}

/** How a walk stands at one moment. */
export interface WalkMoment {
  /** For each block, row by row, the most times that one of its tiles has been walked. */
  readonly visits: Uint32Array;
  readonly position: Position;
  /** A mouse's, in eighths of a turn clockwise from up. */
  readonly heading?: number;
  /** On a minefield, the number to write in each cell. */
  readonly counts?: ArrayLike<number>;
  readonly showsMines: boolean;
  readonly caption: string;
}

/** Even the darkest is light enough for a dark number on it, and a dark wall beside it. */
const SHADES = ["#fff0b8", "#ffdc7d", "#fcbf4e", "#f29e30", "#dd7d1c", "#bd5f12"];
const WALL_SHADES = [INK.paper, "#eceef1", "#d5d9df", "#aab2bd", INK.dark];

/** Lengths in pixels. */
const [MARGIN, HEADER, FOOTER, LEAST_WIDTH] = [20, 46, 36, 440];
const [USUAL_SIDE, LARGEST_TILE, SMALLEST_TILE] = [760, 28, 3];
const [TITLE_SIZE, TEXT_SIZE, LETTER_WIDTH] = [16, 13, 0.62];
const [SWATCH, LEAST_MARK] = [14, 6];

/** The fewest visits for each shade. They grow by a factor once there are too many to count out. */
function thresholdsFor(mostVisits: number): number[] {
  const length = Math.min(mostVisits, SHADES.length);
  return Array.from(
    { length },
    (_, at) => Math.max(at + 1, Math.round((mostVisits + 1) ** (at / length))),
  );
}

/** Few shades are spread out, so that they are easy to tell apart. */
function shadesFor({ length }: readonly number[]): string[] {
  return Array.from({ length }, (_, at) => SHADES[length <= SHADES.length / 2 ? 2 * at + 1 : at]);
}

/** Squares of one unit, with those of a colour that touch along a row as one piece. */
function* squares(
  { width, height }: Size,
  colourAt: (index: number) => string | undefined,
): Generator<Shape> {
  const pieces = new Map<string, string[]>();
  for (let y = 0; y < height; y++) {
    for (let from = 0, to = 1; from < width; from = to++) {
      const colour = colourAt(y * width + from);
      while (to < width && colourAt(y * width + to) === colour) to++;
      if (colour) pieces.getOrInsert(colour, []).push(`M${from} ${y}H${to}v1H${from}z`);
    }
  }
  for (const [fill, runs] of pieces) yield group({ fill, crisp: true }, paths(runs));
}

/** A ring, or a mouse's arrow, which leaves what is beneath it in view. */
function walkerShape([x, y]: Position, heading: number | undefined, radius: number): Shape {
  const place = { translate: [x + 0.5, y + 0.5], scale: radius, id: "walker" } as const;
  if (heading === undefined) {
    const ring = (stroke: string, strokeWidth: number): Shape =>
      circle({ cx: 0, cy: 0, r: 1, fill: "none", stroke, strokeWidth });
    // A white edge sets it off from walls and dark shades.
    return group(place, [ring(INK.paper, 0.7), ring(INK.route, 0.4)]);
  }
  const arrow = path({ d: "M0 -1.4L1.1 1.1L0 0.5L-1.1 1.1z", fill: INK.route });
  return group({ ...place, rotate: 45 * heading }, [arrow]);
}

function* scaleShapes(name: string, thresholds: readonly number[]): Generator<Shape> {
  const widthOf = (text: string): number => text.length * TEXT_SIZE * LETTER_WIDTH;
  yield label(name, {});
  let x = widthOf(name) + SWATCH / 2;
  for (const [at, fill] of shadesFor(thresholds).entries()) {
    const least = thresholds[at];
    const isExact = thresholds.at(-1) === thresholds.length && at + 1 < SHADES.length;
    const text = isExact || thresholds[at + 1] === least + 1 ? `${least}` : `${least}+`;
    yield rect({ x, y: 2 - SWATCH, width: SWATCH, height: SWATCH, fill });
    yield label(text, { x: x + SWATCH + 3 });
    x += 1.7 * SWATCH + widthOf(text);
  }
}

/** Gives the drawing of any moment of a walk. All are of one size. */
export function walkDrawer(picture: WalkPicture): (moment: WalkMoment) => Drawing {
  const { board, block, title, scaleName } = picture;
  const size = { width: Math.ceil(board.width / block), height: Math.ceil(board.height / block) };
  const fitted = Math.floor(USUAL_SIDE / Math.max(size.width, size.height));
  const tile = Math.max(SMALLEST_TILE, Math.min(LARGEST_TILE, fitted));
  const width = Math.max(LEAST_WIDTH, size.width * tile) + 2 * MARGIN;
  const height = HEADER + size.height * tile + FOOTER + MARGIN;
  const thresholds = thresholdsFor(picture.mostVisits);
  const shades = shadesFor(thresholds);
  const maze = asMaze(board);
  const goals = new Set(maze.goals.map((goal) => indexAt(maze, goal)));
  const shares = block > 1 ? wallShares(maze, block) : null;
  const blockOf = ([x, y]: Position): Position => [Math.floor(x / block), Math.floor(y / block)];
  // On a large board the marks are larger than a tile, so that they can be found.
  const radius = Math.max(0.55, LEAST_MARK / tile);

  function* boardShapes(moment: WalkMoment): Generator<Shape> {
    const { visits, counts, showsMines } = moment;
    const colourAt = (index: number): string | undefined =>
      visits[index]
        ? shades[thresholds.findLastIndex((least) => least <= visits[index])]
        : undefined;
    if (shares) {
      const showsWalls = showsMines || !isMinefield(board);
      const wallAt = (index: number): string =>
        WALL_SHADES[showsWalls && shares[index] ? 1 + Math.floor(shares[index] * 3) : 0];
      yield* squares(size, (index) => colourAt(index) ?? wallAt(index));
    } else if (isMinefield(board)) {
      yield* squares(size, colourAt);
      const mines = showsMines ? board.mines : new Uint8Array(board.mines.length);
      yield* minefieldShapes({ ...board, mines }, { counts }, INK.dark);
    } else {
      // A goal's mark would be lost on the darker shades.
      yield mazeShape(board, { colourAt: (at) => goals.has(at) ? undefined : colourAt(at) });
    }
    if (shares || tile < LEAST_MARK) {
      yield* endShapes({ start: blockOf(maze.start), goals: maze.goals.map(blockOf) }, radius);
    }
    yield walkerShape(blockOf(moment.position), moment.heading, radius);
  }

  const fitting = (text: string, most: number): number =>
    Math.min(most, (width - 2 * MARGIN) / (text.length * LETTER_WIDTH));
  return (moment) => ({
    title,
    width,
    height,
    shapes: [
      group({ translate: [MARGIN, MARGIN], fill: INK.dark }, [
        label(title, { y: TITLE_SIZE / 4, fontSize: fitting(title, TITLE_SIZE), bold: true }),
        label(moment.caption, { y: 22, fontSize: fitting(moment.caption, TEXT_SIZE) }),
      ]),
      group(
        {
          translate: [Math.floor((width - size.width * tile) / 2), HEADER + MARGIN / 2],
          scale: tile,
        },
        boardShapes(moment),
      ),
      group(
        { translate: [MARGIN, height - MARGIN], fontSize: TEXT_SIZE, fill: INK.dark },
        scaleShapes(scaleName, thresholds),
      ),
    ],
  });
}

function endShapes({ start, goals }: Pick<PlayableMaze, "start" | "goals">, r: number): Shape[] {
  const side = { width: 2 * r, height: 2 * r, fill: INK.goal };
  return [
    ...goals.map(([x, y]) => rect({ x: x + 0.5 - r, y: y + 0.5 - r, ...side })),
    circle({ cx: start[0] + 0.5, cy: start[1] + 0.5, r, fill: INK.start }),
  ];
}
