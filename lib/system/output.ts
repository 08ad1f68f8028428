import { utf8 } from "../../formats/bytes.ts";
import { jsonLine } from "../../formats/json_values.ts";
import { explainFailure } from "./failure.ts";

export interface Sink {
  writeSync(bytes: Uint8Array): number;
}

const BATCH_BYTES = 1 << 16;
const MOST_BYTES_PER_UNIT = 3;
const encoder = new TextEncoder();

/** Writes everything: one write is often short, on pipes, files and terminals alike. */
export function writeAll(sink: Sink, data: Uint8Array | string): void {
  const bytes = typeof data === "string" ? utf8(data) : data;
  for (let at = 0; at < bytes.length;) at += sink.writeSync(bytes.subarray(at));
}

/** Gathers small writes into batches. */
export class Output {
  /** Whether a write has failed, after which there is no point in producing more. */
  failed: boolean = false;
  readonly #sink: Sink;
  readonly #name: string;
  readonly #batch = new Uint8Array(BATCH_BYTES);
  #length = 0;

  constructor(sink: Sink, name: string) {
    this.#sink = sink;
    this.#name = name;
  }

  write(data: Uint8Array | string): void {
    const most = data.length * (typeof data === "string" ? MOST_BYTES_PER_UNIT : 1);
    if (this.#length + most > BATCH_BYTES) this.flush();
    if (most > BATCH_BYTES) this.#send(data);
    else if (typeof data === "string") {
      this.#length += encoder.encodeInto(data, this.#batch.subarray(this.#length)).written;
    } else {
      this.#batch.set(data, this.#length);
      this.#length += data.length;
    }
  }

  line(text: string = ""): void {
    this.write(`${text}\n`);
  }

  json(value: unknown): void {
    this.write(jsonLine(value));
  }

  flush(): void {
    const pending = this.#batch.subarray(0, this.#length);
    this.#length = 0;
    this.#send(pending);
  }

  #send(data: Uint8Array | string): void {
    try {
      writeAll(this.#sink, data);
    } catch (error) {
      this.failed = true;
      throw explainFailure(error, `write ${this.#name}`);
    }
  }
}

/** Standard output. The command line flushes it when a command ends. */
export const stdout: Output = new Output({
  writeSync(bytes): number {
    if (hasStatusLine && Deno.stdout.isTerminal()) clearStatusLine();
    return Deno.stdout.writeSync(bytes);
  },
}, "standard output");

export function isStandardOutput(path: string | undefined): path is undefined | "-" {
  return path === undefined || path === "-" || path === "/dev/stdout";
}

function sendError(text: string): void {
  try {
    writeAll(Deno.stderr, text);
  } catch {
    // With nobody to tell, the work still goes on.
  }
}

/** Writes to standard error, after the results that came before it. */
export function writeError(text: string): void {
  stdout.flush();
  clearStatusLine();
  sendError(text);
}

const CLEAR_LINE = "\r\x1b[K";
let hasStatusLine = false;

/** Shows a line on standard error, which must be a terminal, until anything else is printed. */
export function showStatusLine(text: string): void {
  stdout.flush();
  sendError(CLEAR_LINE + text);
  hasStatusLine = true;
}

export function clearStatusLine(): void {
  if (hasStatusLine) sendError(CLEAR_LINE);
  hasStatusLine = false;
}
