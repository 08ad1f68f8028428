// The ends of a grid or a matrix whose symbols do not mark both.
import { indexAt, type Position, positionAt, samePosition } from "../../geometry.ts";
import { listed } from "../../wording.ts";
import type { Findings } from "../level.ts";
import { borderGaps, hasEnds, type Maze, middleOf, twoGaps } from "../maze.ts";
import { placingsOf, type StatedEnds, withStatedEnds } from "../stated_ends.ts";
import { mayBeEnds } from "./end_priors.ts";
import { FAR, lieOpposite, OPPOSITE, spanOf } from "./span.ts";
import type { DoorLabel } from "./surround.ts";
import type { Board } from "./tiles.ts";

interface Settled extends Pick<Findings, "assumed" | "whyNoEnds" | "ignoresGaps"> {
  readonly maze: Maze;
  readonly starts: readonly Position[];
  readonly notes: readonly string[];
  /** Whether the numbers beside the rows were taken for ends. */
  readonly isStated?: boolean;
}

/** A border with more gaps is ragged, and they are not all ways out. */
const MOST_EXITS = 4;
const TUNNEL = "it looks like the board of a game, and the gaps in its sides like a tunnel";

/** Takes what the marks lack from numbers beside the rows, or else from the doors. */
export function settleEnds(
  board: Board,
  stated?: StatedEnds | null,
  [label]: readonly DoorLabel[] = [],
): Settled {
  const cast = stated && !stated.isDoubtful ? recast(board, stated) : board;
  const found = settle(cast, stated);
  const overruled = `the mark at ${cast.goals[0]} is the goal, since the start is given elsewhere`;
  const settled = cast === board ? found : { ...found, notes: [...found.notes, overruled] };
  const labelled = label && atLabelledDoors(settled.maze, label);
  if (labelled) return labelled;
  // A doubtful end is borne out only by being the one that is missing.
  const isIdle = stated?.isDoubtful &&
    (!hasEnds(settled.maze) || twoGaps(settled.maze) !== null || board.starts.length > 0);
  return isIdle ? settle(board) : settled;
}

/** Gives a maze with no ends its two gaps, in the order that a label beside one of them says. */
function atLabelledDoors(maze: Maze, label: DoorLabel): Settled | null {
  const doors = !maze.start && maze.goals.length === 0 && twoGaps(maze);
  if (!doors) return null;
  const distance = ([x, y]: Position): number =>
    Math.hypot(x / maze.width - label.at[0], y / maze.height - label.at[1]);
  const [near, far] = doors.sort((a, b) => distance(a) - distance(b));
  const [start, goal] = label.isStart ? [near, far] : [far, near];
  const note = `the label beside a gap makes ${start} the start and ${goal} the goal`;
  return between(maze, [start, goal], note);
}

function between(maze: Maze, [start, goal]: readonly Position[], note: string): Settled {
  return { maze: { ...maze, start, goals: [goal] }, starts: [start], notes: [note] };
}

/** A board whose marks are the ends that the numbers show them to be, whatever custom says. */
function recast(board: Board, stated: StatedEnds): Board {
  const { starts, goals } = board;
  if (starts.length !== 1 || !stated.start) return board;
  const isAt = (tile: Position) => (other: Position): boolean => samePosition(tile, other);
  // One way to take the numbers may hit one mark by chance, but hardly both.
  const fits = (from: readonly Position[], to: readonly Position[]): boolean =>
    placingsOf(stated, board).some((placing) =>
      from.every(isAt(placing.start!)) && to.every((goal) => placing.goals.some(isAt(goal)))
    );
  const isOnlyEnd = goals.length + stated.goals.length === 0;
  const isSwapped = (isOnlyEnd || fits(goals, starts)) && !fits(starts, goals);
  return isSwapped ? { ...board, starts: goals, goals: starts } : board;
}

function settle(
  { starts, spare, tips = [], hasTunnel, ...board }: Board,
  stated?: StatedEnds | null,
): Settled {
  const read: Maze = { ...board, start: starts[0] ?? null };
  if (read.start && read.goals.length > 0) return { maze: read, starts, notes: [] };
  const { maze, notes = [], whyNoEnds: doubt } = stated
    ? withStatedEnds(read, stated)
    : { maze: read };
  const marked = { maze, starts, notes, isStated: Boolean(stated) };
  if (doubt || (maze.start && maze.goals.length > 0)) return { ...marked, whyNoEnds: doubt };

  const ends = [...starts.length > 0 || !maze.start ? starts : [maze.start], ...maze.goals];
  const isAt = (gap: number[]) => (end: Position): boolean => gap.includes(indexAt(maze, end));
  const gaps = ends.length > 0 && ends.length <= 2 ? borderGaps(maze) ?? [] : [];
  const areDoors = gaps.length === 2 && gaps.every((gap) => ends.some(isAt(gap)));
  if (ends.length === 2 && (areDoors || (starts.length === 2 && lieOpposite(ends, maze)))) {
    return between(maze, ends, "one symbol marks both ends, so the first is the start");
  }
  if (hasTunnel && tips.length === 0) return { ...marked, ignoresGaps: true, whyNoEnds: TUNNEL };
  const isAcross = ends.length === 0 && tips.length > 0 && spanOf(tips, maze) >= OPPOSITE;
  if (isAcross && spare.length === 0 && !twoGaps(maze)) {
    const inOrder = tips.toSorted((a, b) => indexAt(maze, a) - indexAt(maze, b));
    return between(maze, inOrder, "the tips of the route are the ends, and the first is the start");
  }
  // A gap right beside an end is that end's own door.
  const doors = gaps.filter((gap) => !gap.some((at) => touches(positionAt(maze, at), ends[0])))
    .map(middleOf).sort((a, b) => a - b).map((at) => positionAt(maze, at));
  const other = ends.length === 1 && otherEnd(maze, { doors, tips, spare });
  if (other) return { ...marked, ...other };
  const gapsLeft = ends.length === 1 && doors.length > 1
    ? `, and the border has ${doors.length} other gaps`
    : "";
  const lone = spare.map(({ symbol, at }) => `${symbol} at ${at}`);
  const whyNoEnds = lone.length > 0
    ? `it is not clear whether ${listed(lone)} mark${lone.length > 1 ? "" : "s"} an end`
    : `no ${ends.length > 0 ? "other " : ""}symbol has a single tile${gapsLeft}`;
  const rivalGaps = spare.length === 2 && twoGaps(maze) &&
    mayBeEnds(spare.map(({ symbol }) => symbol), spare.map(({ at }) => at), maze);
  return rivalGaps
    ? {
      ...marked,
      ignoresGaps: true,
      whyNoEnds: `the ends may be ${listed(lone)}, or the two gaps`,
    }
    : { ...marked, whyNoEnds };
}

/** Completes a maze that has one end, from its doors or else from the far tip of a drawn route. */
function otherEnd(
  maze: Maze,
  { doors, tips = [], spare }: Pick<Board, "tips" | "spare"> & { doors: Position[] },
): Pick<Settled, "maze" | "assumed"> | null {
  const end = maze.start ?? maze.goals[0];
  const loose = tips.filter((tip) => !touches(tip, end));
  const isLed = doors.length === 0 && loose.length === 1 && spanOf([loose[0], end], maze) >= FAR;
  // A route stops beside the mark that it leads to.
  const led = loose.map((tip) => spare.find(({ at }) => touches(at, tip))?.at ?? tip);
  const others = isLed ? led : doors;
  const mayHaveExits = maze.start && spare.length === 0 && !isTunnel(doors, maze);
  // One spare symbol is as likely an end as a door is. Several are things on the floor.
  if (!others[0] || spare.length === 1 || others.length > (mayHaveExits ? MOST_EXITS : 1)) {
    return null;
  }
  const subject = `the ${isLed ? "route's tip" : "gap"} at ${others[0]}`;
  const goals = others.length > 1
    ? `the gaps at ${listed(doors.map((door) => `(${door})`))} are the goals`
    : `${subject} is the goal`;
  return maze.start
    ? { maze: { ...maze, goals: others }, assumed: { goals } }
    : { maze: { ...maze, start: others[0] }, assumed: { start: `${subject} is the start` } };
}

/** Whether two doors face each other across a row. In Pac-Man, one leads round to the other. */
function isTunnel([left, right, other]: readonly Position[], { width }: Maze): boolean {
  return !other && right?.[0] === width - 1 && left[0] === 0 && left[1] === right[1];
}

function touches([x, y]: Position, [otherX, otherY]: Position): boolean {
  return Math.abs(x - otherX) + Math.abs(y - otherY) <= 1;
}
