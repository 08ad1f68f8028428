import { type Command, Option, type OptionValues } from "../parser.ts";
import type { BookOptions } from "../../../formats/maze/book/options.ts";
import { formatNames, namesWith } from "../../../formats/maze/table.ts";
import { parseCount, suggesting } from "../flags.ts";
import { bookOptions, withWallFlags } from "./picture_flags.ts";

type OutputFlags = BookOptions & { to?: string; output?: string; scale?: number; solution?: true };

/** Adds the flags of every command that writes maze files. */
export function withMazeOutput<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
): Command<Args, Flags & OutputFlags> {
  const formats = `${namesWith("write")} (default: by extension, else laberintos)`;
  const options = [
    suggesting(formatNames("write"), new Option("--to <format>", formats)),
    new Option(
      "-o, --output <file>",
      "write here; with {n}, {n:03} or an input's {name} in it, a file for each",
    ),
    new Option("--scale <pixels>", "the size of a tile in png or svg").argParser(parseCount),
    new Option("--solution", "show a shortest route in a picture, grid or json"),
    ...bookOptions(),
  ];
  for (const option of options) command.addOption(option);
  return withWallFlags(command) as Command<Args, Flags & OutputFlags>;
}
