import assert from "node:assert/strict";
import * as fc from "fast-check";
import type { Mask } from "../../../../formats/maze/mask.ts";
import type { Maze } from "../../../../formats/maze/maze.ts";
import { readMazes } from "../../../../formats/maze/read.ts";
import { readMask } from "../../../../formats/maze/read_mask.ts";
import { writeMaze } from "../../../../formats/maze/write.ts";
import { convertMaze } from "../../../../lib/maze/convert.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { generateMazes } from "../../../../lib/maze/generate_series.ts";
import { MAZE_ALGORITHMS, NEED_WHOLE_ROWS } from "../../../../lib/maze/generators/names.ts";
import { measureMaze } from "../../../../lib/maze/measure.ts";
import { MASK_NAMES, MAZE_ENDS } from "../../../../lib/maze/setting/choices.ts";
import { fitMask } from "../../../../lib/maze/setting/fit_mask.ts";
import { silhouetteOf } from "../../../../lib/maze/setting/figures.ts";
import { seeded } from "../../../support/fuzz.ts";
import { bytesOf } from "../../../support/tauler.ts";

const ABLE = MAZE_ALGORITHMS.filter((name) => !NEED_WHOLE_ROWS.includes(name));

const rowsOf = ({ width, height }: Mask | Maze, isIn: (x: number, y: number) => boolean) =>
  Array.from(
    { length: height },
    (_, y) => Array.from({ length: width }, (_, x) => isIn(x, y) ? "#" : ".").join(""),
  );

const drawn = (mask: Mask) => rowsOf(mask, (x, y) => mask.inside[y * mask.width + x] === 1);

/** The cells that were carved. */
function outlineOf(maze: Maze): string[] {
  const cells = { ...maze, width: (maze.width - 1) >> 1, height: (maze.height - 1) >> 1 };
  return rowsOf(cells, (x, y) => maze.tiles[(2 * y + 1) * maze.width + 2 * x + 1] === 0);
}

const anyMask = fc.tuple(fc.integer({ min: 2, max: 12 }), fc.integer({ min: 2, max: 12 }))
  .chain(([width, height]) =>
    fc.array(fc.constantFrom(1, 1, 1, 0), { minLength: width * height, maxLength: width * height })
      .map((points) => ({ width, height, inside: Uint8Array.from(points) }))
  );

const anyCarving = fc.record({
  seed: fc.string(),
  algorithm: fc.constantFrom(...ABLE),
  ends: fc.constantFrom(...MAZE_ENDS),
  doors: fc.boolean(),
  braid: fc.constantFrom(0, 0, 1),
});

Deno.test("a maze fills the largest part of any mask, and nothing else", async () => {
  const property = fc.property(anyMask, anyCarving, (mask, carving) => {
    const cells = { width: mask.width, height: mask.height };
    const largest = fitMask(silhouetteOf(mask), cells);
    fc.pre(largest.cellCount >= 4);
    const maze = generateMaze({ ...carving, mask, cells });
    assert.deepEqual(outlineOf(maze), drawn(largest));
    const { floor, reachable, loops, moves } = measureMaze(maze);
    assert.equal(reachable, floor);
    assert.ok(moves! > 0);
    if (carving.braid === 0) assert.equal(loops, 0);
  });
  await fc.assert(property, seeded(1000));
});

Deno.test("each built-in outline is symmetrical and has the size asked", () => {
  for (const mask of MASK_NAMES) {
    for (const size of [undefined, { width: 31, height: 41 }, { width: 40, height: 30 }]) {
      const maze = generateMaze({ seed: "1", mask, size, doors: true });
      if (size) assert.deepEqual({ width: maze.width, height: maze.height }, size);
      const rows = outlineOf(maze);
      assert.deepEqual(rows.map((row) => [...row].reverse().join("")), rows);
      assert.equal(rows.at(-1)![0], ".");
    }
  }
});

Deno.test("of separate parts the largest is kept, with a warning", async () => {
  const mask = await readMask(bytesOf("##.###\n##.###\n"), { file: "two.txt" });
  const [{ maze, warnings }] = generateMazes({ seed: "1", mask, cells: { width: 6, height: 2 } });
  assert.deepEqual(outlineOf(maze), ["...###", "...###"]);
  assert.deepEqual(warnings, ["two.txt has 2 separate parts, and only the largest is kept"]);
});

Deno.test("an algorithm that needs whole rows is refused, with those that work", () => {
  for (const algorithm of NEED_WHOLE_ROWS) {
    assert.throws(() => generateMaze({ seed: "1", mask: "circle", algorithm }), {
      fault: "usage",
      message: `${algorithm} needs whole rows, so it cannot carve inside a mask`,
      mend: `these can: ${ABLE.join(", ")}`,
    });
  }
});

Deno.test("a text drawing is read as people draw it", async () => {
  for (const text of [".#.\n###\n", " X\r\nXXX", "\n010\n111\n\n", "\ufeff █\n███\n"]) {
    assert.deepEqual(drawn(await readMask(bytesOf(text))), [".#.", "###"]);
  }
});

Deno.test("the dark of a picture is inside", async () => {
  const tiles = Uint8Array.of(0, 1, 0, 1, 1, 1);
  const maze = { width: 3, height: 2, tiles, start: null, goals: [] };
  const { bytes } = await writeMaze({ maze }, { to: "png", scale: 1 });
  assert.deepEqual(drawn(await readMask(bytes)), [".#.", "###"]);
});

Deno.test("what is no outline is refused", async () => {
  const refusals = [["", /nothing inside/], ["...\n", /nothing inside/], ["<svg>", /neither/]];
  for (const [text, message] of refusals as [string, RegExp][]) {
    await assert.rejects(readMask(bytesOf(text)), { fault: "input", message });
  }
  const cells = { width: 2, height: 2 };
  const mask = await readMask(bytesOf("#.\n##\n"));
  assert.throws(() => generateMaze({ seed: "1", mask, cells }), /holds only 3 cells/);
});

Deno.test("an outline converts to thin walls, with the same route from cell to cell", async () => {
  for (const to of ["micromouse", "hex"]) {
    for (let index = 1; index <= 12; index++) {
      const maze = generateMaze({ seed: "1", index, mask: "star", doors: true, ends: "random" });
      const { bytes, warnings } = await convertMaze({ maze }, { to });
      assert.match(warnings[0], /each becomes a cell with four walls/);
      const { levels: [level] } = await readMazes(bytes);
      assert.equal(measureMaze(level.maze!).moves, measureMaze(maze).moves! - 2);
    }
  }
});
