import assert from "node:assert/strict";
import { decode } from "npm:fast-png@8.0.0";
import * as fc from "fast-check";
import { writeMaze } from "../../../../formats/maze/write.ts";
import { decodePicture } from "../../../../formats/picture/decode_picture.ts";
import { pixelOf } from "../../../../formats/picture/picture.ts";
import { mutationsOf, seeded } from "../../../support/fuzz.ts";
import { assertReads, mazeOf, opened } from "../../../support/maze_files.ts";
import { chunk, pngFile, type PngKind, pngOf } from "../../../support/png_files.ts";

const ROWS = [
  "#S#########",
  "#.....#...#",
  "#.###.#.#.#",
  "#.#.#...#.#",
  "#.#.#####.#",
  "#...#.....#",
  "###.#.###.#",
  "#...#...#.#",
  "#########E#",
];
const PNG = { format: "png", rows: ROWS };
const RGB: PngKind = { colourType: 2, depth: 8 };
const [BLACK, WHITE] = [[0, 0, 0], [255, 255, 255]];

type Colours = Record<string, number[]>;

/** Rows of letters as pixels. `sizeOf` gives the pixels of a column or row; " " is the margin. */
function paint(rows: string[], colours: Colours, sizeOf = (_: number) => 1, margin = 0) {
  const spread = <T>(items: T[], blank: T) => [
    ...Array<T>(margin).fill(blank),
    ...items.flatMap((item, at) => Array<T>(sizeOf(at)).fill(item)),
    ...Array<T>(2 * margin).fill(blank),
  ];
  return spread(rows, " ".repeat(rows[0].length))
    .map((row) => spread([...row], " ").map((letter) => colours[letter] ?? colours["."]));
}

const PLAIN = { "#": BLACK, ".": WHITE };

Deno.test("every colour type and depth is read, interlaced or not", async () => {
  const kinds: [PngKind, number[], number[]][] = [];
  for (const depth of [1, 2, 4, 8, 16]) {
    const top = 2 ** depth - 1;
    kinds.push([{ colourType: 0, depth }, [0], [top]]);
    if (depth <= 8) {
      kinds.push([{ colourType: 3, depth, extra: [chunk("PLTE", [...WHITE, ...BLACK])] }, [1], [
        0,
      ]]);
    }
    if (depth < 8) continue;
    kinds.push([{ colourType: 2, depth }, BLACK, [top, top, top]]);
    kinds.push([{ colourType: 4, depth }, [0, top], [top, top]]);
    kinds.push([{ colourType: 6, depth }, [0, 0, 0, top], [top, top, top, top]]);
  }
  for (const [kind, wall, floor] of kinds) {
    for (const interlaced of [false, true]) {
      await assertReads(
        pngOf(paint(ROWS, { "#": wall, ".": floor }), { ...kind, interlaced }),
        PNG,
      );
    }
  }
});

Deno.test("any filtered lines give the pixels that another decoder finds", async () => {
  const kinds = [1, 2, 4, 8, 16].flatMap((depth) =>
    ([[0, 1], [2, 3], [3, 1], [4, 2], [6, 4]] as const)
      .filter(([type]) => type === 0 || (type === 3 ? depth <= 8 : depth >= 8))
      .map(([colourType, channels]) => ({ colourType, channels, depth }))
  );
  // Each index stands for the grey that it would be without a palette.
  const greyOf = (value: number, depth: number) =>
    depth === 16 ? value >> 8 : value * 255 / (2 ** depth - 1);
  const [width, height] = [8, 10];
  for (const [index, { colourType, channels, depth }] of kinds.entries()) {
    const pitch = 1 + channels * depth;
    const lines = Uint8Array.from(
      { length: height * pitch },
      (_, at) => at % pitch ? Math.imul(at * at, 2654435761) >>> 24 : (index + at / pitch) % 5,
    );
    const greys = Array.from({ length: 3 << depth }, (_, at) => greyOf(at / 3 | 0, depth));
    const extra = colourType === 3 ? [chunk("PLTE", greys)] : [];
    const file = pngFile([width, height], lines, { colourType, depth, extra });
    const [{ data }, picture] = [decode(file), await decodePicture(file)];
    const sampleAt = (at: number) =>
      depth >= 8 ? data[at] : data[at * depth >> 3] >> 8 - depth - at * depth % 8 & 2 ** depth - 1;
    for (let at = 0; at < width * height; at++) {
      const levels = Array.from(
        { length: channels },
        (_, channel) => greyOf(sampleAt(at * channels + channel), depth),
      );
      const alpha = channels % 2 ? 255 : levels.pop();
      const [red, green = red, blue = red] = levels;
      const pixel = picture.row(at / width | 0)[at % width];
      assert.equal(pixel, pixelOf(red, green, blue, alpha), `type ${colourType}, depth ${depth}`);
    }
  }
});

Deno.test("an unknown filter is refused", async () => {
  const file = pngFile([1, 1], Uint8Array.of(5, 0, 0, 0), RGB);
  assert.deepEqual((await opened(file)).problems, ["bad-picture"]);
});

Deno.test("spare bytes after the packed pixels are passed over", async () => {
  const whole = pngOf(paint(ROWS, PLAIN), RGB);
  const padded = chunk("IDAT", [0, 0, 0]);
  await assertReads(Uint8Array.of(...whole.subarray(0, -12), ...padded, ...whole.slice(-12)), PNG);
});

Deno.test("what is transparent is floor, whatever its colour", async () => {
  const palette = [chunk("PLTE", [...BLACK, ...BLACK]), chunk("tRNS", [0])];
  const kinds: [PngKind, number[], number[]][] = [
    [{ colourType: 6, depth: 8 }, [0, 0, 0, 255], [0, 0, 0, 0]],
    [{ colourType: 4, depth: 8 }, [0, 255], [0, 0]],
    [{ colourType: 3, depth: 1, extra: palette }, [1], [0]],
    [{ colourType: 0, depth: 8, extra: [chunk("tRNS", [0, 9])] }, [0], [9]],
    [{ ...RGB, extra: [chunk("tRNS", [0, 1, 0, 2, 0, 3])] }, BLACK, [1, 2, 3]],
  ];
  for (const [kind, wall, floor] of kinds) {
    await assertReads(pngOf(paint(ROWS, { "#": wall, ".": floor }), kind), PNG);
  }
});

Deno.test("walls and floor may have any dark and any light colour", async () => {
  const pairs = [[[20, 30, 120], [255, 250, 220]], [[68, 1, 84], [253, 231, 37]], [
    [255, 0, 0],
    WHITE,
  ], [[0, 0, 0], [110, 110, 110]]];
  for (const [wall, floor] of pairs) {
    await assertReads(pngOf(paint(ROWS, { "#": wall, ".": floor }), RGB), PNG);
  }
});

Deno.test("tiles may be whole or fractional numbers of pixels, inside a margin", async () => {
  for (const scale of [1, 2, 7, 2.5, 4.3, 9.6]) {
    const sizeOf = (at: number) => Math.round((at + 1) * scale) - Math.round(at * scale);
    await assertReads(pngOf(paint(ROWS, PLAIN, sizeOf), RGB), PNG);
    const { notes } = await assertReads(pngOf(paint(ROWS, PLAIN, sizeOf, 5), RGB), PNG);
    assert.match(notes, /margin is left out.*11x9 tiles/);
  }
});

Deno.test("walls may be thinner than corridors", async () => {
  for (const [wall, corridor] of [[1, 9], [2, 14], [3, 5], [1, 2]]) {
    const pixels = paint(ROWS, PLAIN, (at) => at % 2 ? corridor : wall, 3);
    assert.match((await assertReads(pngOf(pixels, RGB), PNG)).notes, /thin walls/);
  }
});

Deno.test("a line drawing may be smoothed, out of step with the pixels, and captioned", async () => {
  const [pitch, half, margin] = [8.65, 0.8, 20];
  const overlap = (pixel: number, from: number, to: number) =>
    Math.max(0, Math.min(pixel + 1, margin + to) - Math.max(pixel, margin + from));
  const grey = Array.from({ length: 110 }, () => Array.from({ length: 130 }, () => [255]));
  ROWS.forEach((row, y) =>
    [...row].forEach((letter, x) => {
      if (letter !== "#" || (x + y) % 2 === 0) return;
      const [across, down] = x % 2 ? [pitch, half] : [half, pitch];
      grey.forEach((pixels, top) =>
        pixels.forEach((pixel, left) => {
          const ink = overlap(left, x * pitch - across, x * pitch + across) *
            overlap(top, y * pitch - down, y * pitch + down);
          pixel[0] = Math.min(pixel[0], Math.round(255 * (1 - ink)));
        })
      );
    })
  );
  await assertReads(pngOf(grey, { colourType: 0, depth: 8 }), PNG);
  for (let left = 30; left < 50; left += 3) grey[5][left] = grey[6][left] = [0];
  await assertReads(pngOf(grey, { colourType: 0, depth: 8 }), PNG);
});

Deno.test("rooms with narrow doors are not taken for cells with thin walls", async () => {
  const rows = Array.from({ length: 33 }, (_, y) =>
    Array.from({ length: 33 }, (_, x) => {
      const isInside = x % 32 > 0 && y % 32 > 0;
      return (x % 8 === 0 || y % 8 === 0) && !(isInside && (x + y) % 8 === 3) ? "#" : ".";
    }).join(""));
  await assertReads(pngOf(paint(rows, PLAIN), RGB), { format: "png", rows });
});

const MARKED = ROWS.with(0, "#".repeat(11)).with(8, "#".repeat(11))
  .with(3, "#.#S#...#.#").with(7, "#...#..E#.#");

Deno.test("green is the start and red the goal, and that is said", async () => {
  for (
    const [S, E] of [[[0, 255, 0], [255, 0, 0]], [[0, 128, 0], [139, 0, 0]], [[34, 177, 76], [
      237,
      28,
      36,
    ]]]
  ) {
    const picture = pngOf(paint(MARKED, { ...PLAIN, S, E }, () => 3), RGB);
    const { notes } = await assertReads(picture, { format: "png", rows: MARKED });
    assert.match(notes, /green is the start; red is the goal/);
  }
});

Deno.test("a solution in any colour is floor, even a dark or a red one", async () => {
  const solved = ROWS.with(1, "#+++++#+++#").with(2, "#.###+#+#+#").with(3, "#.#.#+++#+#");
  for (const trail of [[0, 0, 255], [255, 0, 0], [0, 160, 0], [255, 255, 0], [128, 0, 127]]) {
    const { notes } = await assertReads(pngOf(paint(solved, { ...PLAIN, "+": trail }), RGB), PNG);
    assert.match(notes, /colours are floor/);
  }
});

Deno.test("a picture that is cut short or altered anywhere is refused", async () => {
  const whole = pngOf(paint(ROWS, PLAIN), RGB);
  for (let at = 4; at < whole.length; at++) {
    assert.deepEqual((await opened(whole.subarray(0, at))).problems, ["bad-picture"]);
    assert.equal((await opened(whole.with(at, whole[at] ^ 1))).rows, null);
  }
});

Deno.test("a picture's claims are checked before anything is made for them", async () => {
  const grey: PngKind = { colourType: 0, depth: 8 };
  const problems = async (size: [number, number], bytes: number, kind = grey) =>
    (await opened(pngFile(size, new Uint8Array(bytes), kind))).problems;
  assert.deepEqual(await problems([100_000, 100_000], 10), ["too-large"]);
  assert.deepEqual(await problems([16_385, 16_384], 10), ["too-large"]);
  assert.deepEqual(await problems([16_000, 16_000], 10, { colourType: 6, depth: 16 }), [
    "too-large",
  ]);
  assert.deepEqual(await problems([16_000, 16_000], 10), ["bad-picture"]);
  assert.deepEqual(await problems([4, 4], 5_000_000), ["bad-picture"]);
  assert.deepEqual(await problems([0, 4], 4), ["bad-picture"]);
});

Deno.test("a blank picture and a smooth one are no mazes", async () => {
  const picture = (grey: (x: number) => number) =>
    pngOf(Array(8).fill(Array.from({ length: 256 }, (_, x) => [grey(x)])), {
      colourType: 0,
      depth: 8,
    });
  for (const grey of [() => 255, () => 0]) {
    assert.deepEqual((await opened(picture(grey))).problems, ["bad-picture"]);
  }
  assert.deepEqual((await opened(picture((x) => x))).problems, ["unknown-format"]);
});

Deno.test("any pixels under a sound header give a maze or an error", async () => {
  const scanlines = Uint8Array.from(
    paint(ROWS, PLAIN, () => 2).flatMap((row) => [0, ...row.flat()]),
  );
  await fc.assert(
    fc.asyncProperty(mutationsOf(scanlines), async (bytes) => {
      const padded = new Uint8Array(scanlines.length);
      padded.set(bytes.subarray(0, padded.length));
      const { rows, problems } = await opened(pngFile([22, 18], padded, RGB));
      assert.ok(rows || problems.length > 0);
    }),
    seeded(150),
  );
});

Deno.test("a written picture has black walls, white floor, a green start and a red goal", async () => {
  const { bytes } = await writeMaze({ maze: mazeOf("S.", "#E") }, { to: "png", scale: 3 });
  const { width, height, data, palette } = decode(bytes, { checkCrc: true });
  assert.deepEqual([width, height], [6, 6]);
  assert.deepEqual([2, 3, 18, 35].map((at) => palette![data[at]]), [[0, 255, 0], WHITE, BLACK, [
    255,
    0,
    0,
  ]]);
});

Deno.test("a dark frame round a maze with two gaps is left out", async () => {
  const framed = (pixels: number[][][], thickness: number) => {
    const bar = Array(thickness).fill(Array(pixels[0].length + 2 * thickness).fill(BLACK));
    const side = Array(thickness).fill(BLACK);
    return pngOf([...bar, ...pixels.map((row) => [...side, ...row, ...side]), ...bar], RGB);
  };
  for (const [scale, margin, thickness] of [[1, 0, 1], [6, 0, 6], [6, 0, 1], [6, 4, 2]]) {
    const pixels = paint(ROWS, PLAIN, () => scale, margin);
    assert.match((await assertReads(framed(pixels, thickness), PNG)).notes, /margin is left out/);
  }
  const closed = ROWS.map((row) => row.replace(/[SE]/, "#"));
  await assertReads(pngOf(paint(closed, PLAIN, () => 3), RGB), { format: "png", rows: closed });
});
