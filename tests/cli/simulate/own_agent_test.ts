import assert from "node:assert/strict";
import { scratch, tauler } from "../../support/tauler.ts";

async function withBot(source: string, flags = "") {
  using folder = scratch({ "bot.ts": source, "old.svg": "old" });
  const line =
    `simulate maze --agent random,./bot.ts --size 9x9 --runs 60 --seed 1 --json ${flags}`;
  const result = await tauler(line.trim().split(" "), { cwd: folder.path() });
  return { ...result, plot: folder.read("old.svg"), names: folder.names() };
}

Deno.test("an agent from a file plays, and what it prints goes to standard error", async () => {
  const { status, json, stderr } = await withBot(
    `
    import process from "node:process";
    import type { Agent } from "@tauler/tauler";
    console.log("by console");
    process.stdout.write("by process\\n");
    Deno.stdout.writeSync(new TextEncoder().encode("by Deno\\n"));
    Math.random();
    const agent: Agent = ({ random }) => ({ open }) => open[random.below(open.length)];
    export default agent;`,
    "--jobs 1",
  );
  const [builtIn, own] = json();
  assert.equal(status, 0);
  assert.deepEqual(own, { ...builtIn, agent: "./bot.ts" });
  assert.match(
    stderr,
    /^by console\nby process\nby Deno\nwarning: an agent calls Math\.random[^\n]*\n$/,
  );
});

Deno.test("the earliest failing run is the one named, for any --jobs, and an old plot stays", async () => {
  const source = `export default ({ random }) => {
    if (random.below(10) === 0) throw new Error("unlucky");
    return () => null;
  };`;
  const [one, four] = await Promise.all(
    [1, 4].map((n) => withBot(source, `--jobs ${n} --plot old.svg`)),
  );
  assert.deepEqual([one.status, one.stdout, one.plot, one.names], [1, "", "old", [
    "bot.ts",
    "old.svg",
  ]]);
  assert.match(
    one.stderr,
    /^error: agent \.\/bot\.ts threw Error: unlucky \(at bot\.ts:2:\d+\) in run \d+ /,
  );
  assert.equal(four.stderr, one.stderr);
});

const FAULTS: Record<string, [source: string, message: RegExp]> = {
  "loops over a move": [
    `export default () => (view) => { while (view.moves === 2); return "w"; };`,
    /took longer than 0.5 s over move 3 in run 1 /,
  ],
  "loops while it is made": [`export default () => { for (;;); };`, /0.5 s to be made in run 1 /],
  "loops while it is imported": [`for (;;);`, /0.5 s to be imported/],
  "makes an illegal move": [`export default () => () => "up";`, /illegal move, "up", in run 1 /],
  "has a syntax error": [`export default (;`, /cannot be imported: SyntaxError.*bot\.ts:1:/],
  "has no default export": [`export const bot = 1;`, /no function as its default export/],
  "tries to exit": [`export default () => () => Deno.exit(0);`, /cannot end the program/],
  "forgets a promise": [
    `Promise.reject(new Error("late")); await new Promise(() => {});`,
    /failed outside a move: Error: late/,
  ],
};

for (const [deed, [source, message]] of Object.entries(FAULTS)) {
  Deno.test(`an agent that ${deed} ends the command with one message and status 1`, async () => {
    const timeout = deed.startsWith("loops") ? 0.5 : 60;
    const { status, stdout, stderr } = await withBot(source, `--timeout ${timeout} --jobs 1`);
    assert.deepEqual([status, stdout], [1, ""]);
    assert.match(stderr, /^error: agent \.\/bot\.ts [^\n]*\n( {2}= help: [^\n]*\n)?$/);
    assert.match(stderr, message);
  });
}

Deno.test("an agent that spins in a timer, posts a message or leaks is named", async () => {
  const cases: [string, string, RegExp][] = [
    [
      "setTimeout(() => { for (;;); }); export default () => () => null",
      "--timeout 0.2 --runs 100000000",
      /a timer or a promise took longer/,
    ],
    ["export default () => () => self.postMessage('hello')", "--jobs 1", /cannot post messages/],
    [
      "const kept = []; export default () => () => (kept.push(Array(1e6).fill(1.5)), 'w')",
      "--jobs 1 --timeout 60",
      /used more than 1,024 MiB of memory/,
    ],
    [
      "const kept = []; export default () => () => (kept[4] ?? kept.push(new Uint8Array(2 ** 30)), 'w')",
      "--jobs 1 --runs 1000",
      /used more than 1,024 MiB of memory/,
    ],
  ];
  for (const [source, flags, message] of cases) {
    const { status, stderr } = await withBot(source, flags);
    assert.match(stderr, new RegExp(`agent ./bot.ts .*${message.source}`));
    assert.equal(status, 1);
  }
});
