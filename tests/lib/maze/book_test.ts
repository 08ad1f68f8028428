import assert from "node:assert/strict";
import { Buffer } from "node:buffer";
import { inflateSync } from "node:zlib";
import { concat } from "../../../formats/bytes.ts";
import { HEADINGS } from "../../../formats/maze/book/headings.ts";
import type { NamedMaze } from "../../../formats/maze/codec.ts";
import type { PlayableMaze } from "../../../formats/maze/maze.ts";
import { decodePicture } from "../../../formats/picture/decode_picture.ts";
import { LANGUAGES } from "../../../lib/game/messages/languages.ts";
import { mazeBook, type MazeBookOptions } from "../../../lib/maze/book.ts";
import { generateMazes, type MazeSeriesOptions } from "../../../lib/maze/generate_series.ts";
import { solveMaze } from "../../../lib/maze/solve.ts";
import { mazeOf, opened, rowsOf } from "../../support/maze_files.ts";
import { pageAsPng, pageTexts, poppler, popplerTest } from "../../support/poppler.ts";
import { textOf } from "../../support/tauler.ts";

const series = (options: Partial<MazeSeriesOptions>) => [
  ...generateMazes({ seed: "book", doors: true, difficulty: 1, ...options }),
];

async function bookOf(mazes: NamedMaze[], options: MazeBookOptions = {}) {
  const warnings: string[] = [];
  const onWarning = (message: string) => void warnings.push(message);
  const pdf = concat(await Array.fromAsync(mazeBook(mazes, { ...options, onWarning })));
  return { pdf, warnings };
}

/** The box round all that is printed on a page, as its distances in mm from the left and the right. */
async function sideMargins(pdf: Uint8Array, page: number) {
  const picture = await decodePicture(pageAsPng(pdf, page, 50.8), "png");
  let [left, right] = [picture.width, 0];
  for (let y = 0; y < picture.height; y++) {
    picture.row(y).forEach((pixel, x) => {
      if (pixel !== 0xffffffff) [left, right] = [Math.min(left, x), Math.max(right, x + 1)];
    });
  }
  return [left / 2, (picture.width - right) / 2];
}

/** The width in points of each line that is stroked, from the pages' own operators. */
function* strokeWidths(pdf: Uint8Array) {
  const streams = Buffer.from(pdf).toString("latin1").matchAll(/\nstream\n([^]*?)\nendstream/g);
  for (const [, packed] of streams) {
    const scales = [1];
    for (const line of inflateSync(Buffer.from(packed, "latin1")).toString("latin1").split("\n")) {
      if (line === "q") scales.push(scales.at(-1)!);
      else if (line === "Q") scales.pop();
      else if (/^[-\d. ]+ cm$/.test(line)) scales[scales.length - 1] *= parseFloat(line);
      else if (/^[\d.]+ w$/.test(line)) yield parseFloat(line) * scales.at(-1)!;
    }
  }
}

popplerTest("a rasterised page reads back as its maze, with the same route", async () => {
  const mazes = [false, true]
    .flatMap((upright) => series({ count: 3, difficulty: { min: 1, max: 5 }, upright }));
  const { pdf } = await bookOf(mazes, { title: "Summer mazes" });
  for (const [at, { maze }] of mazes.entries()) {
    const { rows, levels } = await opened(pageAsPng(pdf, at + 2));
    assert.deepEqual(rows, rowsOf(maze));
    assert.deepEqual(solveMaze(levels[0].maze as PlayableMaze), solveMaze(maze));
  }
});

popplerTest(
  "upright mazes fill a page of four, and their answers go sixteen to a page",
  async () => {
    const mazes = series({ count: 20, difficulty: { min: 1, max: 5 }, upright: true });
    const { pdf, warnings } = await bookOf(mazes, { perPage: 4, answers: true });
    assert.deepEqual(warnings, []);
    assert.deepEqual(pageTexts(pdf).map((page) => page.match(/Maze/g)!.length).slice(5), [16, 4]);
    for (const page of [1, 2, 3, 4, 5]) {
      const picture = await decodePicture(pageAsPng(pdf, page, 30), "png");
      const inked = Array.from(
        { length: picture.height },
        (_, y) => new Set(picture.row(y)).size > 1,
      );
      assert.ok(inked.filter(Boolean).length > 0.75 * picture.height, `page ${page}`);
    }
  },
);

popplerTest("a page in either style reads back, with marks for ends or an outline", async () => {
  const cells = { width: 19, height: 19 };
  const kinds = [{}, { mask: "star" }, { mask: "heart", doors: true }] as const;
  for (const kind of kinds) {
    const mazes = series({ difficulty: undefined, doors: false, cells, ...kind });
    for (const style of ["lines", "blocks"] as const) {
      const { rows } = await opened(pageAsPng((await bookOf(mazes, { style })).pdf, 1, 72));
      assert.deepEqual(rows, rowsOf(mazes[0].maze), `${JSON.stringify(kind)} ${style}`);
    }
  }
});

popplerTest("so does a page with thick lines, whose arrows leave the doors open", async () => {
  const mazes = series({ difficulty: 3 });
  const { pdf } = await bookOf(mazes, { wallWidth: 9 });
  assert.deepEqual((await opened(pageAsPng(pdf, 1, 80))).rows, rowsOf(mazes[0].maze));
});

popplerTest("so does the page of a maze with even sides", async () => {
  for (const seed of ["1", "2"]) {
    const mazes = series({ seed, difficulty: undefined, size: { width: 30, height: 20 } });
    const { pdf } = await bookOf(mazes, { title: "Summer mazes" });
    assert.deepEqual((await opened(pageAsPng(pdf, 1, 150))).rows, rowsOf(mazes[0].maze));
  }
});

popplerTest("a book has a title page, numbered mazes and pages, and then its answers", async () => {
  const mazes = series({ count: 6, difficulty: { min: 1, max: 3 } });
  const { pdf, warnings } = await bookOf(mazes, { perPage: 2, answers: true, title: "Summer" });
  assert.deepEqual(pageTexts(pdf), [
    "Summer This book belongs to",
    "Summer Maze 1 Difficulty 1 Maze 2 Difficulty 1 2",
    "Summer Maze 3 Difficulty 2 Maze 4 Difficulty 2 3",
    "Summer Maze 5 Difficulty 3 Maze 6 Difficulty 3 4",
    "Answers Maze 1 page 2 Maze 2 page 2 Maze 3 page 3 Maze 4 page 3 Maze 5 page 4 Maze 6 page 4 5",
  ]);
  assert.deepEqual(warnings, []);
});

popplerTest("headings follow the language, in an embedded typeface with accents", async () => {
  const [{ maze }] = series({ doors: false });
  const options = { lang: "ca", answers: true, title: "Col·lecció\n\x1b d'estiu 迷" };
  const { pdf, warnings } = await bookOf([{ maze, name: "Àngel (ñ)" }], options);
  assert.deepEqual(pageTexts(pdf), [
    "Col·lecció d'estiu ? Laberint 1 Dificultat 1 Àngel (ñ) Inici Meta 1",
    "Solucions Laberint 1 pàgina 1 Àngel (ñ) Inici Meta 2",
  ]);
  assert.deepEqual(warnings, ["the typeface lacks some letters, which are printed as ?: 迷"]);
  const fonts = textOf(poppler("pdffonts", pdf)).trim().split("\n").slice(2);
  assert.deepEqual(fonts.map((font) => /Nunito.* yes yes yes/.test(font)), [true, true]);
  assert.equal(textOf(poppler("pdfimages", pdf, "-list")).trim().split("\n").length, 2);
});

popplerTest("on any paper all keeps within the margins, and the wider is the inner", async () => {
  const title = "A very long title ".repeat(40);
  const mazes = series({ count: 19, ends: "random" }).map(({ maze }) => ({ maze, name: title }));
  const papers = [["a4", 1, "595.276 x 841.89"], ["letter", 6, "612 x 792"], ["90x90mm", 9, "255"]];
  for (const [paper, perPage, size] of papers as [string, number, string][]) {
    const { pdf } = await bookOf(mazes, { paper, perPage, title });
    assert.match(textOf(poppler("pdfinfo", pdf)), new RegExp(`Page size: +${size}`));
    for (const page of [1, 2, 3]) {
      const [left, right] = await sideMargins(pdf, page);
      const [inner, outer] = page % 2 === 1 ? [left, right] : [right, left];
      assert.ok(inner >= 19 && outer >= 11 && outer < 13, `${paper} ${page}: ${inner}, ${outer}`);
    }
  }
});

Deno.test("no line is thinner than 0.75 points, and narrow corridors are warned of", async () => {
  const mazes = series({ count: 9, difficulty: 5 });
  const { pdf, warnings } = await bookOf(mazes, { perPage: 9, answers: true, wallWidth: 0.1 });
  const widths = [...strokeWidths(pdf)];
  assert.ok(widths.length >= 18 && Math.min(...widths) >= 0.7499, String(widths));
  assert.match(warnings[0], /^walls are drawn 0.75 points wide/);
  assert.match(warnings[1], /^corridors under 3 mm .* 9 mazes have them, down to 1\.\d mm/);
  const thick = await bookOf(series({}), { wallWidth: 5 });
  assert.deepEqual([...strokeWidths(thick.pdf)].map(Math.round), [5]);
});

Deno.test("the same mazes give the same bytes, with no date in them", async () => {
  const make = async (seed: string) =>
    (await bookOf(series({ seed, count: 3 }), { title: "T", answers: true })).pdf;
  assert.deepEqual(await make("a"), await make("a"));
  assert.notDeepEqual(await make("a"), await make("b"));
  assert.doesNotMatch(textOf(await make("a")), /Date/);
});

Deno.test("what cannot make a book is refused", async () => {
  const shut = [...series({}), { maze: mazeOf("S#E") }];
  await assert.rejects(bookOf(shut, { answers: true }), /maze 2: there is no way/);
  assert.deepEqual((await bookOf(shut)).warnings, ["maze 2 has no route from a start to a goal"]);
  const huge = series({ difficulty: undefined, cells: { width: 400, height: 2 } });
  await assert.rejects(bookOf(huge), /maze 1 is 801x5, and would print as a solid block/);
  await assert.rejects(bookOf([]), /at least one maze/);
  const bad = [{ perPage: 3 }, { paper: "10x10mm" }, { lang: "fr" }, { firstNumber: 0 }, {
    style: "blocks",
    wallWidth: 2,
  }] as const;
  for (const options of bad) await assert.rejects(bookOf(series({}), options), { fault: "usage" });
});

Deno.test("a book speaks every language that the games do", () => {
  assert.deepEqual(Object.keys(HEADINGS), LANGUAGES);
});
