import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import type { command } from "./check_flags.ts";
import { checkRouteIn } from "./check_route.ts";
import { mazeInput } from "./input_flags.ts";

export const run: Action<typeof command> = async (file, flags) => {
  if (flags.route === undefined && flags.routeFile === undefined) {
    throw usageError("there is no route to check", "give one with --route or --route-file");
  }
  await checkRouteIn(file, flags, mazeInput(flags));
};
