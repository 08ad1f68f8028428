import assert from "node:assert/strict";
import { crc32 } from "node:zlib";
import { MAX_ENDS, MAX_LINE_BYTES, MAX_RECORD_BYTES, MAX_SPAN } from "../../formats/limits.ts";
import * as formats from "../../formats/mod.ts";
import { streamBlocks } from "../../formats/text.ts";
import { generateMaze, validateMazes, validateMinefields } from "../../lib/mod.ts";
import { bytesOf, textOf } from "../support/tauler.ts";

const codes = (diagnostics: readonly formats.Diagnostic[]) => diagnostics.map(({ code }) => code);
const mazeCodes = async (bytes: Uint8Array) => codes(validateMazes(await formats.readMazes(bytes)));

Deno.test("a line past the limit is refused by every reader of whole files", async () => {
  const line = new Uint8Array(MAX_LINE_BYTES + 1).fill(0x23);
  assert.deepEqual(await mazeCodes(line), ["too-large"]);
  assert.deepEqual(codes(formats.readMinefields(line).diagnostics), ["too-large"]);
  assert.deepEqual(codes(formats.readScenarios(line).diagnostics), ["too-large"]);
  assert.throws(() => formats.readMazeSave(line), /past the limit of 64 MiB/);
  assert.throws(() => formats.readMinesSave(line), /far larger/);
});

Deno.test("a stream keeps only the start of a line that is too long, and the lines after it", async () => {
  const spaces = new Uint8Array(1 << 16).fill(0x20);
  const chunks = [bytesOf("1 2"), ...Array(200).fill(spaces), bytesOf("\n3 4\n")];
  const [long, next] = (await Array.fromAsync(streamBlocks(chunks), textOf)).join("").split("\n");
  assert.ok(long.trimEnd().length > MAX_RECORD_BYTES && long.length < 2 * MAX_RECORD_BYTES);
  assert.equal(next, "3 4");
  await assert.rejects(Array.fromAsync(formats.readRuns(chunks)), /not a file of runs/);
});

Deno.test("more ends than the limit are one error", async () => {
  const many = (letter: string) => letter.repeat(MAX_ENDS + 1);
  for (
    const text of [
      `${MAX_ENDS + 2} 1\nP${many("@")}`,
      `${MAX_ENDS + 2} 1\n@${many("P")}`,
      `..S${many("E")}\n###${many("#")}\n`,
    ]
  ) {
    assert.deepEqual(
      codes(
        validateMazes(
          await formats.readMazes(bytesOf(text), text[0] === "#" ? { from: "grid" } : {}),
        ),
      ),
      ["too-large"],
    );
  }
  assert.equal(
    validateMinefields(formats.readMinefields(bytesOf(`E${many("S")}`)))[0].code,
    "too-large",
  );
});

Deno.test("a grid or a matrix with more rows than the limit is refused", async () => {
  for (const row of ["#.#\n", "1,0,1\n"]) {
    assert.deepEqual(await mazeCodes(bytesOf(row.repeat(MAX_SPAN + 1))), ["too-large"]);
  }
});

Deno.test("a picture with a side past the limit is refused from its header", async () => {
  const { bytes } = await formats.writeMaze({ maze: generateMaze({ seed: "1" }) }, { to: "png" });
  const view = new DataView(bytes.buffer, bytes.byteOffset);
  for (const [width, height] of [[2 ** 27, 1], [1, 2 ** 22]]) {
    view.setUint32(16, width);
    view.setUint32(20, height);
    view.setUint32(29, crc32(bytes.subarray(12, 29)));
    assert.deepEqual(await mazeCodes(bytes), ["too-large"]);
  }
});

Deno.test("a maze with too many pieces of wall is not drawn", async () => {
  const side = 5801;
  const tiles = new Uint8Array(side * side);
  for (let at = 1; at < tiles.length; at += 2) tiles[at] = 1;
  const maze = { width: side, height: side, tiles, start: null, goals: [] };
  await assert.rejects(formats.writeMaze({ maze }, { to: "svg" }), /pieces of wall/);
});
