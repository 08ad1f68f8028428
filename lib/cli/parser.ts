// The one import of the argument parser: commander, with types for what it parses.
import type { CommandUnknownOpts } from "npm:@commander-js/extra-typings@15.1.0";

export {
  Argument,
  Command,
  CommanderError,
  type CommandUnknownOpts,
  InvalidArgumentError,
  Option,
  type OptionValues,
} from "npm:@commander-js/extra-typings@15.1.0";

/** What a command does. It is given the command's arguments, and then its flags. */
export type Action<Cmd extends CommandUnknownOpts> = Parameters<Cmd["action"]>[0];
