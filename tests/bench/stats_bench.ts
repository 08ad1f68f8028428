import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { GameRecord } from "../../formats/stats/game_record.ts";
import { historyLine } from "../../formats/stats/history.ts";
import { recordGame } from "../../lib/files/stats/record_game.ts";
import { Output } from "../../lib/system/output.ts";
import { jsonLines, ROOT, shellWord } from "../support/tauler.ts";
import {
  type Benchmark,
  cpuRatio,
  DENO,
  peakMemory,
  requireProgram,
  shell,
  TAULER,
  timeCommands,
} from "./harness.ts";

const MILLION = 1_000_000;

function writeLines(path: string, count: number, line: (at: number) => string) {
  using file = Deno.createSync(path);
  const output = new Output(file, path);
  for (let at = 0; at < count; at++) output.line(line(at));
  output.flush();
}

/** Thirty players on five levels and on generated mazes, with ids shaped like UUIDs. */
function game(at: number): GameRecord {
  const hex = createHash("md5").update(String(at)).digest("hex");
  const level = at % 6 || null;
  return {
    version: 1,
    id: hex.replace(/(.{8})(.{4})(.{4})(.{4})/, "$1-$2-$3-$4-"),
    time: new Date(Date.UTC(2026, 0) + at * 1000).toISOString(),
    player: `student-${parseInt(hex.slice(0, 4), 16) % 30}`,
    game: "maze",
    pack: level ? "built-in" : "random",
    level,
    board: level ? `00000000000${level}` : hex.slice(-12),
    generated: level
      ? null
      : { size: "21x15", algorithm: "prim", braid: 0, seed: hex.slice(0, 8), index: 1 },
    outcome: at % 5 ? "won" : "quit",
    moves: 74 + parseInt(hex.slice(4, 7), 16),
    optimum: 74,
    seconds: at % 997 / 10,
    assisted: at % 7 === 0,
  };
}

function writeHistory(path: string, count: number) {
  writeLines(path, count, (at) => historyLine(game(at)));
}

function gamesIn(file: string, folder: string): number {
  const rows = jsonLines(shell(`${TAULER} stats show ${file} --json`, folder));
  return rows.reduce((sum, row) => sum + row.games, 0);
}

export const benchmarks: Record<string, Benchmark> = {
  "classic merge": (folder) => {
    const awk = requireProgram("awk", "apt install mawk");
    writeLines(join(folder, "in.txt"), MILLION, (at) => `${at % 5 + 1} ${at * 7919 % 1000}\r`);
    shell("tr -d '\\r' < in.txt > lf.txt", folder);
    return [["lf.txt", "LF"], ["in.txt", "CRLF"]].map(([file, ends]) => {
      const [ours, theirs] = timeCommands([
        `rm -f ours.txt; ${TAULER} stats merge ${file} --into ours.txt 2>/dev/null`,
        `rm -f awk.txt; ${awk} '{print $1, $2}' ${file} > awk.txt`,
      ], { cwd: folder, runs: 7 });
      shell("tr -d '\\r' < awk.txt | cmp - ours.txt", folder);
      return {
        name: `stats merge of a million classic lines (${ends}), against awk`,
        value: ours.seconds / theirs.seconds,
        unit: "times as long",
        atMost: 2,
        detail: `tauler ${ours.text}; awk ${theirs.text}`,
      };
    });
  },

  "a million games": (folder) => {
    writeHistory(join(folder, "h.jsonl"), MILLION);
    const script = shellWord(join(ROOT, "tests/bench/baselines/parse_lines.ts"));
    const parse = `${DENO} run --no-config --allow-read ${script} h.jsonl`;
    const [peer, show, best, merge] = timeCommands([
      parse,
      `${TAULER} stats show h.jsonl`,
      `${TAULER} stats best h.jsonl`,
      `rm -f all.jsonl; ${TAULER} stats merge h.jsonl --into all.jsonl`,
    ], { cwd: folder, runs: 3 });
    shell("cmp h.jsonl all.jsonl", folder);
    assert.deepEqual([gamesIn("all.jsonl", folder), Number(shell(parse, folder))], [
      MILLION,
      MILLION,
    ]);
    return ([["show", show, 1.3], ["best", best, 1.6], ["merge", merge, 2]] as const)
      .flatMap(([command, ours, atMost]) => {
        const name = `stats ${command} of a million games`;
        const ratio = cpuRatio(name, [ours, peer], { peer: "a bare JSON.parse", atMost });
        return [ratio, peakMemory(name, ours, 200)];
      });
  },

  "recording a game": async (folder) => {
    const rounds = 101;
    const sizes = [100, 300_000];
    const paths = sizes.map((size) => join(folder, `${size}.jsonl`));
    sizes.forEach((size, at) => writeHistory(paths[at], size));
    const times: number[][] = [[], []];
    for (let round = 0; round < rounds; round++) {
      for (const [at, path] of paths.entries()) {
        const began = performance.now();
        await recordGame(path, game(sizes[at] + round));
        times[at].push(performance.now() - began);
      }
    }
    sizes.forEach((size, at) => assert.equal(gamesIn(paths[at], folder), size + rounds));
    const [short, long] = times.map((all) => all.sort((a, b) => a - b)[rounds >> 1]);
    return [{
      name: "recording a game in a history of 300,000, against one of 100",
      value: long / short,
      unit: "times as long",
      atMost: 1.5,
      detail: `${long.toFixed(2)} ms against ${short.toFixed(2)} ms, synced`,
    }];
  },
};
