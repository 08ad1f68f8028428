import assert from "node:assert/strict";
import { simulate, simulateRuns } from "../../../lib/simulate/simulate.ts";
import { square } from "../../lib/simulate/support.ts";
import { jsonLines, scratch, spawnTauler, tauler, textOf } from "../../support/tauler.ts";

const run = (line: string, cwd?: string, stdin?: string) => tauler(line.split(" "), { cwd, stdin });

const SWEEP =
  "simulate mines --agent random,gambler --size 6x6 --mines 3,35,6 --runs 150 --seed -1";

Deno.test("the summary, the rows and the plot are the same bytes for any --jobs, and the library's", async () => {
  using folder = scratch();
  const [one, three] = await Promise.all([1, 3].map(async (jobs) => {
    const { status, stdout, stderr } = await run(
      `${SWEEP} --jobs ${jobs} --json --each ${jobs}.jsonl --plot ${jobs}.svg`,
      folder.path(),
    );
    return {
      status,
      stdout,
      stderr,
      each: folder.read(`${jobs}.jsonl`),
      plot: folder.read(`${jobs}.svg`),
    };
  }));
  assert.deepEqual(three, one);
  assert.equal(one.status, 0);
  assert.match(one.stderr, /^warning: mines 35: a 6x6 field has room for 34 mines[^\n]*\n$/);
  const experiment = {
    game: "mines",
    agents: ["random", "gambler"],
    sizes: [square(6)],
    mines: [3, 35, 6],
    runs: 150,
    seed: "-1",
  } as const;
  const lines = (rows: Iterable<object>) =>
    [...rows].map((row) => `${JSON.stringify(row)}\n`).join("");
  assert.equal(one.stdout, lines(simulate(experiment)));
  assert.equal(one.each, lines(simulateRuns(experiment)));
});

Deno.test("shards in both formats summarize to the whole run, and a lost or doubled one is told", async () => {
  using folder = scratch();
  const here = (line: string) => run(line, folder.path());
  const [whole] = await Promise.all([
    here(`${SWEEP} --plot whole.svg`),
    ...["1.jsonl", "2.csv", "3.jsonl"].map((name) =>
      here(`${SWEEP} --shard ${name[0]}/3 --each ${name}`)
    ),
  ]);
  const joined = await here("simulate summarize 3.jsonl 1.jsonl 2.csv --plot joined.svg");
  assert.deepEqual([joined.status, joined.stdout, joined.stderr], [0, whole.stdout, whole.stderr]);
  assert.equal(folder.read("joined.svg"), folder.read("whole.svg"));

  folder.write("torn.jsonl", folder.read("1.jsonl").slice(0, -9));
  const partial = await here("simulate summarize torn.jsonl 3.jsonl 3.jsonl --json");
  assert.equal(partial.status, 1);
  assert.equal(partial.json()[0].runs, 100);
  assert.match(partial.stderr, /torn\.jsonl:202:1: error\[bad-run\]/);
  assert.match(partial.stderr, /50 runs are missing \(51-100\) in random, mines 3 and 2 other/);
  assert.match(partial.stderr, /50 runs are repeated \(101-150\)/);
});

Deno.test("the numeric sweep that is typed first goes along the plot's x axis", async () => {
  const [sizes, braids] = ["--size 7x7,9x9", "--braid 0,0.5,1"];
  const plot = async (sweeps: string) =>
    (await run(`simulate maze --agent optimal ${sweeps} --runs 2 --seed 1 --plot -`)).stdout;
  assert.match(await plot(`${sizes} ${braids}`), /<title>[^<]* by size</);
  assert.match(await plot(`${braids} ${sizes}`), /<title>[^<]* by braid</);
});

Deno.test("a shard with no runs leaves an empty file", async () => {
  using folder = scratch({ "1.csv": "old" });
  const { status, stdout } = await run(
    "simulate carambola --runs 1 --shard 1/2 --seed 1 --each 1.csv",
    folder.path(),
  );
  assert.deepEqual([status, stdout, folder.read("1.csv")], [0, "", ""]);
});

Deno.test("generate with a row's parameters gives that run's board", async () => {
  const sweeps = {
    maze: ["--agent optimal --algorithm prim --size 41x31 --braid 0.3", "algorithm size braid"],
    mines: ["--agent oracle --density 0.4 --guarantee path", "size density guarantee"],
  };
  await Promise.all(
    Object.entries(sweeps).map(async ([game, [flags, keys]]) => {
      const row = (await run(`simulate ${game} ${flags} --runs 4 --seed x --each -`)).json()[3];
      const options = [...keys.split(" "), "seed"].map((key) => `--${key} ${row[key]}`).join(" ");
      const board = await run(`${game} generate ${options} --index ${row.run}`);
      const [solved] = (await run(`${game} solve - --json`, undefined, board.stdout)).json();
      assert.equal(solved.moves, row.optimum);
    }),
  );
});

Deno.test("a file's levels are played, with a table, a warning about the cap and no history", async () => {
  using folder = scratch({ "two.txt": "3 1\nPZ@\n5 1\nPZ#Z@\n" });
  const args = "simulate maze two.txt --agent optimal,random --runs 10 --max-moves 2 --seed 1";
  const { status, stdout, stderr } = await tauler(args.split(" "), {
    cwd: folder.path(),
    env: { TAULER_HOME: folder.path("home") },
  });
  assert.equal(status, 0);
  assert.equal(
    stdout,
    `maze, two.txt, seed 1, 10 runs each

level  agent    win rate  95% CI      mean moves  95% CI  median  capped
1      optimal    100.0%  72.2-100.0         2.0  +/-0.0       2       0
1      random      60.0%  31.3-83.2          2.0  +/-0.0       2       4
2      optimal      0.0%  0.0-27.8             -               -       0
2      random       0.0%  0.0-27.8             -               -      10
`,
  );
  assert.match(stderr, /^warning: 14 runs were capped at --max-moves.*bias/);
  assert.deepEqual(folder.names(), ["two.txt"]);
});

Deno.test("a wrong call exits with 2 and spoils no file", async () => {
  const files = { "maze.txt": "3 1\nPZ@\n", "old.jsonl": "old", "old.svg": "old" };
  using folder = scratch(files);
  const wrongs: [string, RegExp][] = [
    ["carambola --shard 1/2", /--shard needs --seed/],
    ["carambola --shard 0/2 --seed 1", /I from 1 to N/],
    ["carambola --json --csv", /cannot be used with/],
    ["carambola --plot out.bmp", /ends in \.svg/],
    ["carambola --size 2x2", /at least 3/],
    ["carambola --each old.jsonl --plot nowhere/out.svg", /cannot write nowhere/],
    ["maze --agent lost.ts", /cannot read the agent lost\.ts/],
    ["maze --agent tremo --each old.jsonl --plot old.svg", /choose from optimal/],
    ["maze maze.txt --agent optimal --each ./maze.txt", /would overwrite/],
  ];
  await Promise.all(wrongs.map(async ([line, message]) => {
    const { status, stderr } = await run(`simulate ${line}`, folder.path());
    assert.equal(status, 2, line);
    assert.match(stderr, message);
  }));
  assert.deepEqual(
    Object.fromEntries(folder.names().map((name) => [name, folder.read(name)])),
    files,
  );
});

Deno.test({
  name: "Ctrl-C prints the summary of exactly the whole rows in --each, even while a run hangs",
  ignore: Deno.build.os === "windows",
  async fn() {
    using folder = scratch({
      "bot.js": `let runs = 0;
        export default () => {
          if (++runs > 30) { console.log("stuck"); for (;;); }
          return () => null;
        };`,
    });
    const line =
      "simulate maze --agent tremaux,bot.js --jobs 1 --timeout 600 --seed 1 --json --each r.jsonl";
    const child = spawnTauler(line.split(" "), { cwd: folder.path() });
    await child.stdin.close();
    const errors = child.stderr.getReader();
    assert.equal(textOf((await errors.read()).value!), "stuck\n");
    errors.releaseLock();
    child.kill("SIGINT");
    const { code, stdout, stderr } = await child.output();
    assert.equal(code, 130);
    assert.match(textOf(stderr), /interrupted after \d+ runs/);
    const rows = jsonLines(textOf(stdout));
    assert.equal(jsonLines(folder.read("r.jsonl")).length, 2 * rows[0].runs);
    assert.deepEqual((await run("simulate summarize r.jsonl --json", folder.path())).json(), rows);
  },
});
