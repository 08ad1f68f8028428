import assert from "node:assert/strict";
import * as fc from "fast-check";
import { ca } from "../../../lib/game/messages/ca.ts";
import { es } from "../../../lib/game/messages/es.ts";
import { follow, type GlyphGrid, type View } from "../../../lib/terminal/viewport.ts";
import { toAscii } from "../../../lib/terminal/style.ts";
import { clip, displayWidth, shortened } from "../../../lib/terminal/width.ts";
import { seeded } from "../../support/fuzz.ts";

const sceneOf = (width: number, height: number, focus: GlyphGrid["focus"]): GlyphGrid => ({
  width,
  height,
  focus,
  canNarrow: true,
  tileAt: () => ({ ascii: "  " }),
});

Deno.test("the view fits the area, stays on the board and holds the player", async () => {
  const side = fc.integer({ min: 2, max: 90 });
  const frames = fc.array(fc.tuple(fc.nat(), fc.nat(), side, side), { minLength: 1 });
  await fc.assert(
    fc.property(side, side, frames, (width, height, steps) => {
      let view: View | undefined;
      for (const [anyX, anyY, columns, rows] of steps) {
        const [x, y] = [anyX % width, anyY % height];
        view = follow(sceneOf(width, height, [x, y]), { columns, rows }, view);
        const [right, bottom] = [view.left + view.width, view.top + view.height];
        assert.ok(view.width * view.tileColumns <= columns && view.height <= rows);
        assert.ok(0 <= view.left && view.left <= x && x < right && right <= width);
        assert.ok(0 <= view.top && view.top <= y && y < bottom && bottom <= height);
      }
    }),
    seeded(),
  );
});

Deno.test("tiles are square unless narrow ones show the whole width", () => {
  const columnsOfTile = (width: number) =>
    follow(sceneOf(width, 10, [0, 0]), { columns: 80, rows: 22 }).tileColumns;
  assert.deepEqual([40, 41, 80, 81].map(columnsOfTile), [2, 1, 1, 2]);
});

Deno.test("width counts wide letters twice, and accents and styles not at all", () => {
  assert.equal(displayWidth("\x1b[1m迷路\x1b[0me\u0301"), 5);
  assert.equal(clip("\x1b[1m迷路\x1b[0mx", 3), "\x1b[1m迷\x1b[0m");
});

Deno.test("every translation can be written in ASCII", () => {
  const source = JSON.stringify(
    [es, ca],
    (_, value) => typeof value === "function" ? `${value}` : value,
  );
  assert.doesNotMatch(toAscii(source.replaceAll("?", "")), /\?/);
});

Deno.test("text that is cut to a width says so", () => {
  const widths = [9, 8, 7, 1, 0];
  assert.deepEqual(widths.map((width) => shortened("Level 12", width)), [
    "Level 12",
    "Level 12",
    "Level …",
    "…",
    "",
  ]);
});
