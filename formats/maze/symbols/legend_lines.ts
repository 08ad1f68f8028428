// A legend that a file gives in words beside its rows, such as "# = wall" or "E: entrada".
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { shortText } from "./captions.ts";
import { GOAL_WORD, START_WORD } from "./customs.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";

const ENTRY =
  /(?:^|[\s,;(])['"]?([^\s'"]|-1)['"]?(?:\s*(?:[=-]>|[=:→])|\s+(?:-|is))\s*([A-Za-zÀ-ÿ][A-Za-zÀ-ÿ ]+)/g;
/** The other way round, as in "start: B". A digit there is likelier to be a count or a position. */
const REVERSED = /([A-Za-zÀ-ÿ]+)\s*[=:]\s*['"]?([^\s\d'"])['"]?(?=$|[,;]? +[A-Za-zÀ-ÿ]+\s*[=:])/g;
/** A line that is mostly a symbol and spaces may be taken for a row, at the top or the foot. */
const EDGE_LINES = 8;
const WORDS: readonly (readonly [number, RegExp])[] = [
  [BLOCKED, /wall|obst[aá]c|block|\bmur|pared/i],
  [OPEN, /path|floor|free|open|empty|camin|chemin|li[bv]re|pasillo|couloir|corredor/i],
  [START, START_WORD],
  [GOAL, GOAL_WORD],
];

/** Gives symbols the meanings that a sheet's own lines state. Says whether there were any. */
export function applyLegendLines(sheet: Sheet, lines: Lines): boolean {
  const { entries, terrain: { symbols } } = sheet;
  if (symbols.given.size > 0) return false;
  const isAtEdge = (at: number): boolean => at < EDGE_LINES || at >= entries.length - EDGE_LINES;
  const stated = entries.filter(({ kind }, at) => kind === "prose" || isAtEdge(at))
    .map(({ row }) => ({ row, pairs: pairsIn(shortText(lines, row.line)) }))
    .filter(({ pairs }) => pairs.length > 0);
  const rows = sheetRowsOf(sheet).filter((row) => !stated.some((each) => each.row === row));
  for (const [symbol, meaning] of stated.flatMap(({ pairs }) => pairs)) {
    const id = symbols.idOf(symbol);
    if (rows.some((row) => row.symbols.includes(id))) symbols.given.set(id, meaning);
  }
  return symbols.given.size > 0;
}

/** Each symbol that a line gives one meaning. */
function pairsIn(text: string): [symbol: string, meaning: number][] {
  const entries = [
    ...[...text.matchAll(ENTRY)].map(([, symbol, words]) => [symbol, words]),
    ...[...text.matchAll(REVERSED)].map(([, words, symbol]) => [symbol, words]),
  ];
  return entries.flatMap(([symbol, words]) => {
    const meanings = WORDS.filter(([, pattern]) => pattern.test(words));
    return meanings.length === 1 ? [[symbol, meanings[0][0]]] : [];
  });
}
