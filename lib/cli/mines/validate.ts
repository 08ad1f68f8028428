import type { Action } from "../parser.ts";
import { readMinefields } from "../../../formats/minefield/read.ts";
import { printFieldInferences } from "../../files/open_fields.ts";
import { checkFields } from "../../minefield/validate.ts";
import { readInput } from "../../system/input.ts";
import { FieldProgress } from "../../reports/field_progress.ts";
import { runValidation, type Validated } from "../validation.ts";
import type { command } from "./validate_flags.ts";

export const run: Action<typeof command> = (files, flags) =>
  runValidation(files, flags, {
    noun: "field",
    async *validate(file): AsyncGenerator<Validated> {
      const fields = readMinefields(await readInput(file), { file });
      printFieldInferences(fields);
      const levels = fields.levels.length;
      using progress = new FieldProgress(`checking ${file}`, levels);
      yield { levels, diagnostics: checkFields(fields, progress) };
    },
  });
