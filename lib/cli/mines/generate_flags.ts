import { Command, Option } from "../parser.ts";
import { namesOf } from "../../../formats/file_format.ts";
import { FIELD_OUTPUT } from "../../../formats/minefield/table.ts";
import { examples } from "../flags.ts";
import { countOption, indexOption, seedOption } from "../seed_flags.ts";
import { withGeneratorFlags } from "./generator_flags.ts";

export const command = withGeneratorFlags(new Command("generate"))
  .addOption(countOption())
  .addOption(indexOption())
  .addOption(seedOption())
  .addOption(
    new Option("--to <format>", "by the extension, else field").choices(
      namesOf(FIELD_OUTPUT.formats),
    ),
  )
  .option(
    "-o, --output <file>",
    "write here; with {n} or {n:03} in the name, a file for each field",
  )
  .addHelpText(
    "after",
    examples(
      "tauler mines generate --size 12x8 --mines 20 --seed 1",
      "tauler mines generate --difficulty 5 --count 30 -o fields.txt",
      "tauler mines generate --count 4 --seed lesson -o field-{n}.svg",
    ),
  );
