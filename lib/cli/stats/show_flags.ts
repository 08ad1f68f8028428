import { examples } from "../flags.ts";
import { tableCommand } from "./table_flags.ts";

export const command = tableCommand("show", "a row for each player and level")
  .addHelpText(
    "after",
    examples("tauler stats show", "tauler stats show class.jsonl --by player --csv"),
  );
