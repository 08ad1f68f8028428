import { dirname, join } from "node:path";
import { attempt } from "./failure.ts";
import { onExit } from "./on_exit.ts";

/** A temporary folder that only its owner can open. It is removed with `using`, or on an exit. */
export class ScratchFolder implements Disposable {
  readonly path: string;
  readonly #removal: Disposable;

  constructor(within?: string) {
    this.path = attempt(
      "make a temporary folder",
      () => Deno.realPathSync(Deno.makeTempDirSync({ dir: within, prefix: "tauler-" })),
    );
    this.#removal = onExit(() => {
      try {
        Deno.removeSync(this.path, { recursive: true });
      } catch {
        // A program has removed it, or has locked a part of it. Neither should stop the work.
      }
    });
  }

  write(name: string, bytes: Uint8Array): void {
    const path = join(this.path, name);
    attempt(`write ${path}`, () => {
      Deno.mkdirSync(dirname(path), { recursive: true });
      Deno.writeFileSync(path, bytes);
    });
  }

  [Symbol.dispose](): void {
    this.#removal[Symbol.dispose]();
  }
}
