// The ends of a grid or a matrix whose symbols do not mark both.
import { indexAt, type Position, positionAt } from "../../geometry.ts";
import { listed } from "../../wording.ts";
import type { Findings } from "../level.ts";
import { borderGaps, hasEnds, type Maze, middleOf, twoGaps } from "../maze.ts";
import { type StatedEnds, withStatedEnds } from "../stated_ends.ts";
import type { Board } from "./tiles.ts";

interface Settled extends Pick<Findings, "assumed" | "whyNoEnds"> {
  readonly maze: Maze;
  readonly starts: readonly Position[];
  readonly notes: readonly string[];
  /** Whether the numbers beside the rows were taken for ends. */
  readonly isStated?: boolean;
}

/** Takes what the marks lack from numbers beside the rows, or else from the one free door. */
export function settleEnds(board: Board, stated?: StatedEnds | null): Settled {
  const settled = settle(board, stated);
  // A doubtful end is borne out only by being the one that is missing.
  const isIdle = stated?.isDoubtful &&
    (!hasEnds(settled.maze) || twoGaps(settled.maze) !== null || board.starts.length > 0);
  return isIdle ? settle(board) : settled;
}

function settle({ starts, spare, ...board }: Board, stated?: StatedEnds | null): Settled {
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
  const doors = gaps.filter((gap) => !ends.some(isAt(gap)));
  if (ends.length === 2 && gaps.length === 2 && doors.length === 0) {
    const [start, goal] = ends;
    const notes = ["one symbol marks both doors, so the first is the start"];
    return { maze: { ...maze, start, goals: [goal] }, starts: [start], notes };
  }
  if (ends.length === 1 && doors.length === 1) {
    const door = positionAt(maze, middleOf(doors[0]));
    const [end, words] = maze.start ? ["goals", "goal"] : ["start", "start"];
    return {
      ...marked,
      maze: maze.start ? { ...maze, goals: [door] } : { ...maze, start: door },
      assumed: { [end]: `the gap at ${door} is the ${words}` },
    };
  }
  const lone = spare.map(({ symbol, at }) => `${symbol} at ${at}`);
  const whyNoEnds = lone.length > 0
    ? `it is not clear whether ${listed(lone)} mark${lone.length > 1 ? "" : "s"} an end`
    : `no ${ends.length > 0 ? "other " : ""}symbol has a single tile`;
  return { ...marked, whyNoEnds };
}
