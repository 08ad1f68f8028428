import type { GameRecord } from "../../formats/stats/game_record.ts";
import { toKeep } from "../../formats/stats/tidy_line.ts";
import { type BoardGroup, byGroup, dayOf, groupOf, Groups, isScore, relabelled } from "./groups.ts";
import { ascending } from "./order.ts";
import { type RowBuilder, selection, type StatsOptions } from "./selection.ts";
import { distinctGames } from "./union.ts";

/** One unassisted win, and its place among those on the same board. */
export interface BestRow extends BoardGroup {
  /** The place, from 1. Equal scores go to the quicker game, then to the earlier one. */
  readonly rank: number;
  /** Who played. */
  readonly player: string | null;
  /** The moves made. */
  readonly moves: number;
  /** The fewest moves that win. */
  readonly optimum: number | null;
  /** The time spent playing. */
  readonly seconds: number | null;
  /** When the game ended. */
  readonly time: string | null;
  /** The game's id. */
  readonly id: string;
  /** The date of a board of the day, which has a table of its own; else absent. */
  readonly day?: string;
}

export const DEFAULT_TOP = 10;

/** Generated boards differ in length, so there the score is the moves over the optimum. */
function scoreOf({ moves, optimum, generated }: GameRecord): number | null {
  if (!generated) return moves;
  return optimum ? moves / optimum : null;
}

function byScore(a: GameRecord, b: GameRecord): number {
  return ascending(scoreOf(a), scoreOf(b)) || ascending(a.seconds, b.seconds) ||
    ascending(a.time, b.time) || ascending(a.id, b.id);
}

interface Board {
  group: BoardGroup;
  readonly day: string | undefined;
  wins: GameRecord[];
  /** The length at which `wins` is next cut down, which bounds memory by the table's size. */
  trimAt: number;
  /** The last of a full table, which a win must beat to matter. */
  last?: GameRecord;
}

const LEAST_TRIM = 32;

export class BestScores implements RowBuilder<BestRow> {
  readonly #isSelected: (record: GameRecord) => boolean;
  readonly #top: number;
  readonly #byPlayer: boolean;
  /** Each day's board has a table of its own. */
  readonly #boards = new Groups(() => new Map<string | undefined, Board>());

  constructor(options: StatsOptions) {
    this.#isSelected = selection(options);
    this.#top = options.top ?? DEFAULT_TOP;
    this.#byPlayer = options.byPlayer ?? false;
  }

  add(record: GameRecord): void {
    if (!isScore(record) || !this.#isSelected(record)) return;
    const day = dayOf(record);
    const days = this.#boards.of(record);
    const board = days.get(day) ??
      days.getOrInsert(day, { group: groupOf(record), day, wins: [], trimAt: LEAST_TRIM });
    board.group = relabelled(board.group, record);
    if (board.last && byScore(record, board.last) > 0) return;
    if (board.wins.push(toKeep(record)) < board.trimAt) return;
    board.wins = this.#leaders(board.wins);
    board.last = board.wins[this.#top - 1];
    board.trimAt = Math.max(LEAST_TRIM, 2 * board.wins.length);
  }

  #leaders(wins: GameRecord[]): GameRecord[] {
    wins.sort(byScore);
    if (!this.#byPlayer) return wins.slice(0, this.#top);
    const byPlayer = Map.groupBy(wins, ({ player }) => player?.normalize("NFC"));
    return [...byPlayer.values()].slice(0, this.#top).map(([best]) => best);
  }

  rows(): BestRow[] {
    const boards = [...this.#boards.values()].flatMap((days) => [...days.values()]).sort((a, b) =>
      byGroup(a.group, b.group) || ascending(b.day ?? null, a.day ?? null)
    );
    return boards.flatMap(({ group: { game, pack, level, generated, fog }, day, wins }) =>
      this.#leaders(wins).map(({ board, player, moves, optimum, seconds, time, id }, at) => {
        const place = { game, pack, level, board, rank: at + 1 };
        const score = { player, moves, optimum, seconds, time, id, generated };
        return { ...place, ...score, ...fog && { fog }, ...day !== undefined && { day } };
      })
    );
  }
}

/**
 * The best unassisted wins on each board. An id counts once.
 *
 * @example
 * ```ts
 * import { bestOfGames, readGames } from "@tauler/tauler";
 *
 * const line = '{"version":1,"id":"a","game":"maze","level":1,"outcome":"won","moves":80}';
 * const { games } = readGames(new TextEncoder().encode(line));
 * console.log(bestOfGames(games, { top: 3 })[0].moves); // 80
 * ```
 */
export function bestOfGames(games: Iterable<GameRecord>, options: StatsOptions = {}): BestRow[] {
  const scores = new BestScores(options);
  for (const record of distinctGames(games)) scores.add(record);
  return scores.rows();
}
