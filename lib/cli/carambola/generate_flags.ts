import { Command, Option } from "../parser.ts";
import { type CarambolaSize, MAX_SIDE, MIN_SIDE } from "../../../formats/carambola/board.ts";
import { ENDINGS } from "../../../formats/carambola/shot.ts";
import { DEFAULT_MAX_SIZE } from "../../carambola/generate.ts";
import { examples, parseSides, wholeNumber } from "../flags.ts";
import { countOption, indexOption, seedOption } from "../seed_flags.ts";

function parseTableSize(text: string): CarambolaSize {
  const [rows, columns] = parseSides(text, "ROWSxCOLUMNS");
  return { rows, columns };
}

export const command = new Command("generate")
  .addOption(countOption())
  .addOption(indexOption())
  .addOption(
    new Option("--size <rowsxcolumns>", "the size of every table").argParser(parseTableSize)
      .conflicts("maxSize"),
  )
  .option(
    "--max-size <n>",
    `the longest side of a table (default: ${DEFAULT_MAX_SIZE})`,
    wholeNumber(MIN_SIDE, MAX_SIDE),
  )
  .addOption(new Option("--ending <ending>", "what stops the white ball").choices(ENDINGS))
  .option("--scoring", "only boards that score")
  .addOption(seedOption())
  .option("--json", "print one JSON object for each board")
  .option("-o, --output <file>", "write to this file")
  .addOption(
    new Option("--suite <dir>", "write .inp and .cor files with every ending from every corner")
      .conflicts(["count", "index", "size", "ending", "scoring", "json", "output"]),
  )
  .addHelpText(
    "after",
    examples(
      "tauler carambola generate --count 5 --scoring --seed 1",
      "tauler carambola generate --suite tests --seed exam",
    ),
  );
