import { Option } from "../parser.ts";
import type { Position } from "../../../formats/geometry.ts";
import type { Legend } from "../../../formats/maze/codec.ts";
import { formatNames } from "../../../formats/maze/table.ts";
import { expected, parsePosition, suggesting } from "../flags.ts";

/** A comma parts two entries only before a key, so that it can be a symbol too. */
function parseLegend(text: string, earlier: Legend = {}): Legend {
  const legend: Record<string, string> = { ...earlier };
  for (const entry of text.split(/,(?=\s*\w+\s*=)/)) {
    const [, key, symbols] = /^\s*(wall|floor|start|goal)\s*=(.+)$/.exec(entry) ?? [];
    if (!key || key in legend) {
      expected("any of wall, floor, start and goal, once each, as in wall=#,start=A");
    }
    legend[key] = symbols === "space" ? " " : symbols;
  }
  return legend;
}

/** The flags of every command that reads maze files. */
function mazeInputOptions(): Option[] {
  return [
    suggesting(
      formatNames("read"),
      new Option("--from <format>", "read the file as this format, whatever it looks like"),
    ),
    new Option(
      "--legend <symbols>",
      "any of wall=#,floor=.,start=A,goal=B; for a picture, wall=white",
    )
      .argParser(parseLegend),
    new Option("--start <x,y>", "set or replace the start").argParser(parsePosition),
    new Option("--goal <x,y>", "set or replace the goals; may be repeated")
      .argParser((text, goals: Position[] = []) => [...goals, parsePosition(text)]),
  ] as Option[];
}

/** Adds those flags to a command. Pass the flags that it parses through `mazeInput`. */
export function withMazeInput<Cmd extends { addOption(option: Option): unknown }>(
  command: Cmd,
): Cmd {
  for (const option of mazeInputOptions()) command.addOption(option);
  return command;
}
