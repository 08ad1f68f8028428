// The flags that every command which judges programs shares.
import { Option } from "./parser.ts";
import { DEFAULT_TIMEOUT } from "../judge/bounds.ts";
import { parseSeconds } from "./flags.ts";

export const timeoutOption = (): Option<"--timeout <seconds>", undefined, number, number> =>
  new Option("--timeout <seconds>", "the time allowed for each run")
    .argParser(parseSeconds).default(DEFAULT_TIMEOUT);
