// Plots, whose keys, grid lines and routes could each pass for a part of the maze.
import assert from "node:assert/strict";
import { positionsAlong } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";
import {
  BLACK,
  BLUE,
  GREEN,
  middle,
  noise,
  OBSTACLES,
  Page,
  reads,
  RED,
  WHITE,
} from "../../../support/pages.ts";

const PALE = [205, 205, 205];
const MAZE = mazeFor(2, [7, 6], "spots");
const ROWS = rowsOf(MAZE);
const ROUTE = [MAZE.start!, ...positionsAlong(MAZE.start!, solveMaze(MAZE as never)!.path)];

const withSpots = (page: Page, rows: string[], place: number[]) =>
  page.tiles(
    rows,
    place,
    (tile, box) => /[SE]/.test(tile) && page.fill(middle(box, 12), tile === "S" ? GREEN : RED),
  );

const plotOf = (rows: string[], place: number[]) =>
  withSpots(new Page(640, 480).write(100, 4, 12).walls(rows, place), rows, place);

/** Draws a key on a white ground, which lets a share of the page show through. */
function withKey(page: Page, [left, top]: number[], shown: number) {
  page.fill(
    [left, top, 84, 48],
    (x, y) => page.colourAt(left + x, top + y).map((level) => 255 - shown * (255 - level)),
  );
  [GREEN, RED].forEach((colour, line) => {
    page.fill([left + 14, top + 9 + 20 * line, 10, 10], colour);
    for (let x = 42; x < 76; x += 4) page.fill([left + x, top + 9 + 20 * line, 1, 10], BLACK);
  });
  return page;
}

Deno.test("the marks in a plot's key are not its ends", async () => {
  await reads(withKey(plotOf(ROWS, [20, 30, 32]), [502, 60], 0), ROWS);
});

Deno.test("large blocks are read through a key that lies over them, with a warning", async () => {
  const { levels } = await reads(withKey(plotOf(ROWS, [20, 30, 32]), [405, 38], 0.2), ROWS);
  assert.match(levels[0].warnings!.join(), /tiles under it may be misread/);
});

Deno.test("a key that may hide walls is refused", async () => {
  const opaque = withKey(plotOf(ROWS, [20, 30, 32]), [405, 38], 0);
  const overLines = withKey(plotOf(ROWS, [20, 30, 60, 3]), [370, 38], 0.2);
  for (const page of [opaque, overLines]) {
    assert.match((await opened(page.png)).diagnostics[0].message, /the key of this plot/);
  }
});

Deno.test("grid lines through the middles of tiles do not halve them", async () => {
  const place = [100, 60, 40];
  const page = plotOf(OBSTACLES, place).frame([100, 60, 400, 320], 1);
  for (let x = 120; x < 500; x += 40) page.fill([x, 60, 1, 320], [176, 176, 176]);
  for (let y = 80; y < 380; y += 40) page.fill([100, y, 400, 1], [176, 176, 176]);
  await reads(withSpots(page, OBSTACLES, place), OBSTACLES);
});

Deno.test("the red dots of a route are no goals", async () => {
  const page = new Page(240, 210).walls(ROWS, [4, 4, 30, 2]);
  page.tiles(ROWS, [4, 4, 30, 2], (tile, box, x, y) => {
    const isDot = x % 2 && y % 2 && ROUTE.some((step) => `${step}` === `${x},${y}`);
    if (isDot) page.fill(middle(box, 10), tile === "S" ? GREEN : RED);
  });
  await reads(page, ROWS);
});

Deno.test("a route shows its ends at a pixel a tile, and where it covers most of the floor", async () => {
  const small = new Page(15, 13).walls(ROWS, [0, 0, 1]);
  for (const [x, y] of ROUTE) small.fill([x, y, 1, 1], BLUE);
  await reads(small, ROWS);
  const winding = ["#######", "#S....#", "#####.#", "#.....#", "#.#####", "#....E#", "#######"];
  const page = new Page(210, 210).walls(winding, [0, 0, 30]);
  page.tiles(winding, [0, 0, 30], (tile, box) => tile !== "#" && page.fill(middle(box, 8), BLUE));
  await reads(page, winding);
});

Deno.test("bright obstacles are wall where a route is drawn on the dark ground", async () => {
  const rows = ["S.......", ".#..#.#.", "...#....", "#....##.", "..#.....", ".#..#.#E"];
  const page = new Page(400, 320).write(100, 4, 12).fill([40, 40, 320, 240], [68, 1, 84]);
  page.tiles(rows, [40, 40, 40], (tile, box) => tile === "#" && page.fill(box, [253, 231, 37]));
  await reads(page.fill([60, 59, 281, 3], GREEN).fill([339, 59, 3, 201], GREEN), rows);
});

Deno.test("a few obstacles are no cropped wall with two gaps", async () => {
  const rows = [".###.", "....#", "##...", "#.#.#", "#...."];
  const page = new Page(100, 100, WHITE).walls(rows, [0, 0, 20]);
  assert.equal((await opened(page.png)).levels[0].maze!.start, null);
});

Deno.test("a red title above a map with no outer wall is no goal", async () => {
  const page = plotOf(OBSTACLES, [100, 60, 40]).frame([100, 60, 400, 320], 1);
  await reads(page.fill([230, 36, 16, 12], RED), OBSTACLES);
});

Deno.test("the pale fringe of a spot is no further spot", async () => {
  const place = [2, 2, 4, 1];
  const page = new Page(40, 48).write(0, 38, 4).walls(ROWS, place);
  page.tiles(ROWS, place, (tile, box, x, y) => {
    if (/[SE]/.test(tile)) page.fill(box, RED);
    if (tile === "." && Math.hypot(x - 1, y - 1) === 1) page.fill(box, [255, 170, 170]);
  });
  await reads(page, ROWS);
});

Deno.test("a maze whose only loop runs through a spot is refused, since the spot may hide a wall", async () => {
  const rows = rowsOf(mazeFor(0, [7, 6], "spots"));
  const leaking = rows.with(1, "#S." + rows[1].slice(3)).with(2, "#." + rows[2].slice(2));
  await reads(plotOf(rows, [20, 30, 30, 2]), rows);
  const { diagnostics } = await opened(plotOf(leaking, [20, 30, 30, 2]).png);
  assert.match(diagnostics[0].message, /may hide some of its walls/);
});

Deno.test("spots are found on a route that fills their tiles", async () => {
  const rows = ROWS.with(1, ROWS[1].replace("S", ".")).map((row, y) =>
    y === ROUTE[6][1] ? [...row].with(ROUTE[6][0], "S").join("") : row
  );
  const page = new Page(450, 390).walls(rows, [0, 0, 30]);
  for (const [x, y] of ROUTE.slice(6)) page.fill([30 * x, 30 * y, 30, 30], [255, 230, 0]);
  await reads(withSpots(page, rows, [0, 0, 30]), rows);
});

Deno.test("the floor that a wide route leaves bare is no mark", async () => {
  const rows = ["S##.#", "+++++", "#...+", ".#..+", "..##E"];
  const page = new Page(480, 500).write(100, 4, 12).frame([10, 30, 460, 460], 1);
  page.tiles(
    rows,
    [10, 30, 92],
    (tile, box) => tile !== "." && page.fill(box, tile === "#" ? BLACK : BLUE),
  );
  await reads(page, rows.map((row) => row.replaceAll("+", ".")));
});

Deno.test("a plot's white margin is not its only wall", async () => {
  const place = [48, 48, 24];
  const page = new Page(336, 288).write(60, 4, 12).fill([48, 48, 240, 192], [68, 1, 84]);
  page.tiles(OBSTACLES, place, (tile, box) => tile === "#" && page.fill(box, [253, 231, 37]));
  await reads(withSpots(page, OBSTACLES, place), OBSTACLES);
});

/** A plot of a matrix in two colours, with its axes and a title. */
function matrixPlot(rows: string[], [wall, floor] = [BLACK, WHITE]) {
  const frame = [80, 60, 40 * rows[0].length, 40 * rows.length];
  const page = new Page(640, 480).write(100, 30, 12).frame(frame, 1).fill(frame, floor);
  return page.tiles(rows, [80, 60, 40], (tile, box) => tile === "#" && page.fill(box, wall));
}

Deno.test("a few dark tiles in a plot are obstacles, and no corridor", async () => {
  const rows = ["........", ".#####..", "...#....", "...#....", "...###..", "........"];
  for (const wall of [BLACK, [8, 48, 107]]) await reads(matrixPlot(rows, [wall, WHITE]), rows);
});

Deno.test("a plot keeps a row that has no obstacle", async () => {
  const rows = ["S#....#.", ".#.##.#.", "...#..#.", "####.##.", ".....#..", ".#.....E"];
  await reads(withSpots(matrixPlot(rows), rows, [80, 60, 40]), rows);
});

Deno.test("the colour that both spots are drawn on is floor", async () => {
  const rows = ["S....", "####.", "...#.", ".#...", ".###E"];
  await reads(withSpots(matrixPlot(rows, [WHITE, BLACK]), rows, [80, 60, 40]), rows);
});

Deno.test("a route that touches two opposite sides of a map shows its ends", async () => {
  const rows = ["S#+++", "+#+#+", "+++#+", "##.#+", "...#E"];
  const page = matrixPlot(rows);
  page.tiles(
    rows,
    [80, 60, 40],
    (tile, box) => /[SE+]/.test(tile) && page.fill(middle(box, 10), BLUE),
  );
  await reads(page, rows.map((row) => row.replaceAll("+", ".")));
});

Deno.test("bold walls over a pale grid are not lost", async () => {
  const page = new Page(290, 260, BLACK).fill([30, 30, 214, 184], WHITE);
  for (let at = 31; at < 244; at += 30) page.fill([at, 30, 1, 184], [198, 198, 198]);
  for (let at = 31; at < 214; at += 30) page.fill([30, at, 214, 1], [198, 198, 198]);
  page.tiles(ROWS, [30, 30, 26, 4], (tile, box) => tile === "#" && page.fill(box, [140, 40, 200]));
  const { rows } = await opened(withSpots(page, ROWS, [30, 30, 26, 4]).write(40, 240, 9).png);
  assert.deepEqual(rows ?? ROWS, ROWS);
});

Deno.test("an outer wall that the axes have clipped to a sliver is still there", async () => {
  const page = plotOf(ROWS, [20, 30, 39, 1]);
  await reads(page.fill([300, 30, 1, 241], PALE).fill([20, 270, 281, 1], PALE), ROWS);
});

Deno.test("a title close above the maze is no row of cells", async () => {
  const page = withSpots(new Page(240, 240).walls(ROWS, [20, 50, 23, 2]), ROWS, [20, 50, 23, 2]);
  await reads(
    page.write(60, 34, 10).fill([70, 25, 75, 2], BLACK).fill([95, 25, 2, 25], BLACK),
    ROWS,
  );
});

Deno.test("thin walls are found beside a margin that is darker than they are", async () => {
  const page = new Page(230, 200, [33, 33, 33]).fill([18, 18, 178, 153], [99, 99, 99]);
  page.tiles(ROWS, [18, 18, 22, 3], (tile, box) => tile === "#" && page.fill(box, [57, 57, 57]));
  await reads(withSpots(page, ROWS, [18, 18, 22, 3]), ROWS);
});

Deno.test("a large maze is read at between one and two pixels a tile, inside smoothed axes", async () => {
  const rows = rowsOf(mazeFor(1, [140, 130], "doors"));
  const [across, down] = [rows[0].length, rows.length].map((tiles) => Math.floor(1.54 * tiles));
  const page = new Page(across + 60, down + 60).fill([28, 28, across + 4, down + 4], PALE)
    .frame([30, 30, across, down], 1)
    .fill([30, 30, across, down], (x, y) => {
      const [column, row] = [x * rows[0].length / across, y * rows.length / down].map(Math.floor);
      return rows[row][column] === "#" ? BLACK : WHITE;
    });
  await reads(page, rows);
});

Deno.test("a narrow white margin round a plot in two other colours is not floor", async () => {
  const isFloor = (x: number, y: number) =>
    x === 1 && y === 0 || x === 18 && y === 19 || x % 19 > 0 && y % 19 > 0 && noise(x, y) < 90;
  const places = [...Array(20).keys()];
  const rows = places.map((y) => places.map((x) => isFloor(x, y) ? "." : "#").join(""));
  const page = new Page(640, 500).write(560, 20, 7).write(0, 100, 1);
  page.tiles(
    rows,
    [40, 17, 23],
    (tile, box) => page.fill(box, tile === "#" ? [188, 55, 84] : [252, 254, 164]),
  );
  assert.match((await opened(page.png)).notes, /20x20 tiles.*the gaps in the border/);
});
