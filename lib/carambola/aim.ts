import {
  type CarambolaBoard,
  type CarambolaCell,
  type CarambolaSize,
  cornersOf,
} from "../../formats/carambola/board.ts";
import type { Shot, ShotEnding } from "../../formats/carambola/shot.ts";
import type { Random } from "../random.ts";
import { LAST_CUSHION, SCORING_CUSHIONS, traceShot } from "./shot.ts";

/** What a generated board's shot must do. */
export type Aim = ShotEnding | "scoring" | "any";

/** A board that still lacks its red ball. */
type TableWithoutRed = Omit<CarambolaBoard, "red">;

/** A straight run of the white ball, after `cushions` cushions. */
interface Leg {
  readonly from: CarambolaCell;
  readonly to: CarambolaCell;
  readonly cushions: number;
}

function shotWith({ rows, columns, white }: TableWithoutRed, red: CarambolaCell): Shot {
  return traceShot({ rows, columns, white, red });
}

const OFF_THE_TABLE: CarambolaCell = [-1, -1];

function legsOf(table: TableWithoutRed): Leg[] {
  const { white, cushions, stop } = shotWith(table, OFF_THE_TABLE);
  const starts = [white, ...cushions].slice(0, LAST_CUSHION);
  return starts.map((from, at) => ({ from, to: cushions[at] ?? stop, cushions: at }));
}

/** How many cells lie between a leg's ends. None of them touches a cushion. */
function innerLength({ from, to }: Leg): number {
  return Math.abs(to[0] - from[0]) - 1;
}

/** The cell some steps along a leg, unless an earlier leg crosses it. */
function freshCell(
  table: TableWithoutRed,
  { from, to, cushions }: Leg,
  steps: number,
): CarambolaCell | null {
  const along = (axis: number): number => from[axis] + Math.sign(to[axis] - from[axis]) * steps;
  const cell: CarambolaCell = [along(0), along(1)];
  return shotWith(table, cell).cushions.length === cushions ? cell : null;
}

function firstFreshCell(table: TableWithoutRed, leg: Leg): CarambolaCell | null {
  // Each earlier leg crosses this one once at most, so the search ends within a few steps.
  for (let steps = 1; steps <= innerLength(leg); steps++) {
    const cell = freshCell(table, leg, steps);
    if (cell) return cell;
  }
  return null;
}

function canScore(table: TableWithoutRed): boolean {
  const leg = legsOf(table).at(SCORING_CUSHIONS);
  return leg !== undefined && firstFreshCell(table, leg) !== null;
}

/** Whether some red ball on a table of this size gives the aim. The four corners are alike. */
export function canGive({ rows, columns }: CarambolaSize, aim: Aim): boolean {
  const table: TableWithoutRed = { rows, columns, white: [0, 0] };
  if (aim === "any" || aim === "red") return true;
  if (aim === "scoring") return canScore(table);
  // The ball keeps to one colour of a chessboard, so of two neighbouring cells it misses one.
  const canMiss = (rows - 2) * (columns - 2) > 1;
  return canMiss && shotWith(table, OFF_THE_TABLE).ending === aim;
}

function randomCellOn(table: TableWithoutRed, legs: readonly Leg[], random: Random): CarambolaCell {
  const total = legs.reduce((sum, leg) => sum + innerLength(leg), 0);
  for (;;) {
    let steps = 1 + random.below(total);
    let at = 0;
    while (steps > innerLength(legs[at])) steps -= innerLength(legs[at++]);
    const cell = freshCell(table, legs[at], steps);
    if (cell) return cell;
  }
}

/** A place for the red ball, uniform among those that give the aim. `canGive` must hold. */
export function randomRed(table: TableWithoutRed, aim: Aim, random: Random): CarambolaCell {
  if (aim === "red") return randomCellOn(table, legsOf(table), random);
  if (aim === "scoring") return randomCellOn(table, [legsOf(table)[SCORING_CUSHIONS]], random);
  for (;;) {
    const row = 1 + random.below(table.rows - 2);
    const red: CarambolaCell = [row, 1 + random.below(table.columns - 2)];
    if (aim === "any" || shotWith(table, red).ending === aim) return red;
  }
}

const NEAR_TOP_LEFT: readonly CarambolaCell[] = [[1, 1], [1, 2], [2, 1]];

/** For each corner, a board on which the ball meets the red one on each leg, and one with a miss. */
export function* typicalBoards({ rows, columns }: CarambolaSize): Generator<CarambolaBoard> {
  for (const white of cornersOf({ rows, columns })) {
    const table = { rows, columns, white };
    const met = legsOf(table).map((leg) => firstFreshCell(table, leg));
    const missed = NEAR_TOP_LEFT.find((red) =>
      red[0] < rows - 1 && red[1] < columns - 1 && shotWith(table, red).ending !== "red"
    );
    for (const red of [...met, missed]) if (red) yield { ...table, red };
  }
}
