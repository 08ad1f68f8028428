// What is, and is not, a door in the outer wall of a picture.
import { mazeFor } from "../../../support/disguises.ts";
import { rowsOf } from "../../../support/maze_files.ts";
import { BLACK, BLUE, middle, Page, reads, RED, WHITE } from "../../../support/pages.ts";

const SHUT = rowsOf(mazeFor(2, [7, 6], "spots")).map((row) => row.replace(/[SE]/, "."));
const PLACE = [14, 14, 22, 2];

const changed = (rows: string[], ...tiles: [x: number, y: number, tile: string][]) =>
  tiles.reduce((all, [x, y, tile]) => all.with(y, [...all[y]].with(x, tile).join("")), rows);

Deno.test("an open corner is one door, and not two", async () => {
  const rows = changed(SHUT, [0, 0, "S"], [1, 0, "."], [0, 1, "."], [13, 11, "E"]);
  const page = new Page(200, 176).walls(rows, PLACE);
  page.tiles(rows, PLACE, (tile, box) => tile === "E" && page.fill(middle(box, 10), RED));
  await reads(page, rows);
});

Deno.test("a door that is two cells wide is one door", async () => {
  const x = SHUT[1].indexOf("...");
  const rows = changed(SHUT, [x, 0, "."], [x + 1, 0, "S"], [x + 2, 0, "."], [13, 12, "E"]);
  await reads(new Page(200, 176).walls(rows, PLACE), rows);
});

Deno.test("a mark that stands in a door does not shut it", async () => {
  const rows = changed(SHUT, [0, 1, "S"], [14, 11, "E"]);
  const page = new Page(200, 176).walls(rows, PLACE);
  page.tiles(rows, PLACE, (tile, box) => tile === "E" && page.fill(box, BLUE));
  await reads(page, rows);
});

Deno.test("two dead ends that reach furthest into a wide wall are no doors", async () => {
  const margin = "#".repeat(18);
  const rows = [
    ...Array(4).fill(margin),
    "######.....#######",
    "######.###.#######",
    "####...###.#######",
    "######.###.#######",
    "######.#.....#####",
    "######.#.#########",
    "######...#########",
    ...Array(3).fill(margin),
  ];
  const page = new Page(18, 14, BLACK);
  await reads(
    page.tiles(rows, [0, 0, 1], (tile, box) => tile === "." && page.fill(box, WHITE)),
    rows,
  );
});
