import assert from "node:assert/strict";
import { readReplay } from "../../../formats/mod.ts";
import { bytesOf, scratch, tauler } from "../../support/tauler.ts";

const MAZE = "5 3\nPZZZZ\nZ###Z\nZZ@ZZ\n";
const check = (cwd: string, line: string, stdin = "") =>
  tauler(["maze", "check", ...line.split(" ")], { cwd, stdin });

Deno.test("only a way out exits with 0, and with --shortest only a shortest one", async () => {
  using folder = scratch({ "m.txt": MAZE });
  const calls = ["DDRR --quiet", "RRRRDDLL", "RRRRDDLL --shortest", "RRDD", "RR"];
  const results = await Promise.all(
    calls.map((call) => check(folder.path(), `m.txt --json --route ${call}`)),
  );
  assert.deepEqual(results.map(({ status }) => status), [0, 0, 1, 1, 1]);
  assert.deepEqual(results[3].json(), [
    { file: "m.txt", level: 1, verdict: "wall", moves: 4, optimum: 4, step: 3 },
  ]);
});

Deno.test("a route's first bad step is marked, and ends its replay", async () => {
  using folder = scratch({ "m.txt": MAZE });
  const { stdout } = await check(folder.path(), "m.txt --route-file - --record r.json", "RRDD\r\n");
  assert.match(stdout, /wall: step 3 .* 2,1\n\*\.\. {2}\n #X# \n/);
  const { outcome, actions } = await readReplay(bytesOf(folder.read("r.json")));
  assert.deepEqual([outcome, actions], ["wall", "dds"]);
});

Deno.test("a replay replaces neither the maze nor the route", async () => {
  using folder = scratch({ "m.txt": MAZE, "r.txt": "DDRR" });
  const results = await Promise.all(
    ["m.txt", "r.txt"].map((file) =>
      check(folder.path(), `m.txt --route-file r.txt --record ${file}`)
    ),
  );
  assert.deepEqual(results.map(({ status }) => status), [2, 2]);
  assert.deepEqual([folder.read("m.txt"), folder.read("r.txt")], [MAZE, "DDRR"]);
});

Deno.test("a pack's level is the one that the route leads out of, or must be named", async () => {
  using folder = scratch({ "m.txt": `3 1\nPZ@\n${MAZE}` });
  const [found, lost] = await Promise.all(
    ["DDRR", "UU"].map((route) => check(folder.path(), `m.txt --json --route ${route}`)),
  );
  assert.equal(found.json()[0].level, 2);
  assert.equal(lost.status, 2);
  assert.match(lost.stderr, /--level 1 to 2/);
});

Deno.test("the flags of one form are refused in the other", async () => {
  using folder = scratch({ "m.txt": MAZE });
  const calls = {
    "m.txt": /no route to check/,
    "m.txt --route RR --answer route": /--answer is for judging a solver/,
    "--shortest -- echo 1": /use --answer shortest/,
  };
  await Promise.all(
    Object.entries(calls).map(async ([call, message]) => {
      const { status, stderr } = await check(folder.path(), call);
      assert.equal(status, 2);
      assert.match(stderr, message);
    }),
  );
});

Deno.test({
  name: "a solver's result has carambola's keys, and with --as its script is still found",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = scratch({ "solver.sh": "grep -c @ $1", "maze.txt": "mine" });
    const [maze, carambola] = await Promise.all([
      check(folder.path(), "--json --as maze.txt -o failing.txt -- sh solver.sh maze.txt"),
      tauler(["carambola", "check", "--json", "--", "true"]),
    ]);
    const [result] = maze.json();
    assert.deepEqual(Object.keys(result), Object.keys(carambola.json()[0]));
    assert.deepEqual([maze.status, result.verdict, result.got], [1, "WA", "1\n"]);
    assert.deepEqual([folder.read("failing.txt"), folder.read("maze.txt")], [result.input, "mine"]);
  },
});
