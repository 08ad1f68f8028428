import type { Diagnostic } from "../../../formats/diagnostic.ts";
import { BadLines } from "../../../formats/stats/bad_lines.ts";
import { ClassicReader } from "../../../formats/stats/classic.ts";
import type { GameRecord } from "../../../formats/stats/game_record.ts";
import { HistoryReader, idSpanOf } from "../../../formats/stats/history_reader.ts";
import { toKeep } from "../../../formats/stats/tidy_line.ts";
import { streamBlocks, streamLines } from "../../../formats/text.ts";
import { type BestRow, BestScores } from "../../stats/best.ts";
import { ClassicChain, classicOrdinal, classicRecord } from "../../stats/classic_games.ts";
import { NumberColumn } from "../../stats/column.ts";
import { hashLine } from "../../stats/hashes.ts";
import { IdTable } from "../../stats/id_table.ts";
import type { RowBuilder, StatsOptions } from "../../stats/selection.ts";
import { StatsBuilder, type StatsRow } from "../../stats/summary.ts";
import { keepPreferred } from "../../stats/union.ts";
import { classicCopies } from "./classic_copies.ts";
import { someFiles } from "../../system/folders.ts";
import { gamesExpectedIn, type StatsSource, StatsSources } from "./stats_sources.ts";

/** Which games of some files a table counts, and who hears of what is left out. */
export interface ReadStatsOptions extends StatsOptions {
  /** Takes a missing file as one without games, as a history is before the first game. */
  readonly allowMissing?: boolean;
  /** Which folder under a given folder names the player of a classic file, from 1. */
  readonly playerFolder?: number;
  /** Called when classic files in different folders count as one player. */
  readonly onSharedName?: (warning: Diagnostic) => void;
  /** Called for a line that is skipped. Past ten in a file, the rest are counted in the tenth. */
  readonly onBadLine?: (diagnostic: Diagnostic) => void;
  /** Called to say that a file was left out, or read in another's place. */
  readonly onNote?: (note: string) => void;
  /** Called now and then with the number of lines read so far. */
  readonly onProgress?: (lines: number) => void;
}

/**
 * Feeds a builder with each game of some files once, holding little more than a hash of each id. Which
 * content of a disputed id counts is known only at the end, so those games wait for a second pass.
 */
class GameCounter {
  readonly #ids: IdTable;
  /** The hash of the first line of each id. */
  #contents = new NumberColumn();
  readonly #disputed = new Set<number>();
  readonly #preferred = new Map<string, GameRecord>();
  /** The players whose classic lines have been merged into one of the histories. */
  readonly #merged = new Set<string | null>();
  #lines = 0;
  diagnostics: Diagnostic[] = [];

  constructor(expected: number, readonly onProgress?: (lines: number) => void) {
    this.#ids = new IdTable(expected);
  }

  /** Whether the builder is right. If not, another pass with a new one will be. */
  async pass(sources: readonly StatsSource[], builder: RowBuilder<unknown>): Promise<boolean> {
    const disputes = this.#disputed.size;
    this.#contents = new NumberColumn();
    this.diagnostics = [];
    const { history = [], classic = [] } = Object.groupBy(sources, ({ format }) => format);
    for (const source of [...history, ...classic]) {
      const bad = new BadLines(source.file);
      if (source.format === "history") await this.#countHistory(source, bad, builder);
      else await this.#countClassic(source, bad, builder);
      this.diagnostics.push(...bad.diagnostics());
    }
    for (const record of this.#preferred.values()) builder.add(record);
    return this.#disputed.size === disputes;
  }

  async #countHistory(
    source: StatsSource,
    bad: BadLines,
    builder: RowBuilder<unknown>,
  ): Promise<void> {
    const reader = new HistoryReader(bad);
    const before = this.#lines;
    for await (const block of streamBlocks(source.chunks())) {
      reader.load(block);
      while (reader.next()) if (reader.record) this.#count(reader, reader.record, builder);
      this.#lines = before + reader.number;
      this.onProgress?.(this.#lines);
    }
  }

  #count(line: HistoryReader, record: GameRecord, builder: RowBuilder<unknown>): void {
    const id = this.#ids.add(line.idSpan());
    const content = hashLine(line);
    const known = this.#contents.get(id);
    if (known === 0) this.#contents.set(id, content);
    else if (known !== content) this.#disputed.add(id);
    if (this.#disputed.size > 0 && this.#disputed.has(id)) {
      keepPreferred(this.#preferred, toKeep(record));
    } else if (known === 0) builder.add(record);
    if (classicOrdinal(record.id) !== null) this.#merged.add(record.player);
  }

  async #countClassic(
    source: StatsSource,
    bad: BadLines,
    builder: RowBuilder<unknown>,
  ): Promise<void> {
    const reader = new ClassicReader(bad);
    // Ids are slow to derive, and matter only if a history may hold these games already.
    const chain = this.#merged.has(source.player) ? new ClassicChain(source.player) : null;
    const withoutId = { id: "", player: source.player };
    for await (const lines of streamLines(source.chunks())) {
      for (let index = 0; index < lines.count; index++) {
        if (!reader.read(lines, index)) continue;
        const record = chain?.next(reader) ?? classicRecord(reader, withoutId);
        if (!chain || !this.#ids.has(idSpanOf(record.id))) builder.add(record);
      }
      this.onProgress?.(this.#lines += lines.count);
    }
  }
}

async function tableOf<Row>(
  paths: readonly string[],
  newBuilder: () => RowBuilder<Row>,
  { allowMissing, playerFolder, onSharedName, onBadLine, onNote, onProgress }: ReadStatsOptions,
): Promise<Row[]> {
  let builder = newBuilder();
  using sources = await StatsSources.find(paths, { allowMissing, playerFolder, skipBad: true });
  const copies = await classicCopies(sources.list);
  const originals = sources.list.filter((source) => !copies.has(source));
  const counter = new GameCounter(gamesExpectedIn(originals), onProgress);
  while (!await counter.pass(originals, builder)) builder = newBuilder();
  for (const warning of sources.sharedNames()) onSharedName?.(warning);
  for (const note of sources.notes) onNote?.(note);
  if (copies.size > 0) {
    const files = someFiles([...copies].map(({ file }) => file));
    onNote?.(`left out, since the same player has their games in another file: ${files}`);
  }
  for (const diagnostic of counter.diagnostics) onBadLine?.(diagnostic);
  return builder.rows();
}

/** Whether a history has a game that passes a test. A missing history has none. */
export async function hasGame(path: string, test: (game: GameRecord) => boolean): Promise<boolean> {
  function newFinder(): RowBuilder<boolean> {
    let isFound = false;
    return { add: (game) => void (isFound ||= test(game)), rows: () => [isFound] };
  }
  const [isFound] = await tableOf([path], newFinder, { allowMissing: true });
  return isFound;
}

/**
 * A row for each level played in some histories, classic files, or folders of them. An id counts
 * once, and a bad line is skipped.
 *
 * @example
 * ```ts
 * import { summarizeFiles } from "@tauler/tauler";
 *
 * const path = await Deno.makeTempFile();
 * await Deno.writeTextFile(path, "1 80\n1 90\n2 61\n");
 * console.log((await summarizeFiles([path]))[0].meanMoves); // 85
 * await Deno.remove(path);
 * ```
 */
export function summarizeFiles(
  paths: readonly string[],
  options: ReadStatsOptions = {},
): Promise<StatsRow[]> {
  return tableOf(paths, () => new StatsBuilder(options), options);
}

/**
 * The best unassisted wins on each board, in some histories or folders of them. An id counts once,
 * and a bad line is skipped.
 *
 * @example
 * ```ts
 * import { bestOfFiles } from "@tauler/tauler";
 *
 * const rows = await bestOfFiles(["history.jsonl"], { top: 3, allowMissing: true });
 * for (const { level, rank, player, moves } of rows) console.log(level, rank, player, moves);
 * ```
 */
export function bestOfFiles(
  paths: readonly string[],
  options: ReadStatsOptions = {},
): Promise<BestRow[]> {
  return tableOf(paths, () => new BestScores(options), options);
}
