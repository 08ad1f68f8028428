import { examples } from "../flags.ts";
import { playCommand } from "../game_flags.ts";
import { indexOption, seedOption } from "../seed_flags.ts";
import { withGeneratorFlags } from "./generator_flags.ts";

export const command = withGeneratorFlags(
  playCommand("a minefield file, a folder, or - (default: a generated field)"),
)
  .addOption(seedOption())
  .addOption(indexOption())
  .addHelpText(
    "after",
    examples(
      "tauler mines play --difficulty 2",
      "tauler mines play --daily",
      "tauler mines play fields.txt --level 3",
    ),
  );
