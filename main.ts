/**
 * The `tauler` command line.
 *
 * @module
 */
import "./lib/cli/require_deno.ts";
import { runCommandLine } from "./lib/cli/run.ts";

Deno.exit(await runCommandLine(Deno.args));
