import assert from "node:assert/strict";
import { mazeFor } from "../../../support/disguises.ts";
import { assertReads, opened, rowsOf } from "../../../support/maze_files.ts";
import { noise } from "../../../support/pages.ts";
import { pngOf } from "../../../support/png_files.ts";

const COLOURS: Record<string, number[]> = { "#": [0, 0, 0], S: [0, 200, 0], E: [255, 0, 0] };

/** Rows as a picture in dark on white. `sizeOf` gives the pixels of a column or a row. */
function pictureOf(rows: string[], sizeOf: (at: number) => number, margin = 0) {
  const spread = <T>(items: T[], blank: T) => [
    ...Array<T>(margin).fill(blank),
    ...items.flatMap((item, at) => Array<T>(sizeOf(at)).fill(item)),
    ...Array<T>(margin).fill(blank),
  ];
  const pixels = spread(rows, ".".repeat(rows[0].length))
    .map((row) => spread([...row], ".").map((tile) => COLOURS[tile] ?? [255, 255, 255]));
  return pngOf(pixels, { colourType: 2, depth: 8 });
}

const WALLED: Record<string, string[]> = {
  "a tiny maze": ["#####", "#S#E#", "#.#.#", "#...#", "#####"],
  "a room with an obstacle": [
    "##########",
    "#........#",
    "#..###...#",
    "#..###...#",
    "#........#",
    "#........#",
    "##########",
  ],
  "rooms in solid rock": [
    "##############",
    "##############",
    "##S...########",
    "##....########",
    "##........####",
    "#########...##",
    "#########..E##",
    "##############",
    "##############",
    "##############",
  ],
};

const UNWALLED: Record<string, string[]> = {
  "corridors with no outer wall": [
    "...#.....",
    ".#.#.###.",
    ".#...#...",
    ".#####.##",
    "...#.....",
    "##.#.###.",
    "...#...#.",
  ],
  "scattered blocks": [
    "..####.#.",
    ".#######.",
    "###.####.",
    "...#..###",
    "....###..",
    ".#.##.##.",
  ],
};

for (const [kind, rows] of Object.entries({ ...WALLED, ...UNWALLED })) {
  Deno.test(`dark is wall in ${kind}, at any scale`, async () => {
    for (const scale of [1, 2, 5, 16]) {
      for (const margin of kind in WALLED ? [0, scale, 7] : [0]) {
        await assertReads(pictureOf(rows, () => scale, margin), { format: "png", rows });
      }
    }
  });
}

Deno.test("an open side between the two spots is no wall", async () => {
  const rows = ["#########", "#S.E#...#", "#.#.#.#.#", "#.#...#.#", "#.#####.#", "#.....#.#"]
    .concat("#########");
  await assertReads(pictureOf(rows, (at) => at % 2 ? 15 : 1), { format: "png", rows });
});

Deno.test("a legend still has the last word on a plain map", async () => {
  const picture = pictureOf(UNWALLED["corridors with no outer wall"], () => 4);
  const { rows } = await opened(picture, { legend: { wall: "white" } });
  assert.equal(rows![0], "###.#####");
});

/** Scattered obstacles, two of which shut in the start. */
function shutInMap(seed: number, isWalled: boolean) {
  const tiles = Array.from(
    { length: 16 },
    (_, y) =>
      Array.from(
        { length: 18 },
        (_, x): string => noise(x + 18 * seed, y) < (isWalled ? 90 : 50) ? "#" : ".",
      ),
  );
  [tiles[0][0], tiles[0][1], tiles[1][0], tiles[15][17]] = ["S", "#", "#", "E"];
  const rows = tiles.map((row) => row.join(""));
  return isWalled ? ["#".repeat(20), ...rows.map((row) => `#${row}#`), "#".repeat(20)] : rows;
}

Deno.test("a map whose start is shut in is read whole, and its margin is not its wall", async () => {
  for (let seed = 0; seed < 40; seed++) {
    for (const isWalled of [true, false]) {
      const rows = shutInMap(seed, isWalled);
      await assertReads(pictureOf(rows, () => 4, isWalled ? 4 : 0), { format: "png", rows });
    }
  }
});

Deno.test("a tiny map keeps its dark walls, even if light ones would join its ends", async () => {
  for (const rows of [["S#.", "##.", ".#E"], ["S#...", "##.#.", ".###E"]]) {
    for (const scale of [1, 5, 20]) {
      await assertReads(pictureOf(rows, () => scale), { format: "png", rows });
    }
  }
});

Deno.test("a small room at a pixel a tile is no lattice, and keeps its ends", async () => {
  const rows = ["####S#####", "#..#.....#", "#..#.....#", "#..####..#", "E........#"]
    .concat("#........#", "#.##.....#", "#..#.....#", "#..#.....#", "##########");
  await assertReads(pictureOf(rows, () => 1), { format: "png", rows });
});

Deno.test("thin walls are found where a line of them makes no edge", async () => {
  const rows = ["#######", "#S..#.#", "#.#.#.#", "#.#...#", "#.#.#.#", "#.#.#.#", "#.#.#.#"]
    .concat("#....E#", "#######");
  await assertReads(pictureOf(rows, (at) => at % 2 ? 4 : 1), { format: "png", rows });
});

Deno.test("one walled corridor in an open field keeps its place in the picture", async () => {
  const rows = [
    "...#S#..........",
    ...Array<string>(12).fill("...#.#.........."),
    "...#.#######....",
    "...#.......E....",
    "...#########....",
  ];
  await assertReads(pictureOf(rows, () => 1), { format: "png", rows });
});

function fieldOf(width: number, height: number, tileAt: (x: number, y: number) => string) {
  const rowAt = (y: number) => Array.from({ length: width }, (_, x) => tileAt(x, y)).join("");
  return Array.from({ length: height }, (_, y) => rowAt(y));
}

Deno.test("a tiny map of large obstacles keeps a tile for each pixel", async () => {
  const ends: Record<string, string> = { "30,1": "S", "9,17": "E" };
  const isWall = (x: number, y: number) =>
    x >= 24 && y >= 17 && y < 34 || x >= 10 && x < 13 && y >= 32 && y < 35;
  const rows = fieldOf(31, 36, (x, y) => ends[`${x},${y}`] ?? (isWall(x, y) ? "#" : "."));
  await assertReads(pictureOf(rows, () => 1), { format: "png", rows });
});

Deno.test("the ends among scattered obstacles may have a clear line to the edge", async () => {
  const ends: Record<string, string> = { "12,0": "S", "33,39": "E" };
  const rows = fieldOf(40, 40, (x, y) => ends[`${x},${y}`] ?? (noise(x, y) < 30 ? "#" : "."));
  await assertReads(pictureOf(rows, () => 1), { format: "png", rows });
});

Deno.test("a large maze of a pixel a tile needs no outer wall, and keeps its last row", async () => {
  const walled = rowsOf({ ...mazeFor(4, [34, 34], "spots"), start: null, goals: [] });
  const isGap = (x: number, y: number) => (x + y) % 2 === 1 && noise(x, y) < 85;
  const rows = fieldOf(70, 70, (x, y) => isGap(x, y) ? "." : walled[y]?.[x] ?? ".");
  await assertReads(pictureOf(rows, () => 1), { format: "png", rows });
});

Deno.test("an obstacle that touches both ends is not the way between them", async () => {
  const ends: Record<string, string> = { "7,1": "S", "3,5": "E" };
  const isWall = (x: number, y: number) => x >= 4 && y < 7 && (x < 7 || y > 3) || x > 7 && y > 3;
  const rows = fieldOf(14, 15, (x, y) => ends[`${x},${y}`] ?? (isWall(x, y) ? "#" : "."));
  await assertReads(pictureOf(rows, () => 10), { format: "png", rows });
});
