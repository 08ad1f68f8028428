import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { isRunning } from "../../support/bots.ts";
import { jsonLines, scratch, spawnTauler, tauler } from "../../support/tauler.ts";
import { testWith } from "../../support/programs.ts";
import { eventually } from "../../support/pty.ts";

/** It tries the ways in an order that looks random. A shell starts many times quicker than Python. */
const MOUSE = `n=1
while :; do
  n=$((n * 75 % 65537))
  case $((n % 4)) in 0) echo turnLeft;; 1) echo turnRight;; *) echo moveForward;; esac
  read -r reply
done`;
const words = (line: string) => line.split(" ");

testWith(
  "programs give the same rows for any jobs and shards, and a crash exits 1",
  ["sh"],
  async () => {
    using folder = scratch({
      "mouse.sh": MOUSE,
      "moody.sh": `echo ready >&2
        while read -r line; do case $line in
          *seed*[0-3]}) echo 'bad "luck", again' >&2; exit 1;;
          *position*) echo q;;
        esac; done`,
    });
    const cwd = folder.path();
    const simulate = (flags: string) =>
      tauler([
        ...words(
          `simulate maze --agent flood-fill --size 13x13 --runs 6 --seed 1 --by agent ${flags}`,
        ),
        "--mms",
        "sh mouse.sh",
        "--program",
        "sh moody.sh",
      ], { cwd });
    const [one, three] = await Promise.all([
      simulate("--jobs 1 --each 1.jsonl"),
      simulate("--jobs 3 --each 3.jsonl"),
      simulate("--jobs 1 --shard 1/2 --each a.csv"),
      simulate("--jobs 1 --shard 2/2 --each b.jsonl"),
    ]);
    assert.equal(one.status, 1);
    assert.match(one.stdout, /^sh mouse\.sh +[1-9]/m);
    assert.match(one.stderr, /crashed in [1-5] of 6 runs/);
    assert.match(
      one.stderr,
      /^error: agent sh moody\.sh crashed in run \d .*: it exited with status 1\n {2}\| ready\n {2}\| bad "luck", again\n/,
    );
    assert.deepEqual([three.stdout, three.stderr, folder.read("3.jsonl")], [
      one.stdout,
      one.stderr,
      folder.read("1.jsonl"),
    ]);
    const joined = await tauler(words("simulate summarize b.jsonl a.csv --by agent"), { cwd });
    assert.deepEqual([joined.status, joined.stdout], [0, one.stdout]);
  },
);

testWith(
  "a mouse plays a folder once, between the contest's ends, and leaves replays",
  ["sh"],
  async () => {
    using folder = scratch({ "mouse.sh": MOUSE });
    const cwd = folder.path();
    await tauler(words("maze generate --cells 4x4 --count 2 --seed 1 -o mazes/{n}.json"), { cwd });
    const { status, json, stderr } = await tauler([
      ...words(
        "simulate maze mazes --agent optimal --seed 1 --each - --replays seen --max-replays 3",
      ),
      ...["--mms", "sh mouse.sh", "--mms", "echo turnLeft", "--min-win-rate", "0.5"],
    ], { cwd });
    assert.deepEqual(json().map((row) => row.outcome), [
      "won",
      "won",
      "gave-up",
      "won",
      "won",
      "gave-up",
    ]);
    assert.match(stderr, /2 files mark other ends/);
    assert.match(
      stderr,
      /error: echo turnLeft won 0 of 2 runs, which is below --min-win-rate 0.5\n$/,
    );
    assert.equal(status, 1);
    assert.deepEqual(folder.names("seen"), [
      "1-optimal-1-run1-won.json",
      "3-echo-turnLeft-1-run1-gave-up.json",
      "6-echo-turnLeft-2-run1-gave-up.json",
    ]);
    const { mouse, start, actions } = JSON.parse(
      folder.read("seen/3-echo-turnLeft-1-run1-gave-up.json"),
    );
    assert.deepEqual([mouse, start, actions], [true, [1, 7], "<<"]);
  },
);

testWith("a program that answers other events than a move draws one warning", ["sh"], async () => {
  const answering = (events: string) =>
    `sh -c 'while read -r line; do case $line in ${events}) echo q;; esac; done; echo bye'`;
  const bots = ["*position*", "*position*|*outcome*", "*"].map(answering);
  const { stderr } = await tauler([
    ...words("simulate maze --runs 3 --seed 1 --jobs 1"),
    ...bots.flatMap((bot) => ["--program", bot]),
  ]);
  const warned = [...stderr.matchAll(/^warning: agent (.*) gave more answers than/gm)];
  assert.deepEqual(warned.map(([, bot]) => bot).sort(), bots.slice(1).sort());
});

Deno.test("a command that cannot start exits 2, and leaves an old file of runs", async () => {
  using folder = scratch({ "runs.csv": "old" });
  const line = "simulate mines --agent oracle --program ./absent --seed 1 --each runs.csv";
  const { status, stdout, stderr } = await tauler(words(line), { cwd: folder.path() });
  assert.deepEqual([status, stdout, folder.read("runs.csv")], [2, "", "old"]);
  assert.match(stderr, /^error: cannot run \.\/absent: no such program/);
});

Deno.test("with --keep-going, an agent that throws or loops loses only that run", async () => {
  using folder = scratch({
    "bot.js": `let run = 0;
    export default () => (run++, ({ moves }) => {
      if (moves < 2) return "w";
      if (run === 1) throw new Error("no");
      while (run === 2);
      return null;
    });`,
  });
  const line =
    "simulate maze --agent ./bot.js --runs 3 --jobs 1 --seed 1 --timeout 0.5 --keep-going";
  const { status, stdout } = await tauler(words(`${line} --each -`), { cwd: folder.path() });
  assert.equal(status, 1);
  assert.deepEqual(
    jsonLines(stdout).map(({ outcome, moves, reason }) => [outcome, moves, reason]),
    [
      ["crashed", 2, "threw Error: no (at bot.js:4:28)"],
      ["crashed", 2, "made no move in 0.5 s"],
      ["gave-up", 2, undefined],
    ],
  );
});

testWith("no process outlives tauler, however it is ended", ["sh", "ps"], async () => {
  await Promise.all((["SIGINT", "SIGHUP", "SIGKILL"] as const).map(async (signal) => {
    using folder = scratch({
      "bot.sh": `trap '' INT TERM HUP; sleep 600 & echo $$ $! > new; mv new pids; wait`,
    });
    const line = words("simulate maze --seed 1 --jobs 1 --timeout 600 --program");
    const child = spawnTauler([...line, "sh bot.sh"], { cwd: folder.path() });
    await child.stdin.close();
    await eventually(() => existsSync(folder.path("pids")));
    const pids = folder.read("pids").trim().split(" ");
    assert.ok(pids.every(isRunning));
    child.kill(signal);
    const { code } = await child.output();
    if (signal === "SIGINT") assert.equal(code, 130);
    await eventually(() => !pids.some(isRunning));
  }));
});

Deno.test("the replays are the same for any jobs, and one weak agent does not take them all", async () => {
  const [one, three] = await Promise.all([1, 3].map(async (jobs) => {
    using folder = scratch();
    const line = `simulate mines --agent random,gambler --runs 40 --seed 1 --jobs ${jobs}`;
    await tauler(words(`${line} --replays . --max-replays 8`), { cwd: folder.path() });
    return folder.names().map((name) => ({ name, ...JSON.parse(folder.read(name)) }));
  }));
  assert.deepEqual(three, one);
  assert.deepEqual(one.map(({ agent }) => agent), [
    ...Array(4).fill("random"),
    ...Array(4).fill("gambler"),
  ]);
  assert.ok(
    one.every(({ name, run, outcome }) =>
      name.endsWith(`run${run}-${outcome}.json`) && outcome !== "won"
    ),
  );
});
