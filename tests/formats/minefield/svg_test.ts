import assert from "node:assert/strict";
import { drawMinefield } from "../../../formats/minefield/drawing.ts";
import { allCounts } from "../../../lib/minefield/rules.ts";
import { fieldOf } from "../../lib/minefield/fields.ts";

const FIELD = fieldOf("E..H", "H..S");
const lettersIn = (svg: string) =>
  [...svg.matchAll(/>(.)<\/text>/g)].map((match) => match[1]).join("");

Deno.test("a picture has each mine in its place, and the ends", () => {
  const svg = drawMinefield(FIELD);
  assert.deepEqual(svg.match(/M[\d. ]+h0/g), ["M3.5 0.5h0", "M0.5 1.5h0"]);
  assert.equal(lettersIn(svg), "ES");
});

Deno.test("counts are written in the cells that are neither mines nor ends", () => {
  assert.equal(lettersIn(drawMinefield(FIELD, { counts: allCounts(FIELD) })), "1111ES");
});
