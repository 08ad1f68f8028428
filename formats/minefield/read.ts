import { Reporter, WHOLE_FILE } from "../diagnostic.ts";
import { decodeText } from "../encoding.ts";
import { opensAsJson } from "../json_entries.ts";
import { MAX_LINE_BYTES } from "../limits.ts";
import { checkLineLengths, readLines } from "../text.ts";
import { readFieldJson } from "./json.ts";
import type { MinefieldFile, MinefieldLevel } from "./minefield.ts";
import { readFieldRows } from "./rows.ts";
import { looksLikeMinefield } from "./sniff.ts";

/** tauler's JSON, or the top wall of a maze. */
const MAZE_OPENING = /"tauler-maze"|^#+[#ZP@.SE]#+$/m;
const OPENING_BYTES = 512;

/** How to read a minefield file. */
export interface ReadMinefieldOptions {
  /** The name to give it in diagnostics. */
  readonly file?: string;
}

/**
 * Reads the fields in a file of rows or of JSON. Bad content gives diagnostics, never a throw.
 *
 * @example
 * ```ts
 * import { readMinefields } from "@tauler/tauler/formats";
 *
 * const { levels } = readMinefields(new TextEncoder().encode("3 2\nE.H\n..S\n"));
 * console.log(levels[0].field?.exit); // [2, 1]
 * ```
 */
export function readMinefields(
  bytes: Uint8Array,
  options: ReadMinefieldOptions = {},
): MinefieldFile {
  const { file = "-" } = options;
  const lines = readLines(bytes);
  const reporter = new Reporter(file);
  const isJson = opensAsJson(lines);
  if (isJson || checkLineLengths(lines, MAX_LINE_BYTES, reporter)) {
    const levels = isJson ? readFieldJson(lines, file) : readFieldRows(lines, file);
    const isMaze = MAZE_OPENING.test(decodeText(lines.bytes.subarray(0, OPENING_BYTES)));
    // A maze's S and E are a field's letters too, so its rows may pass for a damaged field.
    const isMistaken = isMaze && levels.some(hasForeignLetter) && !looksLikeMinefield(lines);
    if (levels.length > 0 && !isMistaken) {
      return { file, format: isJson ? "json" : "field", levels, diagnostics: [] };
    }
    reporter.error("unknown-format", () => ({
      ...WHOLE_FILE,
      message: `this is ${isMaze ? "a maze, " : ""}not a minefield file`,
      mend: isMaze
        ? "use the commands under `tauler maze`"
        : "a minefield is a line WIDTH HEIGHT, then rows of . (clear), H (mine), E and S",
    }));
  }
  return { file, format: null, levels: [], diagnostics: reporter.diagnostics() };
}

function hasForeignLetter({ diagnostics }: MinefieldLevel): boolean {
  return diagnostics.some(({ code }) => code === "bad-character");
}
