import type { Action } from "../parser.ts";
import { summarizeFiles } from "../../files/stats/read_stats.ts";
import { stdout } from "../../system/output.ts";
import { printNote } from "../../terminal/notes.ts";
import { classicNotes, summaryLines } from "../../reports/stats_tables.ts";
import { lookOf } from "../../terminal/style.ts";
import { printTable } from "./table.ts";
import type { command } from "./show_flags.ts";

const KEYS = [
  "game",
  "pack",
  "level",
  "board",
  "games",
  "share",
  "wins",
  "meanMoves",
  "best",
] as const;

export const run: Action<typeof command> = async (files, flags) => {
  const rows = await printTable(files, flags, {
    read: summarizeFiles,
    draw: summaryLines,
    keys: flags.by ? ["player", ...KEYS] : KEYS,
    nothing: { what: "games", hint: "Start one with `tauler play`." },
  });
  const notes = classicNotes(rows);
  if (flags.json || flags.csv) return notes.forEach(printNote);
  if (notes.length > 0) stdout.line();
  for (const note of notes) stdout.line(lookOf(Deno.stdout).paint("dim", note));
};
