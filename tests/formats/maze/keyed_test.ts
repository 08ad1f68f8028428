import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isError } from "../../../formats/diagnostic.ts";
import { requireMaze } from "../../../formats/maze/well_formed.ts";
import { mutationsOf, savedForms, seeded } from "../../support/fuzz.ts";
import {
  assertReads,
  opened,
  rowsOf,
  text,
  WINDING_ROWS as ROWS,
} from "../../support/maze_files.ts";
import { bytesOf } from "../../support/tauler.ts";

const tiles = <T>(as: (tile: string, x: number, y: number) => T) =>
  ROWS.map((row, y) => [...row].map((tile, x) => as(tile, x, y)));
const bits = tiles((tile) => Number(tile === "#"));
const ends = { start: [1, 1], end: [5, 7] };

const GRIDS: Record<string, unknown> = {
  "a grid under any key, after a path": { path: [[1, 1], [2, 1]], ...ends, dungeon: bits },
  "a grid beside its solution": { ...ends, solution: tiles(() => 0), grid: bits },
  "rows of text": { data: { layout: ROWS } },
  "a bare list of rows": ROWS,
  "true and false": {
    m: tiles((tile) => tile !== "#"),
    startPos: { x: 1, y: 1 },
    exit: { row: 5, col: 7 },
  },
  "a key for each number": { maze: bits, start_row: 1, start_col: 1, goalX: 7, goalY: 5 },
  "one flat list": { width: 9, height: 7, ...ends, tiles: bits.flat() },
  "an object a tile": tiles((tile) => ({
    wall: tile === "#",
    isStart: tile === "S",
    isEnd: tile === "E",
  })),
  "tiles that can be walked on": {
    ...ends,
    map: tiles((tile, x, y) => ({ x, y, walkable: tile !== "#" })),
  },
  "a flag for floor": { ...ends, map: tiles((tile) => ({ floor: tile !== "#", z: 0, level: 0 })) },
  "a search's own flags and looks beside the one for wall": {
    ...ends,
    map: tiles((tile, x, y) => ({ isWall: tile === "#", isOpen: false, name: `n${x}_${y}` })),
  },
  "a type beside a search's own flag": tiles((tile) => (
    { type: { "#": "wall", ".": "empty", S: "start", E: "end" }[tile], open: false }
  )),
  "a number for the type of block": tiles((tile) => ({ blockType: ".#SE".indexOf(tile) })),
  "coins and a solved copy beside the walls": {
    ...ends,
    coins: tiles((tile, x) => Number(tile === "." && x === 3)),
    maze_solved: bits,
    walls: bits,
  },
  "a list of placed tiles": tiles((tile, x, y) => (
    { x, y, type: { "#": "WALL", ".": "EMPTY", S: "START", E: "GOAL" }[tile] }
  )).flat().reverse(),
  "rows under keys that count": Object.fromEntries(ROWS.map((row, y) => [`row${y + 1}`, row])),
  "tiles under their positions": Object.fromEntries(
    tiles((tile, x, y) => [`${y},${x}`, tile]).flat(),
  ),
  "one text": { maze: ROWS.join("\n") },
  "texts of separated values": { ...ends, maze: bits.map((row) => row.join(" ")) },
  "columns, which the sides bear out": {
    width: 9,
    height: 7,
    info: { mazeStart: { x: 1, y: 1 }, mazeEnd: { position: { x: 7, y: 5 } } },
    grid: bits[0].map((_, x) => bits.map((row) => row[x])),
  },
  "keys in Spanish": {
    laberinto: bits,
    salida: { fila: 1, columna: 1 },
    meta: { fila: 5, columna: 7 },
  },
  "only what is not floor": tiles((tile, x, y) =>
    tile === "." ? [] : [{ x, y, type: { "#": "wall", S: "start", E: "exit" }[tile] }]
  ).flat(2),
  "obstacles as row and column from 1": {
    size: [9, 7],
    start: [2, 2],
    goal: [6, 8],
    walls: tiles((tile, x, y) => tile === "#" ? [[y + 1, x + 1]] : []).flat(2),
  },
  "a 2 that is the goal, since the start is given": {
    start: [1, 1],
    grid: tiles((tile) => tile === "E" ? 2 : Number(tile === "#")),
  },
  "dead ends and a ghost's start before the ends": {
    dead_ends: [[1, 3]],
    ghostStart: [3, 3],
    ...ends,
    grid: bits,
  },
  "a legend of its own": {
    legend: { 0: "wall", 1: "path", 2: "exit", 3: "start" },
    grid: tiles((tile) => "#.ES".indexOf(tile)),
  },
  "a layer of ground under the walls": {
    ...ends,
    layers: [tiles(() => 4), bits].map((rows) => ({ width: 9, height: 7, data: rows.flat() })),
  },
  "a list of obstacles": {
    width: 9,
    height: 7,
    start: [1, 1],
    goal: [7, 5],
    walls: tiles((tile, x, y) => tile === "#" ? [[x, y]] : []).flat(2),
  },
};

for (const [kind, value] of Object.entries(GRIDS)) {
  Deno.test(`JSON is read with ${kind}`, async () => {
    await assertReads(JSON.stringify(value, null, 1), { format: "matrix", rows: ROWS });
  });
}

const NEARLY_JSON: Record<string, string> = {
  "a Python dictionary": `{'start': (1, 1), 'end': (5, 7), 'ok': True, 'maze': [${
    bits.map((row) => `(${row})`)
  }]}`,
  "a JavaScript object": text(
    "const level = {",
    `  rows: ${JSON.stringify(ROWS)}, // drawn by hand`,
    "};",
  ),
  "a table with a line a tile": text(
    "x,y,kind",
    ...tiles((tile, x, y) => `${x},${y},${tile}`).flat(),
  ),
  "a table without a heading": text(...tiles((tile, x, y) => `${y} ${x} ${tile}`).flat()),
};

for (const [kind, content] of Object.entries(NEARLY_JSON)) {
  Deno.test(`a grid is read from ${kind}`, async () => {
    await assertReads(content, { format: "matrix", rows: ROWS });
  });
}

Deno.test("walls with a length or a side of their own are not taken for tiles", async () => {
  const walls = tiles((tile, x, y) => tile === "#" ? [{ x, y, length: 2 }] : []).flat(2);
  const { problems } = await opened(JSON.stringify({ width: 9, height: 7, ...ends, walls }));
  assert.deepEqual(problems, ["unknown-format"]);
});

Deno.test("the ends beside a list of walls count as the walls do, or not at all", async () => {
  const walls = tiles((tile, x, y) => tile === "#" ? [[x + 1, y + 1]] : []).flat(2);
  const { levels } = await opened(JSON.stringify({ walls, start: [1, 1], end: [7, 5] }));
  assert.equal(levels[0].maze!.start, null);
});

Deno.test("tauler's own replays are no mazes, so that folders pass over them", async () => {
  for (const name of ["maze", "mouse", "mines"]) {
    const file = new URL(`../../fixtures/replays/${name}-v1.json`, import.meta.url);
    assert.deepEqual((await opened(await Deno.readFile(file))).problems, ["unknown-format"]);
  }
});

Deno.test("a maze is found after many keys that hold none", async () => {
  const others = Object.fromEntries(Array.from({ length: 99 }, (_, at) => [`a${at}b`, [at]]));
  await assertReads(JSON.stringify({ ...others, maze: ROWS }), { format: "matrix", rows: ROWS });
});

Deno.test("keys that fit both marks say which is the start, though one fits by chance", async () => {
  // Taken as X,Y from 1, the start would be the tile of the 2.
  const rows = ["######", "#....#", "#..E.#", "#.#..#", "#..S.#", "######"];
  const grid = rows.map((row) => [...row].map((tile) => ".#ES".indexOf(tile)));
  const content = JSON.stringify({ grid, start: [4, 3], end: [2, 3] });
  await assertReads(content, { format: "matrix", rows });
});

Deno.test("JSON may hold several mazes, each with its name", async () => {
  const mazes = ["one", "two"].map((name) => ({ name, ...ends, grid: bits }));
  const { levels } = await opened(JSON.stringify({ mazes }));
  assert.deepEqual(levels.map(({ name, maze }) => [name, rowsOf(maze!)]), [["one", ROWS], [
    "two",
    ROWS,
  ]]);
});

Deno.test("broken JSON is refused where its first list is not the maze", async () => {
  const content = JSON.stringify({ path: [[1, 1], [1, 0]], maze: bits }).replace(/}$/, "");
  assert.deepEqual((await opened(content)).problems, ["bad-json"]);
});

Deno.test("a report points at the value in the JSON", async () => {
  const rows = ROWS.with(3, "#..q#.#.#").map((row) => ` "${row}"`).join(",\n");
  const content = `{"note": "a \\"[\\" {", "rows": [\n${rows}]}`;
  assert.deepEqual((await opened(content)).problems, ["bad-character 5:6"]);
});

/** For each cell, whether it has a wall to the north, east, south and west. */
const sides = [1, 3, 5].map((y) =>
  [1, 3, 5, 7].map((x) => [bits[y - 1][x], bits[y][x + 1], bits[y + 1][x], bits[y][x - 1]])
);
const cells = <T>(as: (walls: number[], x: number, y: number) => T) =>
  sides.map((row, y) => row.map((walls, x) => as(walls, x, y)));
const masks = (order: number[], isWallSet = true) =>
  cells((walls) =>
    walls.reduce((mask, wall, side) => mask + order[side] * Number(!wall !== isWallSet), 0)
  );
const cellEnds = { start: { x: 0, y: 0 }, end: { x: 3, y: 2 } };
const upright = [1, 3, 5].map((y) => bits[y].filter((_, x) => x % 2 === 0));
const level = [0, 2, 4, 6].map((y) => bits[y].filter((_, x) => x % 2 === 1));
const lists = (from: number, to?: number) => (
  { ...cellEnds, v: upright.map((row) => row.slice(from, to)), h: level.slice(from, to) }
);

const endLines = ["start: x=0 y=0", "end: x=3 y=2"];
const columnsOf = <T>(rows: T[][]) => rows[0].map((_, x) => rows.map((row) => row[x]));

const CELLS: Record<string, string> = {
  "masks with ends below": text(...masks([1, 2, 4, 8]).map((row) => row.join(" ")), "0 0", "2 3"),
  "masks of the open sides": text(
    "3 4",
    "start 0 0",
    "end 2 3",
    ...masks([1, 4, 2, 8], false).map(String),
  ),
  "masks with higher bits for the ends": text(
    ...masks([1, 2, 4, 8]).map((row, y) =>
      row.map((mask, x) => mask + (x + y === 0 ? 16 : x + y === 5 ? 32 : 0)).join(" ")
    ),
  ),
  "masks from numpy": text(
    "0 0",
    "2 3",
    ...masks([1, 2, 4, 8]).map((row) => row.map((mask) => mask.toExponential(3)).join(" ")),
  ),
  "masks in JSON": JSON.stringify({ ...cellEnds, maze: masks([8, 4, 2, 1]) }),
  "four flags a cell": JSON.stringify({
    ...cellEnds,
    cells: cells(([n, e, s, w]) => [w, n, e, s]),
  }),
  "an object a cell": JSON.stringify({
    ...cellEnds,
    grid: cells(([top, right, bottom, left], x, y) => ({
      x,
      y,
      walls: { top, right, bottom, left },
    })).flat(),
  }),
  "columns of cells that name their sides": JSON.stringify({
    ...cellEnds,
    grid: columnsOf(cells(([up, right, down, left]) => ({ up, right, down, left }))),
  }),
  "cells whose y counts upward": JSON.stringify({
    start: { x: 0, y: 2 },
    end: { x: 3, y: 0 },
    cells: cells(([wallN, wallE, wallS, wallW], x, y) => (
      { x, y: 2 - y, wallN, wallE, wallS, wallW }
    )).flat(),
  }),
  "two sides a cell": JSON.stringify({
    ...cellEnds,
    maze: cells(([, rightWall, bottomWall]) => ({ rightWall, bottomWall })),
  }),
  "the names of the open sides": JSON.stringify({
    ...cellEnds,
    maze: cells((walls) => [..."NESW"].filter((_, side) => !walls[side])),
  }),
  "cells that mark the ends": JSON.stringify(
    cells((walls, x, y) => ({ walls, isStart: x + y === 0, isEnd: x + y === 5 })),
  ),
  "each cell's neighbours": JSON.stringify({
    ...cellEnds,
    graph: Object.fromEntries(
      cells((walls, x, y) => [
        `${y},${x}`,
        [[y - 1, x], [y, x + 1], [y + 1, x], [y, x - 1]].filter((_, side) => !walls[side]),
      ]).flat(),
    ),
  }),
  "lines of row, column and sides": text(
    ...endLines,
    ...cells((walls, x, y) => `${y} ${x} ${walls.join(" ")}`).flat(),
  ),
  "lines with labels": text(
    ...endLines,
    ...cells(([n, e, s, w], x, y) => `x=${x} y=${y} l=${w} r=${e} u=${n} d=${s}`).flat(),
  ),
  "lines of true and false": text(
    "3 4",
    ...endLines,
    ...cells((walls) => walls.map((wall) => wall ? "False" : "True").join(" ")).flat(),
  ),
  "a table under a heading": text(
    ...endLines,
    "col,row,left,top",
    ...columnsOf(cells(([n, , , w], x, y) => `${x + 1},${y + 1},${w},${n}`)).flat(),
  ),
  "two tables of walls": text(
    "3 4",
    ...upright.map((row) => row.slice(1).join(" ")),
    "",
    ...level.slice(1).map((row) => row.join(" ")),
    ...endLines,
  ),
  "passages between cells": JSON.stringify({
    start: [0, 0],
    end: [3, 2],
    passages: cells(([, e, s], x, y) => [
      ...e ? [] : [[[x, y], [x + 1, y]]],
      ...s ? [] : [[[x, y], [x, y + 1]]],
    ]).flat(2),
  }),
  "walls from post to post": JSON.stringify({
    ...cellEnds,
    walls: [
      ...upright.flatMap((row, y) => row.flatMap((wall, x) => wall ? [[x, y, x, y + 1]] : [])),
      ...level.flatMap((row, y) => row.flatMap((wall, x) => wall ? [[x, y, x + 1, y]] : [])),
    ].map(([x1, y1, x2, y2]) => ({ x1, y1, x2, y2 })),
  }),
  "walls as the sides of cells": JSON.stringify({
    ...cellEnds,
    walls: cells((walls, x, y) =>
      [..."NESW"].filter((_, side) => walls[side]).map((side) => ({ x, y, side }))
    ).flat(2),
  }),
  "two lists of columns": JSON.stringify({
    ...cellEnds,
    v: columnsOf(upright),
    h: columnsOf(level),
  }),
  "two lists with the border": JSON.stringify(lists(0)),
  "two lists without it": JSON.stringify(lists(1, -1)),
  "two lists of west and north walls": JSON.stringify(lists(0, -1)),
  "two lists of east and south walls": JSON.stringify(lists(1)),
};

for (const [kind, content] of Object.entries(CELLS)) {
  Deno.test(`cells are read as ${kind}`, async () => {
    for (const [, bytes] of savedForms(content)) {
      await assertReads(bytes, { format: "cells", rows: ROWS });
    }
  });
}

Deno.test("the order of the bits is said, and neighbours at odds are no maze", async () => {
  const rows = masks([1, 4, 2, 8], false);
  assert.equal(
    (await opened(text(...rows.map(String)))).notes,
    "the bits are 1 north, 4 east, 2 south, 8 west, and a side that is set is open",
  );
  rows[1][1] ^= 4;
  assert.deepEqual((await opened(text(...rows.map(String)))).problems, ["unknown-format"]);
  assert.deepEqual((await opened(text(...rows.map(String)), { from: "cells" })).problems, [
    "bad-cell 1:1",
  ]);
});

Deno.test("a list of obstacles cannot claim a vast maze, nor can deep lists overflow", async () => {
  const vast = { width: 1e6, height: 1e6, walls: [[1, 1], [2, 2]] };
  for (const content of [JSON.stringify(vast), `{"maze":${"[".repeat(1e5)}${"]".repeat(1e5)}}`]) {
    assert.deepEqual((await opened(content)).problems, ["unknown-format"]);
  }
});

Deno.test("damaged JSON or masks give a whole maze or an error", async () => {
  const originals = [
    ...Object.values(GRIDS).map((value) => JSON.stringify(value)),
    ...Object.values(NEARLY_JSON),
    ...Object.values(CELLS),
  ];
  const from = fc.constantFrom(undefined, "matrix", "cells");
  await fc.assert(
    fc.asyncProperty(mutationsOf(...originals.map(bytesOf)), from, async (bytes, from) => {
      const { levels, diagnostics } = await opened(bytes, { from });
      if (diagnostics.some(isError)) return;
      requireMaze(levels[0].maze!);
      assert.ok(levels[0].locate([0, 0]).line! >= 1);
    }),
    seeded(1500),
  );
});
