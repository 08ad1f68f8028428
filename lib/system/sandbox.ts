// A sandbox made with bubblewrap. A program in it has no network and sees no other process. Its file
// system holds the system's programs, its own tools, its own folder, and one folder to write in.
import { constants } from "node:os";
import { dirname, join } from "node:path";
import { bounded } from "./bounded.ts";
import { type Confined, type Confinement, runOnce } from "./confinement.ts";
import { findProgram } from "./find_program.ts";
import { entriesOf } from "./folders.ts";
import { isWithin } from "./real_path.ts";
import type { ProcessResult, RunLimits, Runner } from "./run_process.ts";

const OWN_FOLDER = "/submission";
const SCRATCH = "/scratch";
const SCRATCH_BYTES = 256 << 20;
const MOST_PROCESSES = 256;

const SYSTEM_FOLDERS = ["/usr", "/bin", "/sbin", "/lib", "/lib32", "/lib64", "/nix/store"];
/** What compilers and runtimes need from /etc. The rest of it may hold secrets. */
const SETTINGS = /^(alternatives|ld\.so\.|ld-musl|java|jvm|crypto-policies|python|localtime)/;

const PROBE_LIMITS: RunLimits = { seconds: 30, outputBytes: 1 << 16 };

const SIGNALS = new Map(
  (["SIGILL", "SIGTRAP", "SIGABRT", "SIGBUS", "SIGFPE", "SIGKILL", "SIGSEGV", "SIGXFSZ"] as const)
    .map((signal) => [128 + constants.signals[signal], signal]),
);

/** Like a shell, bubblewrap reports a signal as an exit status above 128. */
function withSignal(result: ProcessResult): ProcessResult {
  const signal = result.status.signal ?? SIGNALS.get(result.status.code) ?? null;
  return { ...result, status: { ...result.status, signal } };
}

/** Before Linux 5.14, a limit on processes also counts those that the user has outside. */
function countsOwnProcesses(): boolean {
  const [major, minor] = Deno.osRelease().split(".").map(Number);
  return major > 5 || (major === 5 && minor >= 14);
}

class Sandbox implements Confinement {
  readonly #system = [
    ...SYSTEM_FOLDERS,
    ...entriesOf("/etc").flatMap(({ name }) => SETTINGS.test(name) ? [join("/etc", name)] : []),
  ];

  constructor(
    readonly bwrap: string,
    readonly hidden: readonly string[],
    /** Whether it can bound the scratch folder, which bubblewrap does from 0.7. */
    readonly hasSize: boolean,
  ) {}

  pathOf(): string {
    return OWN_FOLDER;
  }

  async #run(
    { command, toolFolders, bounds }: Confined,
    { mounts, ...launch }: { mounts: readonly string[]; input?: Uint8Array; mergesOutputs?: true },
    limits: RunLimits,
  ): Promise<ProcessResult> {
    const tools = toolFolders.filter((tool) => !this.#system.some((top) => isWithin(tool, top)));
    const shown = [...this.#system, ...tools];
    const covered = this.hidden.filter((path) => shown.some((top) => isWithin(path, top)));
    const line = [
      ...[this.bwrap, "--unshare-all", "--cap-drop", "ALL", "--die-with-parent", "--new-session"],
      ...shown.flatMap((path) => ["--ro-bind-try", path, path]),
      ...covered.flatMap((path) => ["--tmpfs", path, "--remount-ro", path]),
      ...["--proc", "/proc", "--dev", "/dev"],
      ...this.hasSize ? ["--size", String(SCRATCH_BYTES)] : [],
      ...["--tmpfs", SCRATCH, ...mounts],
      ...["/proc", "/dev", "/"].flatMap((path) => ["--remount-ro", path]),
      ...["--", ...bounded(command, bounds)],
    ];
    const PATH = [dirname(command[0]), "/usr/local/bin", "/usr/bin", "/bin"].join(":");
    const env = { PATH, HOME: SCRATCH, TMPDIR: SCRATCH, LANG: "C.UTF-8" };
    return withSignal(await runOnce(line, { ...launch, env, clearEnv: true }, limits));
  }

  build(confined: Confined, limits: RunLimits): Promise<ProcessResult> {
    const mounts = ["--bind", confined.folder, OWN_FOLDER, "--chdir", OWN_FOLDER];
    return this.#run(confined, { mounts, mergesOutputs: true }, limits);
  }

  runner(confined: Confined, inputFile?: string): Runner {
    const mounts = [
      ...["--ro-bind", confined.folder, OWN_FOLDER, "--chdir", SCRATCH],
      // This copies standard input to the file.
      ...inputFile === undefined ? [] : ["--file", "0", join(SCRATCH, inputFile)],
    ];
    const processes = countsOwnProcesses() ? MOST_PROCESSES : undefined;
    const limited = { ...confined, bounds: { ...confined.bounds, processes } };
    return {
      program: confined.command[0],
      run: (input, limits) => this.#run(limited, { mounts, input }, limits),
    };
  }
}

/**
 * A sandbox that has been seen to work, or why there is none. The `hidden` folders stay out of sight
 * even if they lie among the system's. `folder` is any scratch folder.
 */
export async function openSandbox(
  folder: string,
  hidden: readonly string[],
): Promise<Confinement | string> {
  const bwrap = findProgram("bwrap");
  if (!bwrap) return "bubblewrap (bwrap) is not installed";
  let complaint = "";
  for (const hasSize of [true, false]) {
    const sandbox = new Sandbox(bwrap, hidden, hasSize);
    const trial = { command: ["/bin/sh", "-c", ":"], folder, toolFolders: [], bounds: { file: 1 } };
    const { status, stdout } = await sandbox.build(trial, PROBE_LIMITS);
    if (status.success) return sandbox;
    complaint = new TextDecoder().decode(stdout).trim().split("\n")[0];
  }
  return `bubblewrap does not work here${complaint ? ` (${complaint})` : ""}`;
}
