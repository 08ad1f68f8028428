import { bestOfFiles } from "../../files/stats/read_stats.ts";
import { DEFAULT_TOP } from "../../stats/best.ts";
import { bestLines } from "../../reports/stats_tables.ts";
import { examples, parseCount } from "../flags.ts";
import { printTable, tableCommand } from "./table_command.ts";

const PLACE = ["game", "pack", "level", "board", "rank"] as const;
const SCORE = ["player", "moves", "optimum", "seconds", "time", "id"] as const;

export const command = tableCommand("best", "only each player's best on each level")
  .description("Show the best scores of each level")
  .option("--level <n>", "only this level", parseCount)
  .option("--top <n>", "how many scores to show for each level", parseCount, DEFAULT_TOP)
  .addHelpText("after", examples("tauler stats best --level 2 --top 3"))
  .action(async (files, flags) => {
    await printTable(files, flags, {
      read: bestOfFiles,
      draw: bestLines,
      keys: [...PLACE, ...SCORE],
      nothing: { what: "scores", hint: "A win without hints sets one; a classic line does not." },
    });
  });
