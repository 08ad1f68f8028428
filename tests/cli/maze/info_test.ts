import assert from "node:assert/strict";
import { scratch, tauler } from "../../support/tauler.ts";

const PACK = "5 3\n#####\n#PZ@#\n#####\n5 3\n#####\n#P#@#\n#####\n";

Deno.test("info --json measures each level, with or without a way out", async () => {
  const { status, json } = await tauler(["maze", "info", "-", "--json"], { stdin: PACK });
  const shared = { file: "-", format: "laberintos", width: 5, height: 3, junctions: 0, loops: 0 };
  assert.deepEqual(json(), [
    {
      ...shared,
      level: 1,
      floor: 3,
      reachable: 3,
      deadEnds: 2,
      moves: 2,
      effort: 5,
      difficulty: 1,
    },
    {
      ...shared,
      level: 2,
      floor: 2,
      reachable: 1,
      deadEnds: 0,
      moves: null,
      effort: null,
      difficulty: null,
    },
  ]);
  assert.equal(status, 0);
});

Deno.test("info prints one table for several files, and goes on past a damaged level", async () => {
  using folder = scratch({
    "pack.txt": `5 3\n#####\n#P@#\n#####\n${PACK}`,
    "open.map": "type octile\nheight 2\nwidth 3\nmap\n...\n...\n",
  });
  const { status, stdout, stderr } = await tauler(["maze", "info", "pack.txt", "open.map"], {
    cwd: folder.path(),
  });
  assert.deepEqual(stdout.split("\n"), [
    "File      Level  Size  Floor  Reachable  Dead ends  Junctions  Loops  Moves  Difficulty",
    "pack.txt      2   5x3      3          3          2          0      0      2           1",
    "pack.txt      3   5x3      2          1          0          0      0      -           -",
    "open.map      1   3x2      6          -          0          2      2      -           -",
    "",
  ]);
  assert.match(stderr, /pack.txt:3:\d+: error\[row-length\]/);
  assert.equal(status, 1);
});

Deno.test("info takes a level and ends from its flags", async () => {
  const args = ["maze", "info", "-", "--json", "--level", "1", "--start", "2,1"];
  const { json } = await tauler(args, { stdin: PACK });
  assert.deepEqual(json().map(({ level, moves }) => [level, moves]), [[1, 1]]);
});
