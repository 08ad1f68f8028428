import type { Action } from "../parser.ts";
import { type MazeFormatInfo, mazeFormats } from "../../../formats/maze/list.ts";
import { stdout } from "../../system/output.ts";
import { lookOf } from "../../terminal/style.ts";
import { type Column, tableLines } from "../../terminal/table.ts";
import type { command } from "./formats_flags.ts";

const COLUMNS: readonly Column<MazeFormatInfo>[] = [
  { heading: "format", cell: ({ name }) => name },
  { heading: "read", cell: ({ read }) => read ? "yes" : "-" },
  { heading: "write", cell: ({ write, many }) => !write ? "-" : many ? "many" : "one" },
  { heading: "ending", cell: ({ extensions }) => extensions[0] ?? "-" },
  { heading: "what it is", cell: ({ description }) => description },
];

export const run: Action<typeof command> = ({ json }) => {
  const formats = mazeFormats();
  if (json) { for (const format of formats) stdout.json(format); }
  else for (const line of tableLines(formats, COLUMNS, lookOf(Deno.stdout))) stdout.line(line);
};
