import { examples } from "../flags.ts";
import { validateCommand } from "../validation_flags.ts";

export const command = validateCommand()
  .description("Report every problem in minefield files, with its place and its mend")
  .addHelpText("after", examples("tauler mines validate fields.txt --strict"));
