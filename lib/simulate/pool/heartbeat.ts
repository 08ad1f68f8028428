/** A call into someone's own agent. `move` counts from 1, and is 0 while the agent is being made. */
export interface AgentCall {
  readonly agent: number;
  /** 0 while the agent's file is being imported. */
  readonly run: number;
  readonly move: number;
}

/**
 * Memory that a worker shares with the main thread, which can read it even while an agent keeps the
 * worker in an endless loop.
 */
export class Heartbeat {
  /** Goes up on entering an agent's code and on leaving it, so it is odd inside. */
  readonly #beat: Int32Array;
  readonly #busy: Int32Array;
  readonly #question: Int32Array;
  readonly #pulse: Int32Array;
  readonly #call: Float64Array;

  constructor(readonly buffer: SharedArrayBuffer = new SharedArrayBuffer(40)) {
    this.#beat = new Int32Array(buffer, 0, 1);
    this.#busy = new Int32Array(buffer, 4, 1);
    this.#question = new Int32Array(buffer, 32, 1);
    this.#pulse = new Int32Array(buffer, 36, 1);
    this.#call = new Float64Array(buffer, 8, 3);
  }

  /** Whether the worker is at its own work, as against waiting for a task or for a program. */
  get isBusy(): boolean {
    return Atomics.load(this.#busy, 0) === 1;
  }

  set isBusy(isBusy: boolean) {
    Atomics.store(this.#busy, 0, Number(isBusy));
  }

  /** Shows that a worker which is waiting for a program still runs its timers. */
  pulse(): void {
    Atomics.store(this.#pulse, 0, 1);
  }

  /** Whether there has been a pulse since this was last asked. */
  takePulse(): boolean {
    return Atomics.exchange(this.#pulse, 0, 0) === 1;
  }

  /** Asks the worker to look at its memory, which costs too much to do after every move. */
  askOfMemory(): void {
    Atomics.store(this.#question, 0, 1);
  }

  isAskedOfMemory(): boolean {
    return this.#question[0] === 1 && Atomics.exchange(this.#question, 0, 0) === 1;
  }

  beginRun(run: number): void {
    this.#call[1] = run;
  }

  enter(agent: number, move: number): void {
    this.#call[0] = agent;
    this.#call[2] = move;
    Atomics.add(this.#beat, 0, 1);
  }

  leave(): void {
    Atomics.add(this.#beat, 0, 1);
  }

  /** A number that stays the same throughout one call into an agent; null between calls. */
  callInProgress(): number | null {
    const beat = Atomics.load(this.#beat, 0);
    return beat & 1 ? beat : null;
  }

  latestCall(): AgentCall {
    const [agent, run, move] = this.#call;
    return { agent, run, move };
  }
}
