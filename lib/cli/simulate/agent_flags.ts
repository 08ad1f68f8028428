import { Option } from "../parser.ts";
import { DEFAULT_MOST_REPLAYS, DEFAULT_TIMEOUT_SECONDS } from "../../simulate/defaults.ts";
import { expected, parseCount, parseSeconds } from "../flags.ts";
import { namesOption } from "./sweep_flags.ts";

export const agentOption = (
  builtIn: readonly string[],
): Option<"--agent <names>", undefined, undefined, string[]> =>
  namesOption(
    "--agent <names>",
    builtIn,
    (names) => `who plays: ${names}, or your own, as ./bot.ts`,
  );

export function oneMore(command: string, earlier: string[] = []): string[] {
  return [...earlier, command];
}

export const programOption = (): Option<"--program <command>", undefined, undefined, string[]> =>
  new Option("--program <command>", "a bot in any language, over lines of JSON; may be repeated")
    .argParser(oneMore);

/** Adds the flags that say what becomes of an agent's runs. */
export function withAgentFlags<Cmd extends { addOption(option: Option): unknown }>(
  command: Cmd,
): Cmd {
  const options = [
    new Option(
      "--timeout <seconds>",
      `the longest that your agent or program may take over a move (default: ${DEFAULT_TIMEOUT_SECONDS})`,
    ).argParser(parseSeconds),
    new Option(
      "--keep-going",
      "let a faulty JavaScript agent lose only its run, as a program does",
    ),
    new Option(
      "--replays <folder>",
      "write a replay of each run that was not won, and of each run 1",
    ).argParser((path) => path === "-" || path === "" ? expected("the name of a folder") : path),
    new Option("--max-replays <n>", `the most replays to write (default: ${DEFAULT_MOST_REPLAYS})`)
      .argParser(parseCount),
  ] as Option[];
  for (const option of options) command.addOption(option);
  return command;
}
