import {
  type CarambolaBoard,
  type CarambolaSize,
  MIN_SIDE,
} from "../../../formats/carambola/board.ts";
import { typicalBoards } from "../../carambola/aim.ts";
import { sizesWithTiles, tileCountOf } from "./board_order.ts";
import { shoot } from "../../carambola/shot.ts";

/** Values below `value`: `least`, then halfway back, and so on up to one less. */
function stepsDown(value: number, least: number): number[] {
  const steps: number[] = [];
  for (let drop = value - least; drop > 0; drop >>= 1) steps.push(value - drop);
  return steps;
}

function squeezed({ white, red }: CarambolaBoard, size: CarambolaSize): CarambolaBoard {
  const { rows, columns } = size;
  return {
    rows,
    columns,
    white: [white[0] && rows - 1, white[1] && columns - 1],
    red: [Math.min(red[0], rows - 2), Math.min(red[1], columns - 2)],
  };
}

/** The board on another table, and one there whose shot goes the same way, if there is one. */
function resized(board: CarambolaBoard, size: CarambolaSize): CarambolaBoard[] {
  const kindOf = (other: CarambolaBoard): string => {
    const { white, ending, cushions } = shoot(other);
    return `${white.map(Math.sign)} ${ending} ${cushions.length}`;
  };
  const kind = kindOf(board);
  const near = squeezed(board, size);
  const alike = kindOf(near) === kind ? [] : typicalBoards(size).filter((b) => kindOf(b) === kind);
  return [near, ...alike];
}

/** A failure that needs some number of tiles may show on a table of a quite different shape. */
const FEWER_TILES = [1, 2, 3, 4];

/** Boards that are like a large one but smaller, for a search that cannot try them all. */
export function smallerBoards(board: CarambolaBoard): CarambolaBoard[] {
  const { rows, columns, red } = board;
  const sizes = [
    ...stepsDown(rows, MIN_SIDE).map((fewer) => ({ rows: fewer, columns })),
    ...stepsDown(columns, MIN_SIDE).map((fewer) => ({ rows, columns: fewer })),
    ...stepsDown(Math.min(rows, columns), MIN_SIDE).map((side) => {
      const scaled = (old: number): number => Math.ceil(old * side / Math.min(rows, columns));
      return { rows: scaled(rows), columns: scaled(columns) };
    }),
    ...FEWER_TILES.flatMap((fewer) => sizesWithTiles(tileCountOf(board) - fewer).take(1).toArray()),
  ];
  return [
    ...sizes.flatMap((size) => resized(board, size)),
    { ...board, white: [0, 0] },
    ...stepsDown(red[0], 1).map((row): CarambolaBoard => ({ ...board, red: [row, red[1]] })),
    ...stepsDown(red[1], 1).map((column): CarambolaBoard => ({ ...board, red: [red[0], column] })),
  ];
}
