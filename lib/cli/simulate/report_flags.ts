import { Option } from "../parser.ts";
import { PICTURE_FORMATS } from "../../../formats/drawing/table.ts";
import { COMBINATION_KEYS, type CombinationKey } from "../../../formats/runs/rows.ts";
import { expected, parseFraction, suggesting } from "../flags.ts";

/** The flags that say what becomes of a summary. */
export interface ReportFlags {
  readonly json?: boolean;
  readonly csv?: boolean;
  readonly each?: string;
  readonly plot?: string;
  readonly by?: readonly CombinationKey[];
  readonly minWinRate?: number;
}

function parsePlotPath(path: string): string {
  const endings = PICTURE_FORMATS.flatMap(({ extensions }) => extensions);
  const ending = /\.\w+$/.exec(path)?.[0].toLowerCase();
  return !ending || endings.includes(ending)
    ? path
    : expected(`a name that ends in ${endings.join(", ")}, since the plot is a picture`);
}

function parseKeys(text: string, earlier: readonly CombinationKey[] = []): CombinationKey[] {
  const keyNamed = (name: string): CombinationKey =>
    COMBINATION_KEYS.find((key) => key === name.trim().replace("max-moves", "maxMoves")) ??
      expected(`some of ${COMBINATION_KEYS.join(", ")}, with commas between`);
  return [...earlier, ...text.split(",").map(keyNamed)];
}

export function reportOptions(): Option[] {
  return [
    suggesting(
      COMBINATION_KEYS,
      new Option(
        "--by <keys>",
        "one row for each value of these, such as agent; the rest is pooled",
      )
        .argParser(parseKeys),
    ),
    new Option("--min-win-rate <0..1>", "exit with 1 if an agent wins less often than this")
      .argParser(parseFraction),
    new Option("--json", "print one JSON object for each combination"),
    new Option("--csv", "print the summary as CSV").conflicts("json"),
    new Option("--plot <file.svg>", "draw the win rate and the mean moves").argParser(
      parsePlotPath,
    ),
  ] as Option[];
}
