import type { RunResult } from "../../../formats/runs/rows.ts";
import type { WalkLog } from "../walk_log.ts";
import type { Player, Supervisor } from "../games/game.ts";
import { type ExperimentPlan, isProgram, planExperiment } from "../plan.ts";
import { prepareRun } from "../play_run.ts";
import type { Launcher } from "../programs/launcher.ts";
import type { Program } from "../programs/program.ts";
import type { ReplayMaker } from "../replays.ts";
import { Heartbeat } from "./heartbeat.ts";
import {
  agentFilesOf,
  type Batch,
  type Failure,
  failureOf,
  ResultPacker,
  type Setup,
  type Task,
} from "./messages.ts";

const PULSE_MILLISECONDS = 100;

/** Plays the tasks of one worker. It loads only what its experiment needs. */
export class TaskPlayer {
  readonly #setup: Setup;
  readonly #plan: ExperimentPlan;
  readonly #heartbeat: Heartbeat;
  readonly #players: Player[] = [];
  /** The programs that have yet to show that they can start. */
  readonly #untried: Program[] = [];
  #launcher?: Launcher;
  #supervisor?: Supervisor;
  #replays: readonly ReplayMaker[] = [];

  constructor(setup: Setup) {
    this.#setup = setup;
    this.#plan = planExperiment(setup.outline);
    this.#heartbeat = new Heartbeat(setup.heartbeat);
  }

  async load(onWarning: (message: string) => void): Promise<void> {
    const { outline, timeoutSeconds, mostReplays } = this.#setup;
    const heartbeat = this.#heartbeat;
    if (mostReplays > 0) {
      const { ReplayMaker } = await import("../replays.ts");
      this.#replays = outline.agents!.map(() => new ReplayMaker(mostReplays));
    }
    if (outline.agents?.some(isProgram)) {
      const until = outline.game === "maze" ? outline.until : undefined;
      const { Launcher } = await import("../programs/launcher.ts");
      this.#launcher = new Launcher({ timeoutSeconds, until, onWarning });
      setInterval(() => heartbeat.pulse(), PULSE_MILLISECONDS);
    }
    const host = agentFilesOf(outline).length > 0 ? await import("./agent_host.ts") : null;
    if (host && this.#plan.keepGoing) {
      const { timedSupervisor } = await import("./supervisor.ts");
      this.#supervisor = timedSupervisor(timeoutSeconds, heartbeat);
    }
    host?.prepareForAgents(onWarning);
    for (const [index, agent] of (outline.agents ?? []).entries()) {
      if (typeof agent === "string") this.#players.push(agent);
      else if (isProgram(agent)) this.#players.push(this.#launcher!.program(agent));
      else this.#players.push(await host!.loadAgent(agent, index, heartbeat));
    }
    this.#untried.push(...this.#players.filter((player) => typeof player === "object"));
  }

  async play({ group: number, first, last }: Task): Promise<Batch> {
    const began = performance.now();
    const group = this.#plan.groups[number];
    const { combinations } = group;
    const packer = new ResultPacker((last - first + 1) * combinations.length);
    let boardError: string | undefined;
    let failure: Failure | undefined;
    try {
      for (const program of this.#untried.splice(0)) await program.warmUp();
      this.#heartbeat.isBusy = true;
      for (let run = first; run <= last && boardError === undefined; run++) {
        this.#heartbeat.beginRun(run);
        const play = prepareRun(group, run);
        // A failure leaves out its whole run, so nothing is packed until all have played.
        const turns: [RunResult, WalkLog | undefined][] = [];
        for (let at = 0; at < combinations.length; at++) {
          const log = this.#replays[at]?.newLog();
          const played = play(at, this.#players[at], { supervisor: this.#supervisor, log });
          turns.push([played instanceof Promise ? await this.#waitFor(played) : played, log]);
        }
        turns.forEach(([result, log], at) =>
          packer.add(result, log && this.#replays[at].make(combinations[at], run, result, log))
        );
        boardError = turns[0][0].error;
      }
    } catch (thrown) {
      failure = failureOf(thrown);
    }
    this.#heartbeat.isBusy = false;
    const { packed: results, whole, replays } = packer;
    return {
      results,
      whole,
      replays,
      milliseconds: performance.now() - began,
      boardError,
      failure,
    };
  }

  async #waitFor(played: Promise<RunResult>): Promise<RunResult> {
    this.#heartbeat.isBusy = false;
    const result = await played;
    this.#heartbeat.isBusy = true;
    return result;
  }

  /** Ends the programs' processes. */
  async close(): Promise<void> {
    await this.#launcher?.[Symbol.asyncDispose]();
  }
}
