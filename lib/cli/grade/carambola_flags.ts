import { examples } from "../flags.ts";
import { gradingCommand } from "./grading_flags.ts";

export const command = gradingCommand("carambola")
  .addHelpText(
    "after",
    examples("tauler grade carambola submissions -o grades.csv --reports feedback"),
  );
