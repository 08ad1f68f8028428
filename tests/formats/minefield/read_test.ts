import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isError } from "../../../formats/diagnostic.ts";
import { minefieldToJson } from "../../../formats/minefield/json.ts";
import { requireMinefield } from "../../../formats/minefield/minefield.ts";
import { readMinefields } from "../../../formats/minefield/read.ts";
import { writeMinefield } from "../../../formats/minefield/write.ts";
import { validateMinefields } from "../../../lib/minefield/validate.ts";
import { randomFields } from "../../lib/minefield/fields.ts";
import { mutationsOf, savedForms, seeded } from "../../support/fuzz.ts";
import { bytesOf, jsonLines, textOf } from "../../support/tauler.ts";

const fixture = (name: string) =>
  Deno.readTextFileSync(new URL(`../../fixtures/minefield/${name}`, import.meta.url));
const [ROWS, JSON_LINES] = [fixture("fields.txt"), fixture("fields.v1.jsonl")];

const FIELDS = [
  {
    width: 5,
    height: 3,
    entry: [0, 0],
    exit: [4, 2],
    mines: Uint8Array.from("000100000010000", Number),
  },
  { width: 3, height: 2, entry: [2, 1], exit: [1, 0], mines: Uint8Array.from("001000", Number) },
];

function fieldsIn(content: string | Uint8Array) {
  const { levels } = readMinefields(typeof content === "string" ? bytesOf(content) : content);
  assert.deepEqual(levels.flatMap((level) => level.diagnostics), []);
  return levels.map(({ field }) => field);
}

const problemsIn = (text: string) =>
  validateMinefields(readMinefields(bytesOf(text)))
    .map(({ line, column, code }) => `${line}:${column} ${code}`);

Deno.test("both formats are read in every form that people save them in", () => {
  for (const text of [ROWS, JSON_LINES]) {
    for (const [name, bytes] of savedForms(text)) assert.deepEqual(fieldsIn(bytes), FIELDS, name);
  }
});

Deno.test("both formats are written as their fixtures are", () => {
  const fields = fieldsIn(ROWS).map((field) => field!);
  assert.equal(fields.map((field) => textOf(writeMinefield(field))).join(""), ROWS);
  assert.deepEqual(fields.map(minefieldToJson), jsonLines(JSON_LINES));
});

Deno.test("writing and then reading gives the same field", () => {
  for (const field of randomFields(100)) {
    assert.deepEqual(fieldsIn(writeMinefield(field)), [field]);
    assert.deepEqual(fieldsIn(JSON.stringify(minefieldToJson(field))), [field]);
  }
});

Deno.test("a lone field needs no header and no ends, and takes * and either case", () => {
  const texts = [
    "E..H.\n.....\nH...S",
    "e..h.\n.....\n*...s",
    "...*.\n\n.....\n\n*....",
    "5x3\n  ...H.\n  .....\n  H....",
    "My first field\nE..H.\n.....\nH...S",
  ];
  for (const text of texts) assert.deepEqual(fieldsIn(text), [FIELDS[0]], text);
});

Deno.test("a title is kept, and a supplied end is noted", () => {
  const { name, notes } = readMinefields(bytesOf("Warm-up\n3 1\nE..")).levels[0];
  assert.deepEqual([name, notes], ["Warm-up", ["no S, so the exit is at the bottom right"]]);
});

Deno.test("JSON may be spread over lines, or gathered in an array", () => {
  const objects = jsonLines(JSON_LINES);
  assert.deepEqual(fieldsIn(JSON.stringify(objects, null, 2)), FIELDS);
  assert.deepEqual(fieldsIn(JSON.stringify(objects[0], null, 2)), [FIELDS[0]]);
  const spread = objects.map((object) => JSON.stringify(object, null, 2)).join("\n");
  for (const [name, bytes] of savedForms(spread)) assert.deepEqual(fieldsIn(bytes), FIELDS, name);
});

Deno.test("each kind of damage has its code and its place", () => {
  const cases = {
    "": ["null:null unknown-format"],
    "Dear diary,\nnothing today.": ["null:null unknown-format"],
    "4 2\n#PZ#\n#Z@#": ["null:null unknown-format"],
    "1 20\n2 31": ["null:null unknown-format"],
    "99999 99999": ["1:1 too-large"],
    "3 2\nE..\n.S": ["3:3 row-length"],
    "E...\n...\n...S": ["2:4 row-length"],
    "3 3\nE..\n..S": ["1:1 row-count"],
    "2 3\nE..\n..S": ["1:1 bad-header"],
    "3 two\nE..\n..S": ["1:1 bad-header"],
    "E##\n...\n..S": ["1:1 bad-header"],
    "...\n...\n\n...\n...": ["1:1 bad-header"],
    "3 2\nE.x\n..S": ["2:3 bad-character"],
    "3 2\nE.E\nS.S": ["2:3 many-starts", "3:3 many-goals"],
    "H.\n.H": ["1:1 no-start", "2:2 no-goal"],
    "S.\n..": ["1:1 no-start"],
    "1 1\nE": ["2:1 no-goal"],
    "2049 2048\nE": ["1:1 too-large"],
    "EH\nHS": ["1:1 unsolvable"],
    "E.H.\n...S": ["2:2 needs-guess"],
    '{"version":2}': ["1:2 newer-version"],
    '{"format":"tauler-maze","version":1,"rows":["..",".."]}': ["null:null unknown-format"],
    '{"version":1,"rows":["ES"]}\n{"format":"other","version":1,"rows":["ES"]}': ["2:1 bad-json"],
    '{"version":1,"rows":["ES"]}\n{"version":1,"rows":["E': ["2:24 bad-json"],
    '{"version":1,"rows":["E.S"],"mines":1}': ["1:1 bad-json"],
    '\n{"version":1,"rows":["E.","S"]}': ["2:1 row-length"],
  };
  for (const [text, expected] of Object.entries(cases)) {
    assert.deepEqual(problemsIn(text), expected, text);
  }
});

Deno.test("the limit holds without a header too", () => {
  assert.deepEqual(problemsIn(`${".".repeat(2049)}\n`.repeat(2048)), ["1:1 too-large"]);
});

Deno.test("any bytes give sound fields or an error, and never an exception", async () => {
  const originals = [ROWS, JSON_LINES, "...H\n.H..\n....\n"].map(bytesOf);
  const property = fc.property(fc.oneof(mutationsOf(...originals), fc.uint8Array()), (bytes) => {
    const fields = readMinefields(bytes);
    assert.ok(validateMinefields(fields).some(isError) || fields.levels.length > 0);
    for (const { field, diagnostics } of fields.levels) {
      if (!diagnostics.some(isError)) requireMinefield(field!);
    }
  });
  await fc.assert(property, seeded(3000));
});
