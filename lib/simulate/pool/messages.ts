import { ENDINGS } from "../../../formats/carambola/shot.ts";
import { type Fault, TaulerError } from "../../../formats/error.ts";
import { OUTCOMES, type RunResult } from "../../../formats/runs/rows.ts";
import type { ProgramAgent } from "../experiment.ts";
import type { ExperimentOutline } from "../plan.ts";

/** Someone's own agent, as a module for each worker to import. */
export interface AgentFile {
  readonly name: string;
  readonly url: string;
}

export type JobOutline = ExperimentOutline<AgentFile | ProgramAgent>;

export function agentFilesOf({ agents }: Pick<JobOutline, "agents">): AgentFile[] {
  return agents?.filter((agent) => typeof agent !== "string" && "url" in agent) ?? [];
}

/** A worker's first message. Its later ones are tasks, and "close" to end its programs. */
export interface Setup {
  readonly outline: JobOutline;
  readonly timeoutSeconds: number;
  /** 0 if no replays are wanted. */
  readonly mostReplays: number;
  readonly heartbeat: SharedArrayBuffer;
}

/** Some consecutive runs of one group. */
export interface Task {
  readonly group: number;
  readonly first: number;
  readonly last: number;
}

/** A `TaulerError`, in a form that survives being posted. */
export interface Failure {
  readonly message: string;
  readonly mend?: string;
  readonly fault: Fault;
}

export function failureOf(thrown: unknown): Failure {
  if (!(thrown instanceof TaulerError)) throw thrown;
  return { message: thrown.message, mend: thrown.mend, fault: thrown.fault };
}

/** What came of a task. It stops short at a run that has no board, or at a failure. */
export interface Batch {
  readonly results: Float64Array;
  /** By their places among the results, those that are more than numbers. */
  readonly whole?: ReadonlyMap<number, RunResult>;
  /** The files of the replays, likewise. */
  readonly replays?: ReadonlyMap<number, Uint8Array>;
  readonly milliseconds: number;
  readonly boardError?: string;
  readonly failure?: Failure;
}

export type Report =
  | { readonly kind: "ready" }
  | { readonly kind: "batch"; readonly batch: Batch }
  | { readonly kind: "warning"; readonly message: string }
  | { readonly kind: "closed" }
  | { readonly kind: "crashed"; readonly reason: string }
  | { readonly kind: "failed"; readonly failure: Failure };

const NONE = -1;
const FIELDS = 4;

/**
 * Gathers results as plain numbers. They cross between threads for next to nothing, and no object
 * outlives its run, which would make the collector grow the heap.
 */
export class ResultPacker {
  readonly whole: Map<number, RunResult> = new Map();
  readonly replays: Map<number, Uint8Array> = new Map();
  readonly #numbers: Float64Array;
  #length = 0;

  constructor(mostResults: number) {
    this.#numbers = new Float64Array(mostResults * FIELDS);
  }

  add(result: RunResult, replay?: Uint8Array | null): void {
    const { outcome, moves, optimum, ending, score } = result;
    if (score !== undefined || outcome === "crashed") this.whole.set(this.#length / FIELDS, result);
    if (replay) this.replays.set(this.#length / FIELDS, replay);
    this.#numbers[this.#length++] = OUTCOMES.indexOf(outcome);
    this.#numbers[this.#length++] = moves ?? NONE;
    this.#numbers[this.#length++] = optimum ?? NONE;
    this.#numbers[this.#length++] = ending ? ENDINGS.indexOf(ending) : NONE;
  }

  get packed(): Float64Array {
    return this.#numbers.subarray(0, this.#length);
  }
}

export function resultCount({ results }: Batch): number {
  return results.length / FIELDS;
}

export function resultAt({ results, whole, boardError }: Batch, index: number): RunResult {
  if (whole?.has(index)) return whole.get(index)!;
  const at = index * FIELDS;
  const outcome = OUTCOMES[results[at]];
  if (outcome === "error") return { outcome, moves: null, optimum: null, error: boardError };
  const moves = results[at + 1];
  const optimum = results[at + 2] === NONE ? null : results[at + 2];
  if (results[at + 3] === NONE) return { outcome, moves, optimum };
  return { outcome, moves, optimum, ending: ENDINGS[results[at + 3]] };
}
