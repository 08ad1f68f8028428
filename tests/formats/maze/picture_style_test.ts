import assert from "node:assert/strict";
import { decode, encode } from "npm:fast-png@8.0.0";
import * as fc from "fast-check";
import { planPicture } from "../../../formats/maze/draw/plan.ts";
import { readStamped } from "../../../formats/maze/png/stamp.ts";
import { requireMaze } from "../../../formats/maze/well_formed.ts";
import { decodePicture } from "../../../formats/picture/decode_picture.ts";
import { convertMaze } from "../../../lib/maze/convert.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { mutationsOf, seeded } from "../../support/fuzz.ts";
import { assertReads, mazeOf, rowsOf } from "../../support/maze_files.ts";
import { bytesOf, ROOT, textOf } from "../../support/tauler.ts";

const side = fc.integer({ min: 19, max: 30 });
const anyGenerated = fc.record({
  seed: fc.string(),
  size: fc.record({ width: side, height: side }),
  doors: fc.boolean(),
  braid: fc.constantFrom(0, 1),
  ends: fc.constantFrom("corners", "random"),
  mask: fc.constantFrom(undefined, "heart", "star"),
}).map(generateMaze);

Deno.test("a PNG in either style reads back as the same maze, with its name", () =>
  fc.assert(
    fc.asyncProperty(
      anyGenerated,
      fc.oneof(
        fc.record({ style: fc.constantFrom("lines", "blocks") }),
        fc.record({ wallWidth: fc.integer({ min: 1, max: 12 }) }),
      ),
      fc.record({ scale: fc.integer({ min: 3, max: 10 }), solution: fc.boolean() }),
      async (maze, walls, options) => {
        const name = "Àngel's 迷";
        const { bytes } = await convertMaze({ maze, name }, { to: "png", ...walls, ...options });
        const { levels } = await assertReads(bytes, { format: "png", rows: rowsOf(maze) });
        assert.equal(levels[0].name, name);
      },
    ),
    seeded(80),
  ));

Deno.test("so does an SVG, of a maze that fills its grid", async () => {
  for (const mask of [undefined, "heart"] as const) {
    const maze = generateMaze({ seed: "1", cells: { width: 17, height: 17 }, mask, doors: true });
    for (const walls of [{ style: "lines" }, { style: "blocks" }, { wallWidth: 1.5 }] as const) {
      const { bytes } = await convertMaze({ maze }, { to: "svg", ...walls });
      await assertReads(bytes, { format: "svg", rows: rowsOf(maze) });
    }
  }
});

Deno.test("a picture with a stamp of version 1 still reads", async () => {
  const maze = generateMaze({
    seed: "1",
    cells: { width: 9, height: 9 },
    mask: "heart",
    doors: true,
  });
  const bytes = Deno.readFileSync(`${ROOT}tests/fixtures/heart-v1.png`);
  assert.deepEqual(readStamped(await decodePicture(bytes))?.maze, maze);
});

Deno.test("a picture that was mirrored and kept its stamp is read as it now looks", async () => {
  const maze = generateMaze({ seed: "1", cells: { width: 9, height: 7 }, doors: true });
  const image = decode((await convertMaze({ maze }, { to: "png", style: "lines" })).bytes);
  assert.deepEqual(readStamped(await decodePicture(encode(image)))?.maze, maze);
  const line = image.data.length / image.height;
  const data = image.data.slice();
  for (let y = 0; y < image.height; y++) {
    data.set(image.data.subarray(y * line, (y + 1) * line), data.length - (y + 1) * line);
  }
  await assertReads(encode({ ...image, data }), { format: "png", rows: rowsOf(maze).toReversed() });
});

const ROOM = mazeOf("#S###", "#...#", "#.#.#", "#...E", "#####");

Deno.test("the lines of a PNG are exactly as wide as was asked", async () => {
  for (const wallWidth of [1, 2, 5]) {
    const { bytes } = await convertMaze({ maze: ROOM }, { to: "png", scale: 10, wallWidth });
    const inked = (await decodePicture(bytes, "png")).row(55).filter((at) => at !== 0xffffffff);
    assert.deepEqual([inked.length, new Set(inked).size], [2 * wallWidth, 1]);
  }
});

Deno.test("an end in a gap of the outer wall is a door, and is drawn as an arrow", async () => {
  assert.deepEqual(planPicture(ROOM).doors, [
    { tile: [4, 3], inward: [-1, 0], isEntrance: false },
    { tile: [1, 0], inward: [0, 1], isEntrance: true },
  ]);
  const svg = textOf((await convertMaze({ maze: ROOM }, { to: "svg" })).bytes);
  assert.deepEqual(svg.match(/<\w+(?=[^>]*fill="#(009e73|d55e00)")/g), ["<path", "<path"]);
  assert.deepEqual(planPicture(mazeOf("S..", ".#.", "..E")).doors, []);
});

Deno.test("the solid wall round an outline is left out, but an obstacle is not", async () => {
  const cells = { width: 11, height: 11 };
  const maze = generateMaze({ seed: "1", cells, mask: "diamond", doors: true });
  const { isThin, doors } = planPicture(maze);
  assert.deepEqual([isThin, doors.length], [true, 2]);
  const picture = await decodePicture((await convertMaze({ maze }, { to: "png" })).bytes, "png");
  assert.equal(picture.row(0)[0], 0xffffffff);
  assert.equal(planPicture(mazeOf("#####", "#S.E#", "#.###", "#.###", "#####")).outline, null);
});

Deno.test("a note says when an even size forces blocks", async () => {
  const maze = generateMaze({ seed: "1", size: { width: 12, height: 9 } });
  const notesOf = async (to: string, style?: "lines" | "blocks") =>
    (await convertMaze({ maze }, { to, style })).notes.join();
  assert.match(await notesOf("svg"), /even side is drawn in blocks.*--cells/);
  assert.match(await notesOf("png", "lines"), /--cells/);
  assert.deepEqual([await notesOf("png"), await notesOf("svg", "blocks")], ["", ""]);
});

Deno.test("a damaged stamp is passed over, or gives a sound maze", async () => {
  const { bytes } = await convertMaze({ maze: ROOM }, { to: "png", style: "lines", scale: 4 });
  const picture = await decodePicture(bytes, "png");
  const [[keyword, text]] = picture.texts!;
  await fc.assert(
    fc.property(mutationsOf(bytesOf(text)), (stamp) => {
      const read = readStamped({ ...picture, texts: new Map([[keyword, textOf(stamp)]]) });
      if (read) requireMaze(read.maze);
    }),
    seeded(1000),
  );
});
