import type { Size } from "../geometry.ts";

/** An outline to carve a maze in, at any resolution. */
export interface Mask extends Size {
  /** For each point, row by row: 1 inside the outline, and 0 outside. */
  readonly inside: Uint8Array;
  /** What to call it in messages and in JSON, such as the name of its file. */
  readonly name?: string;
}
