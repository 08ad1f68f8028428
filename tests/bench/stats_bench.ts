import assert from "node:assert/strict";
import { createHash } from "node:crypto";
import { join } from "node:path";
import type { GameRecord } from "../../formats/stats/game_record.ts";
import { historyLine } from "../../formats/stats/history.ts";
import { recordGame } from "../../lib/files/stats/record_game.ts";
import { Output } from "../../lib/system/output.ts";
import { jsonLines } from "../support/tauler.ts";
import { type Benchmark, requireProgram, shell, TAULER, timeCommands } from "./harness.ts";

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
    generated: level ? null : { seed: hex.slice(0, 8), index: 1, size: "21x15", algorithm: "prim" },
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

  "large histories": (folder) => {
    const sizes = [MILLION / 10, MILLION];
    for (const size of sizes) writeHistory(join(folder, `${size}.jsonl`), size);
    const commands = {
      show: (size: number) => `${TAULER} stats show ${size}.jsonl`,
      best: (size: number) => `${TAULER} stats best ${size}.jsonl`,
      merge: (size: number) =>
        `rm -f all.jsonl; ${TAULER} stats merge ${size}.jsonl --into all.jsonl`,
    };
    const results = Object.entries(commands).flatMap(([name, command]) => {
      const [small, large] = timeCommands(sizes.map(command), { cwd: folder, runs: 1 });
      const detail = `100,000 games: ${small.text}; 1,000,000 games: ${large.text}`;
      const growth = {
        name: `stats ${name} of ten times the games`,
        value: large.seconds / small.seconds,
        unit: "times as long",
        atMost: 12,
        detail,
      };
      const memory = {
        name: `stats ${name} of a million games`,
        value: large.megabytes,
        unit: "MB",
        atMost: 200,
        detail,
      };
      return name === "merge" ? [growth] : [growth, memory];
    });
    shell(`cmp ${MILLION}.jsonl all.jsonl`, folder);
    assert.equal(gamesIn("all.jsonl", folder), MILLION);
    return results;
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
