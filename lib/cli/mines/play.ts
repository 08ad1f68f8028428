import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { playMinefields } from "../../play/start.ts";
import { awaitGame } from "../game.ts";
import { chooseSeed } from "../seed.ts";
import { fieldOptions } from "./generator_flags.ts";
import type { command } from "./play_flags.ts";

export const run: Action<typeof command> = (file, flags) => {
  const field = { ...fieldOptions(flags), seed: flags.seed, index: flags.index };
  const [given] = Object.entries(field).find(([, value]) => value !== undefined) ?? [];
  if (given && (file !== undefined || flags.resume || flags.daily)) {
    const source = flags.resume ? "--resume" : file ?? "--daily";
    throw usageError(`--${given} describes a new field, but ${source} gives one already`);
  }
  if (file === undefined && flags.level !== undefined) {
    throw usageError("--level chooses among the fields of a file", "use --difficulty 1 to 5");
  }
  const randomField = () => ({ ...field, seed: chooseSeed(flags.seed) });
  return awaitGame(playMinefields({ ...flags, file }, randomField));
};
