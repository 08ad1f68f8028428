import { Command } from "../parser.ts";
import { examples } from "../flags.ts";

export const command = new Command("formats")
  .option("--json", "print one JSON object for each format")
  .addHelpText("after", examples("tauler maze formats"));
