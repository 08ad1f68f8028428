// What JSON says that its own symbols mean, as in `{"wall": 1}` or `{"legend": {"#": "wall"}}`.
import { type Fields, isObject } from "../../json_values.ts";
import type { Legend } from "../codec.ts";
import { isUsualFloor, SURE_WALL, wallPointsOf } from "../symbols/customs.ts";
import { endNamed } from "../symbols/end_words.ts";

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
  const tables = owners.flatMap((owner) =>
    Object.keys(owner).filter((key) => LEGEND_KEY.test(key)).map((key) => owner[key])
  ).filter(isObject);
  // Outside a table, a number under `start` or `walls` may as well count something.
  const loose = owners.flatMap(Object.entries).filter(([key, value]) =>
    typeof value === "string" || FILLER.test(key)
  );
  const legend: Record<string, string> = {};
  const entries = tables.flatMap(Object.entries);
  for (const [word, symbol] of [...entries, ...entries.map(([a, b]) => [b, a]), ...loose]) {
    if (typeof word === "string" && typeof symbol !== "object") {
      const meaning = meaningOf(word);
      if (meaning && has(`${symbol}`) && !Object.values(legend).includes(`${symbol}`)) {
        legend[meaning] = meaning in legend ? `${legend[meaning]} ${symbol}` : `${symbol}`;
      }
    }
  }
  return legend;
}
