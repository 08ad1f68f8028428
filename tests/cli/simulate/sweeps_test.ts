import assert from "node:assert/strict";
import {
  fractionSweep,
  nameSweep,
  sizeSweep,
  wholeSweep,
} from "../../../lib/cli/simulate/sweep_flags.ts";

const sizes = (text: string) =>
  sizeSweep(text, undefined).map((s) => `${s.width}x${s.height}`).join(" ");

Deno.test("a decimal sweep hits its values exactly, the last one too", () => {
  assert.deepEqual(fractionSweep("0.1..0.3:0.05", undefined), [0.1, 0.15, 0.2, 0.25, 0.3]);
  assert.deepEqual(fractionSweep("0...5:.2, 1e-3", undefined), [0, 0.2, 0.4, 0.001]);
  assert.deepEqual(
    fractionSweep("0..1:0.001", undefined),
    Array.from({ length: 1001 }, (_, at) => at / 1000),
  );
});

Deno.test("lists, ranges and repeated flags add up", () => {
  assert.deepEqual(wholeSweep("0,10..30:10,7..8", [5]), [5, 0, 10, 20, 30, 7, 8]);
  assert.deepEqual(nameSweep("tremaux, ../bot.ts", undefined), ["tremaux", "../bot.ts"]);
});

Deno.test("the sides of a size grow together, or one stays as it is", () => {
  assert.equal(sizes("11x11..31x31:10,5x7"), "11x11 21x21 31x31 5x7");
  assert.equal(sizes("10x5..30x15:10x5"), "10x5 20x10 30x15");
  assert.equal(sizes("5x8..5x10"), "5x8 5x9 5x10");
});

Deno.test("a wrong sweep says what was expected", () => {
  const wrongs: [typeof fractionSweep | typeof sizeSweep, string, RegExp][] = [
    [fractionSweep, "0..1", /FROM\.\.TO:STEP/],
    [fractionSweep, "0.5..0.1:0.1", /smaller end first/],
    [fractionSweep, "0..1:0", /STEP above 0/],
    [fractionSweep, "0..2:1", /from 0 to 1/],
    [fractionSweep, "0.1,,0.2", /from 0 to 1/],
    [wholeSweep, "1..10001", /at most 10,000 values/],
    [sizeSweep, "10x10..40x20:10", /as many steps/],
    [sizeSweep, "10..40:10", /WIDTHxHEIGHT/],
  ];
  for (const [sweep, text, message] of wrongs) assert.throws(() => sweep(text, undefined), message);
});
