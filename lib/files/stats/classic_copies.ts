import { spanOf } from "../../../formats/span.ts";
import { BadLines } from "../../../formats/stats/bad_lines.ts";
import { ClassicReader } from "../../../formats/stats/classic.ts";
import { streamLines } from "../../../formats/text.ts";
import { ClassicChain } from "../../stats/classic_games.ts";
import { IdTable } from "../../stats/id_table.ts";
import type { StatsSource } from "./stats_sources.ts";

/** The ids of a classic file's games. The last depends on every line, so it stands for the file. */
interface Chained {
  readonly source: StatsSource;
  readonly ids: IdTable;
  readonly games: number;
  readonly lastId: string | null;
}

async function chained(source: StatsSource): Promise<Chained> {
  const reader = new ClassicReader(new BadLines(source.file));
  const chain = new ClassicChain(source.player);
  const ids = new IdTable();
  let lastId: string | null = null;
  for await (const lines of streamLines(source.chunks())) {
    for (let index = 0; index < lines.count; index++) {
      if (!reader.read(lines, index)) continue;
      lastId = chain.next(reader).id;
      ids.add(spanOf(lastId));
    }
  }
  return { source, ids, games: chain.ordinal - 1, lastId };
}

/** The classic files whose games are all at the start of another file of the same player. */
export async function classicCopies(sources: readonly StatsSource[]): Promise<Set<StatsSource>> {
  const copies = new Set<StatsSource>();
  for (const [player, own] of Map.groupBy(sources, ({ player }) => player)) {
    if (player === null || own.length === 1) continue;
    const files = await Array.fromAsync(own, chained);
    const originals: IdTable[] = [];
    for (const { source, ids, lastId } of files.sort((a, b) => b.games - a.games)) {
      if (lastId !== null && originals.some((original) => original.has(spanOf(lastId)))) {
        copies.add(source);
      } else originals.push(ids);
    }
  }
  return copies;
}
