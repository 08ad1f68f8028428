import { examples } from "./flags.ts";
import { languageOption } from "./game_flags.ts";
import { Command } from "./parser.ts";

export const command = new Command("replay")
  .argument("[file]", "a replay, or - (default: your last game)")
  .option("--json", "play it through the rules, and print the result")
  .option("-o, --output <file>", "draw the walk as .svg, .png or .pdf, or animate it as .gif")
  .addOption(languageOption())
  .addHelpText(
    "after",
    examples(
      "tauler replay",
      "tauler replay game.json --json",
      "tauler replay game.json -o walk.gif",
    ),
  );
