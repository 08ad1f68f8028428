import { Argument, Command } from "./parser.ts";
import { examples } from "./flags.ts";

const SHELLS = ["bash", "zsh", "fish"] as const;

export const command = new Command("completions")
  .addArgument(new Argument("<shell>", "the shell").choices(SHELLS))
  .addHelpText(
    "after",
    examples(
      "tauler completions bash > ~/.local/share/bash-completion/completions/tauler",
      'tauler completions zsh > "${fpath[1]}/_tauler"',
      "tauler completions fish > ~/.config/fish/completions/tauler.fish",
    ),
  );
