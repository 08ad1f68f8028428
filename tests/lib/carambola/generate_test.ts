import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { ENDINGS } from "../../../formats/carambola/shot.ts";
import { writeCarambolaBoard } from "../../../formats/carambola/write.ts";
import { allSizes, boardsOfSize } from "../../../lib/judge/carambola/board_order.ts";
import {
  generateCarambolaBoard,
  type GenerateCarambolaOptions,
} from "../../../lib/carambola/generate.ts";
import { shoot } from "../../../lib/carambola/shot.ts";
import { generateCarambolaSuite } from "../../../lib/carambola/suite.ts";
import { boardOf, walk } from "../../support/carambola.ts";

type Wish = Partial<GenerateCarambolaOptions>;

const WISHES: Wish[] = [{}, { scoring: true }, ...ENDINGS.map((ending) => ({ ending }))];

const series = (length: number, wish: Wish) =>
  Array.from({ length }, (_, at) => generateCarambolaBoard({ seed: "1", index: at + 1, ...wish }));

const grants = ({ ending, scoring }: Wish, shot: { ending: string; carambola: boolean }) =>
  (!ending || shot.ending === ending) && (!scoring || shot.carambola);

const digest = (text: string) => createHash("sha256").update(text).digest("hex").slice(0, 16);

Deno.test("a seed gives the same boards in every release", () => {
  const first = WISHES.map((wish) => writeCarambolaBoard(series(1, wish)[0]).trim());
  assert.deepEqual(first, [
    "12 12 0 11 10 6",
    "13 18 12 0 10 8",
    "12 12 0 11 10 1",
    "16 11 15 0 12 6",
    "7 20 6 0 5 12",
  ]);
  const sizes = [{}, { maxSize: 1e9 }, { size: { rows: 7, columns: 12 }, ending: undefined }];
  const many = WISHES.flatMap((wish) => sizes.flatMap((size) => series(50, { ...wish, ...size })));
  assert.equal(digest(many.map(writeCarambolaBoard).join("")), "e0548535bb6cc031");
  assert.equal(digest(JSON.stringify(generateCarambolaSuite({ seed: "1" }))), "ed8d4710c8dd6c23");
});

Deno.test("a wish is refused exactly when no board of the size grants it", () => {
  for (const size of allSizes(70)) {
    const shots = boardsOfSize(size).map((board) => walk(board).shot).toArray();
    for (const wish of WISHES) {
      const make = () => series(3, { ...wish, size });
      if (!shots.some((shot) => grants(wish, shot))) assert.throws(make, /no shot on a/);
      else assert.ok(make().every((board) => grants(wish, walk(board).shot)));
    }
  }
});

Deno.test("every wish is granted at once, from the least room to the most", () => {
  for (const maxSize of [6, 20, 1e9]) {
    for (const wish of WISHES) {
      for (const board of series(40, { ...wish, maxSize })) {
        assert.ok(grants(wish, shoot(board)) && Math.max(board.rows, board.columns) <= maxSize);
      }
    }
  }
});

Deno.test("corners and red balls are uniform among those that grant the wish", () => {
  const size = { rows: 5, columns: 7 };
  for (const wish of [{}, { ending: "red" }] as Wish[]) {
    const possible = boardsOfSize(size).filter((board) => grants(wish, shoot(board))).toArray();
    const drawn = Map.groupBy(
      series(100 * possible.length, { ...wish, size }),
      writeCarambolaBoard,
    );
    assert.equal(drawn.size, possible.length);
    for (const { length } of drawn.values()) assert.ok(length > 60 && length < 140, `${length}`);
  }
});

Deno.test("options that make no sense are refused", () => {
  const wishes = [
    { maxSize: 2 },
    { maxSize: 1e9 + 1 },
    { maxSize: 5, scoring: true },
    { maxSize: 3, ending: "corner" },
    { size: { rows: 2, columns: 5 } },
    { size: { rows: 5, columns: 5 }, maxSize: 9 },
    { scoring: true, ending: "corner" },
    { ending: "pocket" },
    { index: 0 },
  ] as Wish[];
  for (const wish of wishes) assert.throws(() => series(1, wish), { fault: "usage" });
  assert.throws(() => generateCarambolaSuite({ seed: "1", maxSize: 1001 }), { fault: "usage" });
});

Deno.test("a suite has every ending from every corner, with the right answers", () => {
  const kinds = generateCarambolaSuite({ seed: "2" }).flatMap(({ name, input, output }) => {
    const walks = input.trim().split("\n").map(boardOf).map(walk);
    assert.equal(output, walks.map(({ answer }) => answer).join(""));
    return walks.map(({ shot }) => {
      assert.equal(shot.carambola ? "scoring" : shot.ending, name);
      return `${name} ${shot.cushions.length} ${shot.white.map(Math.sign)}`;
    });
  });
  // Red after 0 to 3 cushions, a corner after 0 to 3, and the fourth cushion.
  assert.equal(new Set(kinds).size, 9 * 4);
  assert.equal(kinds.length, 9 * 4);
});
