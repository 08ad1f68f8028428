// Turns the winning reading of a picture into a maze, and says how it was read.
import { indexAt, isInside, type Position, positionAt } from "../../geometry.ts";
import { BLOCKED, GOAL, START } from "../../lettered/alphabet.ts";
import { MAX_ENDS } from "../../limits.ts";
import { count } from "../../wording.ts";
import { FLOOR, type Maze, type MazeLevel, twoGaps, WALL } from "../maze.ts";
import type { Canvas } from "./canvas.ts";
import type { NamedColour } from "./colour_legend.ts";
import { isVivid, nameOf, toneOf } from "./colours.ts";
import type { Placed } from "./overlay.ts";
import { middleBin } from "./sample_blocks.ts";
import { isNear, type ShownEnd, shownEnds } from "./shown_ends.ts";
import { hiddenTiles } from "./soundness.ts";
import { INK, PAPER } from "./tiling.ts";
import type { Marked, Weighed } from "./weigh.ts";

/** What was found in a picture. */
export interface Described
  extends
    Placed,
    Partial<Pick<MazeLevel, "name" | "notes" | "warnings" | "assumed" | "whyNoEnds">> {
  /** Every tile that is marked as a start, of which there should be one. */
  readonly starts?: readonly Position[];
  /** Whether it was found in the last frame of an animation. */
  readonly isInLastFrame?: boolean;
}

interface Ends extends Pick<Described, "assumed" | "whyNoEnds"> {
  readonly starts: Position[];
  readonly goals: Position[];
  /** A warning that other ends may be meant. */
  readonly doubt?: string;
}

const NO_ENDS: Ends = { starts: [], goals: [] };

/** The tiles of a class, up to one more than the limit on ends. */
function tilesWith(grid: Marked, id: number): Position[] {
  const found: Position[] = [];
  for (let at = grid.classes.indexOf(id); at >= 0 && found.length <= MAX_ENDS;) {
    found.push(positionAt(grid, at));
    at = grid.classes.indexOf(id, at + 1);
  }
  return found;
}

/** On a shorter side, a few obstacles can look like a wall with a gap. */
const LEAST_CROPPED = 9;

/** A picture that has lost one outer wall is open on that side, and has a gap in the two beside it. */
function croppedGaps(maze: Maze): Position[] | null {
  const { width, height, tiles } = maze;
  if (Math.min(width, height) < LEAST_CROPPED) return null;
  const gapsAlong = (length: number, place: (at: number) => Position): Position[] => {
    const all = Array.from({ length }, (_, at) => at)
      .filter((at) => tiles[indexAt(maze, place(at))] === FLOOR);
    // A gap that lay next to the lost wall is now in a corner.
    const open = all.length === 1 ? all : all.filter((at) => at > 0 && at < length - 1);
    return (open.at(-1)! - open[0] < length / 4 && open.at(-1)! - open[0] < open.length
      ? [open[open.length - 1 >> 1]]
      : open).map(place);
  };
  const rows = [0, height - 1].map((y) => gapsAlong(width, (x) => [x, y]));
  const columns = [0, width - 1].map((x) => gapsAlong(height, (y) => [x, y]));
  for (const [doors, sides] of [[rows, columns], [columns, rows]]) {
    const [shut, open] = sides.map(({ length }) => length).sort((a, b) => a - b);
    const isCropped = shut === 0 && open >= (doors === rows ? height : width) / 4;
    if (isCropped && doors.every(({ length }) => length === 1)) return doors.flat();
  }
  return null;
}

/** Whether a straight line leads from a tile to the edge of the maze, past no wall. */
function isExposed(maze: Maze, [x, y]: Position): boolean {
  return [[1, 0], [-1, 0], [0, 1], [0, -1]].some(([across, down]) => {
    let tile: Position = [x, y];
    while (isInside(maze, tile) && maze.tiles[indexAt(maze, tile)] === FLOOR) {
      tile = [tile[0] + across, tile[1] + down];
    }
    return !isInside(maze, tile);
  });
}

/** The share of the walls that stand alone in a map of scattered obstacles, at least. */
const LEAST_LONE = 0.05;

function isScattered({ width, tiles }: Maze): boolean {
  const steps = [1, width - 1, width, width + 1];
  let [walls, lone] = [0, 0];
  for (let at = tiles.indexOf(WALL); at >= 0; at = tiles.indexOf(WALL, at + 1)) {
    walls++;
    if (steps.every((step) => tiles[at - step] !== WALL && tiles[at + step] !== WALL)) lone++;
  }
  return lone >= LEAST_LONE * walls;
}

function endsAt([start, goal]: readonly ShownEnd[]): Ends {
  const assumed = {
    start: `${start.what} at ${start.tile} is the start`,
    goals: `${goal.what} at ${goal.tile} is the goal`,
  };
  return { starts: [start.tile], goals: [goal.tile], assumed };
}

function endsOf(
  canvas: Canvas,
  weighed: Weighed,
  { walls, legend }: { walls: Maze; legend: readonly NamedColour[] },
): Ends {
  const { marked, meanings } = weighed;
  const ids = (end: number): number[] =>
    [...marked.colours.keys()].filter((id) => meanings[id] === end && marked.counts[id] > 0);
  const tilesOf = (end: number): Position[] => ids(end).flatMap((id) => tilesWith(marked, id));
  const isGiven = (end: number): boolean => legend.some(({ meaning }) => meaning === end);
  const [start, goal] = [START, GOAL].map((end) => nameOf(marked.colours[ids(end)[0]]));
  const doors = marked.outline ? marked.outline.doors : twoGaps(walls) ?? croppedGaps(walls) ?? [];
  // Spots of unusual colours may be only ornaments, so two doors come first, unless one has a spot.
  const areSure = start === "green" && goal === "red" || isGiven(START) || isGiven(GOAL);
  // With no grid to say what lies in the maze, they may be the icons of a window round it.
  const mayBeIcons = marked.kind === "pixels" && marked.hasTrail;
  const isInDoor = doors.some((door) =>
    [start, goal].includes(nameOf(middleBin(canvas, marked.tiling, door)))
  );
  if (areSure || weighed.hasEnds && (doors.length !== 2 || isInDoor) && !mayBeIcons) {
    const [starts, goals] = [START, GOAL].map(tilesOf);
    const areOutside = marked.isWinding && starts.length > 0 && goals.length > 0 &&
      [starts[0], goals[0]].every((end) => isExposed(walls, end)) && !isScattered(walls);
    if (areOutside) {
      const whyNoEnds = "its spots lie outside the walls, where a route would go round the maze";
      return { ...NO_ENDS, whyNoEnds };
    }
    const [first, second] =
      start === goal || weighed.hasEnds && !isVivid(marked.colours[ids(START)[0]])
        ? [starts[0], goals[0]].map((end) => `the spot at ${end}`)
        : [start, goal];
    const assumed = {
      start: starts.length > 0 && !isGiven(START) ? `${first} is the start` : undefined,
      goals: goals.length > 0 && !isGiven(GOAL) ? `${second} is the goal` : undefined,
    };
    return { starts, goals, assumed };
  }
  if (doors.length === 2) {
    const [from, to] = weighed.hasEnds && !mayBeIcons ? [START, GOAL].map(tilesOf) : [];
    const areElsewhere = from &&
      [from[0], to[0]].some((spot) => !doors.some((door) => isNear(spot, door)));
    const doubt = !areElsewhere
      ? undefined
      : `the ends may be the spots and not the gaps; for those, pass --start ${from[0]} --goal ${
        to[0]
      }`;
    // Two gaps in a whole border are for `supplyEnds` to find, as in any other format.
    const gaps = doors.map((tile) => ({ what: "the gap", tile }));
    return { ...twoGaps(walls) ? NO_ENDS : endsAt(gaps), doubt };
  }
  const shown = shownEnds(canvas, marked, walls);
  if (shown.length === 2) return endsAt(shown);
  const rivals = shown.length > 2 ? `any two of ${shown.length} places could be the ends: ` : "";
  return { ...NO_ENDS, whyNoEnds: rivals + lackOfSpots(marked) };
}

function tilingNotes(
  canvas: Canvas,
  { kind, width, height, tiling: { xs, ys }, outline }: Marked,
): string[] {
  const [across, down] = [xs.at(-1)! - xs[0], ys.at(-1)! - ys[0]];
  const scale = Math.round(10 * across / width) / 10;
  const size = `${width}x${height} tiles`;
  return [
    ...across < canvas.width || down < canvas.height ? ["the margin is left out"] : [],
    kind === "lines"
      ? `thin walls and wide corridors make ${size}`
      : `${size} of ${scale} pixel${scale === 1 ? "" : "s"}`,
    ...outline ? ["all outside the outline is wall"] : [],
  ];
}

/** The darker of the two main colours is the usual wall, which goes without saying. */
function colourNotes({ marked, meanings }: Weighed, hasEnds: boolean): string[] {
  const { colours, counts, hasPaint, spots } = marked;
  const ids = [...colours.keys()].filter((id) => counts[id] > 0);
  const walls = ids.filter((id) => meanings[id] === BLOCKED);
  const usual = toneOf(colours[INK]) < toneOf(colours[PAPER]) ? INK : PAPER;
  const names = [...new Set(walls.map((id) => nameOf(colours[id])))];
  const hasMore = hasPaint || !hasEnds && spots.length > 0;
  const tone = walls.includes(usual) ? "darker" : "lighter";
  return [
    ...marked.isAveraged
      ? [`the ${tone} tiles are wall`]
      : walls.some((id) => id !== usual)
      ? [`${names.join(" and ")} ${names.length > 1 ? "are" : "is"} wall`]
      : [],
    ...hasMore ? [`${hasEnds ? "other colours" : "colours"} are floor`] : [],
  ];
}

function lackOfSpots({ spots }: Marked): string {
  const names = new Set(spots.map(({ bin }) => nameOf(bin)));
  return "the picture has no green spot with a red one" +
    (names.size > 0
      ? ` (--legend start=COLOUR,goal=COLOUR can name ${[...names].join(", ")})`
      : "");
}

export function described(
  canvas: Canvas,
  weighed: Weighed,
  legend: readonly NamedColour[],
): Described {
  const { marked, meanings } = weighed;
  const { width, height, classes, tiling, hasTrail } = marked;
  const tileOf = meanings.map((meaning) => meaning === BLOCKED ? WALL : FLOOR);
  const tiles = new Uint8Array(classes.length);
  for (let at = 0; at < tiles.length; at++) tiles[at] = tileOf[classes[at]];
  const walls = { width, height, tiles, start: null, goals: [] };
  const { starts, goals, doubt, ...aboutEnds } = endsOf(canvas, weighed, { walls, legend });
  const unclear = (marked.unclear ?? 0) + (hasTrail ? 0 : hiddenTiles(weighed));
  const blur = unclear && `${count(unclear, "tile")} of the picture could be wall or floor; ` +
      "`maze solve -o FILE.png` shows the route on it";
  return {
    maze: { ...walls, start: starts[0] ?? null, goals },
    ...{ starts, tiling, ground: canvas.ground },
    notes: [...tilingNotes(canvas, marked), ...colourNotes(weighed, starts.length > 0)],
    warnings: [blur, doubt].flatMap((warning) => warning || []),
    whyNoEnds: lackOfSpots(marked),
    ...aboutEnds,
  };
}
