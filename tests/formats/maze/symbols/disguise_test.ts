import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isError } from "../../../../formats/diagnostic.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { seeded } from "../../../support/fuzz.ts";
import { opened, rowsOf, text, WINDING_ROWS } from "../../../support/maze_files.ts";

const SYMBOLS = [
  ..."abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789#%&*+-=.:_~@$!?^<>/█░·ñ🌲🐭🧀",
];
const side = fc.integer({ min: 3, max: 12 }).map((cells) => 2 * cells + 1);

const LAYOUTS: Record<string, (rows: string[][]) => string[]> = {
  "side by side": (rows) => rows.map((row) => row.join("")),
  "spaced": (rows) => rows.map((row) => row.join(" ")),
  "commas": (rows) => rows.map((row) => row.join(",")),
  "semicolons": (rows) => rows.map((row) => row.join("; ")),
  "tabs": (rows) => rows.map((row) => row.join("\t")),
  "lists": (rows) => [JSON.stringify(rows)],
  "a key": (rows) => [JSON.stringify({ level: rows.map((row) => row.join("")) })],
};

const disguises = fc.record({
  seed: fc.nat(),
  width: side,
  height: side,
  braid: fc.constantFrom(0, 0.5),
  symbols: fc.shuffledSubarray(SYMBOLS, { minLength: 4, maxLength: 4 }),
  isFloorBlank: fc.boolean(),
  layout: fc.constantFrom(...Object.keys(LAYOUTS)),
  indent: fc.constantFrom(0, 0, 3),
  caption: fc.constantFrom("none", "title", "size"),
});

Deno.test("a disguised maze reads back the same or is refused, and most read back", async () => {
  const runs = 500;
  let same = 0;
  const check = fc.asyncProperty(fc.noBias(disguises), async (disguise) => {
    const { seed, width, height, braid, symbols, layout, indent, caption } = disguise;
    const maze = generateMaze({ seed: `${seed}`, size: { width, height }, braid });
    const drawn = disguise.isFloorBlank && layout !== "tabs" ? symbols.with(1, " ") : symbols;
    const rows = rowsOf(maze).map((row) => [...row].map((tile) => drawn["#.SE".indexOf(tile)]));
    const lines = LAYOUTS[layout](rows).map((line) => " ".repeat(indent) + line);
    const above = { none: [], title: ["Second level"], size: [`${height} ${width}`] }[caption];
    const content = text(...lines.length > 1 ? above : [], ...lines);

    const file = await opened(content);
    if (file.diagnostics.some(isError)) return;
    // Nothing says which of two strange symbols is the start.
    const unordered = (some: string[]) => some.map((row) => row.replace("S", "E"));
    const hasBoth = file.levels[0].maze!.start && file.levels[0].maze!.goals.length > 0;
    const walls = (some: string[]) => some.map((row) => row.replace(/[SE]/g, "."));
    const compared = hasBoth ? unordered : walls;
    assert.equal(file.levels.length, 1, content);
    assert.deepEqual(compared(file.rows!), compared(rowsOf(maze)), content);
    if (hasBoth) same++;
  });
  await fc.assert(check, seeded(runs));
  assert.ok(same > 0.85 * runs, `${same} of ${runs} read back`);
});

Deno.test("a usual letter for the goal is floor where it fills the corridors", async () => {
  const rows = WINDING_ROWS.map((row) => row.replace("E", "+").replaceAll(".", "E"));
  assert.deepEqual((await opened(text(...rows))).rows, WINDING_ROWS);
});

Deno.test("a stand-in for a bar is a block where it fills a row, and dashes are floor", async () => {
  const rows = WINDING_ROWS.map((row) => row.replaceAll("#", "!").replaceAll(".", "-"));
  assert.deepEqual((await opened(text(...rows))).rows, WINDING_ROWS);
});

Deno.test("so it is with spaces between the tiles", async () => {
  const rows = WINDING_ROWS.map((row) => [...row.replaceAll("#", "!").replaceAll(".", "=")]);
  const file = await opened(text("Second level", ...rows.map((row) => row.join(" "))));
  assert.deepEqual(file.rows, WINDING_ROWS);
});

Deno.test("a row among rows is no caption, though it reads like a label and numbers", async () => {
  const rows = ["#######", "#E..#.#", "#.#.#.#", "#.#...#", "#.###.#", "#....S#", "#######"];
  const drawn = rows.map((row) => [...row].map((tile) => "e8@t"["#.SE".indexOf(tile)]).join(" "));
  assert.deepEqual((await opened(text("Second level", ...drawn))).rows, rows);
});
