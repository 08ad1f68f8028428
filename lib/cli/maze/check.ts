import type { Action, CommandUnknownOpts } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import type { MazeProblemOptions } from "../../judge/maze/problem.ts";
import { type command, ROUTE_FLAGS, SOLVER_FLAGS } from "./check_flags.ts";
import { mazeInput } from "./input.ts";

/** The first flag of a group that the user typed. */
function typedFlag(parsed: CommandUnknownOpts, group: string): string | undefined {
  return parsed.options.find((option) =>
    option.helpGroupHeading === group &&
    parsed.getOptionValueSource(option.attributeName()) === "cli"
  )?.long;
}

export const run: Action<typeof command> = async (words, flags, parsed) => {
  const hasRoute = flags.route !== undefined || flags.routeFile !== undefined;
  const stray = typedFlag(parsed, hasRoute ? SOLVER_FLAGS : ROUTE_FLAGS);
  if (hasRoute) {
    if (stray) throw usageError(`${stray} is for judging a solver, not a route`, "leave it out");
    if (words.length > 1) throw usageError("a route is checked against one maze file");
    const { checkRouteIn } = await import("./check_route.ts");
    return await checkRouteIn(words[0], flags, mazeInput(flags));
  }
  if (!Deno.args.includes("--") && !typedFlag(parsed, SOLVER_FLAGS)) {
    throw usageError(
      "there is no route to check",
      "give one with --route or --route-file, or put -- before a solver's command",
    );
  }
  if (stray) {
    const mend = stray === "--shortest" ? "use --answer shortest" : "add --route, or leave it out";
    throw usageError(`${stray} is for checking a route, not a solver`, mend);
  }
  const [{ mazeProblem }, { runCheck }] = await Promise.all([
    import("../../judge/maze/problem.ts"),
    import("../judging.ts"),
  ]);
  await runCheck(await mazeProblem(flags as MazeProblemOptions), words, flags);
};
