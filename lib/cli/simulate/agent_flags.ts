import { resolve } from "node:path";
import { pathToFileURL } from "node:url";
import { Option } from "../parser.ts";
import type { AgentFile } from "../../simulate/pool/messages.ts";
import { readHead } from "../../system/file_part.ts";
import { parseSeconds } from "../flags.ts";
import { namesOption } from "./sweeps.ts";

export const DEFAULT_TIMEOUT_SECONDS = 5;

export const agentOption = (
  builtIn: readonly string[],
): Option<"--agent <names>", undefined, undefined, string[], true> =>
  namesOption(
    "--agent <names>",
    builtIn,
    (names) => `who plays: ${names}, or your own, as ./bot.ts`,
  ).makeOptionMandatory();

export const timeoutOption = (): Option<"--timeout <seconds>", undefined, undefined, number> =>
  new Option(
    "--timeout <seconds>",
    `the longest that your own agent may take over a move (default: ${DEFAULT_TIMEOUT_SECONDS})`,
  ).argParser(parseSeconds);

/** What `--agent` names. No built-in agent has a dot or a slash in its name. */
export function agentsNamed(names: readonly string[]): (string | AgentFile)[] {
  return [...new Set(names)].map((name) => {
    if (!/[./\\]/.test(name)) return name;
    readHead(name, 1, `read the agent ${name}`);
    return { name, url: pathToFileURL(resolve(name)).href };
  });
}
