import assert from "node:assert/strict";
import { text } from "../../support/maze_files.ts";
import { jsonLines, scratch, tauler } from "../../support/tauler.ts";

const FIRST = text("5 5", "#####", "#P#@#", "#Z#Z#", "#ZZZ#", "#####");
const SECOND = text("4 3", "####", "#P@#", "####");
const FILES = { "pack.txt": FIRST + SECOND, "grid.txt": text("#####", "#A B#", "#####") };

Deno.test("several files make one laberintos pack, and what was inferred is one line", async () => {
  using folder = scratch(FILES);
  const run = await tauler(["maze", "convert", "pack.txt", "grid.txt"], { cwd: folder.path() });
  assert.deepEqual([run.status, run.stdout, run.stderr], [
    0,
    FIRST + SECOND + text("5 3", "#####", "#PZ@#", "#####"),
    "note: grid.txt: # is wall, A the start, B the goal\n",
  ]);
});

Deno.test("the extension names the format, and --to overrules it", async () => {
  using folder = scratch(FILES);
  const convert = (...flags: string[]) =>
    tauler(["maze", "convert", "pack.txt", ...flags], { cwd: folder.path() });
  const [, , unknown] = await Promise.all([
    convert("-o", "a.JSON"),
    convert("-o", "b.txt", "--to", "grid", "--level", "2"),
    convert("-o", "c.bmp"),
  ]);
  assert.deepEqual(jsonLines(folder.read("a.JSON")).map(({ width }) => width), [5, 4]);
  assert.equal(folder.read("b.txt"), text("####", "#SE#", "####"));
  assert.equal(unknown.status, 2);
  assert.match(unknown.stderr, /--to/);
});

Deno.test("many mazes into a one-maze format need --level or {n}", async () => {
  using folder = scratch(FILES);
  const convert = (output: string) =>
    tauler(["maze", "convert", "pack.txt", "-o", output], { cwd: folder.path() });
  const [refused] = await Promise.all([convert("all.svg"), convert("level-{n}.svg")]);
  assert.equal(refused.status, 2);
  assert.match(refused.stderr, /\{n\}[^]*--level/);
  assert.deepEqual(folder.names(), ["grid.txt", "level-1.svg", "level-2.svg", "pack.txt"]);
});

Deno.test("when one maze does not fit, it is named and no file is touched", async () => {
  using folder = scratch({ ...FILES, "1.num": "old" });
  const run = await tauler(["maze", "convert", "pack.txt", "-o", "{n}.num"], {
    cwd: folder.path(),
  });
  assert.equal(run.status, 1);
  assert.match(run.stderr, /^error: pack.txt, level 2: this maze is off the thin-wall lattice/m);
  assert.equal(folder.read("1.num"), "old");
});

Deno.test("a picture goes through a pipe and is solved in as many moves", async () => {
  const picture = await tauler([
    "maze",
    "convert",
    "-",
    "--to",
    "png",
    "--scale",
    "4",
    "--solution",
  ], {
    stdin: FIRST,
  });
  const solved = await tauler(["maze", "solve", "-", "--json"], { stdin: picture.bytes });
  assert.deepEqual(solved.json().map(({ moves, cellMoves }) => [moves, cellMoves]), [[
    6,
    undefined,
  ]]);
  assert.match(solved.stderr, /green is the start/);
});

Deno.test("solve counts cells too in a thin-wall format", async () => {
  const stdin = text("+-+-+", "|S|G|", "+ + +", "|   |", "+-+-+", "+-+-+", "|S|G|", "+-+-+");
  const run = await tauler(["maze", "solve", "-", "--json"], { stdin });
  assert.deepEqual(
    run.json().map(({ moves, cellMoves, cellPath }) => [moves, cellMoves, cellPath]),
    [
      [6, 3, "SEN"],
      [null, null, null],
    ],
  );
  assert.equal(run.status, 1);
});

Deno.test("--legend, --from, --start and --goal settle what the file does not", async () => {
  const convert = (...flags: string[]) =>
    tauler(["maze", "convert", "-", "--to", "grid", ...flags], { stdin: text(",,=,", "=  ?") });
  const [settled, replaced, badLegend, onWall, badFormat] = await Promise.all([
    convert("--from", "grid", "--legend", "wall=,,floor==,goal=?"),
    convert("--legend", "wall=,,floor==?", "--start", "0,1", "--goal", "2,0", "--goal", "1,1"),
    convert("--legend", "walls=#"),
    convert("--legend", "wall=,,floor==?", "--start", "0,0"),
    convert("--from", "webp"),
  ]);
  assert.equal(settled.stdout, text("##.#", "...E"));
  assert.equal(replaced.stdout, text("##E#", "SE.."));
  assert.deepEqual([badLegend.status, onWall.status, badFormat.status], [2, 2, 2]);
});

Deno.test("formats lists what is read and what is written", async () => {
  const [table, json] = await Promise.all([
    tauler(["maze", "formats"]),
    tauler(["maze", "formats", "--json"]),
  ]);
  const namesWithout = (use: string) =>
    json.json().filter((row) => !row[use]).map(({ name }) => name);
  assert.deepEqual([namesWithout("read"), namesWithout("write")], [["pdf"], [
    "bmp",
    "cells",
    "gif",
    "jpeg",
    "pyamaze",
    "save",
  ]]);
  assert.equal(table.stdout.trimEnd().split("\n").length, 1 + json.json().length);
});
