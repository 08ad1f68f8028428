import assert from "node:assert/strict";
import * as fc from "fast-check";
import { writeLaberintos } from "../../../formats/maze/laberintos.ts";
import type { MazeFile } from "../../../formats/maze/maze.ts";
import { readMazes } from "../../../formats/maze/read.ts";
import { readPack, streamMazes } from "../../../formats/maze/stream.ts";
import { mutationsOf, savedForms, seeded } from "../../support/fuzz.ts";
import { BENT_MAZE, playableMazes, SMALL_MAZE } from "../../support/small_mazes.ts";
import { bytesOf, textOf } from "../../support/tauler.ts";

const WIDE_MAZE = "14 3\n##############\n#ZZZPZZ#ZZ@Z@#\n##############\n";

/** All that some parts say, with the places of their headers and ends. */
function plain(parts: MazeFile[]) {
  return {
    formats: [...new Set(parts.map(({ format }) => format))],
    diagnostics: parts.flatMap(({ diagnostics }) => diagnostics),
    levels: parts.flatMap(({ levels }) => levels).map(({ locate, ...level }) => {
      const { start, goals = [] } = level.maze ?? {};
      return {
        ...level,
        places: [undefined, start ?? undefined, ...goals].map((at) => locate(at)),
      };
    }),
  };
}

function* cut(bytes: Uint8Array, size: number) {
  for (let at = 0; at < bytes.length; at += size) yield bytes.subarray(at, at + size);
}

async function assertReadAlike(bytes: Uint8Array, size: number) {
  const whole = await readMazes(bytes);
  if (whole.format !== "laberintos" && whole.format !== "save") return;
  assert.deepEqual(plain(await Array.fromAsync(readPack(cut(bytes, size), {}))), plain([whole]));
}

const chunkSizes = fc.oneof(fc.integer({ min: 1, max: 60 }), fc.constant(10_000));

Deno.test("a tidy pack is read in parts as it is read whole", async () => {
  const levels = fc.array(fc.tuple(playableMazes, fc.nat(2)), { minLength: 1, maxLength: 6 });
  await fc.assert(
    fc.asyncProperty(levels, chunkSizes, (levels, size) => {
      const texts = levels.map(([maze, gap]) => textOf(writeLaberintos(maze)) + "\n".repeat(gap));
      return assertReadAlike(bytesOf(texts.join("")), size);
    }),
    seeded(),
  );
});

Deno.test("so is a damaged pack, one with titles, and a saved game", async () => {
  const originals = [
    SMALL_MAZE + WIDE_MAZE + BENT_MAZE + WIDE_MAZE,
    `First\n${SMALL_MAZE}\nnote\nSecond\n\n${WIDE_MAZE}${
      BENT_MAZE.replaceAll("Z", " ")
    }${WIDE_MAZE}`,
    `${WIDE_MAZE}12\n{"version":1}\n${SMALL_MAZE}`,
    `#####\n#PZ@#\n${WIDE_MAZE}12\n`,
  ];
  const files = mutationsOf(...originals.map(bytesOf));
  await fc.assert(fc.asyncProperty(files, chunkSizes, assertReadAlike), seeded(1500));
});

Deno.test("a long pack comes in several parts, however it was saved", async () => {
  for (const [form, bytes] of savedForms(WIDE_MAZE.repeat(1400))) {
    const parts = await Array.fromAsync(streamMazes([bytes]));
    assert.ok(parts.length > 1, form);
    const levels = parts.flatMap(({ levels }) => levels);
    const whole = (await readMazes(bytes)).levels;
    assert.equal(levels.length, 1400, form);
    assert.deepEqual(levels.at(-1)!.maze, whole.at(-1)!.maze, form);
    assert.deepEqual(levels.at(-1)!.locate([4, 1]), whole.at(-1)!.locate([4, 1]), form);
  }
});

Deno.test("a short file, an empty one and one of another format are one part each", async () => {
  const grid = `${"#".repeat(300)}\n#S${".".repeat(296)}E#\n${`${"#".repeat(300)}\n`.repeat(250)}`;
  for (const text of [SMALL_MAZE, "", grid]) {
    const parts = await Array.fromAsync(streamMazes(cut(bytesOf(text), 5000), { file: "m" }));
    assert.equal(parts.length, 1);
    assert.deepEqual(plain(parts), plain([await readMazes(bytesOf(text), { file: "m" })]));
  }
});

Deno.test("a reader that stops early reads no further, and closes its source", async () => {
  let [given, isClosed] = [0, false];
  function* endless() {
    try {
      for (;; given++) yield bytesOf(WIDE_MAZE.repeat(500));
    } finally {
      isClosed = true;
    }
  }
  for await (const _ of streamMazes(endless())) break;
  assert.ok(given < 5 && isClosed);
});
