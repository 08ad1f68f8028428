// A legend that a file gives in words beside its rows, such as "# = wall" or "E: entrada".
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { shortText } from "./captions.ts";
import { GOAL_WORD, START_WORD } from "./customs.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";

const ENTRY =
  /(?:^|[\s,;(])['"]?([^\s'"]|-1)['"]?(?:\s*(?:[=-]>|[=:→])|\s+(?:-|is))\s*([A-Za-zÀ-ÿ][A-Za-zÀ-ÿ ]+)/g;
const WORDS: readonly (readonly [number, RegExp])[] = [
  [BLOCKED, /wall|obst[aá]c|block|\bmur|pared/i],
  [OPEN, /path|floor|free|open|empty|camin|chemin|li[bv]re|pasillo|couloir|corredor/i],
  [START, START_WORD],
  [GOAL, GOAL_WORD],
];

/** Gives symbols the meanings that a sheet's own lines state. Says whether there were any. */
export function applyLegendLines(sheet: Sheet, lines: Lines): boolean {
  const { symbols } = sheet.terrain;
  if (symbols.given.size > 0) return false;
  for (const { row, kind } of sheet.entries) {
    if (kind !== "prose") continue;
    for (const [, symbol, words] of shortText(lines, row.line).matchAll(ENTRY)) {
      const meanings = WORDS.filter(([, pattern]) => pattern.test(words));
      const id = symbols.idOf(symbol);
      if (meanings.length === 1 && sheetRowsOf(sheet).some((row) => row.symbols.includes(id))) {
        symbols.given.set(id, meanings[0][0]);
      }
    }
  }
  return symbols.given.size > 0;
}
