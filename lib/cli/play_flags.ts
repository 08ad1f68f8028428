import { examples } from "./flags.ts";
import { withMazeInput } from "./maze/input_flags.ts";
import { playCommand } from "./game_flags.ts";

export const command = withMazeInput(
  playCommand("a maze file of any format, a folder, or - (default: the five built-in levels)"),
)
  .addHelpText(
    "after",
    examples(
      "tauler play",
      "tauler play --daily --fog --record today.json",
      "tauler play laberintos.txt --save glaberintos.txt --stats Estadisticas.txt",
      "echo ddwwq | tauler play --level 1 --json",
    ),
  );
