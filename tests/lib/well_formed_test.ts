import assert from "node:assert/strict";
import * as formats from "../../formats/mod.ts";
import * as tauler from "../../lib/mod.ts";
import { bytesOf, textOf } from "../support/tauler.ts";

const MAZE = { width: 5, height: 1, tiles: new Uint8Array(5), start: [0, 0], goals: [[4, 0]] };
const level = (maze: unknown) => ({
  level: 1,
  name: null,
  maze,
  diagnostics: [],
  notes: [],
  locate: () => ({}),
});

// deno-lint-ignore no-explicit-any
type Use = (board: any) => unknown;

const MAZE_USES: Use[] = [
  tauler.solveMaze,
  tauler.measureMaze,
  tauler.octileSolver,
  tauler.searchMaze,
  (maze) => tauler.walkMaze(maze, "d"),
  (maze) => tauler.checkRoute(maze, "R"),
  (maze) => tauler.createReplay(maze, "d"),
  (maze) => tauler.checkReplay({ ...tauler.createReplay(MAZE, "d"), board: maze }),
  (maze) => formats.writeReplay({ ...tauler.createReplay(MAZE, "d"), board: maze }),
  (maze) => Array.fromAsync(tauler.mazeBook([{ maze }])),
  (maze) => tauler.convertMaze({ maze }),
  (maze) => tauler.supplyEnds(level(maze) as never),
  (maze) =>
    tauler.validateMazes({
      file: "-",
      format: "grid",
      levels: [level(maze) as never],
      diagnostics: [],
    }),
  (maze) => [...tauler.answerScenarios(maze, [])],
  (maze) =>
    tauler.simulate({
      game: "maze",
      agents: ["optimal"],
      levels: [{ file: "-", level: 1, maze }],
      runs: 1,
      seed: "1",
    }),
  (maze) => formats.writeMaze({ maze }),
  (maze) => formats.writeMazeSave({ maze, moves: 0, start: null, details: null }),
];

const FIELD_USES: Use[] = [
  tauler.allCounts,
  tauler.solveMinefield,
  tauler.shortestSafeRoute,
  (field) => tauler.walkMinefield(field, "d"),
  (field) => tauler.createReplay(field, "d"),
  formats.drawMinefield,
  formats.minefieldToJson,
  formats.writeMinefield,
  (field) =>
    formats.writeMinesSave(
      { field, visited: new Set([0]), flags: new Set(), position: [0, 0], moves: 0 } as never,
    ),
];

async function assertRefused(uses: Use[], sound: object, changes: object[]) {
  for (const use of uses) {
    await use(sound);
    for (const change of changes) {
      await assert.rejects(Promise.try(use, { ...sound, ...change }), { fault: "usage" }, `${use}`);
    }
  }
}

Deno.test("every export that takes a maze refuses one that is not well formed", () =>
  assertRefused(MAZE_USES, MAZE, [
    { tiles: Uint8Array.of(0, 0, 8, 0, 0) },
    { tiles: Uint8Array.of(9, 0, 0, 0, 0, 2).subarray(1) },
    { tiles: new Uint8Array(4) },
    { tiles: Uint8Array.of(0, 0, 0, 0, 1) },
    { goals: [[5, 0]] },
    { goals: undefined },
    { start: [0.5, 0] },
    { width: { toString: 1 } },
  ]));

Deno.test("every export that takes a field refuses one that is not well formed", () =>
  assertRefused(FIELD_USES, {
    width: 5,
    height: 1,
    mines: new Uint8Array(5),
    entry: [0, 0],
    exit: [4, 0],
  }, [
    { mines: Uint8Array.of(0, 0, 8, 0, 0) },
    { mines: Uint8Array.of(1, 0, 0, 0, 0) },
    { exit: [5, 0] },
    { width: { toString: 1 } },
  ]));

Deno.test("a value of any type under any key of a saved minefield is a bad save", () => {
  const save = JSON.parse(
    textOf(Deno.readFileSync(new URL("../fixtures/saves/mines_v1.json", import.meta.url))),
  );
  for (const key of ["width", "height", "entry", "exit", "rows", "position", "moves", "format"]) {
    for (const value of [{ toString: 1 }, [[{ toString: 1 }]], null, "x"]) {
      assert.throws(
        () => formats.readMinesSave(bytesOf(JSON.stringify({ ...save, [key]: value }))),
        (error: formats.TaulerError) => error.diagnostics[0].code === "bad-save",
      );
    }
  }
});
