import { createContext, Script } from "node:vm";
import { AgentFault } from "../agents/own.ts";
import type { Supervisor } from "../games/game.ts";
import type { Heartbeat } from "./heartbeat.ts";

/** Steps are timed in slices, since setting a time limit costs as much as a hundred moves. */
const SLICE_MILLISECONDS = 20;

/**
 * Stops an agent's endless loop and lets its worker go on. A script's time limit is the one thing
 * that can: a worker that is terminated in a loop keeps its core busy until the process exits.
 */
export function timedSupervisor(seconds: number, heartbeat: Heartbeat): Supervisor {
  const script = new Script("slice()");
  const context = createContext({});
  const timeout = Math.ceil(seconds * 1000) + SLICE_MILLISECONDS;
  return (step) => {
    let goesOn = true;
    let thrown: { readonly error: unknown } | undefined;
    context.slice = (): void => {
      const end = performance.now() + SLICE_MILLISECONDS;
      try {
        do goesOn = step(); while (goesOn && performance.now() < end);
      } catch (error) {
        thrown = { error };
      }
    };
    try {
      while (goesOn && !thrown) script.runInContext(context, { timeout });
    } catch {
      // Even `finally` is skipped in code that is stopped.
      if (heartbeat.callInProgress() !== null) heartbeat.leave();
      throw new AgentFault(`made no move in ${seconds} s`);
    }
    if (thrown) throw thrown.error;
  };
}
