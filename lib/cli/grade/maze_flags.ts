import { examples } from "../flags.ts";
import { notationOption, withMazeProblem } from "../maze/problem_flags.ts";
import { gradingCommand } from "./grading_flags.ts";

export const command = withMazeProblem(gradingCommand("maze"))
  .addOption(notationOption())
  .addHelpText(
    "after",
    examples(
      "tauler grade maze submissions --answer shortest --reports feedback",
      "tauler grade maze submissions --problem cses -o grades.csv",
    ),
  );
