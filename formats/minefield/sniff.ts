import { decodeText } from "../encoding.ts";
import type { Lines } from "../text.ts";

const SAMPLE_BYTES = 1 << 16;
/** A first row with more mines than this share is a wall that is drawn with H. */
const MOST_MINES = 0.6;

/** Whether a file holds minefields, which a reader of mazes could take for a damaged grid. */
export function looksLikeMinefield({ bytes }: Lines): boolean {
  const text = decodeText(bytes.subarray(0, SAMPLE_BYTES));
  if (/"format"\s*:\s*"tauler-mine/.test(text)) return true;
  const lines = text.split("\n").map((line) => line.trim()).filter((line) => /[^\d\sx]/.test(line));
  const rows = lines.filter((line) => /^[.HES]+$/.test(line));
  return rows.length > 0.75 * lines.length && rows.some((row) => row.includes("H")) &&
    rows[0].replace(/[^H]/g, "").length <= MOST_MINES * rows[0].length;
}
