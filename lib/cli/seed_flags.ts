import { Option } from "./parser.ts";
import { parseCount } from "./flags.ts";

export const seedOption = (): Option<"--seed <text>"> =>
  new Option("--seed <text>", "makes the output repeatable (default: a new one, printed)");

export const countOption = (): Option<"--count <n>", undefined, undefined, number> =>
  new Option("--count <n>", "how many to make (default: 1)").argParser(parseCount);

export const indexOption = (): Option<"--index <k>", undefined, undefined, number> =>
  new Option("--index <k>", "make only the k-th of this seed's series").argParser(parseCount);
