import { examples } from "./flags.ts";
import { languageOption } from "./game_flags.ts";
import { Command } from "./parser.ts";

export const command = new Command("replay")
  .description("Watch, check or draw a recorded game")
  .argument("[file]", "a replay, or - (default: your last game)")
  .addOption(languageOption())
  .addHelpText("after", examples("tauler replay game.json"));
