import assert from "node:assert/strict";
import { asMaze } from "../../formats/replay/replay.ts";
import { dayAt } from "../../lib/game/daily.ts";
import { GAMES } from "../../lib/game/games.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import { game, historyOf } from "../support/games.ts";
import { type Shell, terminalTest } from "../support/pty.ts";
import { BENT_MAZE } from "../support/small_mazes.ts";
import { jsonLines } from "../support/tauler.ts";

const [SHIFT_UP, SHIFT_DOWN, SHIFT_RIGHT, SHIFT_LEFT] = [..."ABCD"].map((arrow) =>
  `\x1b[1;2${arrow}`
);
/** A junction at 3,3, with a dead end to its right and the goal to its left. */
const FORKED = "7 5\n#######\n#PZZ###\n###Z###\n#@ZZZZ#\n#######\n";
const files = { "pack.txt": FORKED + BENT_MAZE, "field.txt": "5 3\nE...H\n.....\n....S\n" };
const history = (shell: Shell) => jsonLines(shell.folder.read("home/history.jsonl"));

terminalTest(
  "Shift and Space run, and the end shows the route and plays it",
  { files },
  async (shell) => {
    await shell.start("tauler play pack.txt --level 1", "Moves 0");
    await shell.press(SHIFT_UP + SHIFT_RIGHT, "Moves 4");
    await shell.see(/██· · · ██████\n +██████· ██████\n +██@ {3}\* /);
    await shell.press(SHIFT_DOWN + SHIFT_RIGHT, "Moves 6");
    await shell.press(`${SHIFT_LEFT}  `, "You won in 10 moves; the optimum is 6.");
    assert.match(shell.screen, /██\* • • × × ██[^]*• shortest route +× detour +V watch/);
    await shell.press("m", /█▀▀/);
    await shell.press("m", "██* • •");
    await shell.press("v", "Won after 10 moves");
    await shell.press("q", "Place 1 of 1");
    await shell.press("\r", "Level 2");
  },
);

terminalTest("keys typed during a run are all obeyed, in order", {}, async (shell) => {
  shell.folder.write("long.txt", `902 1\nP${"Z".repeat(900)}@\n`);
  await shell.start("tauler play long.txt --level 1", "Moves 0");
  await shell.press(`d${SHIFT_LEFT}`.repeat(200) + SHIFT_RIGHT, "You won in 1301 moves");
});

terminalTest(
  "M fits level 5 on the screen, play goes on there, and it is remembered",
  {},
  async (shell) => {
    const mapRows = () => shell.lines.filter((line) => /^ {10}[█▀▄ ]{60}$/.test(line)).length;
    await shell.start("tauler play --level 5", "Moves 0");
    await shell.press("m", "▀");
    assert.equal(mapRows(), 20);
    await shell.press("a", "Moves 1");
    await shell.type("qy");
    await shell.status();
    await shell.start("tauler play --level 5", "Moves 0");
    assert.equal(mapRows(), 20);
    await shell.press("m", "*");
    await shell.type("q");
    await shell.status();
    assert.deepEqual(JSON.parse(shell.folder.read("home/settings.json")).map, { maze: false });
  },
);

terminalTest("a won board has a ghost, which G hides", { files }, async (shell) => {
  await shell.start("tauler play pack.txt", "Level 1");
  await shell.press("2g", "Moves 0");
  assert.doesNotMatch(shell.screen, /Ghost/);
  await shell.press("ddssaa", "You won");
  await shell.press("q2ww", /Ghost 6 +Moves 2[^]*██\* {3}& ██/);
  await shell.press("g", /Level 2 · pack.txt +Moves 2[^]*██\* {5}██/);
  await shell.press("G", "&");
});

for (
  const [language, moves, list] of [
    ["en", "Moves 0", "Run to the next junction"],
    ["es", "Movimientos 0", "Correr hasta un cruce"],
    ["ca", "Moviments 0", "Corre fins a una cruïlla"],
  ]
) {
  terminalTest(`Tab lists the keys, and level 5's map is whole without colour, in ${language}`, {
    env: { NO_COLOR: "1" },
  }, async (shell) => {
    await shell.start(`tauler play --level 5 --lang ${language}`, moves);
    assert.match(shell.lines[23], /^ *WASD .* Tab .* Q \w+$/);
    await shell.press("\t", list);
    // The key that closes the list is no move.
    await shell.press("dm", "▀");
    assert.equal(shell.lines.filter((line) => /^[█▀▄ *@]{60}/.test(line)).length, 20);
    assert.match(shell.screen, new RegExp(`${moves}[^]*@[^]*\\*`));
    await shell.press("\x1bOP", list);
    assert.doesNotMatch(shell.raw, /\[[\d;]+m/);
  });
}

terminalTest("a small screen pages the keys, marks a cut title and lists each result", {
  columns: 40,
  rows: 12,
}, async (shell) => {
  await shell.start("tauler play", "Level 1");
  await shell.press("wwwwwww\r", /Daily maze.*… /);
  await shell.press("\t", /Tab 1\/\d[^]*Move one tile/);
  await shell.press("\t", /Tab 2\/2[^]*Ctrl-C/);
  await shell.press("\twwqy", "Carambola");
  await shell.press("ssss\rv", /Daily maze +Quit +2/);
});

terminalTest("fog lasts through a save, and ranks apart", { files }, async (shell) => {
  await shell.start("tauler play pack.txt --level 2", "Moves 0");
  await shell.press("ddssaa", "Place 1 of 1");
  await shell.type("q");
  await shell.status();
  await shell.start("tauler play pack.txt --level 2 --fog", /· fog +Moves 0/);
  assert.match(shell.screen, /░░/);
  assert.doesNotMatch(shell.screen, /@/);
  await shell.type("wdp");
  await shell.status();
  await shell.start("tauler play --resume", /· fog +Moves 2[^]*██· \* /);
  await shell.press("dssaa", "Place 1 of 1");
  assert.deepEqual(history(shell).map(({ fog }) => fog), [undefined, true]);
});

terminalTest(
  "a minefield has a run, fog and a map with its counts beside it",
  { files },
  async (shell) => {
    await shell.start("tauler mines play field.txt --fog", "Moves 0");
    await shell.press(SHIFT_RIGHT, /██ E {4}\*1 ▪██/);
    await shell.press("s", /██ E {7}▪██\n.*\*1/);
    await shell.press("m", /▀.*\*1/);
  },
);

terminalTest(
  "the menu deals the day's board with the streak, and switches fog",
  {},
  async (shell) => {
    const [today, yesterday] = [0, 1].map((days) => dayAt(Date.now() - days * 86_400_000));
    const earlier = game("earlier", { level: null, ...GAMES.maze.daily(yesterday).origin });
    shell.folder.write("home/history.jsonl", historyOf(earlier));
    await shell.start("tauler play", /Daily maze +streak 1 +not won today/);
    await shell.press("wwww\r", /› Fog +‹ on ›/);
    await shell.press("www\r", `Daily maze · ${today} · fog`);
    await shell.press(
      solveMaze(GAMES.maze.daily(today).game.board).path,
      "Place 1 of 1 in the best table. Streak: 2 days.",
    );
    await shell.press("q", /Daily maze +streak 2 +best \d+\n +Daily minefield +streak 0/);
    assert.deepEqual([history(shell)[1].pack, history(shell)[1].fog], ["daily", true]);
  },
);

terminalTest("only a player's first game on the day's minefield can rank", {}, async (shell) => {
  const { game: { board }, origin } = GAMES.mines.daily(dayAt(Date.now()));
  const { path } = solveMaze(asMaze(board));
  const lost = game("lost", { ...origin, game: "mines", outcome: "lost", player: "one" });
  shell.folder.write("home/history.jsonl", historyOf(lost));
  await shell.start("tauler mines play --daily --player one", "already played this field");
  await shell.press(path, "An assisted game has no place");
  await shell.type("q");
  await shell.status();
  await shell.start("tauler mines play --daily --player two", "Tab all keys");
  await shell.press(path, "Place 1 of 1 in the best table. Streak: 1 day.");
});

terminalTest(
  "the statistics screen opens the last games and the best",
  { files },
  async (shell) => {
    await shell.start("tauler play pack.txt", "Level 1");
    await shell.press("2ddssaaq1dqy", "Statistics");
    await shell.press("www\r", "Best scores");
    await shell.press("v", /Last games[^]*› .*Level 1.* Quit +1 .*\n.*Level 2.* Won +6 /);
    await shell.press("\r", "Quit after 1 move");
    await shell.press("qd", /Best games[^]*› .*Level 2/);
    await shell.press("\r", "Won after 6 moves");
    await shell.press("qq", "Best scores");
  },
);

terminalTest(
  "replay plays the last game from its first move, with each of its keys",
  { files },
  async (shell) => {
    await shell.start("tauler replay", "no game has been kept yet");
    assert.equal(await shell.status(), 2);
    await shell.start("tauler play pack.txt --level 2", "Moves 0");
    await shell.type("wddp");
    await shell.status();
    await shell.start("tauler play --resume", "Moves 3");
    await shell.type("ssaaq");
    await shell.status();
    await shell.start("tauler replay", "Won after 7 moves");
    await shell.press("\x1b[D\x1b[D", /Moves 5 +paused +5\/7/);
    await shell.press("\x1b[C", "6/7");
    await shell.press("\x1b[H", /0\/7[^]*██\* {5}██/);
    await shell.press("m", "▀");
    await shell.press("e", "7/7");
    await shell.press("\x1b[B\x1b[B ", "4/s");
    await shell.press("\x1b[A", "8/s");
    await shell.type("q");
    assert.equal(await shell.status(), 0);
    assert.ok(shell.isRestored);
  },
);

terminalTest("a replay that cannot be written costs neither the game nor its line", {
  files: { ...files, "home/replays": "in the way" },
}, async (shell) => {
  await shell.start("tauler play pack.txt --level 1 --record nowhere/game.json", "Moves 0");
  await shell.press("ddssaa", "Place 1 of 1");
  await shell.press("\rddssaa", /Level 2[^]*You won/);
  await shell.press("q", /a replay was not kept[^]*cannot write nowhere\/game.json/);
  assert.equal(await shell.status(), 2);
  assert.deepEqual(history(shell).map(({ outcome }) => outcome), ["won", "won"]);
});

terminalTest(
  "--record numbers the games, and an unplayed level replaces none",
  { files },
  async (shell) => {
    await shell.start("tauler play pack.txt --level 1 --record 'game{n}.json'", "Moves 0");
    await shell.type("ddssaa\rdqy");
    await shell.status();
    await shell.start("tauler play pack.txt --level 1 --record one.json", "Moves 0");
    await shell.type("ddssaa\rq");
    await shell.status();
    const outcomes = ["game1", "game2", "one"].map((name) =>
      JSON.parse(shell.folder.read(`${name}.json`)).outcome
    );
    assert.deepEqual(outcomes, ["won", "quit", "won"]);
  },
);
