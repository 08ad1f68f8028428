import type { CarambolaBoard, CarambolaSize } from "../../../formats/carambola/board.ts";
import { ENDINGS } from "../../../formats/carambola/shot.ts";
import { allSizes, boardsOfSize, type Input, totalTiles } from "./board_order.ts";
import { generateCarambolaBoard, type GenerateCarambolaOptions } from "../../carambola/generate.ts";

/** Where an input's lines break: after each board, or also between its size and its balls. */
export type LineBreaks = "one-line" | "two-lines";

/** What one run of a solution is given. */
export interface Test {
  readonly boards: Input;
  readonly layout: LineBreaks;
}

const MOST_BOARDS_PER_RUN = 1000;
const MOST_TILES_PER_RUN = 120_000;

/** The inputs from `start` on that one run has room for: one at least, and `most` at most. */
export function runFrom(inputs: readonly Input[], start: number, most: number): Input[] {
  const run: Input[] = [];
  let boards = 0, tiles = 0;
  for (let at = start; at < inputs.length && run.length < most; at++) {
    boards += inputs[at].length;
    tiles += totalTiles(inputs[at]);
    if (at > start && (boards > MOST_BOARDS_PER_RUN || tiles > MOST_TILES_PER_RUN)) break;
    run.push(inputs[at]);
  }
  return run;
}

function inRuns(boards: Input): Test[] {
  const singles = boards.map((board) => [board]);
  const tests: Test[] = [];
  for (let at = 0; at < singles.length; at += tests.at(-1)!.boards.length) {
    tests.push({ boards: runFrom(singles, at, Infinity).flat(), layout: "one-line" });
  }
  return tests;
}

const SMALL_SIDE = 10;
const RANDOM_BOARDS = 400;
const RANDOM_SIDE = 32;
const LARGER_BOARDS = 15;
const LARGER_SIDE = 150;
const TWO_LINE_BOARDS = 20;

/** Long sides overrun fixed arrays, and cost little if the other side is short. */
const LARGE_SIZES: readonly CarambolaSize[] = [
  { rows: 3, columns: 2500 },
  { rows: 2500, columns: 3 },
  { rows: 12, columns: 1100 },
  { rows: 1100, columns: 12 },
  { rows: 280, columns: 410 },
];

/** Random boards seldom score or find a corner, so each kind of shot takes its turn. */
const KINDS: readonly Partial<GenerateCarambolaOptions>[] = [
  {},
  { scoring: true },
  ...ENDINGS.map((ending) => ({ ending })),
];

function randomBoards(seed: string, length: number, maxSize: number): CarambolaBoard[] {
  return Array.from(
    { length },
    (_, at) =>
      generateCarambolaBoard({ ...KINDS[at % KINDS.length], seed, index: at + 1, maxSize }),
  );
}

/** The judge's runs: the smallest board alone, every small board, then random and large ones. */
export function testPlan(seed: string): Test[] {
  const small = allSizes(SMALL_SIDE ** 2)
    .filter(({ rows, columns }) => Math.max(rows, columns) <= SMALL_SIDE)
    .flatMap(boardsOfSize)
    .toArray();
  const random = randomBoards(seed, RANDOM_BOARDS, RANDOM_SIDE);
  const large = LARGE_SIZES.map((size, at) =>
    generateCarambolaBoard({ seed, index: at + 1, size, scoring: true })
  );
  return [
    ...inRuns(small.slice(0, 1)),
    ...inRuns(small.slice(1)),
    ...inRuns(random),
    ...inRuns([...randomBoards(seed, LARGER_BOARDS, LARGER_SIDE), ...large]),
    { boards: random.slice(0, TWO_LINE_BOARDS), layout: "two-lines" },
  ];
}
