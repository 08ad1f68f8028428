import type { Action } from "../parser.ts";
import { writeGeneratedFields } from "../../files/write_fields.ts";
import { resolveFieldOptions } from "../../minefield/generate/options.ts";
import { chooseSeed, itemRange } from "../seed.ts";
import type { command } from "./generate_flags.ts";

export const run: Action<typeof command> = (flags) => {
  const options = { ...resolveFieldOptions(flags), seed: chooseSeed(flags.seed) };
  return writeGeneratedFields(options, {
    ...itemRange(flags),
    to: flags.to,
    output: flags.output,
  });
};
