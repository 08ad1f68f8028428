import assert from "node:assert/strict";
import { sample, sampleTest } from "../../support/samples.ts";
import { scratch, tauler } from "../../support/tauler.ts";

const MAP = "type octile\nheight 3\nwidth 5\nmap\n...@.\n....@\n.T...\n";
const RIGHT = "version 1\n0\thall.map\t5\t3\t0\t0\t2\t1\t2.41421356\n";
const WRONG =
  `${RIGHT}0\thall.map\t5\t3\t0\t2\t1\t1\t1.41421356\n0\thall.map\t5\t3\t0\t0\t4\t0\t4\n`;

async function solve(scenarios: string, ...flags: string[]) {
  using folder = scratch({ "hall.map": MAP });
  const args = ["maze", "solve", "hall.map", "--scen", "-", ...flags];
  return await tauler(args, { cwd: folder.path(), stdin: scenarios });
}

Deno.test("--scen --json answers each problem", async () => {
  const { status, json } = await solve(RIGHT, "--json");
  assert.deepEqual(json(), [
    {
      index: 1,
      start: [0, 0],
      goal: [2, 1],
      length: 1 + Math.SQRT2,
      expected: 2.41421356,
      matches: true,
    },
  ]);
  assert.equal(status, 0);
});

Deno.test("a wrong length or no way is a mismatch, and exits 1", async () => {
  const { status, stdout } = await solve(WRONG);
  assert.deepEqual(stdout.split("\n"), [
    "Problem  Start  Goal      Length    Expected  Result",
    "      1  0,0    2,1   2.41421356  2.41421356  ok",
    "      2  0,2    1,1   2.00000000  1.41421356  mismatch",
    "      3  0,0    4,0       no way  4.00000000  mismatch",
    "",
    "3 problems, 2 mismatches",
    "",
  ]);
  assert.equal(status, 1);
});

Deno.test("problems for another map are refused before any is answered", async () => {
  const { status, stdout, stderr } = await solve(`${RIGHT}0 other.map 9 9 0 0 1 1 2\n`);
  assert.match(stderr, /-:3:13: error\[wrong-map\]: .* map of 9x9, but the map is 5x3/);
  assert.deepEqual([status, stdout], [1, ""]);
});

Deno.test("--scen refuses ends, a pack of levels and two standard inputs", async () => {
  const pack = "3 1\nPZ@\n3 1\nPZ@\n";
  const calls = [
    [solve(RIGHT, "--start", "0,0"), /leave out --start/],
    [tauler(["maze", "solve", "-", "--scen", "any.scen"], { stdin: pack }), /--level/],
    [tauler(["maze", "solve", "-", "--scen", "-"]), /both be standard input/],
  ] as const;
  for (const [call, message] of calls) {
    const { status, stderr } = await call;
    assert.match(stderr, message);
    assert.equal(status, 2);
  }
});

sampleTest("every published problem gets its published length", async () => {
  const sets = [
    ["maze512-32-9.map", "maze512-32-9.map.scen", 8010],
    ["maze-32-32-2.map", "maze-32-32-2-random-1.scen", 333],
  ] as const;
  for (const [map, scenarios, problems] of sets) {
    const args = [sample(`movingai/${map}`), "--scen", sample(`movingai/${scenarios}`)];
    const { status, json } = await tauler(["maze", "solve", ...args, "--json"]);
    assert.equal(json().filter(({ matches }) => matches).length, problems);
    assert.equal(status, 0);
  }
});

Deno.test("lengths that are all 0 are no answers, and departures from the format are told", async () => {
  using folder = scratch({
    "a.map": "type octile\nheight 1\nwidth 4\nmap\n...W\n",
    "zero.scen": "version 1\n0 a.map 4 1 0 0 2 0 0\n",
    "scaled.scen": "version 1\n0 a.map 8 2 0 0 2 0 2\n",
  });
  const solve = (file: string) =>
    tauler(["maze", "solve", "a.map", "--scen", file, "--json"], { cwd: folder.path() });
  const { status, stderr, json } = await solve("zero.scen");
  assert.deepEqual([status, json()[0].length, json()[0].expected], [0, 2, null]);
  assert.match(stderr, /water \(W\) is wall.*every length is 0/s);
  assert.match(
    (await solve("scaled.scen")).stderr,
    /would scale the map to fit, but tauler does not/,
  );
});
