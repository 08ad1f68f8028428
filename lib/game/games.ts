import type { Maze } from "../../formats/maze/maze.ts";
import type { GameDetails } from "../../formats/save/details.ts";
import { readMazeSave } from "../../formats/save/maze_save.ts";
import { readMinesSave } from "../../formats/save/mines_save.ts";
import type { GameKind } from "../../formats/stats/game_record.ts";
import { dailyFieldSetup, dailyMazeSetup } from "./daily.ts";
import type { GameSetup } from "./game.ts";
import { generatedMazeSetup, resumedMazeSetup } from "./maze_setups.ts";
import type { Messages } from "./messages/en.ts";
import { randomFieldSetup, resumedFieldSetup } from "./mines_setups.ts";

/** What the menu, the store and the screens need to know of one kind of game. */
export interface GameEntry {
  /** The name of its save in the data folder. */
  readonly saveFile: string;
  /** Throws if the save is damaged. */
  readSave(
    bytes: Uint8Array,
    options?: { readonly file?: string },
  ): { readonly details: GameDetails | null };
  resume(bytes: Uint8Array, file: string, findLevel?: (maze: Maze) => GameSetup | null): GameSetup;
  random(difficulty: number, seed: string): GameSetup;
  /** The board of a UTC date. */
  daily(day: string): GameSetup;
  /** What a generated board is called. */
  randomTitle(text: Messages): string;
  /** The command that plays a generated board again, given the generator's flags. */
  commandFor(flags: string): string;
}

export const GAMES: Readonly<Record<GameKind, GameEntry>> = {
  maze: {
    saveFile: "glaberintos.txt",
    readSave: readMazeSave,
    resume: resumedMazeSetup,
    random: (difficulty, seed) => generatedMazeSetup({ difficulty }, seed),
    daily: dailyMazeSetup,
    randomTitle: (text) => text.randomMaze,
    commandFor: (flags) => `tauler maze generate ${flags} | tauler play -`,
  },
  mines: {
    saveFile: "minefield.json",
    readSave: readMinesSave,
    resume: resumedFieldSetup,
    random: (difficulty, seed) => randomFieldSetup({ difficulty, seed }),
    daily: dailyFieldSetup,
    randomTitle: (text) => text.minefield,
    commandFor: (flags) => `tauler mines play ${flags}`,
  },
};
