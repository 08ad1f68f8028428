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
  onWarning?(message: string): void;
}

/** Starts the processes of one thread's programs, and sees to it that they all end. */
export class Launcher implements AsyncDisposable {
  readonly #guardian = new Guardian();
  readonly #programs: Program[] = [];
  readonly #running = new Set<Dialogue>();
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
    const start = (): Promise<Dialogue> => this.#start(agent);
    const program = protocol === "mms"
      ? new MmsProgram(start, this.options)
      : new JsonProgram(start, { ...this.options, name: agent.name });
    this.#programs.push(program);
    return program;
  }

  async #start(agent: ProgramAgent): Promise<Dialogue> {
    if (this.#isClosed) throw usageError("the simulation has ended");
    try {
      const dialogue = await Dialogue.start(agent.command);
      this.#guardian.guard(dialogue.pid);
      this.#running.add(dialogue);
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
    await Promise.all(this.#programs.map((program) => program.close?.()));
    await Promise.all([...this.#running].map((dialogue) => dialogue.stop()));
    await this.#guardian.dismiss();
  }
}

function invocation({ protocol }: ProgramAgent): { flag: string } {
  return { flag: protocol === "mms" ? "--mms" : "--program" };
}
