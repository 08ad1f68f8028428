import { Command, Option } from "../parser.ts";
import { GAME_KINDS, type GameKind } from "../../../formats/stats/game_record.ts";
import { playerFolderOption } from "./player_folder_flags.ts";

/** The flags that `show` and `best` share. */
export type TableFlags = {
  game?: GameKind;
  player?: string;
  level?: number;
  top?: number;
  by?: "player";
  playerFolder?: number;
  json?: true;
  csv?: true;
};

export function tableCommand(name: string, byPlayer: string): Command<[string[]], TableFlags> {
  return new Command(name)
    .argument("[file...]", "histories, classic files or folders; by default, your own history")
    .addOption(new Option("--game <game>", "only this game").choices(GAME_KINDS))
    .option("--player <name>", "only this player's games")
    .addOption(playerFolderOption())
    .addOption(new Option("--by <what>", byPlayer).choices(["player"] as const))
    .addOption(new Option("--json", "print one JSON object for each row").conflicts("csv"))
    .option("--csv", "print CSV, for a spreadsheet");
}
