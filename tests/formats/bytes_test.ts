import assert from "node:assert/strict";
import { CR, holdsByte, holdsOnlyBits } from "../../formats/bytes.ts";

Deno.test("a byte is found at any place of a long text, however the text is aligned", () => {
  for (let skew = 0; skew < 32; skew++) {
    const bytes = new Uint8Array(1100 + (skew >> 2)).fill(0x8d).subarray(skew & 3);
    assert.ok(!holdsByte(bytes, CR));
    for (let at = 0; at < bytes.length; bytes[at++] = CR + 1) {
      bytes[at] = CR;
      assert.ok(holdsByte(bytes, CR));
    }
  }
});

Deno.test("a byte that is no bit is noticed at any place, however the bytes are aligned", () => {
  for (let skew = 0; skew < 64; skew++) {
    const bytes = new Uint8Array(100 + (skew >> 2)).fill(1).subarray(skew & 3);
    assert.ok(holdsOnlyBits(bytes));
    for (let at = 0; at < bytes.length; bytes[at++] = 0) {
      bytes[at] = 2;
      assert.ok(!holdsOnlyBits(bytes));
    }
  }
});
