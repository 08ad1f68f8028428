import { GAME_KINDS, type GameRecord } from "../../formats/stats/game_record.ts";
import { type BoardGroup, byGroup, groupOf, Groups, isScore, relabelled } from "./groups.ts";
import { ascending, byName } from "./order.ts";
import { type RowBuilder, selection, type StatsOptions } from "./selection.ts";
import { distinctGames } from "./union.ts";

/** The games played on one level. */
export interface StatsRow extends BoardGroup {
  /** Who played them. Present only in a table by player. */
  readonly player?: string | null;
  /** How many there are. */
  readonly games: number;
  /** Their fraction of all the counted plays of that game. */
  readonly share: number;
  /** How many were won; null for classic lines, which do not say. */
  readonly wins: number | null;
  /** The mean moves of the wins, or of all classic lines; null without any. */
  readonly meanMoves: number | null;
  /** The fewest moves of an unassisted win; null without one. */
  readonly best: number | null;
}

class Totals {
  games = 0;
  wins = 0;
  /** Games whose outcome is not known. */
  unknown = 0;
  moves = 0;
  best: number | null = null;

  add(record: GameRecord): void {
    this.games++;
    if (record.outcome === "won") this.wins++;
    else if (record.outcome === null) this.unknown++;
    else return;
    this.moves += record.moves;
    if (isScore(record)) this.best = Math.min(this.best ?? Infinity, record.moves);
  }
}

interface Level {
  group: BoardGroup;
  /** Without `byPlayer`, all is under null. */
  readonly players: Map<string | null, Totals>;
}

export class StatsBuilder implements RowBuilder<StatsRow> {
  readonly #isSelected: (record: GameRecord) => boolean;
  readonly #byPlayer: boolean;
  readonly #levels = new Groups<Level>((record) => ({
    group: groupOf(record),
    players: new Map(),
  }));
  readonly #plays = Object.fromEntries(GAME_KINDS.map((game) => [game, 0]));

  constructor(options: StatsOptions) {
    this.#isSelected = selection(options);
    this.#byPlayer = options.byPlayer ?? false;
  }

  add(record: GameRecord): void {
    if (!this.#isSelected(record)) return;
    this.#plays[record.game]++;
    const level = this.#levels.of(record);
    level.group = relabelled(level.group, record);
    const player = this.#byPlayer ? record.player?.normalize("NFC") ?? null : null;
    (level.players.get(player) ?? level.players.getOrInsert(player, new Totals())).add(record);
  }

  rows(): StatsRow[] {
    return [...this.#levels.values()]
      .flatMap(({ group, players }) =>
        [...players].map(([player, totals]) => this.#row(group, player, totals))
      )
      .sort((a, b) =>
        ascending(a.game, b.game) || byName(a.player ?? null, b.player ?? null) || byGroup(a, b) ||
        ascending(a.wins, b.wins)
      );
  }

  #row({ generated, fog, ...group }: BoardGroup, player: string | null, totals: Totals): StatsRow {
    const { games, wins, unknown, moves, best } = totals;
    return {
      ...(this.#byPlayer ? { player } : {}),
      ...group,
      games,
      share: games / this.#plays[group.game],
      wins: unknown === games ? null : wins,
      meanMoves: wins + unknown > 0 ? moves / (wins + unknown) : null,
      best,
      generated,
      ...fog && { fog },
    };
  }
}

/**
 * A row for each level that the games were played on. An id counts once.
 *
 * @example
 * ```ts
 * import { readGames, summarizeGames } from "@tauler/tauler";
 *
 * const { games } = readGames(new TextEncoder().encode("1 80\n1 90\n2 61\n"));
 * console.log(summarizeGames(games)[0].meanMoves); // 85
 * ```
 */
export function summarizeGames(
  games: Iterable<GameRecord>,
  options: StatsOptions = {},
): StatsRow[] {
  const summary = new StatsBuilder(options);
  for (const record of distinctGames(games)) summary.add(record);
  return summary.rows();
}
