import assert from "node:assert/strict";
import type { CommandUnknownOpts } from "../../lib/cli/parser.ts";
import manifest from "../../deno.json" with { type: "json" };
import npmManifest from "../../package.json" with { type: "json" };
import { buildProgram } from "../../lib/cli/program.ts";
import { SMALL_MAZE } from "../support/small_mazes.ts";
import { ROOT, scratch, spawnTauler, tauler, textOf } from "../support/tauler.ts";

const withChildren = (command: CommandUnknownOpts): CommandUnknownOpts[] => [
  command,
  ...command.commands.flatMap(withChildren),
];
const commands = withChildren(await buildProgram()).filter((each) => each.name() !== "complete");

Deno.test("every --help has an example", () => {
  for (const command of commands) {
    let help = "";
    command.configureOutput({ writeOut: (text) => help += text }).outputHelp();
    assert.match(help, /\nExamples?:\n.*tauler /, command.name());
  }
});

Deno.test("--version is the version of both manifests", async () => {
  assert.equal((await tauler(["--version"])).stdout, `${manifest.version}\n`);
  assert.equal(npmManifest.version, manifest.version);
});

Deno.test("a wrong call exits with 2, and prints only on standard error", async () => {
  const calls = ["mazes", "maze", "maze solve", "maze solve x --levl 1", "play --level 0"];
  await Promise.all(calls.map(async (call) => {
    const { status, stdout, stderr } = await tauler(call.split(" "));
    assert.deepEqual([status, stdout], [2, ""], call);
    assert.match(stderr, /help/);
  }));
});

Deno.test("control characters in a name never reach the terminal", async () => {
  const { stderr } = await tauler(["maze", "solve", "\x1b[2Jx"]);
  assert.match(stderr, /\\x1b\[2Jx/);
  const titled = await tauler(["maze", "solve", "-"], {
    stdin: `a\x1b]0;title\x07\n${SMALL_MAZE}`,
  });
  assert.match(titled.stdout, /\(a\\x1b\]0;title\\x07\)/);
});

Deno.test("a closed pipe ends a command at once and quietly", async () => {
  const child = spawnTauler(["maze", "generate", "--seed", "1", "--count", "1000000000"]);
  await child.stdin.close();
  const reader = child.stdout.getReader();
  await reader.read();
  await reader.cancel();
  const [{ code }, stderr] = await Promise.all([child.status, new Response(child.stderr).text()]);
  assert.deepEqual([code, stderr], [0, ""]);
});

Deno.test("under deno task, a relative path is relative to where it was typed", () => {
  using folder = scratch({ "here.txt": SMALL_MAZE });
  const { stdout } = new Deno.Command(Deno.execPath(), {
    args: ["task", "-q", "--config", `${ROOT}deno.json`, "tauler", "maze", "validate", "here.txt"],
    cwd: folder.path(),
    env: { INIT_CWD: folder.path() },
  }).outputSync();
  assert.equal(textOf(stdout), "here.txt: 1 maze, no problems\n");
});

Deno.test("the last line of help is the folder with the manual and the example bots", async () => {
  const folder = (await tauler(["--help"])).stdout.trimEnd().split("\n").at(-1)!.trim();
  for (const file of ["docs/bots.md", "examples/mms_bot.py", "mazes/laberintos.txt"]) {
    assert.ok(Deno.statSync(`${folder}/${file}`).isFile, file);
  }
});

Deno.test("help names a command by all its words", async () => {
  assert.match((await tauler(["help", "maze", "solve"])).stdout, /^Usage: tauler maze solve/);
});

Deno.test("a board of the other game is called what it is", async () => {
  const field = await tauler(["maze", "validate", "-"], { stdin: "4 2\nE..H\nH..S\n" });
  assert.match(field.stdout, /this is a minefield, not a maze/);
  const maze = await tauler(["mines", "validate", "-"], { stdin: "5 3\n#####\n#PZ@#\n#####\n" });
  assert.match(maze.stdout, /this is a maze, not a minefield/);
});

Deno.test("an older Deno is told which one is needed", async () => {
  const main = JSON.stringify(new URL("../../main.ts", import.meta.url));
  const script =
    `Object.defineProperty(Deno, "version", { value: { deno: "2.5.6" } }); await import(${main});`;
  const { code, stderr } = await new Deno.Command(Deno.execPath(), { args: ["eval", script] })
    .output();
  assert.match(textOf(stderr), /needs Deno 2\.9 or later, and this is 2\.5\.6/);
  assert.equal(code, 2);
});
