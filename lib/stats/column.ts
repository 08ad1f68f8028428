const PAGE_BITS = 14;
const IN_PAGE = (1 << PAGE_BITS) - 1;

/** A long list of numbers, 0 until set. It grows by pages, so it is never held twice over. */
export class NumberColumn {
  readonly #pages: Float64Array[] = [];

  get(index: number): number {
    return this.#pages[index >> PAGE_BITS]?.[index & IN_PAGE] ?? 0;
  }

  set(index: number, value: number): void {
    (this.#pages[index >> PAGE_BITS] ??= new Float64Array(IN_PAGE + 1))[index & IN_PAGE] = value;
  }
}
