import { readMinefields } from "../../../formats/minefield/read.ts";
import { printFieldInferences } from "../../files/open_fields.ts";
import { checkFields } from "../../minefield/validate.ts";
import { readInput } from "../../system/input.ts";
import { FieldProgress } from "../../reports/field_progress.ts";
import { examples } from "../flags.ts";
import { runValidation, validateCommand } from "../validation.ts";

export const command = validateCommand()
  .description("Report every problem in minefield files, with its place and its mend")
  .addHelpText("after", examples("tauler mines validate fields.txt --strict"))
  .action((files, flags) =>
    runValidation(files, flags, {
      noun: "field",
      validate: async (file) => {
        const fields = readMinefields(await readInput(file), { file });
        printFieldInferences(fields);
        const levels = fields.levels.length;
        using progress = new FieldProgress(`checking ${file}`, levels);
        return { levels, diagnostics: checkFields(fields, progress) };
      },
    })
  );
