import type { Action } from "../parser.ts";
import { inFileOrder } from "../../../formats/diagnostic.ts";
import { readMazes } from "../../../formats/maze/read.ts";
import { introduceMazes } from "../../files/open_mazes.ts";
import { supplyEnds } from "../../maze/ends.ts";
import { validateMazes } from "../../maze/validate.ts";
import { readInput } from "../../system/input.ts";
import { runValidation } from "../validation.ts";
import { mazeInput } from "./input_flags.ts";
import type { command } from "./validate_flags.ts";

export const run: Action<typeof command> = (files, flags) =>
  runValidation(files, flags, {
    noun: "maze",
    validate: async (file) => {
      const options = mazeInput(flags);
      const bytes = await readInput(file);
      const read = await readMazes(bytes, { ...options, file });
      const mazes = { ...read, levels: read.levels.map((level) => supplyEnds(level, options)) };
      introduceMazes(mazes);
      const classic = flags.classic
        ? (await import("../../../formats/maze/classic_check.ts")).checkClassic(read, bytes)
        : [];
      const diagnostics = inFileOrder([...validateMazes(mazes), ...classic]);
      return { levels: mazes.levels.length, diagnostics };
    },
  });
