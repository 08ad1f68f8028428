import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readMazes } from "../../../../formats/maze/read.ts";
import { writeMaze } from "../../../../formats/maze/write.ts";
import { rasterised } from "../../../../formats/picture/svg.ts";
import { convertMaze } from "../../../../lib/maze/convert.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { mazeFor } from "../../../support/disguises.ts";
import { mutationsOf, savedForms, seeded } from "../../../support/fuzz.ts";
import {
  anyLatticeMaze,
  anyMaze,
  assertReads,
  opened,
  rowsOf,
} from "../../../support/maze_files.ts";
import { pngOf } from "../../../support/png_files.ts";
import { bytesOf, scratch, textOf } from "../../../support/tauler.ts";

const MAZE = mazeFor(5, [6, 5], "doors");
const SVG = { format: "svg", rows: rowsOf(MAZE) };

const WALLS = SVG.rows.flatMap((row, y) =>
  [...row].flatMap((tile, x) => tile === "#" ? [[x, y]] : [])
);
/** The ends of each wall, in cells. */
const SIDES = WALLS.filter(([x, y]) => (x + y) % 2 === 1)
  .map(([x, y]) => [x >> 1, y >> 1, x + 1 >> 1, y + 1 >> 1]);
const LINES = SIDES.map(([x1, y1, x2, y2]) => `<line x1="${x1}" y1="${y1}" x2="${x2}" y2="${y2}"/>`)
  .join("\n");

const svgOf = (body: string) =>
  `<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 8 7">\n${body}\n</svg>\n`;
const stroked = (body: string) =>
  `<g stroke="#000" stroke-width="0.1" stroke-linecap="square">\n${body}\n</g>`;
const DRAWING = svgOf(stroked(LINES));

Deno.test("walls may be lines, paths or rectangles, under any transform or style", async () => {
  const path = SIDES.map(([x1, y1, x2, y2]) => `M${x1},${y1}l${x2 - x1} ${y2 - y1}`).join("");
  const blocks = WALLS.map(([x, y]) => `<use href="#tile" x="${x}" y="${y}"/>`).join("");
  const swapped = LINES.replace(
    /([xy])(\d)=/g,
    (_, axis, end) => `${axis === "x" ? "y" : "x"}${end}=`,
  );
  const drawings = [
    DRAWING,
    svgOf(`<style>path { stroke: white; stroke-width: .05 }</style><path d="${path}"/>`),
    svgOf(
      `<defs><rect id="tile" width="1" height="1"/></defs><g transform="scale(.43)">${blocks}</g>`,
    ),
    svgOf(`<g transform="matrix(0 1 1 0 0 0)">${stroked(swapped)}</g><text>A maze</text>`),
    `<?xml version="1.0"?>\n<!DOCTYPE svg PUBLIC "-//W3C//DTD SVG 1.1//EN" "svg11.dtd">\n${DRAWING}`,
  ];
  for (const drawing of drawings) await assertReads(drawing, SVG);
});

const PIXELS = pngOf(
  SVG.rows.map((row) => [...row].map((tile) => tile === "#" ? [0] : [255])),
  { colourType: 0, depth: 8 },
);
const imageOf = (data: string, kind = "png") =>
  `<image id="inset" width="6.5" height="5.5" href="data:image/${kind};base64,\n${data}"/>`;
const WITH_PICTURE = svgOf(imageOf(PIXELS.toBase64()));

Deno.test("a picture that an SVG holds is read, whatever kind it claims to be", async () => {
  await assertReads(WITH_PICTURE, SVG);
  await assertReads(svgOf(imageOf(PIXELS.toBase64(), "svg+xml")), SVG);
});

Deno.test("the pixels of a picture in an SVG keep their edges, whatever its style", async () => {
  for (const style of ["", 'style="opacity:1;"', 'style="image-rendering:pixelated"']) {
    const { row } = await rasterised(WITH_PICTURE.replace("<image", `<image ${style}`));
    assert.deepEqual(new Set(row(500).map((pixel) => pixel & 0xffffff)), new Set([0, 0xffffff]));
  }
});

Deno.test("an SVG is refused if its picture is damaged, another SVG, or copied too often", async () => {
  const problemsWith = async (body: string) => (await opened(svgOf(body))).problems;
  assert.deepEqual(await problemsWith(imageOf("#!")), ["bad-picture"]);
  assert.deepEqual(await problemsWith(imageOf(PIXELS.slice(0, -20).toBase64())), ["bad-picture"]);
  assert.deepEqual(await problemsWith(imageOf(btoa(DRAWING), "svg+xml")), ["bad-picture"]);
  const blank = pngOf(Array(200).fill(Array(200).fill([0])), { colourType: 0, depth: 8 });
  const copies = imageOf(blank.toBase64()) + '<use href="#inset"/>'.repeat(900);
  assert.deepEqual(await problemsWith(copies), ["too-large"]);
  const many = imageOf(PIXELS.toBase64()) + '<use href="#inset"/>'.repeat(2 ** 12);
  assert.deepEqual(await problemsWith(many), ["too-large"]);
});

Deno.test("an SVG is read in each form that text is saved in", async () => {
  const own = textOf((await writeMaze({ maze: MAZE }, { to: "svg" })).bytes);
  for (const [, bytes] of [...savedForms(DRAWING), ...savedForms(own)]) {
    await assertReads(bytes, SVG);
  }
});

Deno.test("tauler's own SVG reads back exactly, with its name", async () => {
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(anyMaze, anyLatticeMaze(fc.integer({ min: 1, max: 7 }))),
      fc.constantFrom(null, "Tom & <Jerry>"),
      async (maze, name) => {
        const { bytes } = await writeMaze({ maze, name }, { to: "svg" });
        const { levels } = await assertReads(bytes, { format: "svg", rows: rowsOf(maze) });
        assert.equal(levels[0].name, name);
      },
    ),
    seeded(150),
  );
  for (const mask of ["heart", "star", "circle"] as const) {
    const maze = generateMaze({ seed: "1", cells: { width: 15, height: 15 }, mask, doors: true });
    for (const style of ["lines", "blocks"] as const) {
      const { bytes } = await convertMaze({ maze }, { to: "svg", style, solution: true });
      await assertReads(bytes, { format: "svg", rows: rowsOf(maze) });
    }
  }
});

Deno.test("reading an SVG opens no other file and expands no entity", async () => {
  using folder = scratch({
    "walls.svg": svgOf(`<g id="walls">${stroked(LINES)}</g>`),
    "lines.xml": LINES,
  });
  const [walls, lines] = [folder.path("walls.svg"), folder.path("lines.xml")];
  const drawings = [
    svgOf(`<image href="${walls}" width="7" height="6"/>`),
    svgOf(`<use href="${walls}#walls"/>`),
    `<!DOCTYPE svg [<!ENTITY lines SYSTEM "${lines}">]>${svgOf(stroked("&lines;"))}`,
    `<!DOCTYPE svg [<!ENTITY lines '${LINES}'>]>${svgOf(stroked("&lines;"))}`,
    `<!DOCTYPE svg [<!ENTITY ink "#000">]>${DRAWING.replace("#000", "&ink;")}`,
  ];
  for (const drawing of drawings) {
    assert.equal((await opened(drawing)).rows, null, drawing.slice(0, 90));
  }
});

Deno.test("an SVG that is too deep, or copies itself too often, is refused", async () => {
  const doubling = Array.from(
    { length: 40 },
    (_, at) => `<g id="g${at + 1}"><use href="#g${at}"/><use href="#g${at}"/></g>`,
  ).join("");
  const drawings = [
    svgOf(`<rect id="g0" width="1" height="1"/>${doubling}`),
    svgOf('<g id="loop"><use href="#loop"/></g>'),
    svgOf("<g>".repeat(20_000) + "</g>".repeat(20_000)),
  ];
  for (const drawing of drawings) assert.deepEqual((await opened(drawing)).problems, ["too-large"]);
});

Deno.test("malformed XML is reported with its line and column", async () => {
  assert.deepEqual((await opened(DRAWING.replace("<line", "<line <"))).problems, [
    "bad-picture 3:7",
  ]);
});

Deno.test("a damaged SVG gives a maze or an error", async () => {
  const { bytes } = await writeMaze({ maze: MAZE }, { to: "svg" });
  await fc.assert(
    fc.asyncProperty(
      mutationsOf(bytes, bytesOf(DRAWING), bytesOf(WITH_PICTURE)),
      async (changed) => {
        const { rows, problems } = await opened(changed);
        assert.ok(rows || problems.length > 0);
      },
    ),
    seeded(40),
  );
});

Deno.test("a saved web page is no SVG, though it has an icon in it", async () => {
  const page = '\n<!DOCTYPE html>\n<html lang=en><body><svg><path d="M0 0h9"/></svg></body></html>';
  const { diagnostics: [{ code, message }] } = await readMazes(bytesOf(page));
  assert.deepEqual([code, message], ["unknown-format", "this is a web page, not a maze file"]);
});
