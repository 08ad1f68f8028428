import { usageError } from "../../../formats/error.ts";
import { explainStartFailure, requireRunnable } from "../../judge/command.ts";
import { Dialogue } from "../../system/dialogue.ts";
import { Guardian } from "../../system/guardian.ts";
import type { ProgramAgent } from "../experiment.ts";
import { JsonProgram } from "./json_program.ts";
import { MmsProgram } from "./mms_program.ts";
import type { Program } from "./program.ts";

export interface LaunchOptions {
  /** How long a program may go without a move. */
  readonly timeoutSeconds: number;
  readonly until?: "goal" | "exit";
}

/** The time to finish writing its own files that a program gets when its input ends. */
const FAREWELL_MILLISECONDS = 500;

/** Starts the processes of one thread's programs, and sees to it that they all end. */
export class Launcher implements AsyncDisposable {
  readonly #guardian = new Guardian();
  /** Each running process, with the time that it gets to end by itself. */
  readonly #running = new Map<Dialogue, number>();
  #isClosed = false;

  constructor(private readonly options: LaunchOptions) {}

  program(agent: ProgramAgent): Program {
    const { command, protocol } = agent;
    if (!Array.isArray(command) || !["json", "mms"].includes(protocol)) {
      throw usageError(
        `the program "${agent.name}" needs a list of words and a protocol, json or mms`,
      );
    }
    requireRunnable(command, invocation(agent));
    return protocol === "mms"
      ? new MmsProgram(() => this.#start(agent, 0), this.options)
      : new JsonProgram(() => this.#start(agent, FAREWELL_MILLISECONDS), this.options);
  }

  async #start(agent: ProgramAgent, farewell: number): Promise<Dialogue> {
    if (this.#isClosed) throw usageError("the simulation has ended");
    try {
      const dialogue = await Dialogue.start(agent.command);
      this.#guardian.guard(dialogue.pid);
      this.#running.set(dialogue, farewell);
      dialogue.ended.then(() => {
        this.#running.delete(dialogue);
        this.#guardian.release(dialogue.pid);
      });
      return dialogue;
    } catch (error) {
      throw explainStartFailure(error, agent.command[0], invocation(agent));
    }
  }

  async [Symbol.asyncDispose](): Promise<void> {
    this.#isClosed = true;
    await Promise.all([...this.#running].map(([dialogue, farewell]) => dialogue.stop(farewell)));
    await this.#guardian.dismiss();
  }
}

function invocation({ protocol }: ProgramAgent): { flag: string } {
  return { flag: protocol === "mms" ? "--mms" : "--program" };
}
