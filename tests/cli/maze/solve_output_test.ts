import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { decode } from "npm:fast-png@8.0.0";
import { text } from "../../support/maze_files.ts";
import { pngOf } from "../../support/png_files.ts";
import { scratch, tauler } from "../../support/tauler.ts";

const ROWS = ["#.#####", "#.#...#", "#.#.#.#", "#...#.#", "#####.#"];
const [NAVY, CREAM] = [[10, 20, 90], [255, 250, 220]];
const FILES = {
  "a.png": pngOf(ROWS.map((row) => [...row].map((tile) => tile === "#" ? NAVY : CREAM)), {
    colourType: 2,
    depth: 8,
  }),
  "b.txt": text("#####", "#S.E#", "#####"),
  "shut.txt": text("#####", "#S#E#", "#####"),
  "endless.txt": text("#####", "#...#", "#####"),
};

Deno.test("solve -o draws the route over the original picture", async () => {
  using folder = scratch(FILES);
  const run = await tauler(["maze", "solve", "a.png", "-o", "out.png"], { cwd: folder.path() });
  assert.deepEqual([run.status, run.stdout], [0, "a.png, level 1: 7x5, 12 moves\n"]);
  const { width, data } = decode(Deno.readFileSync(folder.path("out.png")));
  const colourAt = (x: number, y: number) => {
    const at = 3 * (Math.floor(y * width / 7) * width + Math.floor(x * width / 7));
    return [...data.subarray(at, at + 3)];
  };
  assert.deepEqual([colourAt(0.5, 0.5), colourAt(1.1, 2.5)], [NAVY, CREAM]);
  assert.deepEqual(colourAt(1.5, 2.5), [0x00, 0x72, 0xb2]);
});

Deno.test("solve -o draws a maze with no way out, and nothing if one is damaged", async () => {
  using folder = scratch(FILES);
  const solve = (...args: string[]) => tauler(["maze", "solve", ...args], { cwd: folder.path() });
  const [both, damaged, piped] = await Promise.all([
    solve("b.txt", "shut.txt", "-o", "out/{name}.txt"),
    solve("b.txt", "endless.txt", "-o", "none/{name}.svg"),
    solve("b.txt", "-o", "-"),
  ]);
  assert.deepEqual([both.status, damaged.status, piped.status], [1, 1, 0]);
  assert.equal(folder.read("out/shut.txt"), FILES["shut.txt"]);
  assert.equal(folder.read("out/b.txt"), text("#####", "#S+E#", "#####"));
  assert.equal(piped.stdout, folder.read("out/b.txt"));
  assert.ok(!existsSync(folder.path("none")));
});
