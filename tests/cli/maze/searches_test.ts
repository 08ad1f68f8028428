import assert from "node:assert/strict";
import { text } from "../../support/maze_files.ts";
import { terminalTest } from "../../support/pty.ts";
import { scratch, tauler } from "../../support/tauler.ts";

const FILES = {
  "room.txt": text("7 5", "#######", "#P....#", "#.###.#", "#..@..#", "#######")
    .replaceAll(".", " "),
  "shut.txt": text("######", "#S.#E#", "######"),
};

async function solve(line: string) {
  using folder = scratch(FILES);
  const run = await tauler(["maze", "solve", ...line.split(" ")], { cwd: folder.path() });
  const made = folder.names().filter((name) => !(name in FILES));
  return { ...run, made: made.map((name) => Deno.readFileSync(folder.path(name))) };
}

Deno.test("one search prints its figures, and shades what it explored", async () => {
  const { stdout } = await solve("room.txt --algorithm bfs");
  assert.deepEqual(stdout.split("\n").slice(0, 6), [
    "room.txt, level 1: 7x5, 4 moves",
    "Breadth-first: 7 tiles expanded, frontier up to 2, a shortest route",
    "#######",
    "#*... #",
    "#o### #",
    "#oo@  #",
  ]);
});

Deno.test("several searches of several mazes make one table, which ends with the means", async () => {
  const { status, stdout } = await solve("room.txt shut.txt --algorithm bfs,dfs");
  assert.equal(status, 1);
  assert.deepEqual(stdout.trimEnd().split("\n").map((line) => line.split(/ {2,}/).join("|")), [
    "File|Algorithm|Moves|Expanded|Max frontier|Shortest",
    "room.txt|bfs|4|7|2|yes",
    "room.txt|dfs|8|8|2|no",
    "shut.txt|bfs|no way out|2|1|-",
    "shut.txt|dfs|no way out|2|1|-",
    "",
    "Means over 2 mazes",
    "Algorithm|Moves|Expanded|Max frontier|Shortest",
    "bfs|4.0|4.5|1.5|1 of 1",
    "dfs|8.0|5.0|1.5|0 of 1",
  ]);
});

Deno.test("rows add the counts to those of a plain solve", async () => {
  const [plain, json, csv] = await Promise.all([
    solve("room.txt --json"),
    solve("room.txt --algorithm dijkstra --convention cs50 --json"),
    solve("shut.txt --algorithm all --csv"),
  ]);
  const counts = { algorithm: "dijkstra", expanded: 8, maxFrontier: 2, shortest: true };
  assert.deepEqual(json.json(), [{ ...plain.json()[0], ...counts }]);
  assert.match(json.stderr, /dijkstra equals bfs/);
  const lines = csv.stdout.trimEnd().split("\n");
  assert.equal(lines.length, 7);
  assert.match(lines[0], /^file,level,width,height,startX,.*,expanded,maxFrontier,shortest$/);
  assert.equal(lines[1], "shut.txt,1,6,3,1,1,,,,,,,bfs,2,1,");
});

Deno.test("a picture has each search's figures and a key, and a GIF a frame a step", async () => {
  const [svg, gif] = await Promise.all([
    solve("room.txt --algorithm astar,dfs --weight 2 -o out.svg"),
    solve("room.txt --algorithm dfs -o out.gif"),
  ]);
  const drawn = new TextDecoder().decode(svg.made[0]);
  for (const words of ["A* (weight 2)", "8 moves, not a shortest route", "Expanded at step"]) {
    assert.ok(drawn.includes(`>${words}<`), words);
  }
  const { GifReader } = await import("npm:omggif@1.0.10");
  assert.equal(new GifReader(gif.made[0]).numFrames(), 9);
});

Deno.test("an unknown search, or a flag that does not apply, is a wrong call", async () => {
  await Promise.all([
    ["--algorithm bfs,best", /Expected names from bfs, dfs/],
    ["--algorithm bfs --weight 2", /a weight does not apply to bfs/],
    ["--heuristic euclidean", /--heuristic needs a search/],
    ["--csv -o out.csv", /write > out\.csv in place of -o/],
    ["--algorithm bfs --csv -o out.csv", /write > out\.csv in place of -o/],
    ["-o out.gif", /a GIF needs a search/],
    ["--algorithm bfs --watch", /--watch needs a terminal/],
    ["--algorithm bfs -o out.txt", /one of gif, pdf, png, svg/],
  ].map(async ([flags, message]) => {
    const { status, stdout, stderr, made } = await solve(`room.txt ${flags}`);
    assert.deepEqual([status, stdout, made], [2, "", []]);
    assert.match(stderr, message);
  }));
});

Deno.test("a drawing of a route or of a search never replaces the maze that it shows", async () => {
  using folder = scratch(FILES);
  await Promise.all(["-o room.txt", "-o {name}.txt --algorithm bfs --to svg"].map(async (flags) => {
    const args = ["maze", "solve", "room.txt", ...flags.split(" ")];
    const { status, stderr } = await tauler(args, { cwd: folder.path() });
    assert.equal(status, 2);
    assert.match(stderr, /would replace the input room.txt/);
  }));
  assert.equal(Deno.readTextFileSync(folder.path("room.txt")), FILES["room.txt"]);
});

terminalTest(
  "--watch shows searches side by side, in pages if it must, and leaves their table",
  { files: FILES, columns: 60, rows: 8 },
  async (shell) => {
    await shell.start("tauler maze solve room.txt --algorithm bfs,dfs,astar --watch", "8/8");
    await shell.see(/bfs: 7 expanded, 4 moves +dfs: 8 expanded, 8 moves/);
    await shell.press("\x1b[D", /bfs: 7 expanded, 4 moves +dfs: 7 expanded\n/);
    await shell.press("\t", /Tab 2\/2[^]*astar: 6 expanded, 4 moves/);
    await shell.press("q", /astar +4 +6 +2 +yes/);
    assert.equal(await shell.status(), 0);
    assert.ok(shell.isRestored);
  },
);
