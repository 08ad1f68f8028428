import assert from "node:assert/strict";
import * as fc from "fast-check";
import { GifWriter } from "npm:omggif@1.0.10";
import { decodePicture } from "../../../../formats/picture/decode_picture.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { mutationsOf, seeded } from "../../../support/fuzz.ts";
import { assertReads, opened, rowsOf } from "../../../support/maze_files.ts";

const MAZE = mazeFor(1, [7, 6], "doors");
const ROWS = rowsOf(MAZE);
const SCALE = 4;
const [WHITE, BLACK, BLUE, CLEAR] = [0, 1, 2, 3];
const [WIPED, UNDONE] = [2, 3];

/** Each frame gives the colour of each tile, and covers the rows from `top` down. */
function gifOf(
  ...frames: { colourAt(x: number, y: number): number; top?: number; disposal?: number }[]
) {
  const [width, height] = [SCALE * MAZE.width, SCALE * MAZE.height];
  const bytes = new Uint8Array(2 ** 14);
  const writer = new GifWriter(bytes, width, height, { palette: [0xffffff, 0, 0x2040ff, 0] });
  for (const { colourAt, top = 0, disposal = 1 } of frames) {
    const down = height - SCALE * top;
    const pixels = Array.from(
      { length: width * down },
      (_, at) => colourAt(at % width / SCALE | 0, top + (at / width / SCALE | 0)),
    );
    writer.addFrame(0, SCALE * top, width, down, pixels, { transparent: CLEAR, disposal });
  }
  return bytes.slice(0, writer.end());
}

const finished = (x: number, y: number) => ROWS[y][x] === "#" ? BLACK : WHITE;
const outerWall = (x: number, y: number) =>
  x % (MAZE.width - 1) === 0 || y % (MAZE.height - 1) === 0 ? finished(x, y) : WHITE;
const wallsOnly = (x: number, y: number) => finished(x, y) === BLACK ? BLACK : CLEAR;
const MAKING = gifOf(
  { colourAt: outerWall },
  { colourAt: wallsOnly, top: 6 },
  { colourAt: (x, y) => y < 6 ? wallsOnly(x, y) : CLEAR },
);

Deno.test("an animation that makes a maze is read from its last frame", async () => {
  for (const gif of [MAKING, gifOf({ colourAt: () => BLACK }, { colourAt: finished })]) {
    const { notes } = await assertReads(gif, { format: "gif", rows: ROWS });
    assert.match(notes, /the last of \d frames is read/);
  }
});

Deno.test("an animation that begins with its maze is read from its first frame", async () => {
  const gif = gifOf({ colourAt: finished }, { colourAt: (x) => x % 3 ? BLUE : CLEAR });
  const { notes } = await assertReads(gif, { format: "gif", rows: ROWS });
  assert.match(notes, /the first of 2 frames is read/);
});

Deno.test("a frame that asks to be wiped or taken back leaves nothing behind", async () => {
  const gif = gifOf(
    { colourAt: () => BLACK },
    { colourAt: () => BLUE, disposal: WIPED },
    { colourAt: () => BLUE, disposal: UNDONE },
    { colourAt: wallsOnly, disposal: WIPED },
  );
  await assertReads(gif, { format: "gif", rows: ROWS });
});

Deno.test("the route is drawn over the frame that was read", async () => {
  const [level] = (await opened(MAKING)).levels;
  const picture = await decodePicture(await level.drawOver!(level.maze!, []));
  const scale = picture.width / MAZE.width;
  const middle = picture.row(Math.floor(2.5 * scale))[Math.floor(2.5 * scale)];
  assert.equal(middle & 0xffffff, 0, "an inner post is black in the last frame alone");
});

Deno.test("an animation of too many frames is not played, however small they are", async () => {
  const bytes = new Uint8Array(2 ** 22);
  const writer = new GifWriter(bytes, 1, 1, { palette: [0xffffff, 0] });
  for (let frame = 0; frame < 2 ** 17; frame++) writer.addFrame(0, 0, 1, 1, [BLACK]);
  assert.equal((await decodePicture(bytes.slice(0, writer.end()))).lastFrame, undefined);
});

Deno.test("a damaged animation gives a maze or a diagnostic, and never throws", async () => {
  await fc.assert(
    fc.asyncProperty(mutationsOf(MAKING), async (bytes) => {
      const { rows, problems } = await opened(bytes);
      assert.ok(rows || problems.length > 0);
    }),
    seeded(100),
  );
});
