import assert from "node:assert/strict";
import { pathToFileURL } from "node:url";
import * as formats from "../formats/mod.ts";
import * as library from "../lib/mod.ts";
import { SMALL_MAZE } from "./support/small_mazes.ts";
import { bytesOf, ROOT, scratch, textOf } from "./support/tauler.ts";

/** Runs a script in a folder of its own, with no permission. */
function runScript(files: Record<string, string>) {
  using folder = scratch(files);
  const { stdout, stderr, success } = new Deno.Command(Deno.execPath(), {
    args: ["run", "--quiet", "--no-prompt", "script.ts"],
    cwd: folder.path(),
  }).outputSync();
  assert.ok(success, textOf(stderr));
  return textOf(stdout);
}

Deno.test("the exports are those that are promised", () => {
  // deno-fmt-ignore
  assert.deepEqual(Object.keys(library), [
    "MAZE_ALGORITHMS", "TaulerError", "allCounts", "answerScenarios", "bestOfFiles",
    "bestOfGames", "carambolaAnswer", "cellPathOf", "checkCarambolaSolution",
    "checkMazeSolution", "checkReplay", "checkRoute", "convertMaze",
    "createBola", "createReplay",
    "createTauler", "distinctGames", "findSafeCell", "generateCarambolaBoard",
    "generateCarambolaSuite", "generateMaze", "generateMazes",
    "generateMinefield", "gradeCarambolaSolutions", "gradeMazeSolutions",
    "judgeOutput", "mazeBook", "measureMaze",
    "mergeStats", "mineRisks", "moure_fins_xocar", "octileSolver", "randomFor", "readGames",
    "recordGame", "saveReplay", "saveReplayPicture", "searchMaze",
    "shoot", "shortestSafeRoute", "simulate", "simulatePrograms", "simulateRuns", "solveMaze",
    "solveMinefield", "summarizeFiles", "summarizeGames", "summarizeRuns", "supplyEnds",
    "validateMazes", "validateMinefields", "walkMaze", "walkMinefield",
  ]);
  // deno-fmt-ignore
  assert.deepEqual(Object.keys(formats), [
    "FLOOR", "TaulerError", "WALL", "checkClassic", "drawMinefield", "drawShot", "mazeFormats",
    "minefieldToJson", "plotSummary", "readCarambolaBoards", "readMask",
    "readMazeSave", "readMazes",
    "readMinefields", "readMinesSave", "readReplay",
    "readRuns", "readScenarios", "runsCsvWriter", "streamMazes",
    "summaryCsv", "writeCarambolaBoard", "writeMaze", "writeMazeSave", "writeMinefield",
    "writeMinesSave", "writeReplay",
  ]);
});

Deno.test("a script in another folder does what the commands do, with no permission", () => {
  const script = `
    import * as tauler from "${pathToFileURL(ROOT)}lib/mod.ts";
    import * as formats from "${pathToFileURL(ROOT)}formats/mod.ts";
    const maze = tauler.generateMaze({ seed: "1", contest: true });
    const readable = [];
    for (const { name, read, write } of formats.mazeFormats()) {
      if (!write || name === "pdf") continue;
      const { bytes } = await tauler.convertMaze({ maze }, { to: name });
      if (read) readable.push((await formats.readMazes(bytes)).format === name);
    }
    const field = tauler.generateMinefield({ seed: "1" });
    const rows = tauler.simulate({ game: "maze", agents: ["optimal"], runs: 3, seed: "1" });
    console.log(JSON.stringify([
      readable.filter(Boolean).length,
      tauler.walkMinefield(field, tauler.solveMinefield(field).path).outcome,
      tauler.shoot(tauler.generateCarambolaBoard({ seed: "1", scoring: true })).carambola,
      tauler.summarizeGames(tauler.readGames(new TextEncoder().encode("1 4\\n1 6")).games)[0].meanMoves,
      rows[0].wins,
      formats.summaryCsv(rows).split("\\n").length,
      formats.plotSummary(rows).slice(0, 4),
    ]));`;
  assert.deepEqual(JSON.parse(runScript({ "script.ts": script })), [
    11,
    "won",
    true,
    5,
    3,
    3,
    "<svg",
  ]);
});

Deno.test("a project that links the checkout imports it by name", () => {
  const printed = runScript({
    "deno.json": JSON.stringify({ links: [ROOT] }),
    "script.ts": `
      import { TaulerError } from "@tauler/tauler";
      import * as formats from "@tauler/tauler/formats";
      console.log(String(formats.TaulerError === TaulerError));`,
  });
  assert.equal(printed, "true\n");
});

Deno.test("a walk counts bumps, stops at the goal, and refuses what is no move", async () => {
  const maze = (await formats.readMazes(bytesOf(SMALL_MAZE))).levels[0].maze!;
  assert.deepEqual(library.walkMaze(maze, "wD"), { outcome: null, moves: 2, position: [2, 1] });
  assert.deepEqual(library.walkMaze(maze, "dd s w"), {
    outcome: "won",
    moves: 3,
    position: [3, 2],
  });
  assert.throws(() => library.walkMaze(maze, "dx"), /"x" is not a move/);
});
