import { TaulerError } from "../../formats/error.ts";
import { stdout } from "../system/output.ts";
import { printDiagnostics, printError } from "../terminal/notes.ts";

export const SUCCESS = 0;
/** The input is at fault, or the answer is no. */
export const REFUSED = 1;
/** A wrong call, or a system failure. */
export const FAILED = 2;

/** Sets the command's exit status without ending it. The gravest one stands. */
export function raiseStatus(status: number): void {
  Deno.exitCode = Math.max(Deno.exitCode, status);
}

/** Tells the user what went wrong, and sets the exit status. This is the one place that does. */
export function reportFailure(error: unknown): void {
  if (error instanceof Deno.errors.BrokenPipe) throw error;
  if (!(error instanceof TaulerError)) {
    printError(
      `unexpected failure: ${error instanceof Error ? error.message : error}`,
      "this is a fault in tauler; TAULER_DEBUG=1 shows where",
    );
    if (Deno.env.get("TAULER_DEBUG")) console.error(error);
    return raiseStatus(FAILED);
  }
  if (error.diagnostics.length > 0) printDiagnostics(error.diagnostics);
  else printError(error.message, error.mend);
  raiseStatus(error.fault === "input" ? REFUSED : FAILED);
}

/** Reports the failure of one item among several, unless it leaves no point in going on. */
export function reportAndGoOn(error: unknown): void {
  if (!(error instanceof TaulerError) || stdout.failed) throw error;
  reportFailure(error);
}

/** Does the work for each item. One that fails is reported, and the rest go on. */
export async function forEachReporting<Item>(
  items: Iterable<Item>,
  work: (item: Item) => void | Promise<void>,
): Promise<void> {
  for (const item of items) {
    try {
      await work(item);
    } catch (error) {
      reportAndGoOn(error);
    }
  }
}
