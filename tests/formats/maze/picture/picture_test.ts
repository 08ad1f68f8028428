import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import * as fc from "fast-check";
import jpeg from "npm:jpeg-js@0.4.4";
import { GifWriter } from "npm:omggif@1.0.10";
import { render } from "../../../../formats/drawing/png.ts";
import { planPicture } from "../../../../formats/maze/draw/plan.ts";
import { layOut, mazeDrawing } from "../../../../formats/maze/drawing.ts";
import { requireEnds, supplyEnds } from "../../../../lib/maze/ends.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import {
  anyDisguise,
  type Disguise,
  disguised,
  mazeFor,
  paintedPixels,
} from "../../../support/disguises.ts";
import { mutationsOf, seeded } from "../../../support/fuzz.ts";
import { assertReads, opened, rowsOf } from "../../../support/maze_files.ts";
import { pngOf } from "../../../support/png_files.ts";
import { sample, sampleTest } from "../../../support/samples.ts";

const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];
const PLAIN: Disguise = {
  ...{ style: "lines", wall: BLACK, floor: WHITE, pitch: 12, line: 0.17, margins: [4, 4, 4, 4] },
  ...{ isMarginWhite: true, isSmoothed: false, ends: "doors", hasRoute: false },
};
const MAZE = mazeFor(1, [7, 6], "doors");
const ROWS = rowsOf(MAZE);

const pictureOf = (rows: string[], colours: Record<string, number[]>) =>
  pngOf(rows.map((row) => [...row].map((tile) => colours[tile] ?? colours["."])), {
    colourType: 2,
    depth: 8,
  });

const painted = (size: number, colourAt: (x: number, y: number) => number[]) =>
  pngOf(
    Array.from({ length: size }, (_, y) => Array.from({ length: size }, (_, x) => colourAt(x, y))),
    {
      colourType: 2,
      depth: 8,
    },
  );

/** The plain picture of the maze in each kind of file but PNG. */
function otherKinds(): Record<string, Uint8Array> {
  const { width, height, data } = paintedPixels(MAZE, { ...PLAIN, margins: [4, 4, 6, 4] });
  const greys = data.filter((_, at) => at % 3 === 0);
  const rgba = Uint8Array.from({ length: 4 * greys.length }, (_, at) => greys[at >> 2]);
  const gif = new Uint8Array(greys.length);
  const writer = new GifWriter(gif, width, height, { palette: [0, 0xffffff] });
  writer.addFrame(0, 0, width, height, greys.map(Math.sign));
  const bmp = Buffer.alloc(54 + data.length);
  bmp.write("BM");
  // A negative height puts the top row first. The rows need no padding at this width.
  [[2, bmp.length], [10, 54], [14, 40], [18, width], [22, -height], [26, 1 | 24 << 16]]
    .forEach(([at, value]) => bmp.writeInt32LE(value, at));
  bmp.set(data, 54);
  return {
    jpeg: Uint8Array.from(jpeg.encode({ width, height, data: rgba }, 40).data),
    gif: gif.subarray(0, writer.end()),
    bmp: Uint8Array.from(bmp),
  };
}

Deno.test("a JPEG, a GIF and a BMP are read as a PNG is", async () => {
  for (const [format, bytes] of Object.entries(otherKinds())) {
    await assertReads(bytes, { format, rows: ROWS });
  }
});

Deno.test("a damaged JPEG, GIF or BMP gives a maze or an error", async () => {
  for (const bytes of Object.values(otherKinds())) {
    assert.deepEqual((await opened(bytes.subarray(0, bytes.length >> 1))).problems, [
      "bad-picture",
    ]);
    await fc.assert(
      fc.asyncProperty(mutationsOf(bytes), async (changed) => {
        const { rows, problems } = await opened(changed);
        assert.ok(rows || problems.length > 0);
      }),
      seeded(25),
    );
  }
});

Deno.test("the size in a JPEG, GIF or BMP is checked before its pixels are made", async () => {
  const { jpeg, gif, bmp } = otherKinds();
  jpeg.fill(
    0xf0,
    Buffer.from(jpeg).indexOf("ffc0", 0, "hex") + 5,
    Buffer.from(jpeg).indexOf("ffc0", 0, "hex") + 9,
  );
  gif.fill(0xf0, 6, 10);
  bmp.set([0, 0, 2, 0, 0, 0, 2, 0], 18);
  for (const bytes of [jpeg, gif, bmp]) {
    assert.deepEqual((await opened(bytes)).problems, ["too-large"]);
  }
});

Deno.test("a maze in any colours, scale and margin reads back the same, or is refused", async () => {
  const side = fc.integer({ min: 5, max: 10 });
  let same = 0;
  await fc.assert(
    fc.asyncProperty(fc.nat(), side, side, anyDisguise, async (seed, across, down, disguise) => {
      const maze = mazeFor(seed, [across, down], disguise.ends);
      const { rows, problems } = await opened(disguised(maze, disguise));
      if (problems.length > 0) return;
      assert.deepEqual(rows, rowsOf(maze));
      same++;
    }),
    { ...seeded(100), endOnFailure: true },
  );
  assert.ok(same >= 90, `only ${same} were read`);
});

Deno.test("a margin, a route or a spot that resembles the walls never makes another maze", async () => {
  const hard: Partial<Disguise>[] = [
    {
      wall: [58, 58, 58],
      floor: [218, 218, 218],
      pitch: 10,
      line: 0.23,
      margins: [10, 4, 23, 8],
      ends: "spots",
    },
    {
      style: "blocks",
      wall: [218, 20, 153],
      floor: BLACK,
      pitch: 7,
      margins: [11, 2, 1, 13],
      isMarginWhite: false,
      ends: "spots",
    },
    { wall: [95, 95, 95], floor: [208, 115, 71], pitch: 16, isSmoothed: true, hasRoute: true },
    { wall: [202, 142, 150], pitch: 8, isSmoothed: true, ends: "spots" },
    {
      style: "blocks",
      wall: [137, 137, 137],
      floor: [159, 250, 43],
      pitch: 12.5,
      isSmoothed: true,
      hasRoute: true,
    },
  ];
  for (const [at, change] of hard.entries()) {
    for (let seed = 0; seed < 8; seed++) {
      const disguise = { ...PLAIN, margins: [0, 0, 0, 0], ...change };
      const maze = mazeFor(seed, [6 + seed % 5, 5 + seed % 3], disguise.ends);
      const { rows, problems } = await opened(disguised(maze, disguise));
      if (problems.length === 0) assert.deepEqual(rows, rowsOf(maze), `${at}, seed ${seed}`);
    }
  }
});

Deno.test("a small maze is not read on a coarser grid that fits its outer wall", async () => {
  const margins = [26, 23, 11, 27];
  const disguise = { ...PLAIN, pitch: 16, line: 0.14, margins, isSmoothed: true, hasRoute: true };
  for (let seed = 0; seed < 24; seed++) {
    const maze = mazeFor(seed, [5, 5], "spots");
    await assertReads(disguised(maze, { ...disguise, ends: "spots" }), {
      format: "png",
      rows: rowsOf(maze),
    });
  }
});

Deno.test("walls in the colour of an uneven margin are told by their two doors", async () => {
  const margins = [20, 50, 70, 30];
  const picture = disguised(MAZE, {
    ...PLAIN,
    style: "blocks",
    wall: WHITE,
    floor: BLACK,
    margins,
  });
  await assertReads(picture, { format: "png", rows: ROWS });
});

Deno.test("the only two spots are the ends, even if they are of one colour, or grey", async () => {
  const rows = rowsOf(mazeFor(2, [6, 6], "spots"));
  for (const [S, E] of [[[255, 0, 0], [255, 0, 0]], [[90, 90, 90], [170, 170, 170]]]) {
    const picture = pictureOf(rows, { "#": BLACK, ".": WHITE, S, E });
    const { notes } = await assertReads(picture, { format: "png", rows });
    assert.match(notes, /the spot at 1,1 is the start; the spot at 11,11 is the goal/);
  }
});

Deno.test("light corridors with no outer wall stay floor, at a pixel a tile", async () => {
  for (const cells of [[20, 30], [150, 150]] as const) {
    const rows = rowsOf(mazeFor(4, cells, "spots")).slice(1, -1)
      .map((row) => row.slice(1, -1).replace(/[SE]/, "."));
    await assertReads(pictureOf(rows, { "#": BLACK, ".": WHITE }), { format: "png", rows });
  }
});

Deno.test("an empty grid is refused, and --from reads enlarged tiles whole", async () => {
  const grid = painted(201, (x, y) => x % 10 === 0 || y % 10 === 0 ? BLACK : WHITE);
  assert.match((await opened(grid)).diagnostics[0].message, /it has a grid, but no clear walls/);
  const chequers = painted(80, (x, y) => (x >> 3 ^ y >> 3) & 1 ? BLACK : WHITE);
  assert.equal((await opened(chequers, { from: "png" })).rows!.length, 10);
});

Deno.test("light walls are told by their shape, and a legend has the last word", async () => {
  const picture = pictureOf(ROWS, { "#": WHITE, ".": BLACK });
  assert.match((await assertReads(picture, { format: "png", rows: ROWS })).notes, /white is wall/);
  for (const wall of ["white", "#FFF", "#f0f0f0"]) {
    await assertReads(picture, { format: "png", rows: ROWS, legend: { wall } });
  }
  const { notes } = await opened(picture, { legend: { wall: "black" } });
  assert.doesNotMatch(notes, /white is wall/);
  const { diagnostics: [absent] } = await opened(picture, { legend: { wall: "green" } });
  assert.match(absent.mend!, /its colours are (white, black|black, white)/);
  assert.match((await opened(picture, { legend: { wall: "#" } })).notes, /--legend does not apply/);
});

Deno.test("a close call is refused with a flag for each reading", async () => {
  // A closed wall inside a margin is also a corridor inside a wall.
  const rows = rowsOf(mazeFor(3, [6, 5], "spots"));
  const margin = ".".repeat(rows[0].length + 2);
  const colours = { "#": WHITE, ".": BLACK, S: [0, 255, 0], E: [255, 0, 0] };
  const picture = pictureOf([margin, ...rows.map((row) => `.${row}.`), margin], colours);
  const { problems, diagnostics } = await opened(picture);
  assert.deepEqual(problems, ["ambiguous-legend"]);
  assert.equal(diagnostics[0].mend, 'pass --legend "wall=white" or --legend "wall=black"');
  await assertReads(picture, { format: "png", rows, legend: { wall: "white" } });
});

Deno.test("spots of any colours can be named as the ends", async () => {
  const rows = rowsOf(mazeFor(2, [6, 6], "spots"));
  const colours = { "#": BLACK, ".": WHITE, S: [255, 220, 0], E: [0, 0, 255], "+": [160, 0, 200] };
  const { notes } = await assertReads(pictureOf(rows, colours), { format: "png", rows });
  assert.match(notes, /yellow is the start; blue is the goal/);

  const three = pictureOf(rows.with(5, rows[5].replace(".", "+")), colours);
  const { levels } = await opened(three);
  assert.match(
    requireEnds(levels[0], "-").diagnostics[0].message,
    /no green spot with a red one \(.* can name .*yellow.*\), and the border has no gap/,
  );
  await assertReads(three, { format: "png", rows, legend: { start: "yellow", goal: "blue" } });
});

Deno.test("a picture that is cropped on one side keeps its two gaps as ends", async () => {
  const rows = ROWS.with(-1, "#####E#########").map((row) => row.slice(0, -1));
  await assertReads(pictureOf(rows, { "#": BLACK, ".": WHITE }), { format: "png", rows });
  const inCorner = ROWS.map((row) => row.slice(0, -1));
  await assertReads(pictureOf(inCorner, { "#": BLACK, ".": WHITE }), {
    format: "png",
    rows: inCorner,
  });
  const cropped = disguised(MAZE, { ...PLAIN, margins: [4, 4, -4, 4] });
  await assertReads(cropped, { format: "png", rows: ROWS });
});

Deno.test("a texture, a shaded picture and a page of letters are refused, unless --from insists", async () => {
  const noise = (x: number, y: number) => (Math.imul(x * 73 + y * 9151 + x * y, 2654435761) >>> 24);
  const pictures = [
    painted(90, (x, y) => [noise(x, y) >> 2, 60 + (noise(x >> 1, y >> 1) >> 1), 20]),
    painted(
      90,
      (x, y) => Array(3).fill(Math.round(128 + 120 * Math.sin(x / 9) * Math.cos(y / 13))),
    ),
    painted(90, (x, y) => Array(3).fill(x % 7 < 4 && y % 11 < 6 ? noise(x, y) : 255)),
  ];
  for (const picture of pictures) {
    const { rows, diagnostics } = await opened(picture);
    assert.equal(rows, null);
    assert.match(diagnostics[0].message, /does not look like a maze/);
    assert.ok((await opened(picture, { from: "png" })).rows);
  }
});

Deno.test("a scene, a pattern, a word and an icon are refused, unless --from insists", async () => {
  const isLetter = (x: number, y: number) =>
    x > 10 && y > 40 && y < 70 && Math.abs(x % 22 - 11 - (y - 55) / 3) < 2;
  const pictures = {
    scene: painted(
      120,
      (x, y) => Math.abs(y - 60) < 45 - x / 3 ? [150, 30, 30] : y < 60 ? [90, 140, 220] : WHITE,
    ),
    pattern: painted(120, (x, y) => Math.sin(x / 5) * Math.sin(y / 7) > 0.2 ? WHITE : BLACK),
    word: painted(130, (x, y) => isLetter(x, y) ? BLACK : WHITE),
    icon: painted(
      48,
      (x, y) =>
        Array(3).fill(Math.min(255, Math.max(0, 200 * (Math.hypot(x - 22, y - 25) - 14))) | 0),
    ),
  };
  for (const [kind, picture] of Object.entries(pictures)) {
    assert.deepEqual((await opened(picture)).problems, ["unknown-format"], kind);
    assert.ok((await opened(picture, { from: "png" })).rows, kind);
  }
});

Deno.test("two gaps come before two spots of unusual colours, with a warning", async () => {
  const rows = ROWS.with(3, ROWS[3].replace(".", "a")).with(9, ROWS[9].replace(".", "b"));
  const picture = pictureOf(rows, { "#": BLACK, ".": WHITE, a: [0, 0, 255], b: [255, 0, 0] });
  const [level] = (await opened(picture)).levels;
  assert.equal(supplyEnds(level).maze!.start![1], 0);
  assert.match(level.warnings![0], /may be the spots .* --start 1,3 --goal 1,9$/);
});

Deno.test("a round maze is read at a tile a pixel, without ends that lie outside it", async () => {
  const rings = (goal: number) =>
    painted(201, (x, y) => {
      if (x === 100 && (y === 1 || y === goal)) return y === 1 ? [0, 255, 0] : [255, 0, 0];
      const radius = Math.hypot(x - 100, y - 100);
      const isGap = Math.abs(x - 100) < 4 && y < 100 === (Math.floor(radius / 12) % 2 === 0);
      return radius > 10 && radius < 99 && radius % 12 < 2 && !isGap ? BLACK : WHITE;
    });
  const [{ maze }] = (await opened(rings(100))).levels;
  assert.deepEqual([maze!.width, maze!.start, maze!.goals], [201, [100, 1], [[100, 100]]]);
  const [outside] = (await opened(rings(199))).levels;
  assert.match(requireEnds(outside, "-").diagnostics[0].message, /spots lie outside the walls/);
});

Deno.test("the icons of a window are not the ends of what it shows", async () => {
  const window = (hasBar: boolean) =>
    painted(101, (x, y) => {
      if (y === 2 && (x === 3 || x === 90)) return x === 3 ? [255, 150, 0] : [0, 0, 255];
      if (hasBar && y === 95 && x > 20 && x < 60) return [0, 200, 0];
      return Math.hypot(x - 40, y - 50) < 19 || Math.hypot(x - 77, y - 31) < 9 ? BLACK : WHITE;
    });
  assert.deepEqual((await opened(window(false))).levels[0].maze!.start, [3, 2]);
  assert.equal((await opened(window(true))).levels[0].maze!.start, null);
});

Deno.test("a map with a few obstacles is read, with dark as wall", async () => {
  const rows = ["S...........", "...##.......", "...##....#..", ".........#..", "..#........E"];
  const colours = { "#": BLACK, ".": WHITE, S: [0, 255, 0], E: [255, 0, 0] };
  await assertReads(pictureOf(rows, colours), { format: "png", rows });
});

Deno.test("a picture of one of tauler's drawings keeps its ends and its outline", async () => {
  const cells = { width: 13, height: 13 };
  for (const options of [{}, { doors: true }, { doors: true, mask: "heart" }, { mask: "star" }]) {
    const maze = generateMaze({ seed: "1", cells, ...options } as never);
    for (const style of ["lines", "blocks"] as const) {
      if (style === "blocks" && "mask" in options && !options.doors) continue;
      const item = { maze, name: "A title" };
      const context = { scale: 9.3, route: [], warn: assert.fail, note: assert.fail };
      const drawing = mazeDrawing(item, layOut(item, planPicture(maze, style)), context);
      const [png] = await Array.fromAsync(render(drawing));
      await assertReads(png, { format: "png", rows: rowsOf(maze) });
    }
  }
});

sampleTest("the unusual pictures give their published answers", async () => {
  const table = Deno.readTextFileSync(sample("unusual/answers.tsv")).split("\n")
    .map((line) => line.split("\t")).filter(([file]) => /\.(png|bmp|gif|jpg|svg)$/.test(file));
  assert.equal(table.length, 10);
  for (const [file, , expected] of table) {
    const { levels } = await opened(Deno.readFileSync(sample(`unusual/${file}`)));
    const maze = levels[0] && supplyEnds(levels[0]).maze;
    const moves = () => `${solveMaze(maze as never)?.moves} moves`;
    const answer = !maze
      ? "refuse"
      : /moves/.test(expected)
      ? moves()
      : `${maze.width}x${maze.height}`;
    assert.equal(answer, expected, file);
  }
});

Deno.test("a bright stripe on a dark sprite is no corridor", async () => {
  const sprite = painted(8, (x) => x === 4 ? [16, 0, 255] : BLACK);
  assert.deepEqual((await opened(sprite)).problems, ["unknown-format"]);
});
