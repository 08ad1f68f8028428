import type { GameRecord } from "../../formats/stats/game_record.ts";

/** A slot is three words of an id's hash, then one of its content's. Content 0 marks a free slot. */
const SLOT_WORDS = 4;
const CONTENT = 3;
const FIRST_SLOTS = 1 << 10;
const MOST_LOAD = 0.75;

/** Multiplies and rotates, as MurmurHash3 does. Each odd `factor` gives a hash of its own. */
function mix(hash: number, word: number, factor: number): number {
  const product = Math.imul(hash ^ word, factor);
  return Math.imul(product << 15 | product >>> 17, 0x1b873593);
}

function hashText(text: string, factor: number, start: number = factor): number {
  let hash = start;
  for (let at = 0; at < text.length; at++) hash = mix(hash, text.charCodeAt(at), factor);
  hash = mix(hash, text.length, factor);
  return hash ^ hash >>> 16;
}

/** A hash, never 0, of all that a table can show of a game. */
function hashContent(record: GameRecord): number {
  const { time, player, game, pack, level, board, generated, outcome } = record;
  const { moves, optimum, seconds, assisted, fog } = record;
  const options = generated && JSON.stringify(generated);
  const numbers = `${level} ${moves} ${optimum} ${seconds} ${assisted} ${fog === true}`;
  let hash = 0;
  for (const text of [time, player, game, pack, board, options, outcome, numbers]) {
    hash = hashText(text ?? "\0", 0x9e3779b1, hash);
  }
  return hash || 1;
}

/**
 * The ids seen so far, at 16 bytes a slot: a `Set` of a million UUIDs would take several times the
 * memory. Among a billion ids, the odds that two share their 96 bits are about one in 10^11.
 */
export class IdTable {
  #slots = new Int32Array(FIRST_SLOTS * SLOT_WORDS);
  #size = 0;
  readonly #key = new Int32Array(SLOT_WORDS);

  has(id: string): boolean {
    return this.#slots[this.#slotOf(id) + CONTENT] !== 0;
  }

  /** Notes a game, and says whether its id was seen before, and if so with what content. */
  add(record: GameRecord): "new" | "same" | "different" {
    const slot = this.#slotOf(record.id);
    const content = hashContent(record);
    const known = this.#slots[slot + CONTENT];
    if (known !== 0) return known === content ? "same" : "different";
    this.#key[CONTENT] = content;
    this.#put(slot, this.#key, 0);
    if (++this.#size * SLOT_WORDS > this.#slots.length * MOST_LOAD) this.#grow();
    return "new";
  }

  /** Forgets every id, and keeps the room. */
  clear(): void {
    this.#slots.fill(0);
    this.#size = 0;
  }

  #slotOf(id: string): number {
    this.#key[0] = hashText(id, 0xcc9e2d51);
    this.#key[1] = hashText(id, 0x85ebca6b);
    this.#key[2] = hashText(id, 0xc2b2ae35);
    return this.#find(this.#key, 0);
  }

  /** The slot that holds the key at `from` in `words`, or the free one where it belongs. */
  #find(words: Int32Array, from: number): number {
    const slots = this.#slots;
    const mask = slots.length - 1;
    for (let slot = words[from] * SLOT_WORDS & mask;; slot = slot + SLOT_WORDS & mask) {
      if (slots[slot + CONTENT] === 0) return slot;
      const isSame = slots[slot] === words[from] && slots[slot + 1] === words[from + 1] &&
        slots[slot + 2] === words[from + 2];
      if (isSame) return slot;
    }
  }

  #put(slot: number, words: Int32Array, from: number): void {
    for (let word = 0; word < SLOT_WORDS; word++) this.#slots[slot + word] = words[from + word];
  }

  #grow(): void {
    const old = this.#slots;
    this.#slots = new Int32Array(old.length * 2);
    for (let from = 0; from < old.length; from += SLOT_WORDS) {
      if (old[from + CONTENT] !== 0) this.#put(this.#find(old, from), old, from);
    }
  }
}
