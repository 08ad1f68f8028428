import { stdout } from "../system/output.ts";
import { enterUsersFolder } from "../system/task.ts";
import { loadWork } from "./commands.ts";
import { reportFailure, SUCCESS } from "./exit.ts";
import { plainCall } from "./plain_call.ts";

async function runCommand(args: readonly string[]): Promise<void> {
  try {
    enterUsersFolder();
    const call = plainCall(args);
    if (call) await (await loadWork(call.path)).run(call.files, call.flags);
    else await (await import("./program.ts")).parseAndRun(args);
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
