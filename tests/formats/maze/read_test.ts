import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isError } from "../../../formats/diagnostic.ts";
import { mazeFormats } from "../../../formats/maze/list.ts";
import { readMazes } from "../../../formats/maze/read.ts";
import { convertMaze } from "../../../lib/maze/convert.ts";
import { validateMazes } from "../../../lib/maze/validate.ts";
import { mutationsOf, savedForms, seeded } from "../../support/fuzz.ts";
import { mazeOf, opened, text } from "../../support/maze_files.ts";
import { bytesOf, textOf } from "../../support/tauler.ts";

const MAZE = mazeOf("#######", "#...#.#", "#.###.#", "#..E..#", "#.###.#", "#S#...#", "#######");

const TEXTS: [format: string, content: string][] = [
  ["pyamaze", text("  cell  ,E,W,N,S", '"(1, 1)",1,0,0,0', '"(1, 2)",0,1,0,0')],
  ["grid", text("Título", "█████", "A   █", "█ █ B", "█████")],
  ["grid", text("  ##########", "  S:::    ##", "  ##  ##   G", "  ##########")],
  ["matrix", text("maze = [[1, 2, 1],", "        [1, 0, 1],", "        [1, 3, 1]]")],
  ["matrix", text("3 4", "1 2 1 1", "1 0 0 1", "1 1 3 1")],
];
for (const to of ["laberintos", "grid", "matrix", "movingai", "micromouse", "num", "hex", "json"]) {
  TEXTS.push([to, textOf((await convertMaze({ maze: MAZE }, { to })).bytes)]);
}

Deno.test("every text format is read alike however it was saved", async () => {
  for (const [format, content] of TEXTS) {
    const { rows } = await opened(content);
    assert.ok(rows, format);
    for (const [form, bytes] of savedForms(content)) {
      const file = await opened(bytes);
      assert.deepEqual(
        [file.format, file.problems, file.rows],
        [format, [], rows],
        `${format}, ${form}`,
      );
    }
  }
});

const BINARIES = [(await convertMaze({ maze: MAZE }, { to: "png" })).bytes, new Uint8Array(256)];
const ORIGINALS = [...TEXTS.map(([, content]) => bytesOf(content)), ...BINARIES];
const READABLE = mazeFormats().filter(({ read }) => read).map(({ name }) => name);

Deno.test("any damage, read as any format, gives a whole maze or an error", async () => {
  const from = fc.option(fc.constantFrom(...READABLE), { nil: undefined, freq: 2 });
  await fc.assert(
    fc.asyncProperty(mutationsOf(...ORIGINALS), from, async (bytes, from) => {
      const file = await readMazes(bytes, { from });
      validateMazes(file);
      assert.ok(file.levels.length > 0 || file.diagnostics.some(isError));
      for (const { maze, diagnostics, locate } of file.levels) {
        if (diagnostics.some(isError)) continue;
        await convertMaze({ maze: maze! }, { to: "json" });
        const { line, column, tile } = locate([maze!.width - 1, maze!.height - 1]);
        assert.ok(tile || (line! >= 1 && column! >= 1));
      }
    }),
    seeded(3000),
  );
});

const LOOK_ALIKES: Record<string, string | Uint8Array> = {
  "an empty file": "",
  "prose": text("Mazes are old.", "Some have one path, and some have many."),
  "a jumping puzzle": text("4 4 0 0 1 3", "3 4 1 3", "3 3 3 0", "3 1 2 2", "4 2 3 3", "0"),
  "a small jumping puzzle": text("3 3 0 0 2 2", "2 1 2", "1 1 1", "1 2 0", "0"),
  "a jumping puzzle as wide as its header": text("2 6 0 0 1 5", "2 1 2 3 1 2", "1 3 1 2 2 0"),
  "a list of coordinates": text("6 6", "0 1", "1 1", "1 3", "2 3", "4 0", "5 2"),
  "statistics": text("1 74", "2 59", "1 80"),
  "C source": text("#include <stdio.h>", "#define N 5", "int main() {", "  return 0;", "}"),
  "a script": text("##########", "# Solver #", "##########", "import sys", "x = 1", "print(x)"),
  "source with a matrix deep inside": text(
    ..."x = 1;".repeat(90).split(";"),
    "m = [[1, 0], [0, 1]]",
  ),
  "a program that begins with a matrix": text("m = [[1, 0, 1],", "     [1, 0, 1]]", "solve(m)"),
  "a program that ends with one": text("import sys", "m = [[1, 0, 1],", "     [1, 0, 1]]"),
  "a bracket before a long comment": text(`[ ${"#".repeat(200)} x`, "one", "two"),
  "a table of measurements": text("x,y,z", "1.5,0.2,7", "0.1,1,12"),
  "other JSON": '{"name": "maze", "size": [5, 5]}',
  "Moving AI problems": text("version 1", "0\ta.map\t4\t4\t0\t0\t1\t1\t1.41"),
  "a WebP picture": "RIFF\0\0\0\0WEBPVP8 ",
  "noise": Uint8Array.from({ length: 4096 }, (_, at) => at * at * 31 + at * 7 >> 3),
};

for (const [kind, content] of Object.entries(LOOK_ALIKES)) {
  Deno.test(`${kind} is refused as no maze`, async () => {
    assert.deepEqual((await opened(content)).problems, ["unknown-format"]);
  });
}

Deno.test("a damaged laberintos.txt never passes as another format", async () => {
  const whole = TEXTS.find(([format]) => format === "laberintos")![1];
  const damaged = [
    whole.replace("7 7", "7 9"),
    whole.replace("7 7\n", ""),
    whole.replace("7 7", "7 7 7"),
    whole.replace("P", "S").replace("@", "E"),
    whole.replaceAll("Z", ".").replace("7 7", "8 7"),
    whole.slice(0, 25),
  ];
  for (const content of damaged) {
    const { format, problems } = await opened(content);
    assert.deepEqual([format, problems.length > 0], ["laberintos", true], content);
  }
  assert.equal((await opened(damaged[0], { legend: { wall: "#" } })).format, "laberintos");
});

Deno.test("a legend that a format has no use for is not dropped in silence", async () => {
  const { notes } = await opened(TEXTS[0][1], { legend: { wall: "0" } });
  assert.match(notes, /--legend does not apply to the format pyamaze/);
});

Deno.test("a wrong call is a usage error", async () => {
  const calls = [{ from: "webp" }, { from: "pdf" }, { legend: { wall: "" } }, {
    legend: { wall: "#", floor: "#" },
  }];
  for (const options of calls) await assert.rejects(opened("#", options), { fault: "usage" });
});
