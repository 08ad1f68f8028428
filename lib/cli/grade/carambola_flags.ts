import { examples } from "../flags.ts";
import { gradingCommand } from "./grading_flags.ts";

export const command = gradingCommand("carambola")
  .description("Compile and judge a class's solutions to the carambola problem")
  .addHelpText(
    "after",
    examples("tauler grade carambola submissions -o grades.csv --reports feedback"),
  );
