import assert from "node:assert/strict";
import { planFiles, type Series } from "../../../lib/files/plan_files.ts";
import { requireDestination } from "../../../lib/files/write_series.ts";
import { scratch } from "../../support/tauler.ts";

const MANY = { name: "json", extensions: [], traits: ["many"] };
const ONE = { name: "svg", extensions: [], traits: [] };
const SOURCES = [{ file: "in/a.b.txt", count: 2 }, { file: "c", count: 1 }];

const seriesOf = (output: string, more: Partial<Series> = {}): Series => ({
  format: MANY,
  noun: "maze",
  count: 3,
  output,
  ...more,
});

const plan = (output: string, more?: Partial<Series>) =>
  [...planFiles(seriesOf(output, more))].map(({ path, count }) => `${path} ${count}`);

Deno.test("a pattern numbers, pads and names the files", () => {
  assert.deepEqual(plan("all"), ["all 3"]);
  assert.deepEqual(plan("{n}-{n:02}", { firstNumber: 99 }), ["99-99 1", "100-100 1", "101-101 1"]);
  assert.deepEqual(plan("{n:03}/x", { count: 10, perNumber: 5 }), ["001/x 5", "002/x 5"]);
  assert.deepEqual(plan("{name}.j", { sources: SOURCES }), ["a.b.j 2", "c.j 1"]);
  assert.deepEqual(plan("{name}{n}", { sources: SOURCES }), ["a.b1 1", "a.b2 1", "c3 1"]);
});

Deno.test("doubled braces, and those in an input's name, stay braces", () => {
  assert.deepEqual(plan("{{x}}"), ["{x} 3"]);
  assert.deepEqual(plan("{name}", { sources: [{ file: "{n}$&.txt", count: 1 }] }), ["{n}$& 1"]);
});

Deno.test("a pattern that cannot be filled is refused", () => {
  const refusals: [Series, RegExp][] = [
    [seriesOf("{nmae}"), /\{nmae\} means nothing/],
    [seriesOf("{}"), /\{\} means nothing/],
    [seriesOf("{n:999}"), /means nothing/],
    [seriesOf("{name}"), /a generated maze has none/],
    [seriesOf("{name}", { sources: [{ file: "-", count: 3 }] }), /standard input has none/],
    [seriesOf("x", { format: ONE }), /holds one maze, and there are 3 mazes/],
    [seriesOf("{name}", { format: ONE, sources: SOURCES }), /in\/a.b.txt has 2 mazes/],
    [seriesOf("{n}", { format: ONE, count: 5, perNumber: 5 }), /a pack has 5 mazes/],
  ];
  for (const [series, message] of refusals) {
    assert.throws(() => requireDestination(series), { fault: "usage", message });
  }
});

Deno.test("an output may replace its own input, but no other, by any name", () => {
  using folder = scratch({ "1.txt": "", "2.txt": "" });
  const check = (output: string, names: string[], isFound = false) => () => {
    const sources = names.map((name) => ({ file: folder.path(name), count: 1, isFound }));
    requireDestination(seriesOf(folder.path(output), { sources, count: names.length }));
  };
  check("{name}.txt", ["2.txt", "1.txt"], true)();
  check("1.txt", ["1.txt", "2.txt"])();
  assert.throws(check("1.txt", ["1.txt", "2.txt"], true), /would replace the input/);
  assert.throws(check("{n}.txt", ["2.txt", "1.txt"]), /would replace the input/);
  Deno.linkSync(folder.path("2.txt"), folder.path("1.json"));
  assert.throws(check("{name}.json", ["1.txt", "2.txt"]), /would replace the input .*2\.txt/);
});
