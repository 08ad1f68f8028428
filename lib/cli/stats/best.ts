import type { Action } from "../parser.ts";
import { bestOfFiles } from "../../files/stats/read_stats.ts";
import { bestLines } from "../../reports/stats_tables.ts";
import { printTable } from "./table.ts";
import type { command } from "./best_flags.ts";

const PLACE = ["game", "pack", "level", "board", "rank"] as const;
const SCORE = ["player", "moves", "optimum", "seconds", "time", "id"] as const;

export const run: Action<typeof command> = async (files, flags) => {
  await printTable(files, flags, {
    read: bestOfFiles,
    draw: bestLines,
    keys: [...PLACE, ...SCORE],
    nothing: { what: "scores", hint: "A win without hints sets one; a classic line does not." },
  });
};
