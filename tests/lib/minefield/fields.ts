import type { Minefield } from "../../../formats/minefield/minefield.ts";
import { readMinefields } from "../../../formats/minefield/read.ts";
import { soundField } from "../../../lib/files/open_fields.ts";
import type { SeenField } from "../../../lib/minefield/rules.ts";
import { randomFor } from "../../../lib/random.ts";
import { bytesOf } from "../../support/tauler.ts";
import type { Counts } from "./brute_force.ts";

export const fieldOf = (...rows: string[]) =>
  soundField(readMinefields(bytesOf(rows.join("\n"))).levels[0]);

/** Small fields of mixed shapes and densities, with their ends anywhere and mostly a clear start. */
export function* randomFields(amount: number, longestSide = 8): Generator<Minefield> {
  for (let item = 1; item <= amount; item++) {
    const random = randomFor("test fields", item);
    const [width, height] = [0, 0].map(() => longestSide - random.below(longestSide - 1));
    const density = 0.1 + random.fraction() / 4;
    const start = item % 2 ? 0 : random.below(width * height - 1);
    const [entry, exit] = [[start % width, Math.floor(start / width)], [
      width - 1,
      height - 1,
    ]] as const;
    const mines = Uint8Array.from({ length: width * height }, (_, cell) => {
      const away = Math.hypot(cell % width - entry[0], Math.floor(cell / width) - entry[1]);
      return Number(away > (item % 10 ? 1.5 : 0) && random.fraction() < density);
    });
    mines[mines.length - 1] = 0;
    yield { width, height, mines, entry, exit };
  }
}

/** What a walker at the entry knows after seeing some counts. It has no mines in it. */
export function seenOf({ width, height, entry, exit }: Minefield, counts: Counts): SeenField {
  const all = Int8Array.from({ length: width * height }, (_, cell) => counts.get(cell) ?? -1);
  return { width, height, entry, exit, counts: all, position: entry };
}
