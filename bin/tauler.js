#!/usr/bin/env node
// The command that `npm install -g` makes. It starts Deno on tauler, and stands aside: the terminal,
// the signals and the exit status all pass through.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { createRequire } from "node:module";
import { constants } from "node:os";
import { dirname, join } from "node:path";
import process from "node:process";
import { fileURLToPath } from "node:url";

const ROOT = fileURLToPath(new URL("..", import.meta.url));
/** A young heap of fixed size: the start collects less garbage, and long runs do not grow. */
const V8_FLAGS = "--v8-flags=--min-semi-space-size=4,--max-semi-space-size=4";
const FORWARDED = ["SIGHUP", "SIGINT", "SIGQUIT", "SIGTERM"];

/**
 * The binary of the `deno` package, whose own launcher would cost a second start of Node and
 * forward no signal; else whichever Deno is on the PATH.
 * @returns {string}
 */
function findDeno() {
  const require = createRequire(import.meta.url);
  try {
    const folder = dirname(require.resolve("deno/package.json"));
    const binary = join(folder, process.platform === "win32" ? "deno.exe" : "deno");
    // npm may have skipped the install script that puts the binary there.
    return existsSync(binary) ? binary : require(join(folder, "install_api.cjs")).runInstall();
  } catch {
    return "deno";
  }
}

const deno = spawn(findDeno(), [
  "run",
  "--quiet",
  // Deno opens network shares and devices with nothing less.
  "--allow-all",
  V8_FLAGS,
  "--config",
  join(ROOT, "deno.json"),
  join(ROOT, "main.ts"),
  ...process.argv.slice(2),
], { stdio: "inherit" });

for (const signal of FORWARDED) process.on(signal, () => deno.kill(signal));
deno.on("exit", (status, signal) => process.exit(status ?? 128 + constants.signals[signal]));
deno.on("error", (error) => {
  console.error(`error: cannot start Deno: ${error.message}\n  = help: npm install -g deno`);
  process.exit(2);
});
