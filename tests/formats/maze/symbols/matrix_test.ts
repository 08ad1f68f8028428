import assert from "node:assert/strict";
import { assertReads, opened, text } from "../../../support/maze_files.ts";

const ROWS = ["#####", "#S..#", "#.#.#", "#.#E#", "#####"];
const MATRIX = { format: "matrix", rows: ROWS };

/** The maze as lists of these values for wall, floor, start and goal. */
const values = (symbols: ArrayLike<string> = "1023") =>
  ROWS.map((row) => [...row].map((letter) => symbols["#.SE".indexOf(letter)]));
const joined = (separator: string, symbols?: ArrayLike<string>) =>
  values(symbols).map((row) => row.join(separator));
const numbers = values().map((row) => row.map(Number));

const FORMS: Record<string, string> = {
  "commas": text(...joined(",")),
  "commas and spaces": text(...joined(", ")),
  "a comma after every value": text(...joined(",").map((row) => `${row},`)),
  "semicolons": text(...joined(";")),
  "tabs": text(...joined("\t")),
  "spaces": text(...joined(" ")),
  "aligned columns": text(...joined("   ").map((row) => `  ${row}`)),
  "nothing between values": text(...joined("")),
  "quoted values": text(...joined('","').map((row) => `"${row}"`)),
  "a header": text("5 5", ...joined(" ")),
  "a header above bare digits": text("5 5", ...joined("")),
  "a title and empty rows from a spreadsheet": text("Maze 1,,,,", ...joined(","), ",,,,"),
  "an empty first column": text(...joined(",").map((row) => `,${row}`)),
  "empty cells for floor": text(...joined(",", ["1", "", "S", "E"])),
  "letters for ends": text(...joined(",", "10SF")),
  "lower-case ends": text(...joined(" ", "10if")),
  "a grid's symbols": text(...joined(",", "#.AB")),
  "the floats of numpy.savetxt": text(
    ...numbers.map((row) => row.map((n) => `${n}.000e+00`).join(" ")),
  ),
  "a comment above": text("# made with numpy", ...joined(" ")),
  "exponents": text(...numbers.map((row) => row.map((n) => `${n}E+00`).join(","))),
  "an array with its type": `array(${JSON.stringify(numbers)}, dtype=int8)\n`,
  "one line of JSON": JSON.stringify(numbers),
  "indented JSON": JSON.stringify(numbers, null, 2),
  "a key in JSON": JSON.stringify({ maze: numbers }),
  "Python": `maze = [  # 1 is a wall\n${
    joined(", ").map((row) => `    [${row}],  # row\n`).join("")
  }]\n`,
  "a printed numpy array": `[${joined(". ").map((row) => `[${row}.]`).join("\n ")}]\n`,
  "a C array": `int maze[5][5] = {\n${joined(",").map((row) => `  {${row}}`).join(",\n")}\n};\n`,
  "a list a line": text(...joined(", ").map((row) => `[${row}]`)),
  "lists of characters": JSON.stringify(values("# SE")),
};

for (const [form, content] of Object.entries(FORMS)) {
  Deno.test(`a matrix is read with ${form}`, async () => {
    await assertReads(content, MATRIX);
  });
}

Deno.test("a tile's place is its value's line and column", async () => {
  const placeIn = async (form: string) => {
    const { line, column } = (await opened(FORMS[form])).levels[0].locate([3, 3]);
    return [line, column];
  };
  assert.deepEqual(await placeIn("commas and spaces"), [4, 10]);
  assert.deepEqual(await placeIn("one line of JSON"), [1, 45]);
  assert.deepEqual(await placeIn("indented JSON"), [27, 5]);
});

Deno.test("a legend swaps wall and floor, or names longer values", async () => {
  await assertReads(text(...joined(",", "0123")), { ...MATRIX, legend: { wall: "0" } });
  await assertReads(text(...joined("", "0123")), { ...MATRIX, legend: { floor: "1" } });
  await assertReads(text(...joined(" ", ["-1", "0", "10", "99"])), {
    ...MATRIX,
    legend: { wall: "-1", start: "10", goal: "99" },
  });
});

Deno.test("the legend is named when only the reverse joins the ends", async () => {
  assert.match((await opened(text("2,1,1,0", "0,0,1,1", "1,1,0,3"))).notes, /pass --legend wall=0/);
  assert.doesNotMatch((await opened(FORMS.commas)).notes, /--legend/);
});

Deno.test("matrices with blank lines between them are several mazes", async () => {
  const { levels, problems } = await opened(`${FORMS.spaces}\n${FORMS.spaces}`);
  assert.deepEqual([levels.length, problems], [2, []]);
});

Deno.test("a missing, empty or unknown value is reported at its place", async () => {
  const damaged = async (row: string) => (await opened(text(...joined(",").with(2, row)))).problems;
  assert.deepEqual(await damaged("1,0,1,0"), ["row-length 3:8"]);
  assert.deepEqual(await damaged("1,0,,0,1"), ["bad-character 3:5"]);
  assert.deepEqual(await damaged("1,0,17,0,1"), ["bad-character 3:5"]);
});

Deno.test("a list that is cut short or has lost a bracket is refused", async () => {
  const whole = FORMS["one line of JSON"];
  assert.deepEqual((await opened(whole.slice(0, 37))).problems, ["bad-character 1:38"]);
  assert.deepEqual((await opened(whole.replace("[1,0,1,3", "1,0,1,3"))).problems, [
    "bad-character 1:38",
  ]);
});

Deno.test("the labels that a data frame adds are left out", async () => {
  const rows = joined(",");
  await assertReads(text("0,1,2,3,4", ...rows), MATRIX);
  await assertReads(text(",0,1,2,3,4", ...rows.map((row, y) => `${y},${row}`)), MATRIX);
  await assertReads(text('"V1","V2","V3","V4","V5"', ...rows), MATRIX);
  await assertReads(text("0,1,2,3", "0,0,0,0"), { format: "matrix", rows: [".#SE", "...."] });
});

Deno.test("empty cells beyond a matrix are left out with a note, and a legend keeps them", async () => {
  const content = text(",,,", "S,,,", "1,1,1,", "E,,,");
  const { notes } = await assertReads(content, { format: "matrix", rows: ["S..", "###", "E.."] });
  assert.match(notes, /--legend floor=space keeps them/);
  await assertReads(content, {
    format: "matrix",
    rows: ["....", "S...", "###.", "E..."],
    legend: { floor: " " },
  });
});

Deno.test("a header over digits that touch is one, however narrow they are", async () => {
  await assertReads(text("2 3", "S01", "10E"), { format: "matrix", rows: ["S.#", "#.E"] });
});

Deno.test("a list of empty lists is no maze", async () => {
  assert.deepEqual((await opened("[[], []]")).problems, ["unknown-format"]);
});
