import assert from "node:assert/strict";
import { writeLaberintos } from "../../formats/maze/laberintos.ts";
import { generateMaze } from "../../lib/maze/generate.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import { eventually, type Shell, terminalTest } from "../support/pty.ts";
import { BENT_MAZE, SMALL_MAZE } from "../support/small_mazes.ts";
import { jsonLines, ROOT } from "../support/tauler.ts";

const files = { "pack.txt": SMALL_MAZE + BENT_MAZE };
const SAVE = "home/glaberintos.txt";
const history = (shell: Shell) => jsonLines(shell.folder.read("home/history.jsonl"));
const hasSave = (shell: Shell) => shell.folder.names("home").includes("glaberintos.txt");

terminalTest(
  "a win shows the optimum and the place, and offers the next level",
  { files },
  async (shell) => {
    await shell.start("tauler play pack.txt --level 1", "Moves 0");
    assert.equal(shell.terminal.buffer.active.type, "alternate");
    assert.match(shell.screen, /██████████\n +██\* {5}██\n +██████@ ██/);
    await shell.press("wD\x1b[Cj", "You won in 4 moves; the optimum is 3.");
    await shell.see("Place 1 of 1");
    await shell.press("ss\r", "Level 2");
    await shell.type("q");
    assert.equal(await shell.status(), 0);
    assert.ok(shell.isRestored);
    const games = history(shell).map((
      { player, outcome, assisted },
    ) => [player, outcome, assisted]);
    assert.deepEqual(games, [["player1", "won", false]]);
  },
);

terminalTest("Q and R ask first, and a hint marks the game for good", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 2", "Moves 0");
  await shell.press("dq", "Quit without saving?");
  await shell.press("s?", "Hint: D S S A A");
  await shell.see("Moves 1");
  await shell.press("r", "Restart from the beginning?");
  await shell.press("y", /assisted +Moves 0/);
  await shell.press("ddssaa", "An assisted game has no place");
  assert.equal(history(shell)[0].assisted, true);
});

terminalTest("a move redraws only the lines that it changes", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 2", "Moves 0");
  const before = shell.raw.length;
  await shell.press("d", "Moves 1");
  const rows = new Set(shell.raw.slice(before).match(/\[\d+;1H/g));
  assert.equal(rows.size, 2);
});

terminalTest(
  "P saves, asks before replacing, and finishing removes the save",
  { files },
  async (shell) => {
    await shell.start("tauler play pack.txt --level 1", "Moves 0");
    await shell.type("dp");
    await shell.status();
    const first = shell.folder.read(SAVE);
    await shell.start("tauler play pack.txt --level 2", "Moves 0");
    await shell.press("ddp", "Another game is saved here");
    await shell.press("ns", "Moves 3");
    assert.equal(shell.folder.read(SAVE), first);
    await shell.type("py");
    await shell.status();
    await shell.start("rm pack.txt; tauler play --resume", /Level 2 · pack.txt +Moves 3/);
    await shell.press("saa", "You won in 6 moves");
    assert.deepEqual([history(shell).length, hasSave(shell)], [1, false]);
  },
);

terminalTest(
  "finishing a resumed game leaves a second game's save alone",
  { files },
  async (shell) => {
    await shell.start("tauler play pack.txt --level 1", "Moves 0");
    await shell.type("dp");
    await shell.status();
    await shell.start("tauler play --resume", "Moves 1");
    shell.folder.write(SAVE, `${BENT_MAZE}9\n`);
    await shell.press("ds", "You won");
    assert.equal(shell.folder.read(SAVE), `${BENT_MAZE}9\n`);
  },
);

terminalTest("a save that fails leaves the game running", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 1 --save nowhere/g.txt", "Moves 0");
  await shell.press("dp", "Not saved: cannot write nowhere/g.txt");
  await shell.press("ds", "You won");
});

terminalTest("Ctrl-C restores the terminal and exits with 130", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 2", "Moves 0");
  await shell.type("d\x03");
  assert.equal(await shell.status(), 130);
  assert.deepEqual([shell.isRestored, hasSave(shell), history(shell)[0].outcome], [
    true,
    false,
    "quit",
  ]);
});

terminalTest(
  "SIGTERM saves the game, unless that would replace another",
  { files },
  async (shell) => {
    for (const level of [2, 1]) {
      await shell.start(`tauler play pack.txt --level ${level}`, "Moves 0");
      await shell.press("d", "Moves 1");
      shell.signal("SIGTERM");
      assert.equal(await shell.status(), 143);
      assert.ok(shell.isRestored);
      assert.match(shell.folder.read(SAVE), /"level":2/);
    }
  },
);

terminalTest("SIGTERM records a game that it cannot save", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 2 --save nowhere/g.txt", "Moves 0");
  await shell.press("d", "Moves 1");
  shell.signal("SIGTERM");
  await shell.see("cannot write nowhere/g.txt");
  assert.equal(history(shell)[0].outcome, "quit");
});

terminalTest("a data folder that cannot be made says what to set", { files }, async (shell) => {
  await shell.start("TAULER_HOME=pack.txt/home tauler play", "set TAULER_HOME");
  assert.equal(await shell.status(), 2);
});

terminalTest("a tiny terminal keeps its rows for the board", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 2", "Moves 0");
  shell.resize(20, 4);
  await shell.see(/Moves 0.*\n +█{10}\n +██\* {5}██\n +██████ {2}██$/);
});

for (const launcher of ["tauler", `${Deno.execPath()} task -q --config ${ROOT}deno.json tauler`]) {
  const through = launcher === "tauler" ? "" : ", through deno task";

  terminalTest(`a hang-up saves the game${through}`, { files }, async (shell) => {
    await shell.start(`${launcher} play pack.txt --level 2`, "Moves 0");
    await shell.press("dd", "Moves 2");
    await shell.hangUp();
    await eventually(() => hasSave(shell));
    assert.match(shell.folder.read(SAVE), /#ZZP#[^]*\n2\n/);
  });

  terminalTest(`kill saves and ends a suspended game${through}`, { files }, async (shell) => {
    await shell.press(`${launcher} play pack.txt --level 2\n`, "Moves 0");
    await shell.press("d\x1a", /Stopped[^]*ready\$\n/);
    await shell.press(
      "kill %1; while jobs %1; do sleep 0.1; done > /dev/null; echo over$?\n",
      "over0",
    );
    assert.ok(hasSave(shell));
    assert.ok(shell.isRestored);
  });

  terminalTest(`Ctrl-Z suspends, and fg resumes${through}`, { files }, async (shell) => {
    await shell.press(`${launcher} play pack.txt --level 2\n`, "Moves 0");
    await shell.press("d\x1a", /Stopped[^]*ready\$\n/);
    assert.ok(shell.isRestored);
    await shell.start("fg", "Moves 1");
    await shell.press("dssaa", "You won in 6 moves");
    await shell.type("q");
    assert.equal(await shell.status(), 0);
    assert.ok(shell.isRestored);
  });
}

const CRASH = `
import { runCommandLine } from "${ROOT}lib/cli/run.ts";
Deno.addSignalListener("SIGUSR2", () => setTimeout(() => { throw new Error("planted"); }));
Deno.writeTextFileSync("pid", String(Deno.pid));
Deno.exit(await runCommandLine(["play", "--level", "1"]));`;

terminalTest(
  "a crash restores the terminal, then says so",
  { files: { "crash.ts": CRASH } },
  async (shell) => {
    await shell.start(`${Deno.execPath()} run -A --config ${ROOT}deno.json crash.ts`, "Moves 0");
    shell.signal("SIGUSR2");
    await shell.see("error: unexpected failure: planted");
    assert.equal(await shell.status(), 2);
    assert.ok(shell.isRestored);
  },
);

terminalTest("a huge maze scrolls with the player, and follows a resize", {}, async (shell) => {
  const maze = generateMaze({ seed: "scroll", size: { width: 2001, height: 2001 } });
  shell.folder.write("huge.txt", writeLaberintos(maze));
  await shell.start("tauler play - < huge.txt", /Goal →↓ +Moves 0/);
  await shell.press(solveMaze(maze)!.path.slice(0, 3000), "Moves 3000");
  const row = shell.lines.findIndex((line) => line.includes("*"));
  assert.ok(row > 0 && row < 23, shell.screen);
  shell.resize(120, 40);
  await shell.see(/^[█ ]{110,}$[^]*Q quit$/m);
  assert.match(shell.lines[39], /Q quit/);
  assert.match(shell.screen, /\*/);
});

terminalTest("without colour or UTF-8 the screen is plain ASCII, in the locale's language", {
  files,
  env: { NO_COLOR: "1", LC_ALL: "", LANG: "es_ES.ISO-8859-1" },
}, async (shell) => {
  await shell.start("tauler play pack.txt --level 1", "Movimientos 0");
  await shell.press("dds", "Has ganado en 3 movimientos! El optimo es 3.");
  assert.match(shell.screen, /##########/);
  assert.doesNotMatch(shell.raw, /\P{ASCII}|\[[\d;]+m/u);
});

terminalTest("a dumb terminal gets no escapes", { files, env: { TERM: "dumb" } }, async (shell) => {
  await shell.press("tauler play pack.txt\n", "> Level 1");
  await shell.press("1", "Moves 0");
  await shell.press("dds", "You won in 3 moves");
  assert.ok(!shell.raw.includes("\x1b"));
});

for (const [name, key] of [["Q", "q"], ["Ctrl-C", "\x03"]]) {
  terminalTest(`the rest of a paste that leaves by ${name} is discarded`, {}, async (shell) => {
    await shell.start("tauler play --level 1", "Moves 0");
    await shell.type(key + "\ntouch ran".repeat(1500) + "\n");
    await shell.status();
    await shell.press("echo fin''ished\n", /^finished/m);
    assert.ok(!shell.folder.names().includes("ran"));
  });
}
