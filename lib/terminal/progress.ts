import { grouped } from "../../formats/wording.ts";
import { clearStatusLine, showStatusLine } from "../system/output.ts";
import { isDumbTerminal, terminalSize, visible } from "./style.ts";

const SHOW_AFTER_MS = 1000;
const REDRAW_EVERY_MS = 100;
const BAR_WIDTH = 20;

function duration(seconds: number): string {
  if (seconds < 90) return `${Math.ceil(seconds)} s`;
  return seconds < 5400 ? `${Math.round(seconds / 60)} min` : `${(seconds / 3600).toFixed(1)} h`;
}

/**
 * One line on a terminal's standard error, for work that has passed a second. It needs no timer, so
 * it also shows inside a busy loop. Declare it with `using`, and it clears itself.
 */
export class Progress implements Disposable {
  readonly #label: string;
  readonly #enabled = Deno.stderr.isTerminal() && !isDumbTerminal();
  readonly #began = performance.now();
  #nextDraw = this.#began + SHOW_AFTER_MS;
  #shown = false;

  constructor(label: string) {
    this.#label = visible(label);
  }

  /** With a total, there is a bar and an estimate of the time left. */
  update(done: number, total?: number): void {
    if (!this.#enabled) return;
    const now = performance.now();
    if (now < this.#nextDraw) return;
    this.#nextDraw = now + REDRAW_EVERY_MS;
    const state = total ? this.#bar(Math.min(1, done / total), now) : grouped(done);
    showStatusLine(`${this.#label} ${state}`.slice(0, terminalSize().columns - 1));
    this.#shown = true;
  }

  #bar(fraction: number, now: number): string {
    const bar = "#".repeat(Math.floor(fraction * BAR_WIDTH)).padEnd(BAR_WIDTH, "-");
    const secondsLeft = (now - this.#began) / 1000 * (1 - fraction) / fraction;
    const estimate = fraction > 0 ? `, about ${duration(secondsLeft)} left` : "";
    return `[${bar}] ${Math.floor(fraction * 100)}%${estimate}`;
  }

  /** Takes the line away, as printing on the terminal does too. */
  clear(): void {
    if (this.#shown) clearStatusLine();
    this.#shown = false;
  }

  [Symbol.dispose](): void {
    this.clear();
  }
}

/** Gives some items one by one, with a bar for how many have been dealt with. */
export function* withProgress<Item>(
  items: Iterable<Item> & { readonly length: number },
  label: string,
): Generator<Item> {
  using progress = new Progress(label);
  let done = 0;
  for (const item of items) {
    if (done > 0) progress.update(done, items.length);
    done++;
    yield item;
  }
}
