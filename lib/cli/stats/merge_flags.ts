import { Command } from "../parser.ts";
import { examples } from "../flags.ts";
import { playerFolderOption } from "./player_folder_flags.ts";

export const command = new Command("merge")
  .usage("<source...> --into <target> [options]")
  .argument("<source...>", "histories, classic files or folders to search, or - for standard input")
  .option(
    "--into <target>",
    "the file that gains the games; if new, a history when it ends in .jsonl, else classic",
  )
  .option("--player <name>", "whose games the classic sources hold; by default their names say")
  .addOption(playerFolderOption())
  .option("--skip-bad", "leave out a source's bad lines instead of refusing the merge")
  .option("--dry-run", "report what would happen, and write nothing")
  .option("--json", "print the report as one JSON object")
  .addHelpText(
    "after",
    examples(
      "tauler stats merge class/ --into class.jsonl",
      "tauler stats merge Estadisticas.txt --player player1 --into history.jsonl",
    ),
  );
