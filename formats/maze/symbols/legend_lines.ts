// A legend that a file gives in words beside its rows, such as "# = wall" or "E: entrada".
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import { shortText } from "./captions.ts";
import { GOAL_WORD, START_WORD } from "./customs.ts";
import { symbolCounts } from "./rows.ts";
import { type Sheet, sheetRowsOf } from "./sheet.ts";

const ENTRY =
  /(?:^|[\s,;(])['"]?([^\s'"]|-1)['"]?(?:\s*(?:[=-]>|[=:→])|\s+(?:-|is))\s*([A-Za-zÀ-ÿ][A-Za-zÀ-ÿ ]+)/g;
/** The other way round, as in "start: B". */
const REVERSED = /([A-Za-zÀ-ÿ]+)\s*[=:]\s*['"]?([^\s'"])['"]?(?=$|[,;]? +[A-Za-zÀ-ÿ]+\s*[=:])/g;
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
  if (stated.length === 0) return false;
  const rows = sheetRowsOf(sheet).filter((row) => !stated.some((each) => each.row === row));
  const counts = symbolCounts(rows);
  const pairs = stated.flatMap(({ pairs }) => pairs)
    .map((pair) => ({ ...pair, id: symbols.idOf(pair.symbol) })).filter(({ id }) => counts[id] > 0);
  // A digit after a word is a symbol only if it marks one tile, or if wall and floor are both named.
  const isGround = ({ meaning }: Pair): boolean => meaning === BLOCKED || meaning === OPEN;
  const namesBoth = new Set(pairs.filter(isGround).map(({ meaning }) => meaning)).size === 2;
  for (const pair of pairs) {
    const isSymbol = !pair.mayCount || (isGround(pair) ? namesBoth : counts[pair.id] === 1);
    if (isSymbol) symbols.given.set(pair.id, pair.meaning);
  }
  return symbols.given.size > 0;
}

interface Pair {
  readonly symbol: string;
  readonly meaning: number;
  /** Whether it is a digit after a word, which may as well be a count or a position. */
  readonly mayCount: boolean;
}

/** Each symbol that a line gives one meaning. */
function pairsIn(text: string): Pair[] {
  const pairOf = (symbol: string, words: string, mayCount: boolean): Pair[] => {
    const meanings = WORDS.filter(([, pattern]) => pattern.test(words));
    return meanings.length === 1 ? [{ symbol, meaning: meanings[0][0], mayCount }] : [];
  };
  return [
    ...[...text.matchAll(ENTRY)].flatMap(([, symbol, words]) => pairOf(symbol, words, false)),
    ...[...text.matchAll(REVERSED)]
      .flatMap(([, words, symbol]) => pairOf(symbol, words, /\d/.test(symbol))),
  ];
}
