import assert from "node:assert/strict";
import * as fc from "fast-check";
import { drawShot } from "../../../formats/carambola/drawing.ts";
import { shoot } from "../../../lib/carambola/shot.ts";
import { anyBoard, boardOf } from "../../support/carambola.ts";
import { seeded } from "../../support/fuzz.ts";

Deno.test("a picture has the path through each cushion, and says what happened", () => {
  const svg = drawShot(shoot(boardOf("3 9 0 0 1 7")));
  const points = /points="(.*?)"/.exec(svg)![1].split(" ").map((point) => point.split(","));
  const [left, top] = points[0].map(Number);
  const cells = points.map(([x, y]) => [(Number(y) - top) / 48, (Number(x) - left) / 48]);
  assert.deepEqual(cells, [[0, 0], [2, 2], [0, 4], [2, 6], [1, 7]]);
  assert.match(svg, /<title>Carambola: the red ball after 3 cushions</);
});

Deno.test("a table of any size gives a small picture with each hit numbered", () => {
  return fc.assert(
    fc.property(fc.oneof(anyBoard(120), anyBoard(1e9)), (board) => {
      const shot = shoot(board);
      const svg = drawShot(shot);
      const numbers = [...svg.matchAll(/>(\d)<\/text>/g)].map(([, digit]) => Number(digit));
      assert.deepEqual(numbers, shot.cushions.map((_, at) => at + 1));
      assert.ok(svg.length < 16_000);
      assert.doesNotMatch(svg, /NaN|Infinity|="-/);
    }),
    seeded(),
  );
});
