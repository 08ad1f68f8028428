import { join } from "node:path";
import { cpuUsage } from "node:process";
import { LAUNCHER, ROOT, shellWord as quote, textOf } from "../support/tauler.ts";

/** One target, measured. */
export interface Result {
  name: string;
  /** The figure that the target bounds: a ratio, or megabytes. */
  value: number;
  unit: string;
  atMost?: number;
  atLeast?: number;
  /** The raw figures behind it, peak memory included. */
  detail: string;
}

/** Measures some targets, after checking that both sides gave the same answer. */
export type Benchmark = (folder: string) => Promise<Result[]> | Result[];

/** Thrown when a peer is not installed. Its message says how to install it. */
export class MissingPeer extends Error {}

export const TAULER = LAUNCHER;
export const DENO = quote(Deno.execPath());

/** Runs a line of bash in a folder, and gives its standard output. */
export function shell(line: string, cwd: string = ROOT): string {
  const { success, stdout, stderr } = new Deno.Command("bash", {
    args: ["-o", "pipefail", "-c", line],
    cwd,
  }).outputSync();
  if (!success) throw new Error(`${line} failed: ${textOf(stderr)}`);
  return textOf(stdout);
}

/** The path of a program that a benchmark needs. */
export function requireProgram(name: string, install: string): string {
  const path = shell(`PATH="$PATH:/usr/games" type -P ${name} || true`).trim();
  if (!path) throw new MissingPeer(`needs ${name}: ${install}`);
  return path;
}

/** Builds a C or C++ file of `baselines/` into a folder, and gives the program's path. */
export function buildBaseline(source: string, folder: string): string {
  const compiler = requireProgram(source.endsWith(".c") ? "gcc" : "g++", "apt install g++");
  const program = join(folder, source.replace(/\.\w+$/, ""));
  shell(`${compiler} -O2 -o ${quote(program)} tests/bench/baselines/${source}`);
  return program;
}

const median = (values: number[]) => values.toSorted((a, b) => a - b)[values.length >> 1];

/** What a command cost. */
export interface Timing {
  /** Wall time. */
  seconds: number;
  /** Seconds of user and system time, over all its threads and the children that it waited for. */
  cpu: number;
  megabytes: number;
  /** All three, in words. */
  text: string;
}

/**
 * The median times and the peak memory of each line of bash. The lines take turns, after one round
 * to warm up, so that a change in the machine's load touches them alike. One run has no warm-up.
 */
export function timeCommands(lines: string[], { cwd = ROOT, runs = 5 } = {}): Timing[] {
  const time = requireProgram("time", "apt install time");
  const report = Deno.makeTempFileSync();
  const measure = (line: string) => {
    const script = `TIMEFORMAT="%R %U %S"; { time { ${line}; } >/dev/null 2>&3; } 3>&2 2>&1`;
    const times = shell(`${time} -f %M -o ${report} bash -o pipefail -c ${quote(script)}`, cwd);
    const [seconds, user, system] = times.replaceAll(",", ".").split(" ").map(Number);
    return { seconds, cpu: user + system, megabytes: Number(Deno.readTextFileSync(report)) / 1024 };
  };
  const rounds = Array.from({ length: runs > 1 ? runs + 1 : 1 }, () => lines.map(measure))
    .slice(-runs);
  Deno.removeSync(report);
  return lines.map((_, at) => {
    const seconds = median(rounds.map((round) => round[at].seconds));
    const cpu = median(rounds.map((round) => round[at].cpu));
    const megabytes = Math.max(...rounds.map((round) => round[at].megabytes));
    const text = `${cpu.toFixed(3)} s CPU, ${seconds.toFixed(3)} s, ${megabytes.toFixed(0)} MB`;
    return { seconds, cpu, megabytes, text };
  });
}

/** The seconds of user and system time that this process has used so far. */
function cpuSeconds(): number {
  const { user, system } = cpuUsage();
  return (user + system) / 1e6;
}

/** The median CPU seconds of each function in this process, likewise in turns after a warm-up. */
export function timeFunctions(functions: (() => unknown)[], { runs = 5 } = {}): number[] {
  const rounds = Array.from({ length: runs + 1 }, () =>
    functions.map((work) => {
      const began = cpuSeconds();
      work();
      return cpuSeconds() - began;
    })).slice(1);
  return functions.map((_, at) => median(rounds.map((round) => round[at])));
}

/** A command's CPU time as a multiple of a baseline's, which `peer` names. */
export function cpuRatio(
  name: string,
  [ours, theirs]: Timing[],
  { peer, atMost }: { peer: string; atMost: number },
): Result {
  const detail = `tauler ${ours.text}; ${peer} ${theirs.text}`;
  return { name, value: ours.cpu / theirs.cpu, unit: `times the CPU of ${peer}`, atMost, detail };
}

export function peakMemory(name: string, { megabytes, text }: Timing, atMost: number): Result {
  return { name: `${name}, peak memory`, value: megabytes, unit: "MB", atMost, detail: text };
}
