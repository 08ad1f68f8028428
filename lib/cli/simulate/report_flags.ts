import { Option } from "../parser.ts";
import { PICTURE_FORMATS } from "../../../formats/drawing/table.ts";
import { expected } from "../flags.ts";

/** The flags that say what becomes of a summary. */
export interface ReportFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly each?: string;
  readonly plot?: string;
}

function parsePlotPath(path: string): string {
  const endings = PICTURE_FORMATS.flatMap(({ extensions }) => extensions);
  const ending = /\.\w+$/.exec(path)?.[0].toLowerCase();
  return !ending || endings.includes(ending)
    ? path
    : expected(`a name that ends in ${endings.join(", ")}, since the plot is a picture`);
}

export function reportOptions(): Option[] {
  return [
    new Option("--json", "print one JSON object for each combination"),
    new Option("--csv", "print the summary as CSV").conflicts("json"),
    new Option("--plot <file.svg>", "draw the win rate and the mean moves").argParser(
      parsePlotPath,
    ),
  ] as Option[];
}
