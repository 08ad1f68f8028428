import assert from "node:assert/strict";
import * as fc from "fast-check";
import { AnswerWriter, carambolaAnswer } from "../../../lib/carambola/answer.ts";
import { allSizes, boardsOfSize } from "../../../lib/judge/carambola/board_order.ts";
import { shoot } from "../../../lib/carambola/shot.ts";
import { anyBoard, boardOf, walk } from "../../support/carambola.ts";
import { seeded } from "../../support/fuzz.ts";
import { textOf } from "../../support/tauler.ts";

Deno.test("the constant-time shot agrees with a walk on every small board", () => {
  for (const board of allSizes(60).flatMap(boardsOfSize)) {
    assert.deepEqual(shoot(board), walk(board).shot);
  }
});

Deno.test("the shot and both forms of answer agree with a walk on random boards", () => {
  return fc.assert(
    fc.property(anyBoard(130), (board) => {
      const { shot, line, answer } = walk(board);
      assert.deepEqual(shoot(board), shot);
      assert.equal(carambolaAnswer(board), answer);
      assert.equal(carambolaAnswer(board, { drawn: false }), line);
    }),
    seeded(300),
  );
});

Deno.test("a stream of answers is right across blocks, reused tables and large ones", async () => {
  const small = await fc.sample(anyBoard(70), seeded(400));
  const large = ["256 255 0 0 9 9", "256 256 0 0 9 8", "300 400 299 0 9 9"].map(boardOf);
  const boards = [...small, ...large, ...small];
  const text = new AnswerWriter().blocks(boards).map(textOf).toArray().join("");
  assert.ok(text === boards.map((board) => walk(board).answer).join(""));
});

Deno.test("sides of a billion are exact", () => {
  assert.equal(
    carambolaAnswer(boardOf("1000000000 700000001 0 0 5 9"), { drawn: false }),
    "(700000000,700000000)(999999999,400000001)(599999998,0)(0,599999998): no\n",
  );
});

Deno.test("an illegal board, or one too large to draw, is refused", () => {
  for (const line of ["2 9 0 0 1 7", "3.5 9 0 0 1 7", "3 9 1 1 1 7", "3 9 0 0 1 1.5", "3 9 0 0"]) {
    assert.throws(() => shoot(boardOf(line)), { fault: "usage" }, line);
    assert.throws(() => carambolaAnswer(boardOf(line)), { fault: "usage" }, line);
  }
  assert.throws(() => carambolaAnswer(boardOf("16385 16384 0 0 1 1")), /too large to draw/);
});
