import { type Command, Option, type OptionValues } from "../parser.ts";
import { type FieldOptions, GUARANTEES } from "../../minefield/generate/options.ts";
import { parseDifficulty, parseFraction, parseSize, suggesting, wholeNumber } from "../flags.ts";

/** Adds the flags that say what kind of field to generate. Their values are `FieldOptions`. */
export function withGeneratorFlags<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
): Command<Args, Flags & FieldOptions> {
  const options = [
    new Option("--size <WxH>", "width and height in cells (default: 30x16)").argParser(parseSize),
    new Option("--mines <n>", "exactly this many mines (default: 99 at 30x16)")
      .argParser(wholeNumber(0)).conflicts("density"),
    new Option("--density <share>", "the share of cells that are mines, from 0 to 1").argParser(
      parseFraction,
    ),
    new Option("--guarantee <kind>", "what the field promises, by default no-guess")
      .choices(GUARANTEES),
    suggesting(
      ["1", "2", "3", "4", "5"],
      new Option("--difficulty <1-5>", "a preset size and density (default: 3)")
        .argParser(parseDifficulty),
    ),
  ];
  for (const option of options) command.addOption(option);
  return command as Command<Args, Flags & FieldOptions>;
}

/** The generator's options among a command's flags. */
export function fieldOptions(flags: FieldOptions): FieldOptions {
  const { size, mines, density, guarantee, difficulty } = flags;
  return { size, mines, density, guarantee, difficulty };
}
