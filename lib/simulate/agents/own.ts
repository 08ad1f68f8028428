import { mebibytes, shownValue } from "../../../formats/wording.ts";
import { directionOf } from "../../direction.ts";
import type { Random } from "../../random.ts";
import type { Agent, AgentRandom } from "../agent.ts";
import { GIVE_UP, type Strategy, type Walk } from "./strategy.ts";

/**
 * Something wrong that an agent did. The message goes on from its name: "threw ...". A fatal one
 * would spoil the later runs too.
 */
export class AgentFault extends Error {
  constructor(message: string, readonly mend?: string, readonly isFatal: boolean = false) {
    super(message);
  }
}

/** Well below the size at which V8 ends the whole process, with no word of the cause. */
export const MOST_AGENT_BYTES = 2 ** 30;

export function leak(): AgentFault {
  return new AgentFault(
    `used more than ${mebibytes(MOST_AGENT_BYTES)} of memory`,
    "look for a list or a map that only grows",
    true,
  );
}

/** For a fault in the outer function, which is most often one that expects the view. */
const FORM_MEND = "an agent has the form ({ random }) => (view) => move";
const SIMULATION_CODE = new URL("..", import.meta.url).href;

/** What an agent threw, in one line, with the place in its source. */
export function thrownInWords(thrown: unknown): string {
  if (!(thrown instanceof Error)) return valueInWords(thrown);
  const frames = (thrown.stack ?? "").matchAll(/^\s+at .*?(file:.*\/([^/]+:\d+:\d+))\)?$/gm);
  const place = [...frames].find(([, url]) => !url.startsWith(SIMULATION_CODE))?.[2];
  const [headline] = thrown.message.split("\n");
  // Deno wraps a syntax error in a TypeError.
  const kind = /^\w+Error: /.test(headline) ? "" : `${thrown.name}: `;
  return `${kind}${headline}${place ? ` (at ${place})` : ""}`;
}

function valueInWords(value: unknown): string {
  if (!(value instanceof Promise)) return shownValue(value);
  // Nobody will wait for it, and its failure must not hide this one.
  value.catch(() => {});
  return "a promise";
}

function ask<Argument>(
  agentCode: (argument: Argument) => unknown,
  argument: Argument,
  mend?: string,
): unknown {
  try {
    return agentCode(argument);
  } catch (thrown) {
    if (thrown instanceof AgentFault) throw thrown;
    throw new AgentFault(`threw ${thrownInWords(thrown)}`, mend);
  }
}

function agentRandom(random: Random): AgentRandom {
  const fraction = (): number => random.fraction();
  const below = (bound: number): number => {
    // 0 passes, so that `open[random.below(open.length)] ?? null` gives up when nothing is open.
    if (Number.isInteger(bound) && bound >= 0 && bound <= 2 ** 32) return random.below(bound);
    throw new RangeError(
      `random.below takes a whole number up to 2^32, not ${valueInWords(bound)}`,
    );
  };
  return Object.assign(() => fraction(), { fraction, below });
}

/** Drives someone's own agent. `views` follows a walk, and gives the view before each move. */
export function ownStrategy<GameWalk extends Walk>(
  agent: Agent<never>,
  views: (walk: GameWalk) => () => unknown,
): Strategy<GameWalk> {
  return ({ walk, newRandom }) => {
    const choose = ask(agent, { random: agentRandom(newRandom()) }, FORM_MEND);
    if (typeof choose !== "function") {
      throw new AgentFault(`gave ${valueInWords(choose)} where a function was expected`, FORM_MEND);
    }
    const nextView = views(walk);
    return () => {
      const move = ask(choose as (view: unknown) => unknown, nextView());
      if (move === null) return GIVE_UP;
      const direction = directionOf(move);
      if (direction >= 0) return direction;
      throw new AgentFault(
        `made an illegal move, ${valueInWords(move)},`,
        move instanceof Promise
          ? "return the move itself: an agent cannot be async"
          : 'a move is "w", "a", "s" or "d", or null to give up',
      );
    };
  };
}
