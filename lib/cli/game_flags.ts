import { Command, Option } from "./parser.ts";
import { type Language, LANGUAGES } from "../game/messages/languages.ts";
import { parseCount } from "./flags.ts";

type PlayFlags = {
  level?: number;
  resume?: true;
  daily?: true;
  fog?: true;
  record?: string;
  save?: string;
  stats?: string;
  player?: string;
  lang?: Language;
  json?: true;
};

export function languageOption(): Option<
  "--lang <language>",
  undefined,
  undefined,
  undefined,
  false,
  Language
> {
  return new Option("--lang <language>", "the screens' language").choices(LANGUAGES);
}

/** The arguments that both walking games take. `fileHelp` describes the file of boards. */
export function playCommand(fileHelp: string): Command<[string | undefined], PlayFlags> {
  return new Command("play")
    .argument("[file]", fileHelp)
    .option("--level <n>", "play this level", parseCount)
    .addOption(new Option("--resume", "continue the saved game").conflicts("level"))
    .addOption(
      new Option("--daily", "play today's board, the same for everyone").conflicts([
        "level",
        "resume",
      ]),
    )
    .option("--fog", "see only what is in sight")
    .option("--record <file>", "write the game as a replay; {n} in the name numbers each game")
    .option("--save <file>", "where the game is saved (default: in the data folder)")
    .option("--stats <file>", "where games are recorded (default: your history)")
    .option("--player <name>", "the name to record games under")
    .addOption(languageOption())
    .option("--json", "print only each game's result, as JSON");
}
