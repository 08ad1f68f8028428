import { Command } from "../parser.ts";
import { examples } from "../flags.ts";

export const command = new Command("formats")
  .description("List the maze formats that tauler reads and writes")
  .option("--json", "print one JSON object for each format")
  .addHelpText("after", examples("tauler maze formats"));
