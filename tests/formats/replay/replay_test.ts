import assert from "node:assert/strict";
import { readReplay, writeReplay } from "../../../formats/mod.ts";
import { createReplay, generateMaze, randomFor, solveMaze } from "../../../lib/mod.ts";
import { bytesOf, ROOT, textOf } from "../../support/tauler.ts";

const fixture = (name: string) =>
  Deno.readFileSync(`${ROOT}tests/fixtures/replays/${name}-v1.json`);

Deno.test("the replays of version 1 open, and the rules give the results that they claim", () => {
  for (const name of ["maze", "mines", "mouse", "packed"]) {
    const replay = readReplay(fixture(name));
    assert.deepEqual(createReplay(replay.board, replay.actions, replay), replay, name);
    assert.deepEqual(readReplay(writeReplay(replay)), replay, name);
  }
  const { outcome, moves, position, player } = readReplay(fixture("maze"));
  assert.deepEqual([outcome, moves, position, player], ["won", 5, [3, 3], "student"]);
});

Deno.test("a long walk on a large board stays small", () => {
  const maze = generateMaze({ seed: "1", size: { width: 401, height: 401 } });
  const random = randomFor("1", 1, "walk");
  const actions = Array.from({ length: 200_000 }, () => "wasd"[random.below(4)]).join("");
  const replay = createReplay(maze, actions, { outcome: "capped" });
  const bytes = writeReplay(replay);
  assert.ok(bytes.length < actions.length / 2 + maze.tiles.length / 6, `${bytes.length} bytes`);
  assert.equal(readReplay(bytes).actions, actions);
  assert.deepEqual(readReplay(bytes).board, replay.board);
});

Deno.test("the rules decide a win, and drop the actions after it", () => {
  const maze = generateMaze({ seed: "1" });
  const { path } = solveMaze(maze)!;
  const { outcome, actions } = createReplay(maze, `${path}ww`, { outcome: "crashed" });
  assert.deepEqual([outcome, actions], ["won", path]);
  assert.equal(createReplay(maze, "w").outcome, "unfinished");
  assert.throws(() => createReplay(maze, "w", { outcome: "won" }), /have not won/);
  assert.throws(() => createReplay(maze, "wW"), /action 2, "W"/);
});

Deno.test("a mouse wins only where it stops, and may drive on", () => {
  const { board } = readReplay(fixture("mouse"));
  const drive = (actions: string) => {
    const { outcome, moves, position } = createReplay(board, actions, { mouse: true });
    return [outcome, moves, ...position].join(" ");
  };
  assert.equal(drive("<<f"), "unfinished 0 1 5");
  assert.equal(drive("Ff>>FFFf"), "unfinished 6 5 3");
  assert.equal(drive("Ff>>Ff"), "won 4 3 3");
  assert.equal(drive("f>f"), "won 2 2 3");
  assert.equal(drive("f>frf"), "won 3 1 4");
});

Deno.test("a damaged or newer replay is refused by name", () => {
  const changed = (name: string, fields: object) =>
    JSON.stringify({ ...JSON.parse(textOf(fixture(name))), ...fields });
  const cases: [string, RegExp][] = [
    ["", /not a replay/],
    ['{"format":"tauler-maze","version":1}', /not a replay/],
    [textOf(fixture("maze")).slice(0, 90), /cut short/],
    [changed("maze", { version: 2 }), /of version 2/],
    [changed("maze", { version: "1" }), /no version/],
    [changed("maze", { game: "chess" }), /"game"/],
    [changed("maze", { width: 1e9, height: 1e9 }), /"width"/],
    [changed("maze", { height: 4 }), /"rows"/],
    [changed("maze", { start: [0, 0] }), /floor tiles/],
    [changed("maze", { goals: [] }), /a goal/],
    [changed("maze", { actions: "dx" }), /action 2/],
    [changed("maze", { actions: { zlib: "AAAA" } }), /"actions"/],
    [changed("maze", { outcome: "drawn" }), /"outcome"/],
    [changed("maze", { moves: -1 }), /"moves"/],
    [changed("maze", { player: 3 }), /"player"/],
    [changed("maze", { resumed: { position: [0, 0], moves: 1 } }), /"resumed"/],
    [changed("mines", { resumed: { position: [0, 0], moves: 1, visited: 3 } }), /"resumed"/],
    [changed("mines", { mouse: true }), /"mouse"/],
    [changed("packed", { width: 99 }), /"rows"/],
  ];
  for (const [text, expected] of cases) {
    const refusal = { fault: "input", message: new RegExp(`^a\\.json: .*${expected.source}`) };
    assert.throws(() => readReplay(bytesOf(text), { file: "a.json" }), refusal, text);
  }
});
