import assert from "node:assert/strict";
import { SMALL_MAZE } from "../support/small_mazes.ts";
import { scratch, tauler } from "../support/tauler.ts";

const FIELD = "4 2\nE..H\nH..S\n";
const MIXED = {
  "set/10.txt": SMALL_MAZE,
  "set/2.txt": SMALL_MAZE + SMALL_MAZE,
  "set/deep/corridor.grid": "#####\n#S.E#\n#####\n",
  "set/README.md": `For example:\n${SMALL_MAZE}`,
  "set/list.txt": "milk and bread\n",
  "set/field.txt": FIELD,
  "set/.hidden": SMALL_MAZE,
};
const MAZES = ["set/2.txt 1", "set/2.txt 2", "set/10.txt 1", "set/deep/corridor.grid 1"];

function inFolder(files: Record<string, string>) {
  const folder = scratch(files);
  const run = (line: string, stdin?: string) =>
    tauler(line.split(" "), { cwd: folder.path(), stdin });
  return { ...folder, run };
}

const placesOf = (rows: { file: string; level: number }[]) =>
  rows.map(({ file, level }) => `${file} ${level}`);

Deno.test("a folder gives its mazes in natural order, and counts its other files", async () => {
  using folder = inFolder(MIXED);
  const { status, json, stderr } = await folder.run("maze info set --json");
  assert.deepEqual([status, placesOf(json())], [0, MAZES]);
  assert.match(stderr, /passed over 3 other files: set.README.md, set.field.txt, set.list.txt\n$/);
});

Deno.test("the minefield commands find the fields in a folder", async () => {
  using folder = inFolder(MIXED);
  const checked = await folder.run("mines validate set");
  assert.match(checked.stdout, /^set\/field.txt: 1 field/m);
  assert.match(checked.stderr, /passed over 5 other files/);
  const solved = await folder.run("mines solve set --csv --quiet");
  assert.match(
    solved.stdout,
    /^file,level,width,height,mines,crossable,noGuess,exposure,moves,path\nset\/field.txt,1,4,2,2,true,.*\n$/,
  );
  assert.equal(solved.stderr, "");
});

Deno.test("a damaged maze in a folder is reported, never passed over", async () => {
  using folder = inFolder({
    "set/bad.txt": SMALL_MAZE.replace("Z", "?"),
    "set/good.txt": SMALL_MAZE,
    "set/laberintos.txt": "",
  });
  const { status, json, stderr } = await folder.run("maze validate set --json");
  const errors = json().filter(({ severity }) => severity === "error");
  assert.deepEqual(errors.map(({ file }) => file), ["set/bad.txt", "set/laberintos.txt"]);
  assert.deepEqual([status, stderr], [1, ""]);
});

Deno.test("a folder without a maze is an error, and so is another file that is named", async () => {
  using folder = inFolder({ "set/list.txt": "milk and bread\n" });
  const [found, named] = await Promise.all(
    ["set", "set/list.txt"].map((path) => folder.run(`maze info ${path} -q`)),
  );
  assert.deepEqual([found.status, named.status], [1, 1]);
  assert.match(found.stderr, /^error: set holds no maze files/);
  assert.match(named.stderr, /unknown-format/);
});

Deno.test("info prints one table for many files, or one CSV", async () => {
  using folder = inFolder({ ...MIXED, "=1+1.txt": SMALL_MAZE });
  const table = (await folder.run("maze info set")).stdout.trimEnd().split("\n");
  assert.match(table[0], /^File +Level +Size/);
  assert.deepEqual(table.slice(1).map((line) => line.split(/ +/, 2).join(" ")), MAZES);
  const csv = (await folder.run("maze info set/deep =1+1.txt --csv")).stdout.split("\n");
  assert.deepEqual(csv.slice(0, 2), [
    "file,level,format,width,height,floor,reachable,deadEnds,junctions,loops,moves,effort,difficulty",
    "set/deep/corridor.grid,1,grid,5,3,3,3,2,0,0,2,5,1",
  ]);
  assert.match(csv[2], /^'=1\+1.txt,/);
});

Deno.test("a folder converts to a file for each input, in folders that are made", async () => {
  using folder = inFolder(MIXED);
  assert.equal((await folder.run("maze convert set -o out/new/{name}.json")).status, 0);
  assert.deepEqual(folder.names("out/new"), ["10.json", "2.json", "corridor.json"]);
  assert.equal(folder.read("out/new/2.json").trimEnd().split("\n").length, 2);
});

Deno.test("a clash of outputs is refused before anything is written", async () => {
  using folder = inFolder({ ...MIXED, "set/deep/10.txt": SMALL_MAZE });
  const { status, stderr } = await folder.run("maze convert set -o out/{name}.json");
  assert.match(stderr, /set\/10.txt and set\/deep\/10.txt would both be written to out\/10.json/);
  assert.deepEqual([status, folder.names()], [2, ["set"]]);
});

Deno.test("one command sets a class", async () => {
  using folder = inFolder({});
  await folder.run("maze generate --pack --count 3 --seed 1 -o class/{n:02}/laberintos.txt");
  const { stdout } = await folder.run("maze validate class --classic --strict");
  assert.equal(
    stdout,
    [1, 2, 3].map((n) => `class/0${n}/laberintos.txt: 5 mazes, no problems\n`).join(""),
  );
  const again = await folder.run("maze generate --pack --index 2 --seed 1");
  assert.equal(again.stdout, folder.read("class/02/laberintos.txt"));
});

Deno.test("a request that cannot be met exits with 2, and leaves no folder", async () => {
  using folder = inFolder({});
  const { status } = await folder.run("maze generate --cells 2x2 --moves 99 -o out/{n}.txt");
  assert.deepEqual([status, folder.names()], [2, []]);
});

Deno.test("a folder plays as one pack, whose reports name each level's own file", async () => {
  using folder = inFolder({ ...MIXED, "set/shut.txt": "5 3\n#####\n#P#@#\n#####\n" });
  const [won, shut, field] = await Promise.all([
    folder.run("play set --level 4 --json", "dd"),
    folder.run("play set --level 5", "dd"),
    folder.run("mines play set --json", "ddsd"),
  ]);
  const [{ outcome, moves, level }] = won.json();
  assert.deepEqual([outcome, moves, level], ["won", 2, 4]);
  assert.match(shut.stderr, /^set\/shut.txt:3:2: error\[unsolvable\]/m);
  assert.equal(field.json()[0].outcome, "won");
});

Deno.test("solve gives a folder's routes as CSV, and draws them by name", async () => {
  using folder = inFolder(MIXED);
  const rows = (await folder.run("maze solve set --csv")).stdout.trimEnd().split("\n");
  assert.deepEqual(rows.slice(1).map((row) => row.split(",", 2).join(" ")), MAZES);
  assert.equal(rows.at(-1), "set/deep/corridor.grid,1,5,3,1,1,3,1,2,dd,,");
  await folder.run("maze solve set --level 1 -o out/{name}.svg");
  assert.deepEqual(folder.names("out"), ["10.svg", "2.svg", "corridor.svg"]);
});

Deno.test("a replay replaces no file of the folder that was played or checked", async () => {
  using folder = inFolder(MIXED);
  for (const command of ["play set", "maze check set --route dd"]) {
    const { status, stderr } = await folder.run(`${command} --level 1 --record set/10.txt`);
    assert.equal(status, 2);
    assert.match(stderr, /--record set.10.txt would overwrite another file/);
    assert.equal(folder.read("set/10.txt"), SMALL_MAZE);
  }
});
