import { concat } from "../../formats/bytes.ts";
import { onExit } from "./on_exit.ts";
import { HAS_PROCESS_GROUPS } from "./platform.ts";
import { killLeftovers, killTree } from "./process_tree.ts";

export interface RunLimits {
  readonly seconds: number;
  readonly outputBytes: number;
}

export interface ProcessResult {
  readonly stdout: Uint8Array;
  /** The end of its standard error. */
  readonly stderr: Uint8Array;
  /** The limit at which it was stopped, if it did not end by itself. */
  readonly stopped: "time" | "output" | null;
  readonly status: Deno.CommandStatus;
  readonly seconds: number;
}

/** What runs someone's program on an input. */
export interface Runner {
  readonly program: string;
  /** Throws the system's error if the program cannot start. */
  run(input: Uint8Array, limits: RunLimits): Promise<ProcessResult>;
}

/** The surroundings in which a program starts. */
export interface Launch extends Pick<Deno.CommandOptions, "cwd" | "env" | "clearEnv"> {
  /** Whether its standard error counts as output. */
  readonly mergesOutputs?: boolean;
}

const STDERR_BYTES = 4096;

/** How long to wait for pipes that something outside the program's group still holds open. */
const DRAIN_MS = 500;

/** Reads a pipe until it closes or is abandoned. */
class Drain {
  readonly done: Promise<void>;
  readonly #reader: ReadableStreamDefaultReader<Uint8Array>;

  constructor(pipe: ReadableStream<Uint8Array>, onChunk: (chunk: Uint8Array) => void) {
    this.#reader = pipe.getReader();
    this.done = this.#read(onChunk);
  }

  async #read(onChunk: (chunk: Uint8Array) => void): Promise<void> {
    for (let next; !(next = await this.#reader.read()).done;) onChunk(next.value);
  }

  abandon(): void {
    this.#reader.cancel().catch(() => {});
  }
}

async function finish(drains: readonly Drain[]): Promise<void> {
  const timer = setTimeout(() => drains.forEach((drain) => drain.abandon()), DRAIN_MS);
  await Promise.all(drains.map((drain) => drain.done));
  clearTimeout(timer);
}

const TICK_MS = 50;
const LONGEST_TICK_MS = 250;

/**
 * Calls back once a program has had its time, and gives the timer. While this process is busy it
 * serves no pipes, so such a pause is not held against the program.
 */
function whenOutOfTime(seconds: number, callBack: () => void): ReturnType<typeof setInterval> {
  let [left, last] = [seconds * 1000, performance.now()];
  return setInterval(() => {
    const now = performance.now();
    left -= Math.min(now - last, LONGEST_TICK_MS);
    last = now;
    if (left <= 0) callBack();
  }, Math.min(TICK_MS, left));
}

/** A program that does not read its input closes the pipe, which is its own affair. */
function feed(pipe: WritableStream<Uint8Array>, input: Uint8Array): void {
  const writer = pipe.getWriter();
  writer.write(input).then(() => writer.close()).catch(() => {});
}

/**
 * Runs someone's program, one run at a time, each in a process group of its own that is killed
 * when the run ends. Such a group does not get the terminal's Ctrl-C, so until it is disposed of
 * the runner takes the signals that end this process, and kills the group first.
 */
export class ProcessRunner implements Runner, Disposable {
  readonly program: string;
  readonly #command: Deno.Command;
  readonly #mergesOutputs: boolean;
  readonly #killing = onExit(() => this.#kill());
  #running: number | null = null;

  constructor([program, ...args]: readonly string[], launch: Launch = {}) {
    const { mergesOutputs = false, ...surroundings } = launch;
    this.program = program;
    this.#mergesOutputs = mergesOutputs;
    const pipes = { stdin: "piped", stdout: "piped", stderr: "piped" } as const;
    const options = { args, ...surroundings, ...pipes, detached: HAS_PROCESS_GROUPS };
    this.#command = new Deno.Command(program, options);
  }

  #kill(): void {
    if (this.#running !== null) killTree(this.#running);
  }

  async run(input: Uint8Array, limits: RunLimits): Promise<ProcessResult> {
    const began = performance.now();
    const child = this.#command.spawn();
    this.#running = child.pid;
    let stopped: ProcessResult["stopped"] = null;
    const stopAt = (limit: "time" | "output"): void => {
      if (!stopped) this.#kill();
      stopped ??= limit;
    };
    const timer = whenOutOfTime(limits.seconds, () => stopAt("time"));

    const chunks: Uint8Array[] = [];
    let length = 0;
    let stderr: Uint8Array = new Uint8Array(0);
    feed(child.stdin, input);
    const onOutput = (chunk: Uint8Array): void => {
      if ((length += chunk.length) > limits.outputBytes) stopAt("output");
      else chunks.push(chunk);
    };
    const onError = (chunk: Uint8Array): void => {
      stderr = concat([stderr, chunk]).subarray(-STDERR_BYTES);
    };
    const drains = [
      new Drain(child.stdout, onOutput),
      new Drain(child.stderr, this.#mergesOutputs ? onOutput : onError),
    ];

    const status = await child.status;
    const seconds = (performance.now() - began) / 1000;
    clearInterval(timer);
    killLeftovers(child.pid);
    this.#running = null;
    await finish(drains);
    return { stdout: concat(chunks), stderr, stopped, status, seconds };
  }

  [Symbol.dispose](): void {
    this.#killing[Symbol.dispose]();
  }
}
