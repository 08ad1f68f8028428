import assert from "node:assert/strict";
import { BENT_MAZE, SMALL_MAZE } from "../../support/small_mazes.ts";
import { jsonLines, scratch, tauler } from "../../support/tauler.ts";

const LEVELS = 5000;
const PACK = SMALL_MAZE.repeat(LEVELS);

Deno.test("every level of a long pack is solved, from a file or a pipe", async () => {
  using folder = scratch({ "pack.txt": PACK });
  for (const file of [folder.path("pack.txt"), "-"]) {
    const stdin = file === "-" ? PACK : undefined;
    const rows = jsonLines((await tauler(["maze", "solve", file, "--json"], { stdin })).stdout);
    assert.equal(rows.length, LEVELS);
    assert.ok(rows.every(({ level, path }, at) => level === at + 1 && path === "dds"));
  }
});

Deno.test("--level finds a level of a long pack, or says how many there are", async () => {
  using folder = scratch({ "pack.txt": PACK });
  const info = (level: number) =>
    tauler(["maze", "info", "pack.txt", "--json", "--level", `${level}`], { cwd: folder.path() });
  assert.deepEqual(jsonLines((await info(4000)).stdout).map(({ level }) => level), [4000]);
  assert.match((await info(LEVELS + 1)).stderr, /has 5,000 levels/);
});

Deno.test("a late error in a long pack is not crowded out by the warnings before it", async () => {
  const stdin = "5 2\n#PZ@#\n#####\n".repeat(LEVELS) + SMALL_MAZE.replace("PZZ", "PZ#");
  const { stdout, stderr, status } = await tauler(["maze", "validate", "-"], { stdin });
  assert.match(stdout, /-:15003:2: error\[unsolvable\]/);
  assert.match(stdout, /5,001 mazes, 1 error, 5,000 warnings\n$/);
  assert.match(stderr, /4,951 more reports not shown/);
  assert.equal(status, 1);
});

Deno.test("a long pack is converted whole, or with a late error not at all", async () => {
  const pack = (SMALL_MAZE + BENT_MAZE).repeat(LEVELS / 2);
  const convert = (stdin: string) =>
    tauler(["maze", "convert", "-", "--to", "laberintos"], { stdin });
  assert.ok((await convert(pack)).stdout === pack);
  const { stdout, status } = await convert(pack + SMALL_MAZE.replace("PZZ", "P?Z"));
  assert.deepEqual({ stdout, status }, { stdout: "", status: 1 });
});
