// Mazes that were drawn by hand, in textures, or with a border that is not whole.
import assert from "node:assert/strict";
import { canvasOf } from "../../../../formats/maze/picture/canvas.ts";
import { onGrid } from "../../../../formats/maze/picture/on_grid.ts";
import { isPiece } from "../../../../formats/maze/picture/soundness.ts";
import { decodePicture } from "../../../../formats/picture/decode_picture.ts";
import { positionsAlong } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { disguised, mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";
import { BLACK, noise, Page, reads, WHITE } from "../../../support/pages.ts";

const DOORS = rowsOf(mazeFor(1, [9, 8], "doors"));

Deno.test("a wall that lies a little beside its line is still a wall", async () => {
  const x = DOORS[7].indexOf("#", 4);
  const page = new Page(580, 520);
  page.tiles(DOORS, [15, 15, 56, 4], (tile, box, column, row) => {
    const shift = column === x && row === 7 ? 12 : 0;
    if (tile === "#") page.fill(box.with(0, box[0] + shift), BLACK);
  });
  await reads(page, DOORS);
});

Deno.test("a hedge that is twice as thick as its paths is one tile thick", async () => {
  const page = new Page(9 * 45 + 30, 8 * 45 + 30);
  const leaf = (x: number, y: number) => [40, 90 + noise(x >> 1, y >> 1) / 3, 20];
  page.tiles(DOORS, [0, 0, 15, 30], (tile, box) => tile === "#" && page.fill(box, leaf));
  await reads(page, DOORS);
});

Deno.test("walls and floor of two coarse textures are told apart from afar", async () => {
  const grass = (x: number, y: number) =>
    [[170, 215, 70], [120, 170, 60], [60, 160, 100]][noise(x >> 1, y >> 1) % 3];
  const sand = (x: number, y: number) =>
    x % 5 === 0 || y % 5 === 0 ? [200, 160, 110] : [245, 210 + noise(x, y) / 16, 140];
  const page = new Page(19 * 24, 17 * 24);
  page.tiles(DOORS, [0, 0, 24], (tile, [left, top, ...size]) => {
    const shade = tile === "#" && left > 300 && noise(left, top) < 128 ? 50 : 0;
    const paint = tile === "#" ? grass : sand;
    page.fill(
      [left, top, ...size],
      (x, y) => paint(left + x, top + y).map((level) => level - shade),
    );
  });
  await reads(page, DOORS);
});

Deno.test("a large maze of lines that wraps round keeps its open border", async () => {
  const closed = rowsOf(mazeFor(3, [26, 26], "spots"));
  const rows = closed.slice(4, 47).map((row) => row.slice(4, 47));
  const page = new Page(21 * 14 + 22, 21 * 14 + 22).walls(rows, [10, 10, 12, 2]);
  const { rows: read } = await opened(page.png);
  assert.deepEqual(read, rows);
});

Deno.test("a stub that hangs below the outer wall adds no row of cells", async () => {
  const page = new Page(9 * 30 + 22, 8 * 30 + 36).walls(DOORS, [10, 10, 28, 2]);
  await reads(page.fill([130, 250, 2, 26], BLACK).fill([70, 270, 92, 6], BLACK), DOORS);
});

Deno.test("thin walls that shade from one colour into another are all wall", async () => {
  const rows = rowsOf(mazeFor(1, [16, 12], "doors"));
  const page = new Page(16 * 24 + 4, 12 * 24 + 4, [247, 247, 247]);
  const shade = (along: number) => [220 * along, 90 * (1 - along), 200 - 160 * along];
  page.tiles(rows, [0, 0, 20, 4], (tile, [left, top, ...size]) => {
    if (tile === "#") page.fill([left, top, ...size], (x, y) => shade((left + x + top + y) / 680));
  });
  await reads(page, rows);
});

Deno.test("a reading is only a piece if the walls go on past its edge", async () => {
  const canvasFor = async ({ png }: Page) => canvasOf(await decodePicture(png, "png"));
  const page = new Page(276, 330).walls(DOORS, [0, 80, 24, 6]).write(60, 60, 12);
  const captioned = await canvasFor(page);
  const [reading] = onGrid(captioned, []).readings;
  for (const x of [0, 47, 133, 200, 262]) page.fill([x, 0, 14, 80], BLACK);
  assert.equal(isPiece(captioned, reading), false);
  assert.equal(isPiece(await canvasFor(page), reading), true);
});

Deno.test("a dark page round a maze does not shut its doors", async () => {
  const page = new Page(250, 240, [48, 52, 56]).fill([20, 30, 182, 162], WHITE).write(60, 8, 9);
  await reads(page.walls(DOORS, [20, 30, 18, 2]), DOORS);
});

Deno.test("a maze that is smoothed to little more than a pixel a tile is refused", async () => {
  const maze = mazeFor(1, [60, 60], "doors");
  const png = disguised(maze, {
    ...{ style: "blocks", wall: BLACK, floor: WHITE, pitch: 2.74, line: 0, margins: [0, 0, 0, 0] },
    ...{ isMarginWhite: false, isSmoothed: true, ends: "doors", hasRoute: false },
  });
  const { rows } = await opened(png);
  assert.deepEqual(rows ?? rowsOf(maze), rowsOf(maze));
});

Deno.test("a route that runs beside the middle of its cells is no stray wall", async () => {
  const maze = mazeFor(2, [12, 12], "doors");
  const rows = rowsOf(maze);
  const page = new Page(400, 400);
  const route = [maze.start!, ...positionsAlong(maze.start!, solveMaze(maze as never)!.path)];
  route.slice(1).forEach((to, step) => {
    const [[left, right], [top, bottom]] = [0, 1]
      .map((axis) => [route[step][axis], to[axis]].map((at) => 23 + 15 * at).sort((a, b) => a - b));
    page.fill([left, top, right - left + 2, bottom - top + 2], [0, 0, 170]);
  });
  page.walls(rows, [15, 15, 28, 2]);
  const shrunk = (x: number, y: number) => {
    const parts = [...Array(25).keys()]
      .map((at) => page.colourAt(5 * x + at % 5 >> 2, 5 * y + at / 5 >> 2));
    return [0, 1, 2].map((level) => parts.reduce((sum, part) => sum + part[level], 0) / 25);
  };
  await reads(new Page(320, 320).fill([0, 0, 320, 320], shrunk), rows);
});
