import { Console } from "node:console";
import process from "node:process";
import { Writable } from "node:stream";
import { inputError } from "../../../formats/error.ts";
import { writeError } from "../../system/output.ts";
import type { Agent } from "../agent.ts";
import { leak, MOST_AGENT_BYTES, thrownInWords } from "../agents/own.ts";
import type { AgentFile } from "./messages.ts";
import type { Heartbeat } from "./heartbeat.ts";

const UNSEEDED_WARNING = "an agent calls Math.random, so these results cannot be repeated; " +
  "call the `random` that it is given instead";
const OTHER_LANGUAGE_MEND =
  "--agent takes TypeScript or JavaScript; run a bot in another language with --program or --mms";

/**
 * Readies this worker for other people's code. What an agent prints goes to standard error, and it
 * cannot end the worker unnoticed. This guards against slips; it is no sandbox.
 */
export function prepareForAgents(onWarning: (message: string) => void): void {
  const aside = new Writable({
    write(chunk, _encoding, done): void {
      writeError(String(chunk));
      done();
    },
  });
  // In place, since `node:console` hands out this same object.
  Object.assign(console, new Console(aside));
  process.stdout.write = aside.write.bind(aside);
  Object.defineProperty(Deno, "stdout", { value: Deno.stderr });

  const refuseExit = (): never => {
    throw new Error("an agent cannot end the program; return null to give up");
  };
  Object.defineProperty(Deno, "exit", { value: refuseExit });
  process.exit = globalThis.close = refuseExit;

  Object.defineProperty(globalThis, "postMessage", {
    value(): never {
      throw new Error("an agent cannot post messages; return its move");
    },
  });

  const unseeded = Math.random;
  Math.random = () => {
    onWarning(UNSEEDED_WARNING);
    Math.random = unseeded;
    return unseeded();
  };
}

/** Typed arrays lie outside the heap, as do the boards, so this leaves room for the largest maze. */
const MOST_ARRAY_BYTES = 4 * MOST_AGENT_BYTES;

function isLeaking(): boolean {
  const { heapUsed, external } = Deno.memoryUsage();
  return heapUsed > MOST_AGENT_BYTES || external > MOST_ARRAY_BYTES;
}

/** The agent, with a heartbeat around each call into it. */
function watched(agent: Agent<unknown>, index: number, heartbeat: Heartbeat): Agent<unknown> {
  const call = <In, Out>(code: (input: In) => Out, input: In, move: number): Out => {
    if (heartbeat.isAskedOfMemory() && isLeaking()) throw leak();
    heartbeat.enter(index, move);
    try {
      return code(input);
    } finally {
      heartbeat.leave();
    }
  };
  return (context) => {
    const choose = call(agent, context, 0);
    let move = 0;
    return typeof choose === "function" ? (view) => call(choose, view, ++move) : choose;
  };
}

/** Imports the `index`-th agent of an experiment. */
export async function loadAgent(
  { name, url }: AgentFile,
  index: number,
  heartbeat: Heartbeat,
): Promise<Agent<unknown>> {
  heartbeat.enter(index, 0);
  const { default: agent } = await import(url)
    .catch((thrown) => {
      throw inputError(
        `agent ${name} cannot be imported: ${thrownInWords(thrown)}`,
        /\.m?[jt]s$/i.test(name) ? undefined : OTHER_LANGUAGE_MEND,
      );
    })
    .finally(() => heartbeat.leave());
  if (typeof agent === "function") return watched(agent, index, heartbeat);
  throw inputError(
    `agent ${name} has no function as its default export`,
    "write: export default ({ random }) => (view) => move",
  );
}
