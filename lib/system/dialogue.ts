import { Buffer } from "node:buffer";
import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { HAS_PROCESS_GROUPS } from "./platform.ts";
import { killLeftovers, killTree } from "./process_tree.ts";
import { within } from "./within.ts";

/** Why the listening ended. `deaf` is a program that leaves its input unread. */
export type DialogueEnding =
  | { readonly kind: "done" | "late" | "deaf" }
  | { readonly kind: "exited"; readonly code: number | null; readonly signal: string | null };

export interface Listener {
  /** Takes a line, with a character for each byte and no CR. Says whether to listen on. */
  onLine(line: string): boolean;
  /** A number that changes whenever the program gets somewhere, which gives it time anew. */
  progress(): number;
  /** How long the program may go without progress. */
  readonly seconds: number;
}

/** Room for the 1,024 calls that Java lists when its stack overflows. */
const STDERR_BYTES = 2 ** 17;
/** A longer line is cut, so that one without an end takes no memory. */
const LONGEST_LINE = 4096;
const MOST_UNREAD_BYTES = 2 ** 20;
const WATCH_MILLISECONDS = 20;
/** A longer gap between two looks means that this process was suspended. */
const LONGEST_GAP_SECONDS = 0.25;
/** Starting an interpreter is not the program's own time. */
const START_GRACE_SECONDS = 2;
/** How long to wait for pipes that something outside the program's group still holds open. */
const DRAIN_MILLISECONDS = 500;

const START_ERRORS: Readonly<Record<string, new () => Error>> = {
  ENOENT: Deno.errors.NotFound,
  EACCES: Deno.errors.PermissionDenied,
};

/**
 * Talks with someone's program in lines, over its pipes. It runs in a process group of its own. The
 * pipes are Node's, which make a round trip in less than half the time of Deno's streams.
 */
export class Dialogue {
  /** Whether the program has written anything on its standard output. */
  hasSpoken: boolean = false;
  /** The same for its standard error. */
  hasLogged: boolean = false;
  /** Settles when the program has ended and its pipes are read. */
  readonly ended: Promise<void>;
  readonly #child: ChildProcessWithoutNullStreams;
  #exit: DialogueEnding | null = null;
  #listening: { readonly listener: Listener; end(ending: DialogueEnding): void } | null = null;
  /** The output that no listener has taken yet. */
  #unheard = "";
  #isInLongLine = false;
  #unsaid = "";
  /** With a character for each byte. */
  #stderr = "";

  /** Throws the system's error if the program cannot start. */
  static async start([program, ...args]: readonly string[]): Promise<Dialogue> {
    const child = spawn(program, args, { detached: HAS_PROCESS_GROUPS, windowsHide: true });
    if (child.pid !== undefined) return new Dialogue(child);
    const error = await new Promise<Error & { code: string }>((got) => child.on("error", got));
    throw error.code in START_ERRORS ? new START_ERRORS[error.code]() : error;
  }

  private constructor(child: ChildProcessWithoutNullStreams) {
    this.#child = child;
    // A program that closes its input will be heard to end, or to be late.
    child.stdin.on("error", () => {});
    child.stdout.on("data", (chunk: Buffer) => this.#receive(chunk.toString("latin1")));
    child.stderr.on("data", (chunk: Buffer) => {
      this.hasLogged = true;
      this.#stderr += chunk.toString("latin1");
      if (this.#stderr.length > 2 * STDERR_BYTES) this.#stderr = this.#stderr.slice(-STDERR_BYTES);
    });
    this.ended = this.#awaitExit();
  }

  get pid(): number {
    return this.#child.pid!;
  }

  get #isRunning(): boolean {
    return this.#child.exitCode === null && this.#child.signalCode === null;
  }

  /** What the program has written after the latest line that was heard. */
  get unheard(): string {
    return this.#unheard;
  }

  async #awaitExit(): Promise<void> {
    const child = this.#child;
    const closed = new Promise((resolve) => child.on("close", resolve));
    const exit = await new Promise<DialogueEnding>((resolve) =>
      child.on("exit", (code, signal) => resolve({ kind: "exited", code, signal }))
    );
    killLeftovers(this.pid);
    child.stdout.resume();
    await within(DRAIN_MILLISECONDS, closed);
    for (const pipe of [child.stdin, child.stdout, child.stderr]) pipe.destroy();
    this.#exit = exit;
    this.#listening?.end(exit);
  }

  /** Sends text. What a listener says goes out in one write, after the lines at hand. */
  say(text: string): void {
    this.#unsaid += text;
    if (!this.#listening) this.#send();
  }

  #send(): void {
    const { stdin } = this.#child;
    if (this.#unsaid === "") return;
    if (stdin.writableLength > MOST_UNREAD_BYTES) this.#listening?.end({ kind: "deaf" });
    else if (stdin.writable) stdin.write(this.#unsaid, "latin1");
    this.#unsaid = "";
  }

  #receive(text: string): void {
    this.hasSpoken = true;
    if (this.#unheard.length > MOST_UNREAD_BYTES) return;
    if (this.#isInLongLine) {
      const end = text.indexOf("\n");
      if (end < 0) return;
      text = text.slice(end + 1);
      this.#isInLongLine = false;
    }
    this.#unheard += text.includes("\r") ? text.replaceAll("\r", "") : text;
    this.#hear();
    // With nobody listening, a full pipe makes the program wait.
    const isWaiting = !this.#listening && this.#unheard.length > LONGEST_LINE;
    if (isWaiting && this.#isRunning) this.#child.stdout.pause();
  }

  #hear(): void {
    while (this.#listening && this.#unheard !== "") {
      const text = this.#unheard;
      const end = text.indexOf("\n");
      if (end < 0 && text.length <= LONGEST_LINE) break;
      this.#isInLongLine = end < 0;
      this.#unheard = end < 0 ? "" : text.slice(end + 1);
      const line = text.slice(0, end < 0 ? LONGEST_LINE : Math.min(end, LONGEST_LINE));
      if (!this.#listening.listener.onLine(line)) this.#listening.end({ kind: "done" });
    }
    this.#send();
  }

  /** Hands the program's lines to a listener, until one of the two has had enough. */
  listen(listener: Listener): Promise<DialogueEnding> {
    const { promise, resolve } = Promise.withResolvers<DialogueEnding>();
    let [latest, progress, waited] = [performance.now(), listener.progress(), 0];
    let wasSilent = !this.hasSpoken;
    const watch = setInterval(() => {
      const now = performance.now();
      const isAfresh = progress !== listener.progress() || wasSilent === this.hasSpoken;
      waited = isAfresh ? 0 : waited + Math.min(LONGEST_GAP_SECONDS, (now - latest) / 1000);
      [latest, progress, wasSilent] = [now, listener.progress(), !this.hasSpoken];
      if (waited > listener.seconds + (wasSilent ? START_GRACE_SECONDS : 0)) end({ kind: "late" });
    }, WATCH_MILLISECONDS);
    const end = (ending: DialogueEnding): void => {
      clearInterval(watch);
      this.#listening = null;
      resolve(ending);
    };
    this.#listening = { listener, end };
    this.#hear();
    if (this.#exit) end(this.#exit);
    else if (this.#listening) this.#child.stdout.resume();
    return promise;
  }

  /** The end of the program's standard error since this was last asked. */
  takeStderr(): string {
    const text = Buffer.from(this.#stderr.slice(-STDERR_BYTES), "latin1").toString();
    this.#stderr = "";
    return text;
  }

  /** Kills the program and all that it started. With a grace, it is first told that input is over. */
  async stop(graceMilliseconds: number = 0): Promise<void> {
    const child = this.#child;
    if (graceMilliseconds > 0) {
      child.stdin.end();
      await within(graceMilliseconds, this.ended);
    }
    if (this.#isRunning) killTree(this.pid);
    await this.ended;
  }
}
