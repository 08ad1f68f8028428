import type { Action } from "../parser.ts";
import { join } from "node:path";
import { writeCarambolaBoard } from "../../../formats/carambola/write.ts";
import { count } from "../../../formats/wording.ts";
import { generateCarambolaBoard } from "../../carambola/generate.ts";
import { generateCarambolaSuite } from "../../carambola/suite.ts";
import { isOnScreen } from "../../files/write_series.ts";
import { makeFolder } from "../../system/folders.ts";
import { replaceFile, writeResults } from "../../system/replace_file.ts";
import { Progress } from "../../terminal/progress.ts";
import { printNote } from "../../terminal/notes.ts";
import { chooseSeed, itemRange } from "../seed.ts";
import type { command } from "./generate_flags.ts";

export const run: Action<typeof command> = async (flags) => {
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
};
