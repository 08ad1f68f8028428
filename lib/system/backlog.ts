import { concat, LF, utf8 } from "../../formats/bytes.ts";
import { decodeText } from "../../formats/encoding.ts";
import { ByteStore } from "./byte_store.ts";

/** Some bytes, and facts about them that JSON can hold. */
export interface Parcel<Facts> {
  readonly facts: Facts;
  readonly bytes: Uint8Array;
}

const MOST_HELD = 1000;

/** A list that takes little memory however long it grows. Declare it with `using`. */
export class Backlog<Facts> implements Iterable<Parcel<Facts>>, Disposable {
  readonly #held: Parcel<Facts>[] = [];
  /** The later ones, each as a line of JSON and then its bytes, and where each of those ends. */
  readonly #store = new ByteStore();
  readonly #ends: number[] = [];

  get length(): number {
    return this.#held.length + this.#ends.length;
  }

  push(parcel: Parcel<Facts>): void {
    if (this.#held.length < MOST_HELD) this.#held.push(parcel);
    else {
      this.#store.add(utf8(`${JSON.stringify(parcel.facts)}\n`));
      this.#ends.push(this.#store.add(parcel.bytes) + parcel.bytes.length);
    }
  }

  *[Symbol.iterator](): Generator<Parcel<Facts>> {
    yield* this.#held;
    let from = 0;
    for (const to of this.#ends) {
      const parts: Uint8Array[] = [];
      this.#store.read(from, to, (part) => parts.push(part.slice()));
      const stored = concat(parts);
      const cut = stored.indexOf(LF) + 1;
      yield { facts: JSON.parse(decodeText(stored.subarray(0, cut))), bytes: stored.subarray(cut) };
      from = to;
    }
  }

  [Symbol.dispose](): void {
    this.#store[Symbol.dispose]();
  }
}
