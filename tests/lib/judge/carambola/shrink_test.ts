import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { CarambolaBoard } from "../../../../formats/carambola/board.ts";
import { writeCarambolaBoard } from "../../../../formats/carambola/write.ts";
import {
  allPairs,
  allSingles,
  compareInputs,
  type Input,
} from "../../../../lib/judge/carambola/board_order.ts";
import { shoot } from "../../../../lib/carambola/shot.ts";
import { shrink } from "../../../../lib/judge/carambola/shrink.ts";
import { testPlan } from "../../../../lib/judge/carambola/test_plan.ts";
import { anyBoard } from "../../../support/carambola.ts";
import { seeded } from "../../../support/fuzz.ts";

type Fault = (boards: Input) => boolean;

const PLAN = testPlan("1").map(({ boards }) => boards);

const onBoard = (fails: (board: CarambolaBoard) => boolean): Fault => (boards) =>
  boards.some(fails);

const onPair = (fails: (a: CarambolaBoard, b: CarambolaBoard) => boolean): Fault => (boards) =>
  boards.some((board, at) => at > 0 && fails(boards[at - 1], board));

const textOf = (boards: Input) => boards.map(writeCarambolaBoard).join("").trim();

/** Shrinks the last run that shows a fault, which is the hardest place to start from. */
async function shrunk(fault: Fault, boards = PLAN.findLast(fault)!, mostRuns = 1000) {
  let runs = 0;
  const { failure, smallest } = await shrink({ boards }, {
    isSpent: () => runs >= mostRuns,
    retry: (boards) => (runs++, Promise.resolve(fault(boards) ? { boards } : null)),
  });
  assert.ok(fault(failure.boards));
  return { input: textOf(failure.boards), smallest };
}

Deno.test("inputs are listed in rising order, with none left out", () => {
  for (
    const [inputs, upTo12Tiles] of [[allSingles(), 20], [allPairs(), 16 + 2 * 4 * 16]] as const
  ) {
    const first = Iterator.from(inputs).take(2000).toArray();
    assert.ok(first.slice(1).every((input, at) => compareInputs(first[at], input) < 0));
    const tiles = (input: Input) => input.map(({ rows, columns }) => rows * columns);
    const small = first.filter((input) => tiles(input).reduce((a, b) => a + b - 9) <= 12);
    assert.equal(small.length, upTo12Tiles);
  }
});

Deno.test("a fault in scattered boards shrinks to the very first of them", () =>
  fc.assert(
    fc.asyncProperty(fc.array(anyBoard(8), { minLength: 1, maxLength: 6 }), async (bad) => {
      const lines = new Set(bad.map(writeCarambolaBoard));
      const least = bad.map((board) => [board]).sort(compareInputs)[0];
      assert.deepEqual(
        await shrunk(onBoard((board) => lines.has(writeCarambolaBoard(board))), bad),
        { input: textOf(least), smallest: true },
      );
    }),
    seeded(15),
  ));

Deno.test("state that leaks shrinks to the very first pair that shows it", async () => {
  const faults = [
    onPair(() => true),
    onPair((a, b) => a.columns > b.columns),
    onPair((a, b) => shoot(a).carambola && !shoot(b).carambola),
    onPair((a, b) => shoot(a).ending === "cushions" && b.white[0] > 0),
  ];
  for (const fault of faults) {
    const least = allPairs().find(fault)!;
    assert.deepEqual(await shrunk(fault), { input: textOf(least), smallest: true });
  }
});

Deno.test("a fault that needs a large table shrinks to its threshold", async () => {
  const faults: [Fault, string][] = [
    [onBoard(({ rows }) => rows > 100), "101 3 0 0 1 1"],
    [onBoard(({ columns }) => columns > 1000), "3 1001 0 0 1 1"],
    [onBoard(({ rows, columns }) => rows > 200 && columns > 200), "201 201 0 0 1 1"],
    [onBoard(({ rows, columns }) => rows * columns > 10_000), "73 137 0 0 1 1"],
    [onBoard(({ red }) => red[0] >= 100), "102 3 0 0 100 1"],
    [onPair((a, b) => a.rows > 25 && b.rows < a.rows), "26 3 0 0 1 1\n3 3 0 0 1 1"],
  ];
  for (const [fault, least] of faults) assert.equal((await shrunk(fault)).input, least);
});

Deno.test("a fault that needs many boards keeps just so many", async () => {
  const { input } = await shrunk((boards) => boards.length > 100);
  assert.equal(input, new Array(101).fill("3 3 0 0 1 1").join("\n"));
});

Deno.test("a search that is cut short does not claim the smallest", async () => {
  const { smallest } = await shrunk(onBoard((board) => shoot(board).carambola), undefined, 5);
  assert.equal(smallest, false);
});
