import { Command, Option } from "../parser.ts";
import { MAZE_ALGORITHMS } from "../../maze/generators/names.ts";
import { MASK_NAMES, MAZE_ENDS, MOST_CANDIDATES } from "../../maze/setting/choices.ts";
import {
  examples,
  parseCount,
  parseDifficulty,
  parseFraction,
  parseSize,
  suggesting,
  wholeNumber,
  wholeRange,
} from "../flags.ts";
import { countOption, indexOption, seedOption } from "../seed_flags.ts";
import { withMazeOutput } from "./output_flags.ts";

const kinds = new Command("generate")
  .option("--size <WxH>", "the size in tiles, from 5x5 (default: 39x21)", parseSize)
  .option("--cells <WxH>", "the size in cells: 16x16 cells are 33x33 tiles", parseSize)
  .option("--upright", "make the preset size tall, to fill a page; --per-page 4 and 9 imply it")
  .addOption(
    new Option("--algorithm <name>", "how to carve it; backtracker by default")
      .choices(MAZE_ALGORITHMS),
  )
  .option("--braid <share>", "open this share of the dead ends, from 0 to 1", parseFraction)
  .addOption(suggesting(
    ["1", "2", "3", "4", "5", "1..5"],
    new Option(
      "--difficulty <1-5>",
      "preset the size and the algorithm; 1..4 rises through a series",
    )
      .argParser(wholeRange(parseDifficulty, "1..4")),
  ))
  .addOption(
    new Option("--ends <where>", "where the start and the goal go; corners by default").choices(
      MAZE_ENDS,
    ),
  )
  .option("--doors", "make the ends an entrance and an exit in the outer wall")
  .addOption(suggesting(
    MASK_NAMES,
    new Option(
      "--mask <outline>",
      `carve inside a ${MASK_NAMES.join(", ")}, picture or text drawing`,
    ),
  ))
  .option(
    "--moves <min..max>",
    "keep the shortest route in this range",
    wholeRange(parseCount, "60..80"),
  )
  .option("--best-of <n>", "keep the most misleading of n mazes", wholeNumber(1, MOST_CANDIDATES))
  .option("--unique", "repeat no maze in the series")
  .option("--pack", "make each item five levels for the classic game, as fair as any other pack")
  .option("--contest", "follow the micromouse rules, by default on 16x16 cells")
  .addOption(countOption())
  .addOption(indexOption())
  .addOption(seedOption());

export const command = withMazeOutput(kinds)
  .option("--json", "the same as --to json")
  .addHelpText(
    "after",
    examples(
      "tauler maze generate --difficulty 3 --count 5 --seed lesson -o laberintos.txt",
      "tauler maze generate --cells 30x20 --algorithm wilson --braid 0.2 -o maze.svg",
      "tauler maze generate --count 48 --difficulty 1..4 --doors --per-page 4 --answers -o book.pdf",
      "tauler maze generate --mask heart --doors --best-of 20 -o heart.svg",
      'tauler maze generate --pack --count 30 -o "class/{n:02}/laberintos.txt"',
      'tauler maze generate --contest --count 10 -o "contest-{n}.maz"',
    ),
  );
