import { join } from "node:path";
import { writeLaberintos } from "../../formats/maze/laberintos.ts";
import { generateMaze, solveMaze } from "../../lib/mod.ts";
import { bytesOf, ROOT, shellWord as quote } from "../support/tauler.ts";
import { type Benchmark, requireProgram, type Result, shell, TAULER } from "./harness.ts";

const END_OF_FRAME = "\x1b[?2026l";
const BACK: Record<string, string> = { w: "s", a: "d", s: "w", d: "a" };
/** Just short of level 5's goal. */
const STRETCH = 360;
const ROUNDS = 4;

/** The real game in an 80x24 pseudo-terminal, with a data folder of its own. */
async function openGame(flags: string, home: string) {
  const child = new Deno.Command(requireProgram("script", "apt install bsdutils"), {
    args: ["-qfc", `stty rows 24 cols 80; exec ${TAULER} play ${flags}`, "/dev/null"],
    env: { TAULER_HOME: home, TERM: "xterm-256color", LC_ALL: "C.UTF-8", NO_COLOR: "" },
    stdin: "piped",
    stdout: "piped",
  }).spawn();
  const keyboard = child.stdin.getWriter();
  const screen = child.stdout.pipeThrough(new TextDecoderStream()).getReader();
  let moves = 0;

  async function see(wanted: string) {
    for (let text = ""; !text.includes(wanted) || !text.endsWith(END_OF_FRAME);) {
      const { done, value } = await screen.read();
      if (done) throw new Error(`the game ended before it showed ${wanted}: ${text}`);
      text += value;
    }
  }

  await see("Moves 0");
  return {
    /** The milliseconds from some keys to the end of the frame that shows their last move. */
    async press(keys: string) {
      const began = performance.now();
      moves += keys.replace("m", "").length;
      await Promise.all([keyboard.write(bytesOf(keys)), see(`Moves ${moves} `)]);
      return performance.now() - began;
    },
    async [Symbol.asyncDispose]() {
      await keyboard.write(bytesOf("\x03"));
      while (!(await screen.read()).done);
      await Promise.all([child.status, keyboard.close()]);
    },
  };
}

const thereAndBack = (path: string) => path + [...path].reverse().map((key) => BACK[key]).join("");
const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

async function keys(folder: string): Promise<Result[]> {
  const maze = generateMaze({ seed: "keys", size: { width: 2001, height: 2001 } });
  const file = join(folder, "huge.txt");
  Deno.writeFileSync(file, writeLaberintos(maze));
  const { path } = solveMaze(maze)!;
  const solved = shell(`${TAULER} maze solve mazes/laberintos.txt --level 5 --json`, ROOT);
  // Halfway through, the view scrolls both ways and there is a long trail to show.
  const half = path.length >> 1;
  const smallKeys = thereAndBack(JSON.parse(solved).path.slice(0, STRETCH));
  const hugeKeys = thereAndBack(path.slice(half, half + STRETCH));

  const results: Result[] = [];
  const modes = [["the map", "", "m"], ["fog", "--fog", ""], ["the map and fog", "--fog", "m"]];
  for (const [mode, flag, first] of modes) {
    await using small = await openGame(`--level 5 ${flag}`, join(folder, `small ${mode}`));
    await using huge = await openGame(`${quote(file)} --level 1 ${flag}`, join(folder, mode));
    await small.press(first + smallKeys);
    await huge.press(first + path.slice(0, half));
    const [onSmall, onHuge]: number[][] = [[], []];
    // The two games take turns, so that a change in the machine's load touches them alike.
    for (let at = 0; at < ROUNDS * smallKeys.length; at++) {
      onSmall.push(await small.press(smallKeys[at % smallKeys.length]));
      onHuge.push(await huge.press(hugeKeys[at % hugeKeys.length]));
    }
    const [smallMs, hugeMs] = [onSmall, onHuge].map(median);
    results.push({
      name: `a key on a 2001x2001 maze, with ${mode}`,
      value: hugeMs / smallMs,
      unit: "times as long as on level 5",
      atMost: 2,
      detail: `from the key to the end of its frame, the median of ${onHuge.length} keys: ` +
        `${hugeMs.toFixed(2)} ms; on level 5, ${smallMs.toFixed(2)} ms`,
    });
  }
  return results;
}

export const benchmarks: Record<string, Benchmark> = { keys };
