import { grouped } from "../../formats/wording.ts";
import type { MergeCounts, MergedSource } from "../stats/merge_report.ts";
import { type Look, visible } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";

function countColumn(heading: string, key: keyof MergeCounts): Column<MergedSource> {
  return { heading, align: "right", cell: (source) => grouped(source[key]) };
}

/** A line for each source, where a teacher can check whose games each file was taken to be. */
export function sourceLines(sources: readonly MergedSource[], look: Look): string[] {
  const player: Column<MergedSource> = {
    heading: "Player",
    cell: (source) => visible(source.player ?? "-"),
  };
  return tableLines(sources, [
    { heading: "Source", cell: ({ file }) => visible(file) },
    ...(sources.some((source) => source.player !== null) ? [player] : []),
    countColumn("Added", "added"),
    countColumn("Duplicates", "duplicates"),
    countColumn("Skipped", "skipped"),
  ], look);
}
