import assert from "node:assert/strict";
import { asContestMaze } from "../../../../lib/maze/contest_course.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { randomFor } from "../../../../lib/random.ts";
import type { Agent } from "../../../../lib/simulate/agent.ts";
import type { ProgramAgent, ProgramExperiment } from "../../../../lib/simulate/experiment.ts";
import { simulatePrograms } from "../../../../lib/simulate/simulate_programs.ts";
import { commandWords } from "../../../../lib/system/command_words.ts";
import { example, isRunning } from "../../../support/bots.ts";
import { jsonLines, scratch } from "../../../support/tauler.ts";
import { square } from "../support.ts";
import { testWith } from "../../../support/programs.ts";
import { eventually } from "../../../support/pty.ts";

type Protocol = ProgramAgent["protocol"];

const program = (protocol: Protocol, ...command: string[]) => ({
  name: command.join(" "),
  command,
  protocol,
});
const script = (protocol: Protocol, text: string) => program(protocol, "sh", "-c", text);

function play(agents: unknown[], more: object = {}, timeoutSeconds = 60) {
  const experiment = { game: "maze", agents, sizes: [square(13)], runs: 1, seed: "1", ...more };
  return Array.fromAsync(simulatePrograms(experiment as ProgramExperiment, { timeoutSeconds }));
}

function compiled(name: string, path: string) {
  const args = ["-Wall", "-Werror", "-o", path, example(`${name}.c`)];
  assert.ok(new Deno.Command("gcc", { args, stderr: "inherit" }).outputSync().success);
  return path;
}

/** Each agent's rows, without its name. */
function byAgent(rows: Awaited<ReturnType<typeof play>>) {
  return [...Map.groupBy(rows, (row) => row.agent).values()]
    .map((own) => own.map((row) => ({ ...row, agent: "" })));
}

const leastVisited: Agent = () => {
  const visits: Record<string, number> = {};
  const steps = { w: [0, -1], a: [-1, 0], s: [0, 1], d: [1, 0] };
  return ({ position: [x, y], open }) => {
    visits[`${x},${y}`] = (visits[`${x},${y}`] ?? 0) + 1;
    const counts = open.map((move) => visits[`${x + steps[move][0]},${y + steps[move][1]}`] ?? 0);
    return open[counts.indexOf(Math.min(...counts))] ?? null;
  };
};

testWith(
  "the example programs play as the same agent in JavaScript does",
  ["python3", "gcc"],
  async () => {
    using folder = scratch();
    const agents = [
      leastVisited,
      program("json", "python3", example("program_bot.py")),
      program("json", compiled("program_bot", folder.path("bot"))),
    ];
    for (const more of [{ game: "maze" }, { game: "mines", sizes: [square(5)], mines: [2] }]) {
      const [own, python, c] = byAgent(await play(agents, { ...more, runs: 8 }));
      assert.ok(own.some((row) => row.outcome === "won"));
      assert.deepEqual([python, c], [own, own]);
    }
  },
);

testWith(
  "the example mice agree, and better their score when they drive on",
  ["python3", "gcc"],
  async () => {
    using folder = scratch();
    const agents = [
      program("mms", "python3", example("mms_bot.py")),
      program("mms", compiled("mms_bot", folder.path("bot"))),
    ];
    const more = { sizes: [square(21)], runs: 2 };
    const [first, firstInC] = byAgent(await play(agents, more));
    const [whole, wholeInC] = byAgent(await play(agents, { ...more, until: "exit" }));
    assert.deepEqual([firstInC, wholeInC], [first, whole]);
    for (
      const [at, { outcome, moves, optimum, maxMoves, crashes, bestDistance }] of first.entries()
    ) {
      assert.deepEqual([outcome, maxMoves, crashes], ["won", 4410, 0]);
      assert.ok(
        moves! >= optimum! && whole[at].moves! > moves! && whole[at].bestDistance! <= bestDistance!,
      );
    }
    assert.ok(whole.some((row, at) => row.score! < first[at].score!));
  },
);

testWith("one process hears the events of many runs, with each run's seed", ["sh"], async () => {
  using folder = scratch();
  const quitter = script(
    "json",
    `echo $$ >> ${folder.path("pids")}; while read -r line; do echo "$line" >> ${
      folder.path("heard")
    }
    case $line in *'"move"'*) printf 'q\\r\\n';; esac; done`,
  );
  const rows = await play([quitter], { game: "mines", sizes: [square(4)], mines: [0], runs: 2 });
  assert.deepEqual(rows.map((row) => row.outcome), ["gave-up", "gave-up"]);
  const events = (run: number) => [
    {
      event: "start",
      game: "mines",
      width: 4,
      height: 4,
      start: [0, 0],
      goals: [[3, 3]],
      seed: randomFor("1", run, "agent").below(2 ** 32),
      mines: 0,
    },
    { event: "move", position: [0, 0], moves: 0, open: ["d", "s"], count: 0 },
    { event: "end", outcome: "gave-up" },
  ];
  assert.deepEqual(jsonLines(folder.read("heard")), [...events(1), ...events(2)]);
  assert.match(folder.read("pids"), /^\d+\n$/);
});

testWith("a program that exits after each run is started again", ["sh"], async () => {
  const rows = await play([script("json", "read a; read b; echo q; read c")], { runs: 3 });
  assert.deepEqual(rows.map((row) => row.outcome), ["gave-up", "gave-up", "gave-up"]);
});

const FAULTS: [Protocol, text: string, reason: RegExp, stderr?: string][] = [
  ["json", "echo oops >&2; exit 3", /^exited with status 3$/, "oops"],
  [
    "json",
    "(echo StackOverflowError; yes '\tat Bot.fill(Bot.java:7)' | head -n 1024) >&2; exit 1",
    /^exited with status 1$/,
    `StackOverflowError${"\n\tat Bot.fill(Bot.java:7)".repeat(4)}\n\t...`,
  ],
  ["json", "kill -SEGV $$", /^was killed by SIGSEGV$/],
  ["json", "echo mazeWidth; cat", /^answered "mazeWidth" .*: run an mms bot with --mms$/],
  ["json", "echo nörth; cat", /^answered "nörth" where w, a, s, d or q was expected$/],
  ["json", "yes | tr -d '\\n'", /^answered "y{40}\.\.\." where/],
  ["json", "yes w", /^kept writing without reading its input$/],
  ["json", "echo w; sleep 60", /^made no move in 0.2 s$/],
  ["json", "printf w; sleep 60", /it wrote "w" without a line end$/],
  ["mms", "sleep 60", /^said nothing in 0.2 s: flush its output/],
  ["mms", "echo hello", /^exited without making a request; its last line, "hello", is no mms/],
  ["mms", "echo moveFoward; read a", /^made no move in 0.2 s; its last line, "moveFoward"/],
  ["mms", "yes turnLeft", /^made 10,000 requests without a move$/],
  ["mms", "yes 'setColor 0 0 G'", /^made no move in 1 s/],
  [
    "mms",
    "seq 300000 >&2; exit 1",
    /^exited with status 1$/,
    Array.from({ length: 12 }, (_, at) => 299989 + at).join("\n"),
  ],
];

testWith(
  "a faulty program loses its run with a reason, and the others play on",
  ["sh"],
  async () => {
    await Promise.all(FAULTS.map(async ([protocol, text, reason, stderr]) => {
      const isLate = /move in|line end|nothing/.test(reason.source);
      const [faulty, sound] = await play(
        [script(protocol, text), "optimal"],
        {},
        isLate ? 0.2 : 60,
      );
      assert.deepEqual(
        [faulty.outcome, faulty.stderr, sound.outcome],
        ["crashed", stderr, "won"],
        text,
      );
      assert.match(faulty.reason!, reason);
    }));
  },
);

testWith("a crash has the same row whichever runs its process served before", ["sh"], async () => {
  const seed = randomFor("1", 2, "agent").below(2 ** 32);
  const bot = script(
    "json",
    `echo hello >&2; while read -r line; do case $line in
      *${seed}*) echo bad luck >&2; exit 1;; *'"move"'*) echo q;; esac; done`,
  );
  const [, second] = await play([bot], { runs: 2 });
  assert.equal(second.stderr, "hello\nbad luck");
  assert.deepEqual(await play([bot], { runs: 2, shard: [2, 2] }), [second]);
});

testWith(
  "a crash between two runs keeps its standard error, and says where to look",
  ["sh"],
  async () => {
    const bot = script("json", "read a; read b; echo q; read c; echo no position >&2; exit 1");
    // The second bot takes its time, so that the first has logged before its next run begins.
    const slow = script("json", "read a; read b; sleep 0.1; echo q");
    const [first, , second] = await play([bot, slow], { runs: 2 });
    assert.deepEqual([first.outcome, second.reason, second.stderr], [
      "gave-up",
      'exited with status 1; look at what it does after an "end" event',
      "no position",
    ]);
  },
);

testWith("a mouse that reached the goal has won, however it ends", ["sh"], async () => {
  const maze = asContestMaze(generateMaze({ seed: "1", size: square(7) }), "it");
  maze.tiles[4 * 7 + 1] = maze.tiles[3 * 7 + 2] = 0;
  const toGoal = "printf 'moveForward\\nturnRight\\nmoveForward\\n'";
  const bots = [`${toGoal}; exit 9`, `${toGoal}; yes wasReset`, "echo moveForward"];
  const more = {
    sizes: undefined,
    runs: undefined,
    levels: [{ file: "a", level: 1, maze }],
    until: "exit",
  };
  const rows = await play(bots.map((text) => script("mms", text)), more);
  assert.deepEqual(
    rows.map(({ outcome, moves, score, bestTurns }) => [outcome, moves, score, bestTurns]),
    [
      ["won", 4, 5.5, 1],
      ["won", 4, 5.5, 1],
      ["gave-up", 2, 2000, null],
    ],
  );
});

testWith("what a bot starts ends with its run", ["sh", "ps"], async () => {
  using folder = scratch();
  const parent = (rest: string) =>
    script("mms", `sleep 60 & echo $! >> ${folder.path("pids")}; ${rest}`);
  await play([parent("exit 1"), parent("yes turnLeft")]);
  const pids = folder.read("pids").trim().split("\n");
  assert.equal(pids.length, 2);
  await eventually(() => !pids.some(isRunning));
});

Deno.test("a command that cannot start is an error, with what to type instead", async () => {
  await assert.rejects(
    play([program("mms", "./no-such-bot")]),
    /cannot run \.\/no-such-bot: no such program/,
  );
  await assert.rejects(play([program("mms", example("mms_bot.py"))]), {
    mend: /--mms .python3 .*mms_bot/,
  });
  await assert.rejects(play(["optimal"], { until: "exit" }), /--until needs an mms bot/);
});

Deno.test("a command is split as a shell would, and nothing in it is expanded", () => {
  assert.deepEqual(commandWords(`a  'b c' "d \\" e"f g\\ h '' $HOME *`, true), [
    "a",
    "b c",
    'd " ef',
    "g h",
    "",
    "$HOME",
    "*",
  ]);
  assert.deepEqual(commandWords(`C:\\py.exe "my bots\\a.py"`, false), [
    "C:\\py.exe",
    "my bots\\a.py",
  ]);
  assert.throws(() => commandWords("a 'b"), /quote is not closed/);
  assert.throws(() => commandWords("make && ./bot"), /without a shell/);
});
