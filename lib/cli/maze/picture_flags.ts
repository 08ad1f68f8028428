import { type Command, Option, type OptionValues } from "../parser.ts";
import { HEADINGS } from "../../../formats/maze/book/headings.ts";
import {
  PAPER_FORMS,
  PAPERS,
  paperSides,
  PER_PAGE_CHOICES,
} from "../../../formats/maze/book/options.ts";
import { WALL_STYLES, type WallOptions } from "../../../formats/maze/draw/style.ts";
import { expected, suggesting } from "../flags.ts";

function parseWidth(text: string): number {
  const width = /^(\d+\.?\d*|\.\d+)$/.test(text) ? Number(text) : 0;
  return width > 0 ? width : expected("a number above 0, such as 1.5");
}

/** The flags that say how a picture draws walls. */
export function withWallFlags<Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
): Command<Args, Flags & WallOptions> {
  const options = [
    new Option("--style <walls>", "how to draw walls; lines by default, but blocks in png")
      .choices(WALL_STYLES),
    new Option("--wall-width <width>", "the width of the lines, in pixels; in pdf, in points")
      .argParser(parseWidth),
  ] as Option[];
  for (const option of options) command.addOption(option);
  return command as Command<Args, Flags & WallOptions>;
}

/** The flags that lay out a PDF. */
export function bookOptions(): Option[] {
  const perPage = PER_PAGE_CHOICES.map(String);
  const options = [
    suggesting(
      perPage,
      new Option("--per-page <n>", `mazes on a page: ${perPage.join(", ")} (default: 1)`)
        .argParser((text) =>
          perPage.includes(text) ? Number(text) : expected(`one of ${perPage.join(", ")}`)
        ),
    ),
    suggesting(
      Object.keys(PAPERS),
      new Option("--paper <size>", `${Object.keys(PAPERS).join(", ")} or WxHmm (default: a4)`)
        .argParser((text) => paperSides(text) ? text : expected(PAPER_FORMS)),
    ),
    new Option("--title <text>", "head each page; a book of over two pages gets a title page"),
    new Option("--answers", "end with the answers, several to a page"),
    new Option("--lang <language>", "the headings' language; en by default")
      .choices(Object.keys(HEADINGS)),
  ] as Option[];
  return options.map((option) => option.helpGroup("For pdf:"));
}
