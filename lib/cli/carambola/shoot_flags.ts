import { Command, Option } from "../parser.ts";
import { PICTURE_FORMATS, type PictureFormat } from "../../../formats/drawing/table.ts";
import { type FileFormat, type FormatChoice, namesOf } from "../../../formats/file_format.ts";
import { examples, parseCount } from "../flags.ts";

export const SHOT_OUTPUT: FormatChoice<FileFormat | PictureFormat> = {
  noun: "carambola",
  usual: "text",
  formats: [{ name: "text", extensions: [], traits: ["many"] }, ...PICTURE_FORMATS],
};

export const command = new Command("carambola")
  .description(
    "Print the judge's output for carambola boards (Jutge.org P65201). A board is six integers: " +
      "the rows and columns, then the row and column of the white ball and of the red ball.",
  )
  .argument("[file...]", "files of boards (default: standard input)")
  .option("--no-board", "print only each board's first line")
  .option("--json", "print one JSON object for each board")
  .addOption(
    new Option("--to <format>", "a picture draws one shot (default: by -o's ending, or text)")
      .choices(namesOf(SHOT_OUTPUT.formats)).conflicts("json"),
  )
  .option("--index <k>", "in a picture, draw the k-th board", parseCount)
  .option("-o, --output <file>", "write to this file")
  .addHelpText(
    "after",
    examples(
      "echo 3 9 0 0 1 7 | tauler carambola",
      "tauler carambola boards.inp --to svg --index 2 -o shot.svg",
      "tauler carambola check -- python3 solution.py",
    ),
  );
