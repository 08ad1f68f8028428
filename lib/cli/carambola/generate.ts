import { Command, Option } from "../parser.ts";
import { join } from "node:path";
import { type CarambolaSize, MAX_SIDE, MIN_SIDE } from "../../../formats/carambola/board.ts";
import { ENDINGS } from "../../../formats/carambola/shot.ts";
import { writeCarambolaBoard } from "../../../formats/carambola/write.ts";
import { count } from "../../../formats/wording.ts";
import { DEFAULT_MAX_SIZE, generateCarambolaBoard } from "../../carambola/generate.ts";
import { generateCarambolaSuite } from "../../carambola/suite.ts";
import { isOnScreen } from "../../files/write_series.ts";
import { makeFolder } from "../../system/folders.ts";
import { replaceFile, writeResults } from "../../system/replace_file.ts";
import { Progress } from "../../terminal/progress.ts";
import { printNote } from "../../terminal/notes.ts";
import { examples, parseSides, wholeNumber } from "../flags.ts";
import { chooseSeed, countOption, indexOption, itemRange, seedOption } from "../seed.ts";

function parseTableSize(text: string): CarambolaSize {
  const [rows, columns] = parseSides(text, "ROWSxCOLUMNS");
  return { rows, columns };
}

export const command = new Command("generate")
  .description("Print legal boards, or write a suite of tests with their answers")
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
  )
  .action(async (flags) => {
    const { size, maxSize, ending, scoring, suite, output: path } = flags;
    const seed = chooseSeed(flags.seed);
    if (suite !== undefined) {
      const tests = generateCarambolaSuite({ seed, maxSize });
      makeFolder(suite);
      for (const { name, input, output } of tests) {
        await replaceFile(join(suite, `${name}.inp`), (file) => file.write(input));
        await replaceFile(join(suite, `${name}.cor`), (file) => file.write(output));
      }
      const names = tests.map(({ name }) => name).join(", ");
      return printNote(`wrote ${count(tests.length, "test")} to ${suite}: ${names}`);
    }
    const { first, last } = itemRange(flags);
    using progress = isOnScreen(path) ? null : new Progress("generating");
    await writeResults(path, (output) => {
      for (let index = first; index <= last; index++) {
        const board = generateCarambolaBoard({ seed, index, size, maxSize, ending, scoring });
        if (flags.json) output.json(board);
        else output.write(writeCarambolaBoard(board));
        progress?.update(index - first, last - first + 1);
      }
    });
  });
