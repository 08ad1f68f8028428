/** `count(1, "row")` is "1 row" and `count(1200, "row")` is "1,200 rows". */
export function count(amount: number, one: string, many: string = `${one}s`): string {
  return `${grouped(amount)} ${amount === 1 ? one : many}`;
}

/** Digits in threes. `Intl` would do it too, but starting it costs every command milliseconds. */
export function grouped(whole: number): string {
  return String(whole).replace(/\B(?=(\d{3})+$)/g, ",");
}

/** `listed(["a", "b", "c"])` is "a, b and c". Past `most` items, the rest are counted. */
export function listed(items: readonly string[], most: number = 8): string {
  const shown = items.length > most
    ? [...items.slice(0, most - 1), `${grouped(items.length - most + 1)} more`]
    : items;
  return [shown.slice(0, -1).join(", "), shown.at(-1)].filter((part) => part).join(" and ");
}

const LONGEST_QUOTE = 40;

/** A piece of someone's file, quoted and cut to fit in a message. */
export function quoted(text: string): string {
  return `"${text.length > LONGEST_QUOTE ? `${text.slice(0, LONGEST_QUOTE)}...` : text}"`;
}

/** Any value, for a message. An object is never spelled out: that could throw, or never end. */
export function shownValue(value: unknown): string {
  if (typeof value === "string") return quoted(value);
  if (typeof value === "function") return "a function";
  if (typeof value !== "object" || value === null) return String(value);
  return Array.isArray(value) ? "an array" : "an object";
}

export function mebibytes(bytes: number): string {
  return `${grouped(bytes / 2 ** 20)} MiB`;
}
