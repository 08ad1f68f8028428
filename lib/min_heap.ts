/**
 * A binary heap of whole numbers, each with a priority. The lowest priority comes out first, and
 * among equals the lowest rank.
 */
export class MinHeap {
  #size = 0;
  #items: Int32Array = new Int32Array(256);
  #priorities: Float64Array = new Float64Array(256);
  #ranks: Int32Array = new Int32Array(256);

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  /** The item that `pop` would give. */
  get first(): number {
    return this.#items[0];
  }

  clear(): void {
    this.#size = 0;
  }

  push(item: number, priority: number, rank: number = 0): void {
    if (this.#size === this.#items.length) this.#grow();
    let at = this.#size++;
    for (let parent; at > 0 && this.#isAfter(parent = (at - 1) >> 1, priority, rank); at = parent) {
      this.#copy(parent, at);
    }
    this.#items[at] = item;
    this.#priorities[at] = priority;
    this.#ranks[at] = rank;
  }

  pop(): number {
    const priorities = this.#priorities;
    const ranks = this.#ranks;
    const first = this.#items[0];
    const last = --this.#size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && this.#isAfter(child, priorities[child + 1], ranks[child + 1])) {
        child++;
      }
      if (!this.#isAfter(last, priorities[child], ranks[child])) break;
      this.#copy(child, at);
    }
    this.#copy(last, at);
    return first;
  }

  #isAfter(at: number, priority: number, rank: number): boolean {
    const own = this.#priorities[at];
    return own > priority || (own === priority && this.#ranks[at] > rank);
  }

  #copy(from: number, to: number): void {
    this.#items[to] = this.#items[from];
    this.#priorities[to] = this.#priorities[from];
    this.#ranks[to] = this.#ranks[from];
  }

  #grow(): void {
    const [items, priorities, ranks] = [this.#items, this.#priorities, this.#ranks];
    (this.#items = new Int32Array(2 * this.#size)).set(items);
    (this.#priorities = new Float64Array(2 * this.#size)).set(priorities);
    (this.#ranks = new Int32Array(2 * this.#size)).set(ranks);
  }
}
