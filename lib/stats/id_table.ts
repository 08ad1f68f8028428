import type { Span } from "../../formats/span.ts";
import { hashId } from "./hashes.ts";

const HASH_WORDS = 3;
const FIRST_SLOTS = 1 << 10;
const MOST_LOAD = 0.75;
const MOST_EXPECTED = 1 << 22;

/**
 * Numbers ids in the order in which they come. It keeps only their hashes: a `Map` of a million
 * UUIDs would take several times the memory. Among a billion ids, the odds that two share their 96
 * bits are about one in 10^11.
 */
export class IdTable {
  size: number = 0;
  /** The hash of each id, by its number, and room for that of the id being looked for. */
  #hashes = new Int32Array(0);
  #numbers = new Int32Array(0);
  /** A byte of each slot's hash, or 0 if it is free. These fit in the processor's cache. */
  #tags = new Uint8Array(0);

  /** A guess at the number of ids spares it from growing. */
  constructor(expected: number = 0) {
    let slots = FIRST_SLOTS;
    while (slots * MOST_LOAD < Math.min(expected, MOST_EXPECTED)) slots *= 2;
    this.#resize(slots);
  }

  has(id: Span): boolean {
    return this.#tags[this.#slotOf(id)] !== 0;
  }

  /** The id's number, from 0. That of a new id is the size that the table had. */
  add(id: Span): number {
    const slot = this.#slotOf(id);
    if (this.#tags[slot] !== 0) return this.#numbers[slot];
    this.#put(slot, this.size++);
    if (this.size === this.#tags.length * MOST_LOAD) this.#resize(2 * this.#tags.length);
    return this.size - 1;
  }

  #slotOf(id: Span): number {
    hashId(id, this.#hashes, this.size * HASH_WORDS);
    return this.#find(this.size);
  }

  #tagOf(number: number): number {
    return this.#hashes[number * HASH_WORDS + 1] >>> 24 || 1;
  }

  /** The slot that holds the same hash as a number has, or the free one where it belongs. */
  #find(number: number): number {
    const hashes = this.#hashes;
    const tags = this.#tags;
    const mask = tags.length - 1;
    const tag = this.#tagOf(number);
    const own = number * HASH_WORDS;
    let slot = hashes[own] & mask;
    for (; tags[slot] !== 0; slot = slot + 1 & mask) {
      if (tags[slot] !== tag) continue;
      const other = this.#numbers[slot] * HASH_WORDS;
      const isSame = hashes[other] === hashes[own] && hashes[other + 1] === hashes[own + 1] &&
        hashes[other + 2] === hashes[own + 2];
      if (isSame) break;
    }
    return slot;
  }

  #put(slot: number, number: number): void {
    this.#tags[slot] = this.#tagOf(number);
    this.#numbers[slot] = number;
  }

  #resize(slots: number): void {
    const old = this.#hashes;
    this.#hashes = new Int32Array(slots * MOST_LOAD * HASH_WORDS);
    this.#hashes.set(old);
    this.#numbers = new Int32Array(slots);
    this.#tags = new Uint8Array(slots);
    for (let number = 0; number < this.size; number++) this.#put(this.#find(number), number);
  }
}
