import assert from "node:assert/strict";
import * as fc from "fast-check";
import { generatedMazeSetup } from "../../../lib/game/maze_setups.ts";
import { randomFieldSetup } from "../../../lib/game/mines_setups.ts";
import { solveMaze } from "../../../lib/maze/solve.ts";
import { mapLines } from "../../../lib/play/map_view.ts";
import { Playhead } from "../../../lib/play/playback.ts";
import { lookWith } from "../../../lib/terminal/style.ts";
import { displayWidth } from "../../../lib/terminal/width.ts";
import { seeded } from "../../support/fuzz.ts";
import { matchOf, play, setupOf } from "../../support/matches.ts";

const PLAIN = lookWith(false, true);

Deno.test("a map has two tiles to a character, with or without colour and Unicode", () => {
  const scene = matchOf(setupOf("#####", "#P..#", "###.#", "#@..#", "#####")).scene();
  const area = { columns: 10, rows: 5 };
  assert.deepEqual(mapLines(scene, area, PLAIN), ["█*▀▀█", "█@▀ █", "▀▀▀▀▀"]);
  assert.deepEqual(mapLines(scene, area, lookWith(false, false)), ['#*""#', '#@" #', '"""""']);
  // Blue above, and the player's bright yellow below.
  assert.ok(mapLines(scene, area, lookWith(true, true))[0].includes("38;5;4;48;5;11m▀"));
});

Deno.test("any board's map fits its area, and shows the player", async () => {
  const side = fc.integer({ min: 5, max: 200 });
  const area = fc.record({
    columns: fc.integer({ min: 4, max: 120 }),
    rows: fc.integer({ min: 2, max: 40 }),
  });
  await fc.assert(
    fc.property(
      side,
      side,
      area,
      fc.boolean(),
      fc.boolean(),
      (width, height, area, fog, isMaze) => {
        const size = { width, height };
        const setup = isMaze
          ? generatedMazeSetup({ size }, "1")
          : randomFieldSetup({ size, seed: "1", mines: 3, guarantee: "none" });
        const lines = mapLines(matchOf(setup, { fog }).scene(), area, PLAIN);
        assert.ok(lines.length <= area.rows);
        assert.ok(lines.every((line) => displayWidth(line) <= area.columns));
        assert.match(lines.map((line) => line.split("  ").join("")).join(""), /\*/);
      },
    ),
    seeded(60),
  );
});

Deno.test("a scaled map that follows each move is the one that is drawn afresh", () => {
  const setup = () => generatedMazeSetup({ size: { width: 201, height: 201 } }, "1");
  const path = solveMaze(setup().game.board).path.slice(0, 900);
  const draw = (match) => mapLines(match.scene(), { columns: 80, rows: 22 }, PLAIN);
  const followed = matchOf(setup(), { fog: true });
  const first = draw(followed);
  assert.deepEqual(draw(play(followed, path)), draw(play(matchOf(setup(), { fog: true }), path)));
  assert.notDeepEqual(draw(followed), first);
});

Deno.test("a playhead keeps to the clock, and obeys its keys", () => {
  const head = new Playhead(100);
  const after = (milliseconds: number, ...keys: string[]) => {
    for (const key of keys) head.press(key);
    head.pass(milliseconds);
    return head.step;
  };
  assert.deepEqual(
    [
      after(1000),
      after(1000, "up"),
      after(1000, "down", "down"),
      after(1000, " "),
      after(1000, "left"),
    ],
    [16, 48, 56, 56, 55],
  );
  assert.deepEqual([after(0, "pagedown"), after(0, "e"), after(0, "right"), after(0, "home")], [
    65,
    100,
    100,
    0,
  ]);
});
