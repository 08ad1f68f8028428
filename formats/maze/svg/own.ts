// tauler's own SVG is drawn in units of one tile, so it is read from its numbers, exactly and at any
// size. A file that has been edited no longer matches, and is read as any other drawing.
import { INK as COLOURS } from "../../drawing/drawing.ts";
import { indexAt, isInside, type Position, type Size } from "../../geometry.ts";
import { MAX_ENDS, MAX_SPAN, MAX_TILES } from "../../limits.ts";
import { marginRound } from "../drawing.ts";
import { FLOOR, type Maze, WALL } from "../maze.ts";
import type { Described } from "../picture/describe.ts";
import { withOutline } from "../picture/outline.ts";

/** A pattern in which `%` stands for a number. */
const pattern = (text: string, flags?: string): RegExp =>
  new RegExp(text.replaceAll("%", "(-?[\\d.]+)"), flags);

const HEAD = pattern(
  '^\\s*<svg [^<>]*viewBox="0 0 % %" role="img"[^<>]*>\\s*<title>([^<]*)</title>\\s*<rect [^<>]*/>\\s*' +
    '(?:<text [^<>]*font-size="%"[^<>]*>[^<]*</text>\\s*)?<g transform="translate\\(% %\\)">\\s*' +
    `<g (fill="none" stroke|fill)="${COLOURS.dark}"[^<>]*>`,
);
const WALLS = /\s*<path d="([^"]*)"\/>/y;
const LINE = /M(\d+) (\d+)([hv])(\d+)/y;
const BLOCK = /M(-?\d+\.5) (-?\d+\.5)(h)(\d+)v1h-\d+z/y;
const MARK = pattern(
  `\\s*(?:<rect x="%" y="%" width="%" height="[\\d.]+" fill="${COLOURS.goal}"/>` +
    `|<circle cx="%" cy="%" r="[\\d.]+" fill="${COLOURS.start}"/>` +
    `|<path d="M([^"]*)z" fill="(${COLOURS.start}|${COLOURS.goal})"/>)`,
  "y",
);
const TAIL = /^\s*<\/g>\s*<\/svg>\s*$/;

const ENTITIES: Readonly<Record<string, string>> = { amp: "&", lt: "<", gt: ">", quot: '"' };

/** The matches of a sticky pattern, one after another from an offset. It returns where they end. */
function eachMatch(
  text: string,
  sticky: RegExp,
  from: number,
  use: (match: RegExpExecArray) => void,
): number {
  for (;;) {
    sticky.lastIndex = from;
    const match = sticky.exec(text);
    if (!match) return from;
    from = sticky.lastIndex;
    use(match);
  }
}

type Ends = Pick<Maze, "start" | "goals"> & { readonly doors: readonly Position[] };

/** The ends that follow the walls and any route, if nothing else does. */
function endsFrom(text: string, from: number): Ends | null {
  const ends = { start: null as Position | null, goals: [] as Position[], doors: [] as Position[] };
  const whole = (x: number, y: number): Position => [Math.round(x) + 0, Math.round(y) + 0];
  const to = eachMatch(text, MARK, from, ([, left, top, side, x, y, arrow, colour]) => {
    let tile = side ? whole(+left + +side / 2, +top + +side / 2) : whole(+x, +y);
    if (arrow) {
      // An entrance's arrow has its tip in the door, and an exit's its tail.
      const corners = arrow.split("L").map((corner) => corner.split(" ").map(Number));
      const [x, y] = corners[colour === COLOURS.start ? corners.length >> 1 : 0];
      ends.doors.push(tile = whole(x, y));
    }
    if (side || colour === COLOURS.goal) ends.goals.push(tile);
    else ends.start = tile;
  });
  return TAIL.test(text.slice(to)) && ends.goals.length <= MAX_ENDS ? ends : null;
}

/** Null if a path is not all runs of wall inside the maze. */
function wallsOf(paths: readonly string[], size: Size, isThin: boolean): Uint8Array | null {
  const { width, height } = size;
  const tiles = new Uint8Array(width * height);
  // No tile is drawn more than twice, which bounds the work on a file that only imitates the form.
  let room = 2 * tiles.length;
  const draw = ([, left, top, axis, span]: RegExpExecArray): void => {
    const [x, y, length] = [Math.ceil(+left), Math.ceil(+top), +span + Number(isThin)];
    const [across, down] = axis === "h" ? [length, 1] : [1, length];
    room -= x >= 0 && y >= 0 && x + across <= width && y + down <= height ? length : Infinity;
    const step = axis === "h" ? 1 : width;
    for (let at = 0; room >= 0 && at < length; at++) tiles[y * width + x + at * step] = WALL;
  };
  const isWhole = paths.every((d) => eachMatch(d, isThin ? LINE : BLOCK, 0, draw) === d.length);
  return isWhole && room >= 0 ? tiles : null;
}

/** Makes wall of what a drawing leaves blank: all outside an outline, and the posts that stand alone. */
function filledIn(maze: Maze, doors: readonly Position[], isThin: boolean): Uint8Array {
  const { width, height, start, goals } = maze;
  const classes = maze.tiles.slice();
  for (const door of doors) classes[indexAt(maze, door)] = WALL;
  const outlined = withOutline({ width, height, classes }, WALL)?.classes;
  for (const door of doors) outlined?.fill(FLOOR, indexAt(maze, door), indexAt(maze, door) + 1);
  const ends = [...start ? [start] : [], ...goals];
  const isSound = outlined && ends.every((end) => outlined[indexAt(maze, end)] === FLOOR);
  const tiles = isSound ? outlined : maze.tiles;
  for (let y = 0; isThin && y < height; y += 2) {
    for (let x = 0; x < width; x += 2) tiles[y * width + x] = WALL;
  }
  return tiles;
}

/** The maze in an SVG that tauler wrote; null for any other. */
export function readOwnSvg(text: string): Described | null {
  const head = HEAD.exec(text);
  if (!head) return null;
  const [paperWidth, paperHeight, , letterSize, x, y] = head.slice(1).map(Number);
  const paths: string[] = [];
  const wallsEnd = eachMatch(text, WALLS, head[0].length, ([, d]) => paths.push(d));
  const closing = /^\s*<\/g>(\s*<g id="solution")?/.exec(text.slice(wallsEnd, wallsEnd + 64));
  if (!closing || !(Math.max(paperWidth, paperHeight) <= MAX_SPAN)) return null;
  const marksFrom = text.indexOf("</g>", wallsEnd + (closing[1] ? closing[0].length : 0)) + 4;
  const ends = endsFrom(text, marksFrom);
  if (!ends) return null;

  // The paper is the maze with a margin, and with a heading whose size is written rounded.
  const heading = Math.ceil(1.5 * (letterSize || 0) - 0.002);
  const within = (margin: number): Size => ({
    width: paperWidth - 2 * margin,
    height: paperHeight - heading - 2 * margin,
  });
  let margin = 1;
  while (margin < marginRound(within(margin), ends.doors.length > 0)) margin++;
  const [left, top] = [x - 0.5, y - 0.5];
  const title = head[3].replace(/&(amp|lt|gt|quot);/g, (_, name) => ENTITIES[name]);
  const stated = letterSize ? null : /^Maze of (\d+)x(\d+)$/.exec(title);
  const [width, height] = stated?.slice(1).map(Number) ??
    [paperWidth - margin - left, paperHeight - margin - top];
  const isSize = [width, height].every((side) =>
    Number.isInteger(side) && side > 0 && side <= MAX_SPAN
  );
  if (!isSize || width * height > MAX_TILES) return null;

  const isThin = head[7] !== "fill";
  const drawn = wallsOf(paths, { width, height }, isThin);
  if (!drawn) return null;
  const { start, goals, doors } = ends;
  const maze = { width, height, tiles: drawn, start, goals };
  const marked = [...start ? [start] : [], ...goals, ...doors];
  if (!marked.every((end) => isInside(maze, end))) return null;
  const tiles = filledIn(maze, doors, isThin);
  if (marked.some((end) => tiles[indexAt(maze, end)] === WALL)) return null;
  const edges = (from: number, lanes: number): number[] =>
    Array.from({ length: lanes + 1 }, (_, lane) => from + lane);
  return {
    maze: { ...maze, tiles },
    name: letterSize ? title : null,
    tiling: { xs: edges(left, width), ys: edges(top, height) },
    paperWidth,
  };
}
