// Ends that a file gives as numbers. Few files say which number is the row, or what they count from.
import { indexAt, isInside, type Position, type Size } from "../geometry.ts";
import type { Findings } from "./level.ts";
import { borderGaps, FLOOR, type Maze } from "./maze.ts";

export type Order = "x,y" | "row,column";

/** What a file's numbers count: every `pitch` tiles, from the tile `first`. */
export interface Unit {
  readonly pitch: number;
  readonly first: number;
}

export const TILES: Unit = { pitch: 1, first: 0 };
export const CELLS: Unit = { pitch: 2, first: 1 };

/** Two numbers for the start, and two for each goal. */
export interface StatedEnds {
  readonly start?: Position;
  readonly goals: readonly Position[];
  /** Where the file gives them, in words such as "lines 2 and 3". */
  readonly source: string;
  /** The order that the file's labels or header suggest. */
  readonly order?: Order;
  /** Whether that order and that base are certain, since the file gives its tiles in the same. */
  readonly isSure?: boolean;
  /** What they count from unless they cannot: 0, in a program's own data. */
  readonly base?: number;
  /** Whether the rows count from the bottom. */
  readonly isUpward?: boolean;
  /** Whether they may be no end at all, as one bare pair may. */
  readonly isDoubtful?: boolean;
  /** Whether the goal is the same two numbers as the size, which it then is if it is no floor. */
  readonly mayEndInSize?: boolean;
  /** What they count; tiles unless it is given. */
  readonly unit?: Unit;
}

/** One way to take the numbers. */
export interface Placing {
  readonly start?: Position;
  readonly goals: readonly Position[];
  readonly order: Order;
  readonly base: number;
}

export function endsOf({ start, goals }: Pick<Placing, "start" | "goals">): Position[] {
  return [...start ? [start] : [], ...goals];
}

/** Each way to take the numbers that keeps them inside a maze, the likeliest first. */
export function placingsOf(stated: StatedEnds, size: Size): Placing[] {
  const orders: Order[] = stated.order === "x,y" ? ["x,y", "row,column"] : ["row,column", "x,y"];
  const { pitch, first } = stated.unit ?? TILES;
  const scaled = (at: number): number => pitch * at + first;
  return [0, 1].flatMap((base) =>
    orders.map((order) => {
      const placed = ([a, b]: Position): Position => {
        const [x, y] = order === "x,y" ? [a, b] : [b, a];
        const down = scaled(y - base);
        return [scaled(x - base), stated.isUpward ? size.height - 1 - down : down];
      };
      const start = stated.start && placed(stated.start);
      return { start, goals: stated.goals.map(placed), order, base };
    })
  ).filter((placing) =>
    (!stated.isSure || (placing.order === stated.order && placing.base === stated.base)) &&
    endsOf(placing).every((end) => isInside(size, end))
  );
}

/** A maze with the ends that it lacks taken from the numbers, if just one way to take them fits. */
export function withStatedEnds(
  maze: Maze,
  stated: StatedEnds,
): { maze: Maze } & Pick<Findings, "notes" | "whyNoEnds"> {
  const isFloor = (end: Position): boolean => maze.tiles[indexAt(maze, end)] === FLOOR;
  // Where the edge is open, only a corner is a likelier place for an end than any other.
  const sides = borderGaps(maze) ? 1 : 2;
  const isDoor = ([x, y]: Position): boolean =>
    Number(x === 0 || x === maze.width - 1) + Number(y === 0 || y === maze.height - 1) >= sides;
  const preferences: ((placing: Placing) => boolean)[] = [
    ({ start }) => !maze.start || String(start) === String(maze.start),
    ({ base }) => base === stated.base,
    (placing) => endsOf(placing).every(isDoor),
    ({ order }) => order === stated.order,
  ];
  const fitting = preferences.reduce(
    (placings, prefers) => placings.some(prefers) ? placings.filter(prefers) : placings,
    placingsOf(stated, maze).filter((placing) => endsOf(placing).every(isFloor)),
  );
  if (fitting.length === 0 && stated.mayEndInSize) {
    return withStatedEnds(maze, { ...stated, goals: [], mayEndInSize: false });
  }
  const flags = [...new Set(fitting.map(flagsFor))];
  // Two ends that only change places have the same route between them, so the likelier way serves.
  const tiles = new Set(fitting.map((placing) => endsOf(placing).map(String).sort().join(" ")));
  if (flags.length !== 1 && !(tiles.size === 1 && stated.goals.length === 1)) {
    const whyNoEnds = flags.length === 0
      ? `the numbers in ${stated.source} do not name floor, either as X,Y or as row and column`
      : `the numbers in ${stated.source} may mean ${flags.join(", or ")}`;
    return { maze, whyNoEnds };
  }
  const [{ start = null, goals, order, base }] = fitting;
  return {
    maze: {
      ...maze,
      start: maze.start ?? start,
      goals: maze.goals.length > 0 ? maze.goals : goals,
    },
    notes: [
      `${
        start && goals.length > 0 ? "the ends are" : "an end is"
      } in ${stated.source}, as ${order} from ${base}`,
    ],
  };
}

function flagsFor({ start, goals }: Placing): string {
  return [...start ? [`--start ${start}`] : [], ...goals.map((goal) => `--goal ${goal}`)].join(" ");
}
