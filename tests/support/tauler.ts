import { join } from "node:path";
import { fileURLToPath } from "node:url";

export const ROOT = fileURLToPath(new URL("../..", import.meta.url));

/** The arguments that make `deno` run tauler as its tasks and launchers do. */
export const DENO_ARGS = [
  "run",
  "--quiet",
  "--no-prompt",
  "--allow-all",
  "--v8-flags=--min-semi-space-size=4,--max-semi-space-size=4",
  "--config",
  join(ROOT, "deno.json"),
  join(ROOT, "main.ts"),
];

export const shellWord = (word: string) => `'${word.replaceAll("'", "'\\''")}'`;

/** The start of a shell command line that runs tauler. */
export const LAUNCHER = [Deno.execPath(), ...DENO_ARGS].map(shellWord).join(" ");

/** A temporary folder. Declare it with `using`, and it removes itself. */
export function scratch(files: Record<string, string | Uint8Array> = {}) {
  const folder = Deno.realPathSync(Deno.makeTempDirSync({ prefix: "tauler-test-" }));
  const path = (name = "") => join(folder, name);
  const write = (name: string, content: string | Uint8Array) => {
    Deno.mkdirSync(join(path(name), ".."), { recursive: true });
    Deno.writeFileSync(path(name), typeof content === "string" ? bytesOf(content) : content);
    return path(name);
  };
  for (const [name, content] of Object.entries(files)) write(name, content);
  return {
    path,
    write,
    read: (name: string) => Deno.readTextFileSync(path(name)),
    names: (name = "") => [...Deno.readDirSync(path(name))].map((entry) => entry.name).sort(),
    [Symbol.dispose]: () => Deno.removeSync(folder, { recursive: true }),
  };
}

export const bytesOf = (text: string) => new TextEncoder().encode(text);
export const textOf = (bytes: Uint8Array) => new TextDecoder().decode(bytes);

export const jsonLines = (text: string) =>
  text.split("\n").filter(Boolean).map((line) => JSON.parse(line));

export interface RunOptions {
  stdin?: string | Uint8Array;
  cwd?: string;
  env?: Record<string, string>;
}

/** Starts the real command. Pass `TAULER_HOME` in `env` if it may store anything. */
export function spawnTauler(args: string[], { cwd, env }: RunOptions = {}) {
  return new Deno.Command(Deno.execPath(), {
    args: [...DENO_ARGS, ...args],
    cwd,
    env: { LC_ALL: "C.UTF-8", LANGUAGE: "", ...env },
    stdin: "piped",
    stdout: "piped",
    stderr: "piped",
  }).spawn();
}

/** Runs the real command to its end, with an empty data folder unless `env` names one. */
export async function tauler(args: string[], options: RunOptions = {}) {
  using home = scratch();
  const { stdin = "", env } = options;
  const child = spawnTauler(args, { ...options, env: { TAULER_HOME: home.path(), ...env } });
  const input = new Blob([stdin as BlobPart]).stream();
  // A command that does not read its input closes the pipe.
  const [output] = await Promise.all([child.output(), input.pipeTo(child.stdin).catch(() => {})]);
  const stdout = textOf(output.stdout);
  return {
    status: output.code,
    bytes: output.stdout,
    stdout,
    stderr: textOf(output.stderr),
    json: () => jsonLines(stdout),
  };
}
