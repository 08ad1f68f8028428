// Spots and routes that a program has painted on a plain maze change neither its walls nor its ends.
import assert from "node:assert/strict";
import { positionsAlong } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";
import { BLUE, GREEN, middle, noise, Page, reads, RED } from "../../../support/pages.ts";

const PLACE = [10, 10, 22, 4];
const PALE_BLUE = [150, 200, 255];

/** The rows of a maze, its picture with a route that fills its tiles, and that route. */
function solved(ends: "doors" | "spots", colour: number[]) {
  const maze = mazeFor(2, [7, 6], ends);
  const route = [maze.start!, ...positionsAlong(maze.start!, solveMaze(maze as never)!.path)];
  const rows = rowsOf(maze);
  const page = new Page(206, 180).walls(rows, PLACE);
  page.tiles(
    rows,
    PLACE,
    (_, box, x, y) =>
      route.some((tile) => tile[0] === x && tile[1] === y) && page.fill(box, colour),
  );
  return { rows, page, route };
}

const withSpots = (page: Page, rows: string[], spotIn: (box: number[]) => number[]) =>
  page.tiles(
    rows,
    PLACE,
    (tile, box) => /[SE]/.test(tile) && page.fill(spotIn(box), tile === "S" ? GREEN : RED),
  );

const withGoals = (rows: string[], goals: readonly (readonly number[])[]) =>
  goals.reduce((all, [x, y]) => all.with(y, [...all[y]].with(x, "E").join("")), rows);

Deno.test("spots in the doors do not shut them when a route runs between them", async () => {
  for (const colour of [PALE_BLUE, BLUE]) {
    const { rows, page } = solved("doors", colour);
    await reads(withSpots(page, rows, (box) => box), rows);
  }
});

Deno.test("a route between two goals that are neighbours is no wall", async () => {
  const { rows, page, route } = solved("spots", PALE_BLUE);
  const marked = withGoals(rows, [route[4], route[6]]);
  await reads(withSpots(page, marked, (box) => box), marked);
});

Deno.test("a small goal is found on a route, though another goal lies off it", async () => {
  const { rows, page, route } = solved("spots", PALE_BLUE);
  const aside = [1, 3, 5, 7, 9, 11].map((y) => [13, y])
    .find((cell) => !route.some((tile) => tile.join() === cell.join()))!;
  const marked = withGoals(rows, [aside]);
  await reads(withSpots(page, marked, (box) => middle(box, 10)), marked);
});

Deno.test("a spot may be one pixel, or spill a pixel out of its cell", async () => {
  const rows = [
    "###########",
    "#S#.......#",
    "#.#.#.###.#",
    "#..E.E..#.#",
    "#.#.#.###.#",
    "#.#E.E....#",
    "#.#######.#",
    "#...#.....#",
    "###########",
  ];
  const spilt = ([left, top, across, down]: number[]) => [left + 1, top + 1, across, down];
  for (const spotIn of [(box: number[]) => middle(box, 1), spilt]) {
    const page = withSpots(new Page(154, 128), rows, spotIn);
    await reads(page.walls(rows, PLACE), rows);
  }
});

Deno.test("a speck in a door leaves the two doors as the ends", async () => {
  const rows = rowsOf(mazeFor(2, [7, 6], "doors"));
  const page = new Page(206, 180).walls(rows, PLACE);
  await reads(page.fill([25, 11, 1, 1], GREEN).fill([180, 164, 1, 1], RED), rows);
});

Deno.test("goals in a row are no dotted route if another goal stands alone", async () => {
  const rows = withGoals(rowsOf(mazeFor(2, [7, 6], "spots")), [3, 5, 7, 9, 11].map((x) => [x, 5]));
  await reads(withSpots(new Page(206, 180).walls(rows, PLACE), rows, (box) => box), rows);
});

/** A maze whose start lies under a square spot that is three tiles wide. */
function underSpot(rows: string[], place: number[]) {
  const [, , cell, line = cell] = place;
  const page = new Page(200, 200).walls(rows, place);
  page.tiles(rows, place, (tile, box) => tile === "E" && page.fill(box, RED));
  return page.fill([place[0], place[1], cell + 2 * line, cell + 2 * line], GREEN).png;
}

Deno.test("a spot that hides walls is refused, unless they cannot change the route", async () => {
  const rest = ["#.#.#.###", "#.#.#...#", "#.#.###.#", "#.#...#.#", "#.#####.#", "#......E#"];
  const twoWays = ["#########", "#S#.....#", ...rest, "#########"];
  const oneWay = twoWays.with(1, "#S......#").with(2, "#.###.###").with(7, "#.....#E#");
  for (const place of [[20, 20, 10], [20, 20, 20, 4]]) {
    const { diagnostics } = await opened(underSpot(twoWays, place));
    assert.match(diagnostics[0].message, /hides walls that could change the route/);
    assert.ok((await opened(underSpot(twoWays, place), { from: "png" })).rows);
    const [{ maze }] = (await opened(underSpot(oneWay, place))).levels;
    assert.equal(solveMaze(maze as never)!.moves, 12);
  }
});

/** Paints a square for each cell of the shortest route. Its box is measured from the cell. */
function withSquares(page: Page, rows: string[], [right, down, ...size]: number[]) {
  const tiles = Uint8Array.from(rows.join(""), (tile) => +(tile === "#"));
  const [width, height] = [rows[0].length, rows.length];
  const maze = { width, height, tiles, start: [1, 0], goals: [[width - 2, height - 1]] } as const;
  const route = [...positionsAlong(maze.start, solveMaze(maze as never)!.path)].map(String);
  return page.tiles(rows, PLACE, (_, [left, top], x, y) => {
    if (x & y & 1 && route.includes(`${x},${y}`)) {
      page.fill([left + right, top + down, ...size], BLUE);
    }
  });
}

Deno.test("a route that is painted over thin walls is refused", async () => {
  // The first leaves stubs of the walls, and the second covers their posts too.
  for (const square of [[3, 8, 18, 18], [0, 0, 26, 26]]) {
    const rows = rowsOf(mazeFor(2, [12, 10], "doors"));
    const { png } = withSquares(new Page(336, 284).walls(rows, PLACE), rows, square);
    assert.match((await opened(png)).diagnostics[0].message, /may hide some of its walls/);
  }
});

Deno.test("loops may run through a route that lies under the walls or clear of them", async () => {
  const rows = [
    "#S###########",
    "#.......#...#",
    "#######.#.#.#",
    "#.......#.#.#",
    "#.###.###.#.#",
    "#.........#.#",
    "#.#######.#.#",
    "#.#...#.....#",
    "#.#.#.#####.#",
    "#...#.....#.#",
    "###########E#",
  ];
  for (const square of [[0, 0, 26, 26], [-2, -2, 26, 26], [3, 3, 16, 16]]) {
    await reads(withSquares(new Page(180, 154), rows, square).walls(rows, PLACE), rows);
  }
});

Deno.test("a spot at the tip of a player's trail and the only door are the ends", async () => {
  const maze = mazeFor(2, [7, 6], "spots");
  const route = [...positionsAlong(maze.start!, solveMaze(maze as never)!.path)];
  const rows = rowsOf({ ...maze, start: null, goals: [] }).with(-1, "#############.#");
  const page = new Page(240, 208).walls(rows, [0, 0, 16]);
  for (const [x, y] of route.slice(0, 8)) page.fill([16 * x, 16 * y, 16, 16], BLUE);
  page.fill([16 * route[8][0], 16 * route[8][1], 16, 16], RED);
  const { start, goals } = (await opened(page.png)).levels[0].maze!;
  assert.deepEqual([start, ...goals], [[13, 12], route[8]]);
});

Deno.test("a flat yellow end is told from the orange route that leaves it", async () => {
  const { rows, page } = solved("spots", [255, 200, 0]);
  page.tiles(rows, PLACE, (tile, box) => {
    if (/[SE]/.test(tile)) page.fill(box, tile === "S" ? [255, 255, 0] : BLUE);
  });
  assert.match((await reads(page, rows)).notes, /yellow is the start/);
});

Deno.test("crowds of sprites in a game are not its goals", async () => {
  const rows = rowsOf({ ...mazeFor(2, [7, 6], "spots"), start: null, goals: [] });
  const page = new Page(206, 180).walls(rows, PLACE);
  const sprites = [GREEN, RED, RED, RED, [250, 230, 0], [250, 230, 0], [250, 230, 0]];
  sprites.forEach((colour, at) => {
    const box = [19 + 26 * at, 19 + 26 * (at * 2 % 6), 12, 12];
    page.fill(box, (x, y) => colour.map((level) => level * (1 - noise(x, y) / 1500)));
  });
  assert.deepEqual((await opened(page.png)).rows, rows);
});

Deno.test("a blurred route that is wider than tiny corridors may have wiped out walls", async () => {
  const maze = mazeFor(4, [30, 24], "doors");
  const route = [...positionsAlong(maze.start!, solveMaze(maze as never)!.path)];
  const rows = rowsOf(maze);
  const page = new Page(121, 97).walls(rows, [0, 0, 3, 1]);
  const red = (left: number, top: number) => (x: number, y: number) => [
    255 - noise(left + x, top + y) / 4,
    noise(top + y, left + x) / 8,
    0,
  ];
  page.tiles(rows, [0, 0, 3, 1], (_, [left, top, across, down], x, y) => {
    if (!route.some((tile) => tile[0] === x && tile[1] === y)) return;
    const reach = x % 2 && y % 2 && x < 57 && noise(x, y) < 60 ? 1 : 0;
    page.fill([left, top, across + reach, down], red(left, top));
  });
  assert.match((await opened(page.png)).diagnostics[0].message, /may hide some of its walls/);
});

Deno.test("spots that lie by the two doors bring no warning about other ends", async () => {
  const rows = rowsOf(mazeFor(2, [7, 6], "doors"));
  const page = new Page(206, 180).walls(rows, PLACE);
  page.fill([19, 19, 12, 12], BLUE).fill([175, 149, 12, 12], [250, 230, 0]);
  assert.deepEqual((await reads(page, rows)).levels[0].warnings, []);
});

Deno.test("a map is not solved by a short cut through the light walls that its route goes round", async () => {
  const rows = [
    "............",
    ".oooooooooo.",
    ".o########o.",
    ".o...#....o.",
    ".o.#.#..#.o.",
    ".S########E.",
    ".....#..#...",
    ".##..#......",
    "..#..#...##.",
  ];
  const colours: Record<string, number[]> = {
    "#": [105, 160, 175],
    ".": [45, 45, 45],
    o: [130, 40, 200],
    S: GREEN,
    E: RED,
  };
  const page = new Page(240, 180);
  page.tiles(rows, [0, 0, 20], (tile, box) => page.fill(box, colours[tile]));
  const walls = rows.map((row) => row.replaceAll("o", "."));
  assert.deepEqual((await opened(page.png)).problems, ["ambiguous-legend"]);
  assert.deepEqual((await opened(page.png, { legend: { floor: "black" } })).rows, walls);
});

Deno.test("a green tile is no blur of the dark rim that it leaves on the next tile", async () => {
  const { rows } = solved("spots", BLUE);
  const page = new Page(15 * 30, 13 * 30);
  page.tiles(rows, [0, 0, 30], (tile, box) => {
    const colours: Record<string, number[]> = { "#": [40, 40, 40], S: [0, 171, 28], E: RED };
    if (tile !== ".") page.fill(box, colours[tile]);
  });
  page.fill(rows[1][2] === "." ? [60, 30, 2, 30] : [30, 60, 30, 2], [0, 120, 16]).write(200, 5, 1);
  assert.match((await reads(page, rows)).notes, /green is the start/);
});
