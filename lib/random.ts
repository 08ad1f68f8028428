import { sha256 } from "npm:@noble/hashes@2.4.0/sha2.js";
import { xoroshiro128plusFromState } from "npm:pure-rand@8.4.2/generator/xoroshiro128plus";
import { utf8 } from "../formats/bytes.ts";
import { usageError } from "../formats/error.ts";

/** A seeded source of random numbers. */
export interface Random {
  /** A whole number from 0 to `bound - 1`, each equally likely. `bound` is from 1 to 2^32. */
  below(bound: number): number;
  /** A number from 0 up to, but not including, 1. */
  fraction(): number;
}

const TWO_TO_32 = 2 ** 32;

class Xoroshiro implements Random {
  readonly #generator: { next(): number };

  constructor(state: readonly number[]) {
    this.#generator = xoroshiro128plusFromState(state);
  }

  // Lemire's multiply-and-reject. It has no bias, and it leans on the high bits, which are this
  // generator's strong ones.
  below(bound: number): number {
    if (!(bound >= 1)) throw usageError(`a random number cannot be drawn below ${bound}`);
    for (;;) {
      const draw = this.#generator.next() >>> 0;
      const low = Math.imul(draw, bound) >>> 0;
      if (low >= bound || low >= TWO_TO_32 % bound) {
        // The product may be rounded, but by far less than half of 2^32.
        return ((draw * bound - low) / TWO_TO_32 + 0.5) >>> 0;
      }
    }
  }

  fraction(): number {
    const high = this.#generator.next() >>> 5;
    const low = this.#generator.next() >>> 6;
    return (high * 2 ** 26 + low) / 2 ** 53;
  }
}

/**
 * The generator for one item of a seeded series. It depends on its arguments alone, on every
 * machine and in every release. A `stream` name gives the same item a second, unrelated generator.
 *
 * @example
 * ```ts
 * import { randomFor } from "@tauler/tauler";
 *
 * const die = randomFor("lesson 3", 1).below(6) + 1;
 * ```
 */
export function randomFor(seed: string, item: number = 1, stream: string = ""): Random {
  if (typeof seed !== "string") throw usageError(`a seed is text, not ${seed}`);
  if (!Number.isSafeInteger(item) || item < 1) {
    throw usageError(`an index is a whole number from 1, not ${item}`);
  }
  const digest = sha256(utf8(JSON.stringify([seed, item, stream])));
  const wordAt = (at: number): number =>
    digest[at] << 24 | digest[at + 1] << 16 | digest[at + 2] << 8 | digest[at + 3];
  return new Xoroshiro([0, 4, 8, 12].map(wordAt));
}

/** Puts items in a uniformly random order, in place (Fisher and Yates). */
export function shuffle<T>(items: { length: number; [index: number]: T }, random: Random): void {
  for (let last = items.length - 1; last > 0; last--) {
    const other = random.below(last + 1);
    const item = items[last];
    items[last] = items[other];
    items[other] = item;
  }
}
