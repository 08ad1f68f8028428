import { Option } from "../parser.ts";
import { parseSeconds } from "../flags.ts";
import { namesOption } from "./sweep_flags.ts";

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
