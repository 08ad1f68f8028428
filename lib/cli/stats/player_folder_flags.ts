import { Option } from "../parser.ts";
import { parseCount } from "../flags.ts";

export const playerFolderOption = (): Option<"--player-folder <n>", undefined, undefined, number> =>
  new Option("--player-folder <n>", "the n-th folder under a source folder names each player")
    .argParser(parseCount);
