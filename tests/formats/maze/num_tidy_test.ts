import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readMazes } from "../../../formats/maze/read.ts";
import { mutationsOf, seeded } from "../../support/fuzz.ts";
import { bytesOf } from "../../support/tauler.ts";

async function plain(bytes: Uint8Array) {
  const { levels } = await readMazes(bytes, { from: "num" });
  return levels.map(({ maze, diagnostics, locate }) => ({
    maze,
    lastLine: maze && locate([maze.width - 2, 1]).line,
    faults: diagnostics.map(({ line, code }) => [line, code]),
  }));
}

Deno.test("num with single spaces is read as it is with tabs, which take the general way", async () => {
  const cells = Array.from(
    { length: 24 },
    (_, at) => [at >> 1, at & 1, ...(at * 7 % 16 + 16).toString(2).slice(1)],
  );
  const files = mutationsOf(bytesOf(cells.map((cell) => `${cell.join(" ")}\n`).join("")));
  await fc.assert(
    fc.asyncProperty(files, async (bytes) => {
      const withTabs = bytes.map((byte) => byte === 0x20 ? 0x09 : byte);
      assert.deepEqual(await plain(bytes), await plain(withTabs));
    }),
    seeded(1000),
  );
});
