// Whatever its shape, a grid in the usual symbols means what it usually does.
import assert from "node:assert/strict";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { type Random, randomFor } from "../../../../lib/random.ts";
import { opened, rowsOf, text } from "../../../support/maze_files.ts";

/** Wall, floor, start, goal and route. */
const LEGENDS = "#.SE+,# AB*,%.SGo,█░SF:,X.SE*,x0SGo,*.AB-,+.sgv,@.SEx,O.SE:,1023*,10SE+"
  .split(",");

const between = (random: Random, least: number, most: number) =>
  least + random.below(most - least + 1);

/** A perfect maze, or a field with anything from no obstacles to many. */
function tilesOf(random: Random): string[][] {
  const most = [4, 8, 16][random.below(3)];
  const [width, height] = [between(random, 3, most), between(random, 2, most)];
  if (random.below(3) === 0) {
    const size = { width: 2 * width + 1, height: 2 * height + 1 };
    return rowsOf(generateMaze({ seed: `${random.below(1000)}`, size })).slice(1, -1)
      .map((row) => [...row.slice(1, -1).replace(/[SE]/g, ".")]);
  }
  const percent = [0, 5, 15, 30][random.below(4)];
  const tile = () => random.below(100) < percent ? "#" : ".";
  return Array.from({ length: height }, () => Array.from({ length: width }, tile));
}

/** Puts ends in two corners, and may draw a shortest route or add a goal. */
function mark(tiles: string[][], random: Random): void {
  const [right, bottom] = [tiles[0].length - 1, tiles.length - 1];
  [tiles[0][0], tiles[bottom][right]] = ["S", "E"];
  const routes = new Map<string, number[][]>([["0,0", [[0, 0]]]]);
  for (const route of routes.values()) {
    const [x, y] = route.at(-1)!;
    for (const next of [[x + 1, y], [x, y + 1], [x - 1, y], [x, y - 1]]) {
      const isFloor = (tiles[next[1]]?.[next[0]] ?? "#") !== "#";
      if (isFloor && !routes.has(`${next}`)) routes.set(`${next}`, [...route, next]);
    }
  }
  const extra = random.below(3);
  const route = extra === 0 && routes.get(`${right},${bottom}`) || [];
  for (const [x, y] of route.slice(1, -1)) tiles[y][x] = "+";
  if (extra === 1) tiles[0][right] = "E";
}

Deno.test("open maps, bare rooms and mazes in the usual symbols read as they were drawn", async () => {
  for (let item = 1; item <= 600; item++) {
    const random = randomFor("customs", item);
    const tiles = tilesOf(random);
    mark(tiles, random);
    const legend = [...LEGENDS[random.below(LEGENDS.length)]];
    const inner = tiles.map((row) => row.join(""));
    const edge = "#".repeat(inner[0].length + 2);
    // With no wall round them, spaces at the edge would be lost.
    const isWalled = legend[1] === " " || random.below(2) === 0;
    const rows = isWalled ? [edge, ...inner.map((row) => `#${row}#`), edge] : inner;
    // With hardly any wall, a line of * is as likely to be one.
    if (!/#.*#/.test(rows.join("")) && rows.join("").includes("+")) continue;
    const content = text(
      ...rows.map((row) => row.replace(/./g, (tile) => legend["#.SE+".indexOf(tile)])),
    );
    const expected = rows.map((row) => row.replaceAll("+", "."));
    assert.deepEqual((await opened(content)).rows, expected, content);
  }
});
