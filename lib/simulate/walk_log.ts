import { MAX_ACTIONS, type Replay } from "../../formats/replay/replay.ts";

/** The letters of one walk's replay, at a byte each. */
export class WalkLog {
  /** Null until the walk begins, and if it is to have no replay. */
  board: Replay["board"] | null = null;
  #letters = new Uint8Array(64);
  #length = 0;

  add(letter: string, times: number = 1): void {
    const length = this.#length + times;
    if (length > MAX_ACTIONS) return this.discard();
    if (length > this.#letters.length) {
      const larger = new Uint8Array(Math.min(MAX_ACTIONS, 2 * length));
      larger.set(this.#letters);
      this.#letters = larger;
    }
    while (this.#length < length) this.#letters[this.#length++] = letter.charCodeAt(0);
  }

  discard(): void {
    this.board = null;
  }

  get actions(): string {
    return new TextDecoder().decode(this.#letters.subarray(0, this.#length));
  }
}
