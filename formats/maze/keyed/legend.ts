// What JSON says that its own symbols mean, as in `{"wall": 1}` or `{"legend": {"#": "wall"}}`.
import { type Fields, isText } from "../../json_values.ts";
import type { Legend } from "../codec.ts";
import { isUsualFloor, SURE_WALL, wallPointsOf } from "../symbols/customs.ts";
import { endNamed } from "../symbols/end_words.ts";
import { groupsIn } from "./settings.ts";

const LEGEND_KEY = /legend|leyenda|symbol|^(key|mapping|codes|encoding|(tile|cell)_?types)$/i;
const FILLER = /_?(char(acter)?|symbol|value|code|tile|cell)$/i;

function meaningOf(key: string): keyof Legend | null {
  const word = key.replace(FILLER, "");
  if (!/^[a-zà-ÿ]{3,}$/i.test(word)) return null;
  if (wallPointsOf(word) === SURE_WALL && word.length < 9) return "wall";
  return isUsualFloor(word) ? "floor" : endNamed(word);
}

/** The meanings that the keys round a grid give to symbols that it has. */
export function legendIn(owners: readonly Fields[], has: (symbol: string) => boolean): Legend {
  const entries = groupsIn(owners, LEGEND_KEY).flatMap(Object.entries);
  // Outside a table, a number under `start` or `walls` may as well count or place something.
  const loose = owners.flatMap(Object.entries).filter(([key, value]) =>
    /(value|code|char)$/i.test(key) || (isText(value) && !/\d/.test(value))
  );
  const legend: Record<string, string> = {};
  for (const [word, value] of [...entries, ...entries.map(([a, b]) => [b, a]), ...loose]) {
    const meaning = isText(word) && typeof value !== "object" && meaningOf(word);
    const symbol = meaning ? String(value) : "";
    if (meaning && has(symbol) && !Object.values(legend).includes(symbol)) {
      legend[meaning] = meaning in legend ? `${legend[meaning]} ${symbol}` : symbol;
    }
  }
  return legend;
}
