/** What each process of a program may take, in mebibytes. */
export interface ProcessLimits {
  /** All its address space. A runtime that reserves far more than it uses needs `data` instead. */
  readonly addresses?: number;
  /** The memory that it can write to. */
  readonly data?: number;
  /** Its stack, which is raised to this. */
  readonly stack?: number;
  /** Each file that it writes. */
  readonly file: number;
  /** How many processes and threads its user may have. */
  readonly processes?: number;
}

const KIBIBYTES = 1024;
const BLOCKS = 2048;

/** The command, run by a shell that first sets those of the bounds that the system has. */
export function bounded(command: readonly string[], bounds: ProcessLimits): string[] {
  const { addresses, data, stack, file, processes } = bounds;
  const settings = [
    "ulimit -c 0",
    `ulimit -f ${file * BLOCKS}`,
    addresses && `ulimit -v ${addresses * KIBIBYTES}`,
    data && `ulimit -d ${data * KIBIBYTES}`,
    stack && `ulimit -s ${stack * KIBIBYTES}`,
    // The letter is bash's, and then dash's.
    processes && `ulimit -u ${processes} || ulimit -p ${processes}`,
  ].filter(Boolean);
  return ["/bin/sh", "-c", `{ ${settings.join("; ")}; } 2>/dev/null; exec "$@"`, "sh", ...command];
}
