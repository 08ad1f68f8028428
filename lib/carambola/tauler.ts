import { LF } from "../../formats/bytes.ts";
import {
  brokenDrawingRule,
  brokenRule,
  type CarambolaBoard,
  type CarambolaSize,
  refuse,
} from "../../formats/carambola/board.ts";
import { usageError } from "../../formats/error.ts";

// `Tauler`, `Bola` and `moure_fins_xocar` have the Catalan names that the problem prescribes.

/** A table as the judge draws it. As in the problem, x is the row and y the column. */
export interface Tauler {
  /** The judge's `n`. */
  readonly rows: number;
  /** The judge's `m`. */
  readonly columns: number;
  /**
   * The drawing in ASCII, with a line end after each row, so that tile (x, y) is at
   * `x * (columns + 1) + y`. It is `.` if untouched, `=` if the white ball has left it, `B` for the
   * white ball and `b` for the red one.
   */
  readonly cells: Uint8Array;
}

/** The white ball. Its direction is the step from its current position to its next. */
export interface Bola {
  /** The row of its previous position. */
  x_ant: number;
  /** The column of its previous position. */
  y_ant: number;
  /** The row of its current position. */
  x_act: number;
  /** The column of its current position. */
  y_act: number;
  /** The row of its next position. */
  x_seg: number;
  /** The column of its next position. */
  y_seg: number;
}

const CLOTH = 0x2e; // .
const CROSSED = 0x3d; // =
const WHITE = 0x42; // B
const RED = 0x62; // b

function cellCount({ rows, columns }: CarambolaSize): number {
  return rows * (columns + 1);
}

function blankTauler(size: CarambolaSize, cells = new Uint8Array(cellCount(size))): Tauler {
  const { rows, columns } = size;
  cells.fill(CLOTH);
  for (let at = columns; at < cells.length; at += columns + 1) cells[at] = LF;
  return { rows, columns, cells };
}

function withBalls(t: Tauler, { white, red }: CarambolaBoard): Tauler {
  t.cells[white[0] * (t.columns + 1) + white[1]] = WHITE;
  t.cells[red[0] * (t.columns + 1) + red[1]] = RED;
  return t;
}

/**
 * A board's table, with both balls on it. It refuses one of more than 2^28 tiles.
 *
 * @example
 * ```ts
 * import { createTauler } from "@tauler/tauler";
 *
 * const t = createTauler({ rows: 3, columns: 4, white: [0, 0], red: [1, 2] });
 * new TextDecoder().decode(t.cells); // "B...\n..b.\n....\n"
 * ```
 */
export function createTauler(board: CarambolaBoard): Tauler {
  refuse(brokenRule(board) ?? brokenDrawingRule(board));
  return withBalls(blankTauler(board), board);
}

/** Tables whose sides are both below this keep a blank copy. All of those together take 4 MB. */
const SMALL_SIDE = 64;

/** Sets up one table after another in the same memory. */
export class TaulerPool {
  readonly #cells = new Uint8Array(SMALL_SIDE ** 2);
  #largeCells = new Uint8Array(0);
  readonly #bySize = new Array<{ t: Tauler; blank: Uint8Array } | undefined>(SMALL_SIDE ** 2);

  /** The table of a board that may be drawn, which lasts until the next is taken. */
  take(board: CarambolaBoard): Tauler {
    const { rows, columns } = board;
    if (rows >= SMALL_SIDE || columns >= SMALL_SIDE) return this.#takeLarge(board);
    const { t, blank } = this.#bySize[rows * SMALL_SIDE + columns] ??= this.#make(board);
    t.cells.set(blank);
    return withBalls(t, board);
  }

  #takeLarge(board: CarambolaBoard): Tauler {
    const length = cellCount(board);
    if (length > this.#largeCells.length) this.#largeCells = new Uint8Array(length);
    return withBalls(blankTauler(board, this.#largeCells.subarray(0, length)), board);
  }

  #make({ rows, columns }: CarambolaSize): { t: Tauler; blank: Uint8Array } {
    const blank = blankTauler({ rows, columns }).cells;
    return { t: { rows, columns, cells: this.#cells.subarray(0, blank.length) }, blank };
  }
}

/**
 * A board's white ball, aimed along its diagonal. Until it moves, its previous position is its
 * current one.
 *
 * @example
 * ```ts
 * import { createBola } from "@tauler/tauler";
 *
 * const b = createBola({ rows: 3, columns: 4, white: [2, 0], red: [1, 2] });
 * console.log(b.x_seg, b.y_seg); // 1 1
 * ```
 */
export function createBola(board: CarambolaBoard): Bola {
  refuse(brokenRule(board));
  return bolaInCorner(board.white[0], board.white[1]);
}

export function bolaInCorner(x: number, y: number): Bola {
  const x_seg = x === 0 ? 1 : x - 1, y_seg = y === 0 ? 1 : y - 1;
  return { x_ant: x, y_ant: y, x_act: x, y_act: y, x_seg, y_seg };
}

/** Whether the ball is on the table along one axis, and has room for a step of one. */
function canStep(step: number, ahead: number, side: number): boolean {
  return step * step === 1 && ahead > 0 && ahead < side && Number.isInteger(ahead);
}

function cannotMove({ rows, columns }: Tauler, b: Bola): Error {
  return usageError(
    `the ball cannot go from (${b.x_act},${b.y_act}) to (${b.x_seg},${b.y_seg})`,
    `both must be on the ${rows}x${columns} table, one diagonal step apart`,
  );
}

/**
 * Moves the ball, in the direction from its current to its next position, until it meets the red
 * ball, a cushion or a corner. It marks the tiles that the ball leaves with `=` and the one where
 * it stops with `B`.
 *
 * Afterwards the next position is the rebound from a cushion, the tile straight on from the red
 * ball, or in a corner the current position. A ball that has stopped in a corner stays there.
 *
 * @example
 * ```ts
 * import { type CarambolaBoard, createBola, createTauler, moure_fins_xocar } from "@tauler/tauler";
 *
 * const board: CarambolaBoard = { rows: 3, columns: 9, white: [0, 0], red: [1, 7] };
 * const t = createTauler(board);
 * const b = createBola(board);
 * moure_fins_xocar(t, b);
 * console.log(b); // { x_ant: 1, y_ant: 1, x_act: 2, y_act: 2, x_seg: 1, y_seg: 3 }
 * ```
 */
export function moure_fins_xocar(t: Tauler, b: Bola): void {
  const { rows, columns, cells } = t;
  const dx = b.x_seg - b.x_act, dy = b.y_seg - b.y_act;
  if (dx === 0 && dy === 0) return;
  const rowsAhead = dx > 0 ? rows - 1 - b.x_act : b.x_act;
  const columnsAhead = dy > 0 ? columns - 1 - b.y_act : b.y_act;
  if (!canStep(dx, rowsAhead, rows) || !canStep(dy, columnsAhead, columns)) throw cannotMove(t, b);

  const toCushion = Math.min(rowsAhead, columnsAhead);
  const stride = dx * (columns + 1) + dy;
  let at = b.x_act * (columns + 1) + b.y_act;
  let steps = 0;
  do {
    cells[at] = CROSSED;
    at += stride;
  } while (++steps < toCushion && cells[at] !== RED);
  cells[at] = WHITE;

  b.x_act += dx * steps;
  b.y_act += dy * steps;
  b.x_ant = b.x_act - dx;
  b.y_ant = b.y_act - dy;
  const inCorner = steps === rowsAhead && steps === columnsAhead;
  b.x_seg = inCorner ? b.x_act : steps === rowsAhead ? b.x_ant : b.x_act + dx;
  b.y_seg = inCorner ? b.y_act : steps === columnsAhead ? b.y_ant : b.y_act + dy;
}
