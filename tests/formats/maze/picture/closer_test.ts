import assert from "node:assert/strict";
import { decode } from "npm:fast-png@8.0.0";
import { positionsAlong } from "../../../../lib/direction.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";
import {
  BLACK,
  BLUE,
  GREEN,
  GREY,
  middle,
  noise,
  OBSTACLES,
  Page,
  reads,
  RED,
  WHITE,
} from "../../../support/pages.ts";

const [DOORS, SPOTS] = [rowsOf(mazeFor(1, [7, 6], "doors")), rowsOf(mazeFor(2, [7, 6], "spots"))];

Deno.test("a maze is found on a page with a frame, a title and a dark footer", async () => {
  const page = new Page(330, 330).frame([8, 8, 314, 314], 3).write(60, 20, 24)
    .fill([0, 295, 330, 35], [20, 30, 50]);
  await reads(page.walls(DOORS, [90, 90, 16, 1]), DOORS);
});

Deno.test("a plot's frame close round a small maze does not bend its grid", async () => {
  for (let seed = 0; seed < 6; seed++) {
    const rows = rowsOf(mazeFor(seed, [5, 5], "doors"));
    const page = new Page(420, 420).frame([45, 45, 331, 331], 1).write(150, 10, 10);
    await reads(page.walls(rows, [60, 60, 59, 1]), rows);
  }
});

Deno.test("an outer wall keeps its door when the picture's edge cuts most of it off", async () => {
  const page = new Page(7 * 25 + 1, 6 * 25 + 1);
  page.tiles(DOORS, [0, 0, 21, 4], (tile, [left, top, across, down]) => {
    const box = [left, top, Math.min(across, page.width - left), Math.min(down, page.height - top)];
    if (tile === "#") page.fill(box, BLACK);
  });
  await reads(page, DOORS);
});

Deno.test("a thin route in large cells shows its ends, even if it visits most cells", async () => {
  const rows = [
    "#########",
    "#S......#",
    "#######.#",
    "#.......#",
    "#.#######",
    "#......E#",
    "###.#####",
    "#.......#",
    "#########",
  ];
  const page = new Page(504, 504).walls(rows, [10, 10, 119, 1]);
  for (const y of [69, 189, 309]) page.fill([69, y, 362, 2], BLUE);
  await reads(page.fill([429, 69, 2, 120], BLUE).fill([69, 189, 2, 120], BLUE), rows);
});

Deno.test("numbers in the cells are no walls", async () => {
  const page = new Page(260, 230).walls(DOORS, [15, 15, 30, 2]);
  page.tiles(
    DOORS,
    [15, 15, 30, 2],
    (_, [left, top], x, y) => x % 2 && y % 2 && page.write(left + 8, top + 10, 2),
  );
  await reads(page, DOORS);
});

Deno.test("a window's buttons and title bar are no part of its maze", async () => {
  const blocks = new Page(400, 280).walls(DOORS, [10, 10, 20]).write(320, 200, 6);
  await reads(blocks.fill([316, 40, 14, 14], GREEN).fill([316, 80, 14, 14], RED), DOORS);
  const lines = new Page(240, 230).fill([0, 0, 240, 26], [50, 50, 50]).write(90, 8, 5);
  await reads(lines.frame([1, 1, 238, 228], 1).walls(DOORS, [7, 31, 30, 2]), DOORS);
});

Deno.test("tiles with textures are told by their mean colours", async () => {
  const brick = (x: number, y: number) =>
    y % 6 === 0 || (x + 6 * Math.floor(y / 6)) % 12 === 0
      ? [220, 220, 220]
      : [140 + noise(x, y) / 8, 60, 40];
  const page = new Page(360, 312);
  page.tiles(SPOTS, [0, 0, 24], (tile, box) => {
    page.fill(box, tile === "#" ? brick : (x, y) => [60, 130 + noise(box[0] + x, y) / 4, 60]);
    if (/[SE]/.test(tile)) page.fill(middle(box, 14), tile === "S" ? BLUE : [255, 230, 0]);
  });
  assert.match((await reads(page, SPOTS)).notes, /the (darker|lighter) tiles are wall/);
});

Deno.test("walls of many colours are read against a plain floor", async () => {
  const colours = [RED, GREEN, BLUE, [250, 200, 0], [0, 160, 220]];
  const page = new Page(300, 260);
  page.tiles(DOORS, [0, 0, 20], (tile, box, x, y) => {
    const colour = colours[noise(x, y) % colours.length];
    if (tile === "#") {
      page.fill(box, (x, y) => colour.map((level) => level * (1 - noise(x, y) / 2000)));
    }
  });
  await reads(page, DOORS);
});

Deno.test("a plot of obstacles ends at its frame, so no route goes round it", async () => {
  const rows = OBSTACLES;
  const page = new Page(330, 290).frame([60, 40, 200, 160], 1).write(100, 15, 12).write(
    60,
    215,
    20,
  );
  page.walls(rows, [60, 40, 20]).tiles(
    rows,
    [60, 40, 20],
    (tile, box) => /[SE]/.test(tile) && page.fill(middle(box, 8), tile === "S" ? GREEN : RED),
  );
  await reads(page, rows);
});

Deno.test("the ruled lines of a map of obstacles are no thin walls", async () => {
  const colours: Record<string, number[]> = { "#": BLACK, ".": WHITE, S: GREEN, E: RED };
  const page = new Page(200, 160, GREY);
  page.tiles(
    OBSTACLES,
    [0, 0, 20],
    (tile, [left, top]) => page.fill([left + 1, top + 1, 19, 19], colours[tile]),
  );
  await reads(page, OBSTACLES);
});

Deno.test("two letters in the walls' colour are the ends, and three are not", async () => {
  const page = new Page(190, 170).walls(SPOTS, [4, 4, 22, 2]);
  page.tiles(
    SPOTS,
    [4, 4, 22, 2],
    (tile, [left, top]) => /[SE]/.test(tile) && page.write(left + 8, top + 6, 1),
  );
  assert.match((await reads(page, SPOTS)).notes, /the mark at 1,1 is the start/);
  assert.equal((await opened(page.write(86, 84, 1).png)).levels[0].maze!.start, null);
});

Deno.test("a route across a closed maze shows its ends, and one that stops short does not", async () => {
  const maze = mazeFor(2, [7, 6], "spots");
  const route = [maze.start!, ...positionsAlong(maze.start!, solveMaze(maze as never)!.path)];
  const drawn = (tiles: number) => {
    const page = new Page(240, 208).walls(SPOTS, [0, 0, 16]);
    for (const [x, y] of route.slice(0, tiles)) {
      page.fill(middle([16 * x, 16 * y, 16, 16], 6), BLUE);
    }
    return page;
  };
  assert.match((await reads(drawn(route.length), SPOTS)).notes, /the route's end at 1,1/);
  assert.equal((await opened(drawn(7).png)).levels[0].maze!.start, null);
});

Deno.test("one door and one coloured mark are the ends", async () => {
  const rows = DOORS.with(-1, "#".repeat(15)).with(-2, DOORS.at(-2)!.replace(/.#$/, "E#"));
  const page = new Page(190, 170).walls(rows, [4, 4, 22, 2]);
  page.tiles(rows, [4, 4, 22, 2], (tile, box) => tile === "E" && page.fill(middle(box, 10), BLUE));
  await reads(page, rows);
});

Deno.test("the one door of an outline and one coloured mark are the ends", async () => {
  const drawn = [
    "###############",
    "#.......#.....#",
    "#.#####.#.#.#.#",
    "#.#.......#.#.#",
    "#.###########.#",
    "#..E#..........",
    "#####..........",
  ];
  const page = new Page(220, 100).walls(drawn, [8, 8, 22, 1]);
  page.tiles(drawn, [8, 8, 22, 1], (tile, box) => tile === "E" && page.fill(middle(box, 10), BLUE));
  const { start, goals } = (await opened(page.png)).levels[0].maze!;
  assert.deepEqual([start, ...goals], [[13, 4], [3, 5]]);
});

Deno.test("no ends are guessed among three places, even if one is a door or is shut off", async () => {
  const lettered = (rows: string[]) => {
    const page = new Page(190, 170).walls(rows, [4, 4, 22, 2]);
    return page.tiles(
      rows,
      [4, 4, 22, 2],
      (tile, [left, top]) => /[SE]/.test(tile) && page.write(left + 8, top + 6, 1),
    );
  };
  const withDoor = SPOTS.with(7, "." + SPOTS[7].slice(1));
  const cutInTwo = SPOTS.with(4, "#".repeat(15));
  for (const page of [lettered(withDoor), lettered(cutInTwo).write(86, 84, 1)]) {
    const [{ maze, whyNoEnds }] = (await opened(page.png)).levels;
    assert.equal(maze!.start, null);
    assert.match(whyNoEnds!, /any two of 3 places could be the ends/);
  }
});

Deno.test("a wall of bricks and a table are no mazes, however closely they are looked at", async () => {
  const bricks = new Page(240, 240).fill(
    [0, 0, 240, 240],
    (x, y) =>
      y % 12 < 2 || (x + 12 * Math.floor(y / 12)) % 24 < 2
        ? [200, 200, 190]
        : [120 + noise(x, y) / 4, 60, 40],
  );
  const table = new Page(330, 220).write(20, 4, 10);
  for (let at = 0; at < 48; at++) {
    const [left, top] = [15 + 50 * (at % 6), 20 + 24 * Math.floor(at / 6)];
    table.frame([left, top, 49, 23], 1).write(left + 4, top + 7, 1 + noise(at, 3) % 4);
  }
  for (const page of [bricks, table.fill([0, 214, 330, 6], GREY)]) {
    assert.equal((await opened(page.png)).rows, null);
  }
});

Deno.test("a long strip of noise is refused", async () => {
  const strip = new Page(42, 8000).fill(
    [0, 0, 42, 8000],
    (x, y) => Array(3).fill(noise(x >> 3, y)),
  );
  assert.deepEqual((await opened(strip.png)).problems, ["unknown-format"]);
});

Deno.test("walls are found round numbers that are busier and of another colour", async () => {
  const place = [0, 0, 40, 2];
  const page = new Page(296, 254, BLACK);
  page.tiles(DOORS, place, (tile, box, x, y) => {
    if (tile === "#") page.fill(box, [200, 0, 0]);
    for (let at = 0; x % 2 && y % 2 && at < 5; at++) {
      page.fill(
        [box[0] + 9 + 5 * at + noise(x, y) % 3, box[1] + 12, 2, 16],
        (x, y) => Array(3).fill(110 + noise(x + at, y) / 4),
      );
    }
  });
  await reads(page, DOORS);
});

Deno.test("a ruled map whose only floor is its route is read", async () => {
  const rows = ["#####E#", "#####.#", "###...#", "###.###", "....###", "S######"];
  const colours: Record<string, number[]> = { "#": GREY, ".": [255, 255, 0], S: GREEN, E: RED };
  const page = new Page(140, 120, BLACK);
  page.tiles(rows, [0, 0, 20], (tile, [x, y]) => page.fill([x + 1, y + 1, 19, 19], colours[tile]));
  await reads(page, rows);
});

Deno.test("the three buttons of a title bar are no ends, and its bar shuts no door", async () => {
  const page = new Page(226, 224).fill([0, 0, 226, 30], [50, 50, 50]).write(90, 10, 8);
  [[237, 106, 94], [245, 191, 79], [97, 197, 84]]
    .forEach((colour, at) => page.fill([8 + 20 * at, 9, 11, 11], colour));
  const { notes, levels: [level] } = await reads(page.walls(DOORS, [0, 30, 30, 2]), DOORS);
  assert.match(notes, /title bar is left out/);
  const drawn = decode(await level.drawOver!(level.maze!, []));
  const startAt = (y: number) => [...drawn.data.subarray(3 * (y * 226 + 17)).subarray(0, 3)];
  assert.deepEqual(startAt(1), [50, 50, 50]);
  assert.ok(startAt(31)[1] > startAt(31)[0], "the start is drawn in its door");
});

Deno.test("the ringing round compressed blocks is no maze of thin walls", async () => {
  const rows = rowsOf(mazeFor(2, [6, 6], "spots"));
  const wall = (x: number, y: number) => [64, 156 + noise(x, y) / 16, 240 + noise(y, x) / 16];
  const page = new Page(520, 520);
  const isWallAt = (x: number, y: number) => rows[y / 40 | 0]?.[x / 40 | 0] === "#";
  page.fill([0, 0, 520, 520], (x, y) => {
    if (isWallAt(x, y)) return wall(x, y);
    const isBeside = [-1, 1].some((step) => isWallAt(x + step, y) || isWallAt(x, y + step));
    return isBeside ? [0, 8, 32] : [16, 23, 49];
  });
  page.tiles(
    rows,
    [0, 0, 40],
    (tile, box) => /[SE]/.test(tile) && page.fill(middle(box, 24), tile === "S" ? GREEN : RED),
  );
  await reads(page, rows);
});

Deno.test("coloured bars on a ruled map with both ends are walls, and no route", async () => {
  const rows = ["S.......", "........", "#####.##", "........", ".######.", "........", "...E...."];
  const colours: Record<string, number[]> = { "#": BLUE, ".": WHITE, S: GREEN, E: RED };
  const page = new Page(181, 161).fill([10, 10, 161, 141], BLACK);
  page.tiles(
    rows,
    [10, 10, 20],
    (tile, [x, y]) => page.fill([x + 1, y + 1, 19, 19], colours[tile]),
  );
  await reads(page, rows);
});

Deno.test("a maze of a pixel a tile is read when it is smoothed to twenty times its size", async () => {
  const greyAt = (x: number, y: number) => (DOORS[y]?.[x] ?? ".") === "#" ? 0 : 255;
  const mixed = (pixel: number, valueAt: (tile: number) => number) => {
    const at = (pixel + 0.5) / 20 - 1.5, tile = Math.floor(at);
    return (tile + 1 - at) * valueAt(tile) + (at - tile) * valueAt(tile + 1);
  };
  const page = new Page(340, 300).fill(
    [0, 0, 340, 300],
    (x, y) => Array(3).fill(mixed(y, (row) => mixed(x, (column) => greyAt(column, row)))),
  );
  await reads(page, DOORS);
});

Deno.test("a title bar whose third button is grey is left out too", async () => {
  const page = new Page(226, 224).fill([0, 0, 226, 30], [50, 50, 50]).write(90, 10, 8);
  [[237, 106, 94], [245, 191, 79], [130, 130, 130]]
    .forEach((colour, at) => page.fill([8 + 20 * at, 9, 11, 11], colour));
  const { notes } = await reads(page.walls(DOORS, [0, 30, 30, 2]), DOORS);
  assert.match(notes, /title bar is left out/);
});

Deno.test("a grey route and dark padding do not turn a ruled map inside out", async () => {
  const rows = [
    "###.........",
    "#...########",
    "#.###.......",
    "#.##########",
    "#...#ooooo##",
    "#.#.#o###o##",
    "#.#ooo#.#E#.",
    "###o########",
    "###o#.......",
    "###oooo####.",
    "######o#....",
    "Soooooo#####",
  ];
  const colours: Record<string, number[]> = {
    "#": [28, 28, 28],
    ".": [240, 240, 240],
    o: [100, 100, 100],
    S: GREEN,
    E: RED,
  };
  const page = new Page(600, 1050, BLACK);
  page.tiles(rows, [0, 0, 50], (tile, [x, y]) => page.fill([x + 2, y + 2, 47, 47], colours[tile]));
  const { rows: read } = await opened(page.png);
  assert.deepEqual(read?.slice(0, 12), rows.map((row) => row.replaceAll("o", ".")));
});
