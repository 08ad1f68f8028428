import { usageError } from "../../formats/error.ts";
import {
  CAN_SUSPEND,
  dieOf,
  ENDING_SIGNALS,
  openTerminal,
  suspendJob,
  watchTerminalSize,
} from "../system/platform.ts";
import { Display, type Painter } from "./display.ts";
import { type Key, keyDecoder } from "./keys.ts";
import type { Look } from "./style.ts";

/** Standard input, or the terminal opened as a file. */
export interface Keyboard {
  read(buffer: Uint8Array): Promise<number | null>;
  setRaw(raw: boolean): void;
}

/** The keys come from the terminal even when standard input has brought a file. */
export function openKeyboard(): Keyboard {
  if (Deno.stdin.isTerminal()) return Deno.stdin;
  try {
    return openTerminal();
  } catch {
    throw usageError(
      "the board came from standard input, and there is no terminal to read keys from",
      "name the board's file, and pipe the keys instead",
    );
  }
}

/** Thrown by a wait for a key, once Ctrl-C, a signal or a hang-up has ended the program. */
export class Interruption extends Error {
  constructor(readonly signal: Deno.Signal, readonly status: number) {
    super(`ended by ${signal}`);
  }
}

const READ_BYTES = 4096;
/** A paste has ended when the keyboard is silent for this long. A held key never is. */
const [QUIET_MS, LONGEST_DISCARD_MS] = [50, 2000];
const CLOCK_TICK_MS = 250;
/** Long enough for a signal that came during a suspension to reach its listener. */
const SIGNAL_GRACE_MS = 100;

/**
 * The terminal, taken over: raw keys in, whole screens out. However the program ends, the terminal
 * is left as it was found.
 */
export class Console implements AsyncDisposable {
  readonly #keyboard: Keyboard;
  readonly #display: Display;
  readonly #keys: Key[] = [];
  readonly #decode = keyDecoder((key) => {
    this.#keys.push(key);
    this.#wake();
  });
  readonly #cleanUp = new DisposableStack();
  readonly #signalListeners = new DisposableStack();
  #painter: Painter = () => [];
  #wake: () => void = () => {};
  #interruption: Interruption | null = null;
  #isEntered = false;
  #isReading = false;
  #reads = 0;
  #suspendedMs = 0;

  constructor(keyboard: Keyboard) {
    const sink = [Deno.stdout, Deno.stderr].find((stream) => stream.isTerminal());
    if (!sink) {
      throw usageError("there is no terminal to draw on", "pipe the keys in to script a game");
    }
    this.#keyboard = keyboard;
    this.#display = new Display(sink);
    this.#listen();
    this.#enter();
  }

  get look(): Look {
    return this.#display.look;
  }

  /** Whether drawing often is worth it: on a dumb terminal every frame is printed whole. */
  get canAnimate(): boolean {
    return !this.#display.isDumb;
  }

  get hasHungUp(): boolean {
    return this.#interruption?.signal === "SIGHUP";
  }

  /** Milliseconds on a clock that stands still while the program is suspended. */
  now(): number {
    return performance.now() - this.#suspendedMs;
  }

  /** Sets what the screen shows. It is drawn when no more keys are waiting. */
  show(painter: Painter): void {
    this.#painter = painter;
  }

  draw(): void {
    if (this.#isEntered) this.#display.draw(this.#painter);
  }

  /** Shows the screen for a time, or until a key comes. If one is waiting, it does nothing. */
  async linger(milliseconds: number): Promise<void> {
    if (this.#keys.length > 0 || this.#interruption) return;
    this.draw();
    if (!this.#isReading) this.#read();
    await this.#sleep(milliseconds);
  }

  /** The next key as typed, or null if the time passes or half a key comes first. */
  async keyWithin(milliseconds: number): Promise<Key | null> {
    await this.linger(milliseconds);
    const key = this.#keys.shift();
    if (key === undefined && this.#interruption) throw this.#interruption;
    if (key === "ctrl-c") {
      await this.#discardInput();
      throw this.#interrupt("SIGINT");
    }
    if (key !== "ctrl-z") return key ?? null;
    await this.#suspend();
    return null;
  }

  /** The next key as typed. While it waits, a clock on the screen keeps running. */
  async typedKey(): Promise<Key> {
    for (;;) {
      const key = await this.keyWithin(this.canAnimate ? CLOCK_TICK_MS : Infinity);
      if (key !== null) return key;
    }
  }

  /** The next key, in lower case. */
  async nextKey(): Promise<Key> {
    return (await this.typedKey()).toLowerCase();
  }

  async [Symbol.asyncDispose](): Promise<void> {
    await this.#discardInput();
    this.#leave();
    this.#cleanUp.dispose();
  }

  #listen(): void {
    // These stay on to the end, so that a second signal cannot cut short the saving of a game.
    for (const [signal] of ENDING_SIGNALS) {
      const listener = (): void => void this.#interrupt(signal);
      Deno.addSignalListener(signal, listener);
      this.#signalListeners.defer(() => Deno.removeSignalListener(signal, listener));
    }
    this.#cleanUp.defer(watchTerminalSize(() => this.draw()));
    for (const event of ["unload", "error", "unhandledrejection"]) {
      const listener = (): void => this.#leave();
      addEventListener(event, listener);
      this.#cleanUp.defer(() => removeEventListener(event, listener));
    }
  }

  /** Takes the rest of a paste, which the shell would otherwise run as commands. */
  async #discardInput(): Promise<void> {
    const deadline = performance.now() + LONGEST_DISCARD_MS;
    while (this.#isEntered && performance.now() < deadline) {
      const reads = this.#reads;
      if (!this.#isReading) this.#read();
      await this.#sleep(QUIET_MS);
      this.#keys.length = 0;
      if (this.#reads === reads) return;
    }
  }

  /** Waits for a key, an interruption, or the time to pass. */
  async #sleep(milliseconds: number): Promise<void> {
    const { promise, resolve } = Promise.withResolvers<void>();
    this.#wake = resolve;
    const timer = milliseconds < Infinity ? setTimeout(resolve, milliseconds) : undefined;
    await promise;
    clearTimeout(timer);
  }

  /** Reads only when a key is wanted: a read left waiting would stop a job in the background. */
  async #read(): Promise<void> {
    this.#isReading = true;
    const buffer = new Uint8Array(READ_BYTES);
    const length = await this.#keyboard.read(buffer).catch(() => null);
    this.#isReading = false;
    this.#reads++;
    if (length === null) this.#interrupt("SIGHUP");
    else this.#decode(buffer.subarray(0, length));
    this.#wake();
  }

  #interrupt(signal: Deno.Signal): Interruption {
    const [, status] = ENDING_SIGNALS.find(([name]) => name === signal) ?? ENDING_SIGNALS[0];
    this.#interruption ??= new Interruption(signal, status);
    this.#leave();
    this.#wake();
    return this.#interruption;
  }

  async #suspend(): Promise<void> {
    if (!CAN_SUSPEND) return;
    const began = performance.now();
    this.#leave();
    suspendJob();
    // `kill` wakes a job in the background, where taking the terminal would stop it again.
    await this.#sleep(SIGNAL_GRACE_MS);
    this.#suspendedMs += performance.now() - began;
    if (!this.#interruption) return this.#enter();
    const { signal } = this.#interruption;
    addEventListener("unload", () => {
      this.#signalListeners.dispose();
      dieOf(signal);
    });
  }

  #enter(): void {
    if (!this.#trySetRaw(true)) return void this.#interrupt("SIGHUP");
    this.#display.enter();
    this.#isEntered = true;
  }

  #leave(): void {
    if (!this.#isEntered) return;
    this.#isEntered = false;
    this.#display.leave();
    this.#trySetRaw(false);
  }

  /** It fails only when the terminal has hung up. */
  #trySetRaw(raw: boolean): boolean {
    try {
      this.#keyboard.setRaw(raw);
      return true;
    } catch {
      return false;
    }
  }
}
