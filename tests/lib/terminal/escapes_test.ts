import assert from "node:assert/strict";
import { styleText } from "node:util";
import { STYLE_CODES, styled } from "../../../lib/terminal/escapes.ts";

Deno.test("every style, alone, joined or nested, gets the escapes that Node gives it", () => {
  const byNode = (format, text) => styleText(format, text, { validateStream: false });
  const styles = Object.keys(STYLE_CODES);
  for (const outer of styles) {
    for (const inner of styles) {
      const samples = (paint) => [
        paint([outer, inner], "a"),
        paint(outer, `a${paint(inner, "b")}c${paint(inner, "d")}`),
        paint([], ""),
      ];
      assert.deepEqual(samples(styled), samples(byNode));
    }
  }
});
