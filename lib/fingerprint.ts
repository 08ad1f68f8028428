import { sha256 } from "npm:@noble/hashes@2.4.0/sha2.js";
import { utf8 } from "../formats/bytes.ts";
import type { Position, Size } from "../formats/geometry.ts";

const HEX_DIGITS = 12;

/**
 * The `board` of a history: a short hash of a size, its cells and its ends. Stored games are grouped
 * by it, so its value must never change.
 */
export function fingerprint(
  { width, height, cells }: Size & { readonly cells: Uint8Array },
  { start, goals }: { readonly start: Position; readonly goals: readonly Position[] },
): string {
  const sortedGoals = goals.toSorted((a, b) => a[1] - b[1] || a[0] - b[0]);
  return sha256.create()
    .update(utf8(JSON.stringify([width, height, start, sortedGoals])))
    .update(cells)
    .digest().toHex()
    .slice(0, HEX_DIGITS);
}
