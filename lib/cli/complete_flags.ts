import { Command } from "./parser.ts";

/** What the completion scripts call. With nothing to offer, they fall back on file names. */
export const command = new Command("complete")
  .argument("[word...]", "the command line so far; the last word is the one to complete");
