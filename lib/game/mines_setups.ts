import type { Minefield } from "../../formats/minefield/minefield.ts";
import { readMinesSave } from "../../formats/save/mines_save.ts";
import { generateMinefield } from "../minefield/generate/generate.ts";
import { type FieldOptions, resolveFieldOptions } from "../minefield/generate/options.ts";
import { shortestSafeRoute } from "../minefield/routes.ts";
import { boardHash } from "./board_hash.ts";
import { type GameSetup, type Origin, RANDOM } from "./game.ts";
import { MinesGame } from "./mines.ts";

export type RandomField = FieldOptions & { readonly seed: string; readonly index?: number };

/** A field that cannot be crossed can be played too: whether it can be is part of what is hidden. */
export function fieldSetup(field: Minefield, origin: Omit<Origin, "board" | "optimum">): GameSetup {
  const board = boardHash(field);
  const optimum = shortestSafeRoute(field)?.moves ?? null;
  return { game: new MinesGame(field), origin: { ...origin, board, optimum } };
}

export function randomFieldSetup(options: RandomField): GameSetup {
  const { seed, index = 1 } = options;
  const { size, mines, guarantee } = resolveFieldOptions(options);
  const field = generateMinefield({ seed, index, size, mines, guarantee });
  const generated = { size: `${size.width}x${size.height}`, mines, guarantee, seed, index };
  return {
    ...fieldSetup(field, { pack: RANDOM, level: null, generated }),
    next: () => randomFieldSetup({ ...options, index: index + 1 }),
  };
}

export function resumedFieldSetup(bytes: Uint8Array, file: string): GameSetup {
  const save = readMinesSave(bytes, { file });
  const { field, details, log } = save;
  return { game: new MinesGame(field, save), origin: details, resumed: { bytes, details, log } };
}
