import { isObject } from "../json_values.ts";
import { packActions, unpackActions } from "../replay/packing.ts";
import type { ResumedFrom } from "../replay/replay.ts";

/** What a save keeps so that its game can be replayed from the first move. */
export interface ActionLog {
  /** A letter for each action, as in a replay. */
  readonly actions: string;
  /** Where the actions begin, if not at the start of the game. */
  readonly resumed?: ResumedFrom;
}

/** The value of a save's `log`. */
export function packLog(log: ActionLog | undefined): object | undefined {
  return log && { actions: packActions(log.actions), resumed: log.resumed };
}

/**
 * A save's `log`, to be spread into the save. The game can go on without its log, so a damaged one is
 * left out. Only the rules can tell whether it leads to the saved position.
 */
export function unpackLog(value: unknown): { readonly log?: ActionLog } {
  if (!isObject(value)) return {};
  const actions = unpackActions(value.actions);
  if (actions === null) return {};
  const resumed = value.resumed as ResumedFrom | undefined;
  return { log: resumed ? { actions, resumed } : { actions } };
}
