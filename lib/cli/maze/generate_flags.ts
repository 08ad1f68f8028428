import { Command, Option } from "../parser.ts";
import { MAZE_ALGORITHMS } from "../../maze/generators/table.ts";
import { examples, parseDifficulty, parseFraction, parseSize } from "../flags.ts";
import { countOption, indexOption, seedOption } from "../seed_flags.ts";
import { withMazeOutput } from "./output_flags.ts";

const kinds = new Command("generate")
  .description("Make random mazes, the same ones for the same seed")
  .option("--size <WxH>", "the size in tiles, from 5x5 (default: 39x21)", parseSize)
  .option("--cells <WxH>", "the size in cells: 16x16 cells are 33x33 tiles", parseSize)
  .addOption(
    new Option("--algorithm <name>", "how to carve it; backtracker by default")
      .choices(MAZE_ALGORITHMS),
  )
  .option("--braid <share>", "open this share of the dead ends, from 0 to 1", parseFraction)
  .option("--difficulty <1-5>", "preset the size and the algorithm", parseDifficulty)
  .option("--contest", "follow the micromouse rules, by default on 16x16 cells")
  .addOption(countOption())
  .addOption(indexOption())
  .addOption(seedOption());

export const command = withMazeOutput(kinds)
  .addHelpText(
    "after",
    examples(
      "tauler maze generate --difficulty 3 --count 5 --seed lesson -o laberintos.txt",
      "tauler maze generate --cells 30x20 --algorithm wilson --braid 0.2 -o maze.svg",
      'tauler maze generate --contest --count 10 -o "contest-{n}.maz"',
    ),
  );
