import type { Action } from "../parser.ts";
import { inFileOrder } from "../../../formats/diagnostic.ts";
import type { MazeFile } from "../../../formats/maze/maze.ts";
import { readMazes } from "../../../formats/maze/read.ts";
import { Introduction, readMazeParts } from "../../files/open_mazes.ts";
import { supplyEnds } from "../../maze/ends.ts";
import { validateMazes } from "../../maze/validate.ts";
import { readInput } from "../../system/input.ts";
import { runValidation, type Validated } from "../validation.ts";
import { mazeInput } from "./input.ts";
import type { command } from "./validate_flags.ts";

export const run: Action<typeof command> = (files, flags) =>
  runValidation(files, flags, {
    noun: "maze",
    async *validate(file): AsyncGenerator<Validated> {
      const options = mazeInput(flags);
      using introduction = new Introduction(file);
      const check = (read: MazeFile): Validated => {
        const levels = read.levels.map((level) => supplyEnds(level, options));
        introduction.add(levels);
        return { levels: levels.length, diagnostics: validateMazes({ ...read, levels }) };
      };
      if (!flags.classic) {
        for await (const part of readMazeParts(file, options)) yield check(part);
        return;
      }
      // The classic game's rules are about the bytes too, so the file is read whole.
      const { checkClassic } = await import("../../../formats/maze/classic_check.ts");
      const bytes = await readInput(file);
      const read = await readMazes(bytes, { ...options, file });
      const { levels, diagnostics } = check(read);
      yield { levels, diagnostics: inFileOrder([...diagnostics, ...checkClassic(read, bytes)]) };
    },
  });
