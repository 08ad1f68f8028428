import { Command, type CommandUnknownOpts } from "./parser.ts";
import manifest from "../../deno.json" with { type: "json" };
import { stdout, writeError } from "../system/output.ts";
import { dropNotes } from "../terminal/notes.ts";
import { visible } from "../terminal/style.ts";
import { COMMANDS, GROUPS } from "./commands.ts";
import { examples } from "./flags.ts";

const HELP_WORDS = ["--help", "-h", "help"];
const WITHOUT_NOTES = ["maze formats", "completions", "complete"];

/** The commands that these arguments can reach. Loading only those keeps the start quick. */
function pathsFor(args: readonly string[]): string[] {
  const all = Object.keys(COMMANDS);
  const named = all.filter((path) => path.split(" ").every((word, at) => args[at] === word));
  if (named.length > 0 && !args.some((arg) => HELP_WORDS.includes(arg))) return named;
  if (named.some((path) => path.includes(" "))) return named;
  const family = all.filter((path) => path.split(" ")[0] === args[0]);
  return family.length > 0 ? family : all;
}

/** Loads a command's flags. Its work is loaded only when it runs. */
async function loadCommand(path: string): Promise<CommandUnknownOpts> {
  const stem = new URL(COMMANDS[path], import.meta.url).href;
  const { command }: { command: CommandUnknownOpts } = await import(`${stem}_flags.ts`);
  if (!WITHOUT_NOTES.includes(path)) command.option("-q, --quiet", "print no notes");
  return command.action(async (...parsed) => {
    if (command.getOptionValue("quiet")) dropNotes();
    await (await import(`${stem}.ts`)).run(...parsed);
  });
}

function groupIn(program: CommandUnknownOpts, name: string): CommandUnknownOpts {
  const known = program.commands.find((command) => command.name() === name);
  if (known) return known;
  const { description, example } = GROUPS[name];
  return program.command(name).description(description).addHelpText("after", examples(example));
}

function configure(command: CommandUnknownOpts, path: string): void {
  command
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError(`  = help: see \`${path} --help\``)
    .configureOutput({
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => writeError(text.split("\n").map(visible).join("\n")),
    });
  for (const child of command.commands) configure(child, `${path} ${child.name()}`);
}

/** The tree of commands: as much of it as the arguments need, and all of it without any. */
export async function buildProgram(args: readonly string[] = []): Promise<CommandUnknownOpts> {
  const program = new Command("tauler")
    .description("Mazes, minefields and carambola: play them, and work with their files.")
    .version(manifest.version)
    .addHelpText("after", examples("tauler play", "tauler maze solve maze.png"));
  const paths = args[0] === "--version" ? [] : pathsFor(args);
  const commands = await Promise.all(paths.map(loadCommand));
  paths.forEach((path, at) => {
    const [first, second] = path.split(" ");
    const hidden = path === "complete";
    (second ? groupIn(program, first) : program).addCommand(commands[at], { hidden });
  });
  configure(program, "tauler");
  return program;
}
