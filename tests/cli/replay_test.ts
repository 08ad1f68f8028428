import assert from "node:assert/strict";
import { GifReader } from "npm:omggif@1.0.10";
import { saveReplayPicture } from "../../lib/files/replay_picture.ts";
import { en } from "../../lib/game/messages/en.ts";
import { createReplay, generateMaze } from "../../lib/mod.ts";
import { replayFrames } from "../../lib/reports/replay_drawing.ts";
import { fieldOf } from "../lib/minefield/fields.ts";
import { setupOf } from "../support/matches.ts";
import { BENT_MAZE } from "../support/small_mazes.ts";
import { jsonLines, ROOT, scratch, tauler } from "../support/tauler.ts";

function desk() {
  const folder = scratch({ "maze.txt": BENT_MAZE, "field.txt": "4 3\nE.H.\n....\n...S\n" });
  const env = { TAULER_HOME: folder.path("home") };
  const run = (line: string, stdin = "") =>
    tauler(line.split(" "), { stdin, env, cwd: folder.path() });
  return { ...folder, run };
}

Deno.test("a piped game is recorded, keeps nothing else, and its replay gives its result", async () => {
  using folder = desk();
  await folder.run("play maze.txt --record a.json", "w\x1b[1;2C");
  await folder.run("mines play field.txt --fog --record b.json", "fsdd");
  const results = [];
  for (const name of ["a", "b"]) {
    const [{ game, outcome, moves, position }] = (await folder.run(`replay ${name}.json --json`))
      .json();
    results.push([game, outcome, moves, position]);
  }
  assert.deepEqual(results, [["maze", "won", 7, [1, 3]], ["mines", "lost", 2, [2, 0]]]);
  assert.ok(!folder.names().includes("home"));
  const { stdout } = await folder.run("replay - --lang es", folder.read("a.json"));
  assert.match(
    stdout,
    /^Nivel 1 · maze.txt.*\n#####\n#...#\n###.#\n#\*..#\n#####\nVictoria tras 7/,
  );
});

Deno.test("a false, damaged or newer replay exits 1, by its name", async () => {
  using folder = desk();
  const real = Deno.readTextFileSync(`${ROOT}tests/fixtures/replays/maze-v1.json`);
  const cases = [
    [
      real.replace('"moves":5', '"moves":4'),
      /a\.json: this replay is false: it claims won after 4/,
    ],
    [real.slice(0, 80), /a\.json.*damaged/],
    [real.replace('"version":1', '"version":2'), /a\.json.*version 2/],
  ] as const;
  for (const [text, words] of cases) {
    folder.write("a.json", text);
    const { status, stderr, json } = await folder.run("replay a.json --json");
    assert.match(stderr, words);
    assert.equal(status, 1);
    assert.deepEqual(json().map(({ moves }) => moves), text.includes('"moves":4') ? [5] : []);
  }
});

Deno.test("a piped game whose replay cannot be written is still played and counted", async () => {
  using folder = desk();
  const line = "play maze.txt --record no/a.json --stats h.jsonl --json";
  const { status, json, stderr } = await folder.run(line, "ddssaa");
  assert.deepEqual([status, json()[0].outcome, jsonLines(folder.read("h.jsonl")).length], [
    2,
    "won",
    1,
  ]);
  assert.match(stderr, /cannot write no\/a.json/);
});

Deno.test("flags that would lose a file, or that contradict each other, are refused", async () => {
  using folder = desk();
  await folder.run("play maze.txt --save s.txt --record a.svg", "dp");
  for (
    const line of [
      "play maze.txt --record maze.txt",
      "play --stats h.jsonl --record h.jsonl",
      "play --resume --save s.txt --fog",
      "play maze.txt --daily",
      "mines play --daily --seed 1",
      "replay a.svg -o a.svg",
      "replay a.svg -o walk.txt",
    ]
  ) assert.equal((await folder.run(line, "d")).status, 2, line);
  assert.equal(folder.read("maze.txt"), BENT_MAZE);
});

Deno.test("a picture is darker where the walk went more often, and keeps its words as text", async () => {
  using folder = scratch();
  const replay = createReplay(setupOf("P...@").game.board, "ddaddd", {
    player: "<b>",
    pack: "a/b.txt",
  });
  await saveReplayPicture(folder.path("walk.svg"), replay);
  const svg = folder.read("walk.svg");
  const fillFrom = (x: number) =>
    new RegExp(`fill="#(\\w+)"[^>]*>\\s*<path d="M${x} `).exec(svg)![1];
  assert.ok(parseInt(fillFrom(0.5), 16) < parseInt(fillFrom(-0.5), 16), svg);
  assert.match(svg, />b\.txt · &lt;b&gt;[^]*Won after 6 moves/);
});

Deno.test("a picture shows the mines only once the game has ended", async () => {
  using folder = scratch();
  const showsMine = async (actions: string) => {
    await saveReplayPicture(folder.path("a.svg"), createReplay(fieldOf("E.H", "..S"), actions));
    return folder.read("a.svg").includes("M2.5 0.5h0");
  };
  assert.deepEqual([await showsMine("d"), await showsMine("dsd")], [false, true]);
});

Deno.test("an animation has a frame for each step, up to a bound", async () => {
  using folder = desk();
  await folder.run("play maze.txt --record a.json", "ddssaa");
  assert.equal((await folder.run("replay a.json -o a.gif")).status, 0);
  assert.equal(new GifReader(Deno.readFileSync(folder.path("a.gif"))).numFrames(), 7);
  const long = createReplay(generateMaze({ seed: "1" }), "dsaw".repeat(100_000));
  assert.equal(replayFrames(long, en).toArray().length, 121);
});
