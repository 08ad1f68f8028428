import { DEFAULT_TOP } from "../../stats/best.ts";
import { examples, parseCount } from "../flags.ts";
import { tableCommand } from "./table_flags.ts";

export const command = tableCommand("best", "only each player's best on each level")
  .option("--level <n>", "only this level", parseCount)
  .option("--top <n>", "how many scores to show for each level", parseCount, DEFAULT_TOP)
  .addHelpText("after", examples("tauler stats best --level 2 --top 3"));
