/** A binary heap of whole numbers, each with a priority. The lowest priority comes out first. */
export class MinHeap {
  #size = 0;
  #items: Int32Array = new Int32Array(256);
  #priorities: Float64Array = new Float64Array(256);

  get isEmpty(): boolean {
    return this.#size === 0;
  }

  /** The item that `pop` would give. */
  get first(): number {
    return this.#items[0];
  }

  get leastPriority(): number {
    return this.#priorities[0];
  }

  clear(): void {
    this.#size = 0;
  }

  push(item: number, priority: number): void {
    if (this.#size === this.#items.length) this.#grow();
    const items = this.#items;
    const priorities = this.#priorities;
    let at = this.#size++;
    for (let parent; at > 0 && priorities[parent = (at - 1) >> 1] > priority; at = parent) {
      items[at] = items[parent];
      priorities[at] = priorities[parent];
    }
    items[at] = item;
    priorities[at] = priority;
  }

  pop(): number {
    const items = this.#items;
    const priorities = this.#priorities;
    const first = items[0];
    const last = --this.#size;
    let at = 0;
    for (let child = 1; child < last; at = child, child = 2 * at + 1) {
      if (child + 1 < last && priorities[child + 1] < priorities[child]) child++;
      if (priorities[child] >= priorities[last]) break;
      items[at] = items[child];
      priorities[at] = priorities[child];
    }
    items[at] = items[last];
    priorities[at] = priorities[last];
    return first;
  }

  #grow(): void {
    const items = new Int32Array(2 * this.#size);
    const priorities = new Float64Array(2 * this.#size);
    items.set(this.#items);
    priorities.set(this.#priorities);
    this.#items = items;
    this.#priorities = priorities;
  }
}
