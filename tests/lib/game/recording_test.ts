import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readMazeSave, readReplay, writeMazeSave, writeReplay } from "../../../formats/mod.ts";
import { checkReplay } from "../../../lib/game/check_replay.ts";
import { GAMES } from "../../../lib/game/games.ts";
import { mazeSetup } from "../../../lib/game/maze_setups.ts";
import { randomFieldSetup } from "../../../lib/game/mines_setups.ts";
import { NEAR, TrackingCursor } from "../../../lib/game/replay_cursor.ts";
import { createReplay } from "../../../lib/mod.ts";
import { fieldOf } from "../minefield/fields.ts";
import { seeded } from "../../support/fuzz.ts";
import { matchOf, ORIGIN, pictureOf, play, setupOf, TIME } from "../../support/matches.ts";
import { playableMazes } from "../../support/small_mazes.ts";
import { bytesOf, ROOT, textOf } from "../../support/tauler.ts";

const fixture = (name: string) => Deno.readFileSync(`${ROOT}tests/fixtures/saves/${name}`);
const resumed = (kind: "maze" | "mines", bytes: Uint8Array) =>
  matchOf(GAMES[kind].resume(bytes, "save"));

const setups = fc.oneof(
  playableMazes.map((maze) => () => mazeSetup(maze, ORIGIN)),
  fc.nat(50).map((seed) => () =>
    randomFieldSetup({ seed: `${seed}`, size: { width: 6, height: 5 }, mines: 3 })
  ),
);
const moves = [..."wasddsds"];
const steps = fc.array(
  fc.constantFrom(
    ...moves,
    ...moves.map((move) => `run-${move}`),
    ...["run", "flag-d", "flag-s", "hint", "restart", "save", "older save", "classic save"],
  ),
  { maxLength: 40, size: "max" },
);

/** A save as this release, the one before it or the classic game would have left it. */
function saveOf(match, form: string) {
  const bytes = match.encodeSave();
  if (form === "save") return bytes;
  if (form === "classic save" && match.game.kind === "maze") {
    return writeMazeSave({ ...readMazeSave(bytes), details: null });
  }
  return bytesOf(textOf(bytes).replace(/,"log":.*\}/, "}"));
}

Deno.test("any game's replay gives that game's result, through restarts and saves", async () => {
  const outcomes = new Set();
  await fc.assert(
    fc.property(setups, fc.boolean(), steps, (setup, fog, steps) => {
      let match = matchOf(setup(), { fog });
      let isWhole = true;
      for (const step of steps) {
        const { game } = match;
        if (game.outcome) break;
        if (step.endsWith("save")) {
          match = resumed(game.kind, saveOf(match, step));
          isWhole &&= step === "save";
        } else if (step.startsWith("run")) {
          for (const move of game.run(step[4])) match.apply(move);
        } else if (game.hasFlags || !step.startsWith("flag")) match.apply(step);
      }
      const replay = readReplay(writeReplay(match.replay(TIME)));
      const { game, outcome, moves, position, mismatch } = checkReplay(replay);
      const record = match.record(TIME);
      assert.deepEqual(
        [game, outcome, moves, position, mismatch],
        [record.game, record.outcome, record.moves, match.game.position, null],
      );
      outcomes.add(`${game} ${outcome}`);
      if (!isWhole) return;
      assert.equal(replay.resumed, undefined);
      assert.equal(checkReplay(replay).board, record.board);
      assert.equal(record.fog, fog || undefined);
    }),
    seeded(600),
  );
  assert.equal(outcomes.size, 5);
});

Deno.test("a resumed game has its trail and its fog back, and replays from its first move", () => {
  const before = play(
    matchOf(setupOf("P...........", "###########.", "@..........."), { fog: true }),
    "dddd",
  );
  const after = resumed("maze", before.encodeSave());
  assert.deepEqual(pictureOf(after.scene()), pictureOf(before.scene()));
  const replay = play(after, "d").replay(TIME);
  assert.deepEqual([replay.actions, replay.resumed, replay.fog], ["ddddd", undefined, true]);
});

Deno.test("a save of the first release replays from where it was resumed", () => {
  const maze = play(resumed("maze", fixture("maze_v1.txt")), "ssaa").replay(TIME);
  assert.deepEqual([maze.resumed, maze.actions], [{ position: [3, 1], moves: 3 }, "ssaa"]);
  const { outcome, moves, uncheckedMoves } = checkReplay(maze);
  assert.deepEqual([outcome, moves, uncheckedMoves], ["won", 7, 3]);
  const { resumed: field } = resumed("mines", fixture("mines_v1.json")).replay(TIME);
  assert.deepEqual(field, { position: [1, 1], moves: 2, visited: [0, 1, 5], flags: [2] });
});

Deno.test("a save with a log opens whole", () => {
  const match = resumed("maze", fixture("maze_v1_log.txt"));
  assert.deepEqual([match.replay(TIME).actions, match.fog, match.game.moves], ["dwd", true, 3]);
  const field = resumed("mines", fixture("mines_v1_log.json"));
  assert.deepEqual([field.replay(TIME).actions, field.fog, field.game.moves], ["dDs", true, 2]);
});

Deno.test("a log that is damaged, or leads elsewhere, costs only the replay's beginning", () => {
  const save = textOf(fixture("maze_v1_log.txt"));
  for (const log of ['"dd"', '"dxd"', '{"zlib":"AA"}', "7", '"dwd","resumed":{"position":3}']) {
    const replay = resumed("maze", bytesOf(save.replace('"dwd"', log))).replay(TIME);
    assert.deepEqual([replay.actions, replay.resumed?.moves, replay.moves], ["", 3, 3], log);
  }
});

Deno.test("a replay that claims more than its actions give is found out", () => {
  const { board } = setupOf("P..@").game;
  const won = createReplay(board, "dwdd");
  const cases = [
    [{ moves: 3 }, /claims won after 3 moves at 3,0, but its actions give won after 4 moves/],
    [{ actions: "dwd" }, /give unfinished after 3 moves at 2,0/],
    [{ outcome: "quit" }, /claims quit/],
    [{ position: [0, 0] }, /at 0,0, but/],
    [{ actions: "dwdda" }, /1 action after the end/],
    [{ actions: "d", moves: 2, resumed: { position: [2, 0], moves: 1 } }, /out of reach in 1 move/],
  ];
  assert.equal(checkReplay(won).mismatch, null);
  for (const [change, words] of cases) {
    assert.match(checkReplay({ ...won, ...change }).mismatch, words);
  }
});

Deno.test("a mouse, which can beat the optimum by cutting a corner, is told from a person", () => {
  const { game: { board }, origin } = setupOf("#####", "#P..#", "###.#", "###@#", "#####");
  const { outcome, moves, mouse } = checkReplay(createReplay(board, ">>f>f>f", { mouse: true }));
  assert.deepEqual([outcome, moves, origin.optimum, mouse], ["won", 3, 4, true]);
  assert.ok(!("mouse" in checkReplay(createReplay(board, "ddss"))));
});

Deno.test("a step back shows what the step forward showed", () => {
  const match = play(
    matchOf(setupOf("P..........", "#########.#", "@.........."), { fog: true }),
    "dd?dr?ddddddddds",
  );
  const replay = match.replay(TIME);
  const cursor = new TrackingCursor(replay);
  const at = (step: number) => {
    const walker = cursor.at(step);
    return pictureOf(cursor.tracks.scene(walker));
  };
  const forward = Array.from({ length: replay.actions.length + 1 }, (_, step) => at(step));
  assert.deepEqual(forward.at(-1), pictureOf(match.scene()));
  for (let step = replay.actions.length; step >= 0; step--) {
    assert.deepEqual(at(step), forward[step]);
  }
});

Deno.test("a step back in a long replay plays few actions, and shows what a fresh start does", () => {
  const maze = setupOf("#########", "#P......#", "#######.#", "#@......#", "#########").game.board;
  const field = fieldOf("E....", ".....", "..H.S");
  const walks = [
    { board: maze, fog: true, actions: "ddddddsrdddddaa" + "dwa".repeat(NEAR) },
    { board: maze, mouse: true, actions: ">>fffff>>>>" + "ff>>>>".repeat(NEAR) },
    { board: field, actions: "dddSaa" + "dwa".repeat(NEAR) },
  ];
  for (const walk of walks) {
    let acts = 0;
    const cursor = new class extends TrackingCursor {
      override act(letter: string) {
        acts++;
        super.act(letter);
      }
    }(walk);
    const shown = (cursor, step: number) => {
      const walker = cursor.at(step);
      return [walker.moves, pictureOf(cursor.tracks.scene(walker), 2)];
    };
    const last = walk.actions.length;
    cursor.at(Infinity);
    for (const step of [last - 1, last - 2, last - NEAR + 1, last - NEAR, 3]) {
      acts = 0;
      assert.deepEqual(shown(cursor, step), shown(new TrackingCursor(walk), step));
      if (step > last - NEAR) assert.ok(acts < NEAR);
    }
  }
});
