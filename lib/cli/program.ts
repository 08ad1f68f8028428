import { Command, CommanderError, type CommandUnknownOpts } from "./parser.ts";
import manifest from "../../deno.json" with { type: "json" };
import { stdout, writeError } from "../system/output.ts";
import { dropNotes } from "../terminal/notes.ts";
import { terminalSize, visible } from "../terminal/style.ts";
import { COMMANDS, GROUPS, loadWork, stemOf } from "./commands.ts";
import { FAILED, raiseStatus, SUCCESS } from "./exit.ts";
import { examples } from "./flags.ts";

const HELP_WORDS = ["--help", "-h", "help"];
const WITHOUT_NOTES = ["maze formats", "completions", "complete"];
const PAGE_COLUMNS = 80;
const PATHS = Object.keys(COMMANDS);

/**
 * The commands that some arguments may run, and those that help or an error may have to list.
 * Loading the flags of only the first kind keeps the start quick.
 */
function pathsFor(args: readonly string[]): { loaded: string[]; listed: string[] } {
  const named = PATHS.filter((path) => path.split(" ").every((word, at) => args[at] === word));
  const hasChildren = PATHS.some((path) => path.startsWith(`${named.at(-1)} `));
  const isSettled = named.length > 0 &&
    !(hasChildren && args.some((arg) => HELP_WORDS.includes(arg)));
  if (isSettled) return { loaded: named, listed: named };
  const family = PATHS.filter((path) => path.split(" ")[0] === args[0]);
  const listed = family.length > 0 ? family : PATHS;
  const loaded = listed.filter((path) => path.split(" ").every((word) => args.includes(word)));
  return { loaded, listed };
}

/** Loads a command's flags. Its work is loaded only when it runs. */
async function loadCommand(path: string): Promise<CommandUnknownOpts> {
  const flags = new URL(`${stemOf(path)}_flags.ts`, import.meta.url).href;
  const { command }: { command: CommandUnknownOpts } = await import(flags);
  if (!WITHOUT_NOTES.includes(path)) command.option("-q, --quiet", "print no notes");
  return command.action(async (...parsed) => {
    if (command.getOptionValue("quiet")) dropNotes();
    await (await loadWork(path)).run(...parsed);
  });
}

function groupIn(program: CommandUnknownOpts, name: string): CommandUnknownOpts {
  const known = program.commands.find((command) => command.name() === name);
  if (known) return known;
  const { description, example } = GROUPS[name];
  return program.command(name).description(description).addHelpText("after", examples(example));
}

function helpWidth(stream: { isTerminal(): boolean }): number {
  return stream.isTerminal() ? terminalSize().columns : PAGE_COLUMNS;
}

function configure(command: CommandUnknownOpts, path: string): void {
  command
    .exitOverride()
    .enablePositionalOptions()
    .showHelpAfterError(`  = help: see \`${path} --help\``)
    .configureHelp({
      subcommandTerm: (child) => child.name(),
      displayWidth: (text) => text.length,
    })
    .configureOutput({
      // The parser's own ways to tell these would load Node's streams. It is given no colour to strip.
      getOutHelpWidth: () => helpWidth(Deno.stdout),
      getErrHelpWidth: () => helpWidth(Deno.stderr),
      getOutHasColors: () => true,
      getErrHasColors: () => true,
      writeOut: (text) => stdout.write(text),
      writeErr: (text) => writeError(text.split("\n").map(visible).join("\n")),
    });
  for (const child of command.commands) configure(child, `${path} ${child.name()}`);
}

/** npm puts the manual in a folder that its user has never seen. */
function whereInstalled(): string {
  const folder = import.meta.dirname?.replace(/[/\\]lib[/\\]cli$/, "");
  return folder ? `\nThe manual (docs) and the example bots (examples) are in:\n  ${folder}` : "";
}

/** The tree of commands: as much of it as the arguments need, and all of it without any. */
export async function buildProgram(args?: readonly string[]): Promise<CommandUnknownOpts> {
  const program = new Command("tauler")
    .description("Mazes, minefields and carambola: play them, and work with their files.")
    .version(manifest.version)
    .addHelpText("after", examples("tauler play", "tauler maze solve maze.png"))
    .addHelpText("after", whereInstalled);
  const { loaded, listed } = args ? pathsFor(args) : { loaded: PATHS, listed: PATHS };
  for (const path of listed) {
    const [first, second] = path.split(" ");
    const command = loaded.includes(path) ? await loadCommand(path) : new Command(second ?? first);
    command.summary(COMMANDS[path]).description(command.description() || COMMANDS[path]);
    (second ? groupIn(program, first) : program).addCommand(command, {
      hidden: path === "complete",
    });
  }
  configure(program, "tauler");
  return program;
}

/** The parser's own `help` looks only at the first word after it. */
function withHelpLast(args: readonly string[]): readonly string[] {
  if (args.length === 0) return ["--help"];
  const topic = args.slice(1);
  return args[0] === "help" && topic.join(" ") in COMMANDS ? [...topic, "--help"] : args;
}

export async function parseAndRun(typed: readonly string[]): Promise<void> {
  const args = withHelpLast(typed);
  try {
    await (await buildProgram(args)).parseAsync(args, { from: "user" });
  } catch (error) {
    // The parser has printed its own message by now.
    if (!(error instanceof CommanderError)) throw error;
    if (error.exitCode !== SUCCESS) raiseStatus(FAILED);
  }
}
