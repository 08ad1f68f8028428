import { examples } from "../flags.ts";
import { validateCommand } from "../validation_flags.ts";

export const command = validateCommand()
  .addHelpText("after", examples("tauler mines validate fields.txt --strict"));
