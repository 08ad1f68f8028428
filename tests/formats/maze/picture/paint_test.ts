// Spots and routes that a program has painted on a plain maze change neither its walls nor its ends.
import assert from "node:assert/strict";
import { positionsAlong } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";
import { BLUE, GREEN, middle, Page, reads, RED } from "../../../support/pages.ts";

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
