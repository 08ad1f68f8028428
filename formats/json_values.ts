/** The keys and values of an object from `JSON.parse`, not yet checked. */
export type Fields = Record<string, unknown>;

export function isText(value: unknown): value is string {
  return typeof value === "string";
}

export function isCount(value: unknown): value is number {
  return Number.isSafeInteger(value) && (value as number) >= 0;
}

export function isObject(value: unknown): value is Fields {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Whether a value is an object with no object or array in it. */
export function isFlatObject(value: unknown): value is Fields {
  return isObject(value) &&
    Object.values(value).every((field) => field === null || typeof field !== "object");
}

/** One line of JSON Lines. The controls that JSON leaves bare are escaped for terminals' sake. */
export function jsonLine(value: unknown): string {
  const escape = (control: string): string => `\\u00${control.charCodeAt(0).toString(16)}`;
  return `${JSON.stringify(value).replace(/[\x7f-\x9f]/g, escape)}\n`;
}
