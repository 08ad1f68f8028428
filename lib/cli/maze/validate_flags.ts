import { examples } from "../flags.ts";
import { validateCommand } from "../validation_flags.ts";
import { withMazeInput } from "./input_flags.ts";

export const command = withMazeInput(validateCommand())
  .option("--classic", "also refuse whatever the classic game could not load")
  .addHelpText("after", examples("tauler maze validate laberintos.txt --classic"));
