import { inputError, TaulerError } from "../../../formats/error.ts";
import { grouped } from "../../../formats/wording.ts";
import { within } from "../../system/within.ts";
import { AgentFault, leak, MOST_AGENT_BYTES } from "../agents/own.ts";
import { type ExperimentPlan, isProgram } from "../plan.ts";
import { agentError } from "../play_run.ts";
import {
  agentFilesOf,
  type Batch,
  type JobOutline,
  type Report,
  type Setup,
  type Task,
} from "./messages.ts";
import { Heartbeat } from "./heartbeat.ts";

export interface Job {
  readonly outline: JobOutline;
  readonly plan: ExperimentPlan;
  /** How long an agent may take over a move. */
  readonly timeoutSeconds: number;
  /** 0 if no replays are wanted. */
  readonly mostReplays: number;
}

export interface ThreadListener {
  onReady(): void;
  onBatch(task: Task, batch: Batch): void;
  onWarning(message: string): void;
  /** For a failure that belongs to no run. */
  onFailure(error: unknown): void;
}

/** An import includes compiling the file, which is not the agent's own time. */
const IMPORT_GRACE_SECONDS = 2;
/** On a busy machine, a task may take this long to reach its worker. */
const DELIVERY_GRACE_SECONDS = 2;
/** A worker that is held up for longer leaves its programs to their guardian. */
const CLOSING_MILLISECONDS = 2000;
const SLOW_MEND = "look for an endless loop, or allow more time with --timeout";

/** One worker, as the main thread sees it. */
export class Thread {
  readonly #worker = new Worker(new URL("./worker.ts", import.meta.url), { type: "module" });
  readonly #heartbeat = new Heartbeat();
  readonly #job: Job;
  readonly #listener: ThreadListener;
  #state: "starting" | "idle" | "stopped" | Task = "starting";
  readonly #closed = Promise.withResolvers<void>();
  #stopping: Promise<void> | null = null;
  #watchedCall: number | null = null;
  #secondsInCall = 0;
  #secondsDeaf = 0;
  /** The memory of the process when the call in progress was first seen to last. */
  #bytesBeforeCall = 0;

  constructor(job: Job, listener: ThreadListener) {
    this.#job = job;
    this.#listener = listener;
    this.#worker.onmessage = ({ data }: MessageEvent<Report>) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      listener.onFailure(new Error(event.message));
    };
    const { outline, timeoutSeconds, mostReplays } = job;
    const heartbeat = this.#heartbeat.buffer;
    this.#worker.postMessage({ outline, timeoutSeconds, mostReplays, heartbeat } satisfies Setup);
  }

  get isIdle(): boolean {
    return this.#state === "idle";
  }

  play(task: Task): void {
    this.#state = task;
    this.#secondsDeaf = 0;
    this.#worker.postMessage(task);
  }

  /** A worker in a busy loop goes on until the process exits, but it is no longer heard. */
  stop(): Promise<void> {
    return this.#stopping ??= this.#close();
  }

  async #close(): Promise<void> {
    const hasPrograms = this.#state !== "starting" && this.#job.outline.agents?.some(isProgram);
    this.#state = "stopped";
    if (hasPrograms) {
      this.#worker.postMessage("close");
      await within(CLOSING_MILLISECONDS, this.#closed.promise);
    }
    this.#worker.terminate();
  }

  #receive(report: Report): void {
    const state = this.#state;
    if (report.kind === "closed") return this.#closed.resolve();
    if (report.kind === "warning") return this.#listener.onWarning(report.message);
    if (state === "stopped") return;
    if (report.kind === "crashed") return this.#listener.onFailure(this.#strayError(report.reason));
    if (report.kind === "failed") {
      return this.#listener.onFailure(new TaulerError(report.failure.message, report.failure));
    }
    this.#state = "idle";
    if (report.kind === "ready") this.#listener.onReady();
    else this.#listener.onBatch(state as Task, report.batch);
  }

  /** An error from a timer or a forgotten promise. Only other people's agents have those. */
  #strayError(reason: string): Error {
    const own = agentFilesOf(this.#job.outline);
    if (own.length === 0) return new Error(reason);
    const names = own.map(({ name }) => name).join(" or ");
    return inputError(`agent ${names} failed outside a move: ${reason}`);
  }

  /** Notes that some time has passed, and stops an agent that has had too much of it. */
  watch(seconds: number): void {
    if (this.#state === "stopped") return;
    const call = this.#heartbeat.callInProgress();
    const isStill = call !== null && call === this.#watchedCall;
    const bytes = isStill ? Deno.memoryUsage().rss : 0;
    if (this.#secondsInCall === 0) this.#bytesBeforeCall = bytes;
    this.#secondsInCall = isStill ? this.#secondsInCall + seconds : 0;
    this.#watchedCall = call;
    const { timeoutSeconds, plan } = this.#job;
    // A worker that is to keep going stops its own agents, once they are imported.
    const playGrace = plan.keepGoing ? Infinity : 0;
    const grace = this.#state === "starting" ? IMPORT_GRACE_SECONDS : playGrace;
    if (this.#secondsInCall > timeoutSeconds + grace) return this.#timeOut();
    // This cannot wait for its turn among the runs, as the worker would go on taking memory.
    if (bytes - this.#bytesBeforeCall > MOST_AGENT_BYTES) {
      const name = plan.groups[0].combinations[this.#heartbeat.latestCall().agent].agent;
      const { message, mend } = leak();
      return this.#listener.onFailure(inputError(`agent ${name} ${message} in one call`, mend));
    }
    this.#heartbeat.askOfMemory();
    // A worker that does not take up its task is held by an agent's timer or promise.
    const isDeaf = typeof this.#state === "object" && !this.#heartbeat.isBusy &&
      !this.#heartbeat.takePulse();
    this.#secondsDeaf = isDeaf ? this.#secondsDeaf + seconds : 0;
    if (this.#secondsDeaf <= timeoutSeconds + DELIVERY_GRACE_SECONDS) return;
    const reason = `a timer or a promise took longer than ${timeoutSeconds} s`;
    this.#listener.onFailure(this.#strayError(reason));
  }

  #timeOut(): void {
    const { plan, timeoutSeconds } = this.#job;
    const { agent, run, move } = this.#heartbeat.latestCall();
    const state = this.#state;
    const took = `took longer than ${timeoutSeconds} s`;
    this.stop();
    if (typeof state === "string") {
      const name = plan.groups[0].combinations[agent].agent;
      return this.#listener.onFailure(
        inputError(`agent ${name} ${took} to be imported`, SLOW_MEND),
      );
    }
    const deed = move === 0 ? `${took} to be made` : `${took} over move ${grouped(move)}`;
    const combination = plan.groups[state.group].combinations[agent];
    const failure = agentError(combination, run, new AgentFault(deed, SLOW_MEND));
    this.#listener.onBatch(state, { results: new Float64Array(), milliseconds: 0, failure });
  }
}
