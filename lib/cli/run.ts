import { CommanderError } from "./parser.ts";
import { stdout } from "../system/output.ts";
import { enterUsersFolder } from "../system/task.ts";
import { COMMANDS } from "./commands.ts";
import { FAILED, raiseStatus, reportFailure, SUCCESS } from "./exit.ts";
import { buildProgram } from "./program.ts";

/** The parser's own `help` looks only at the first word after it. */
function withHelpLast(args: readonly string[]): readonly string[] {
  if (args.length === 0) return ["--help"];
  const topic = args.slice(1);
  return args[0] === "help" && topic.join(" ") in COMMANDS ? [...topic, "--help"] : args;
}

async function runCommand(typed: readonly string[]): Promise<void> {
  try {
    enterUsersFolder();
    const args = withHelpLast(typed);
    await (await buildProgram(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    // The parser has printed its own message by now.
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== SUCCESS) raiseStatus(FAILED);
  } finally {
    stdout.flush();
  }
}

function fail(error: unknown): number {
  if (error instanceof Deno.errors.BrokenPipe) return SUCCESS;
  reportFailure(error);
  return Deno.exitCode;
}

/** Runs one command line, and gives its exit status. */
export async function runCommandLine(args: readonly string[]): Promise<number> {
  // Deno would print a stack trace for a failure in a timer or a forgotten promise. The report
  // waits for the event's other listeners, one of which may have a terminal to restore.
  const crash = (event: Event, error: unknown): void => {
    event.preventDefault();
    queueMicrotask(() => Deno.exit(fail(error)));
  };
  addEventListener("error", (event) => crash(event, event.error));
  addEventListener("unhandledrejection", (event) => crash(event, event.reason));
  try {
    await runCommand(args);
    return Deno.exitCode;
  } catch (error) {
    return fail(error);
  }
}
