import assert from "node:assert/strict";
import * as fc from "fast-check";
import { TaulerError } from "../../../formats/error.ts";
import { readMazeSave, writeMazeSave } from "../../../formats/save/maze_save.ts";
import { readMinesSave, writeMinesSave } from "../../../formats/save/mines_save.ts";
import { readSettings, withSettings } from "../../../formats/save/settings.ts";
import { resumedMazeSetup } from "../../../lib/game/maze_setups.ts";
import { resumedFieldSetup } from "../../../lib/game/mines_setups.ts";
import { mutationsOf, savedForms, seeded } from "../../support/fuzz.ts";
import { bytesOf, textOf } from "../../support/tauler.ts";

const fixture = (name: string) =>
  Deno.readFileSync(new URL(`../../fixtures/saves/${name}`, import.meta.url));
const [MAZE, MINES] = [fixture("maze_v1.txt"), fixture("mines_v1.json")];

Deno.test("a maze save of version 1 opens whole", () => {
  for (const [form, bytes] of savedForms(textOf(MAZE))) {
    const save = readMazeSave(bytes);
    const { maze, moves, start, details } = save;
    assert.deepEqual([maze.start, moves, start, details!.optimum], [[3, 1], 3, [1, 1], 6], form);
    assert.deepEqual(writeMazeSave(save), MAZE, form);
  }
  assert.equal(resumedMazeSetup(MAZE, "g.txt").game.moves, 3);
});

Deno.test("a minefield save of version 1 opens whole", () => {
  for (const [form, bytes] of savedForms(textOf(MINES))) {
    const save = readMinesSave(bytes);
    const { position, moves, visited, flags } = save;
    assert.deepEqual(
      [position, moves, [...visited], [...flags]],
      [[1, 1], 2, [0, 1, 5], [2]],
      form,
    );
    assert.deepEqual(writeMinesSave(save), MINES, form);
  }
});

Deno.test("settings of version 1 open, and keep what this release does not know", () => {
  assert.deepEqual(readSettings(fixture("settings_v1.json")), { player: "player1", map: {} });
  assert.deepEqual(readSettings(fixture("settings_v1_map.json")), {
    player: "player1",
    map: { maze: true, mines: false },
  });
  const later = withSettings(bytesOf('{"version":2,"theme":"dark"}'), { player: "player2" });
  assert.deepEqual(JSON.parse(textOf(later)), { version: 2, theme: "dark", player: "player2" });
});

Deno.test("a save of a newer version is refused by name", () => {
  const newer = (save: Uint8Array) => bytesOf(textOf(save).replace('"version":1', '"version":2'));
  assert.throws(() => readMazeSave(newer(MAZE)), /version 2/);
  assert.throws(() => readMinesSave(newer(MINES)), /version 2/);
});

Deno.test("a save opens whatever letters its names are made of", () => {
  const save = readMazeSave(MAZE);
  const details = { ...save.details!, player: "z".repeat(300) };
  assert.deepEqual(readMazeSave(writeMazeSave({ ...save, details })).details, details);
});

Deno.test("a save that the history would refuse is refused before it is played", () => {
  const nested = textOf(MAZE).replace('"generated":null', '"generated":{"seed":"1","size":[5]}');
  assert.throws(() => readMazeSave(bytesOf(nested)), /"generated" is missing or wrong/);
});

Deno.test("a save whose walls were edited is not passed off as its level", () => {
  const edited = bytesOf(textOf(MAZE).replace("###Z#", "#Z#Z#"));
  assert.throws(() => resumedMazeSetup(edited, "g.txt"), /not the one that was saved/);
});

Deno.test("a mutated save resumes or blames the file, and never crashes", async () => {
  const resumers = [
    [MAZE, (bytes: Uint8Array) => resumedMazeSetup(bytes, "g.txt")],
    [MINES, (bytes: Uint8Array) => resumedFieldSetup(bytes, "s.json")],
  ] as const;
  for (const [original, resume] of resumers) {
    await fc.assert(
      fc.property(mutationsOf(original), (bytes) => {
        try {
          const { game } = resume(bytes);
          const scene = game.scene();
          assert.match(scene.tileAt(...scene.focus), /^player/);
        } catch (error) {
          if (!(error instanceof TaulerError) || error.fault !== "input") throw error;
        }
      }),
      seeded(1000),
    );
  }
});
