import { usageError } from "../../../formats/error.ts";
import { BadLines } from "../../../formats/stats/bad_lines.ts";
import { count, quoted } from "../../../formats/wording.ts";
import { checkedPlayer } from "../../stats/arguments.ts";
import type { MergeCounts, MergedSource, MergeReport } from "../../stats/merge_report.ts";
import { ByteStore } from "../../system/byte_store.ts";
import { infoIfPresent } from "../../system/file_part.ts";
import { type LockOptions, withLock } from "../../system/lock.ts";
import { removeAbandonedDrafts, replaceFile } from "../../system/replace_file.ts";
import { planClassic } from "./merge_into_classic.ts";
import { Intake, judgeBadLines, type MergePlan, type Target } from "./merge_plan.ts";
import { StatsSources } from "./stats_sources.ts";
import { targetLayout } from "./stats_target.ts";

/** How to merge. */
export interface MergeStatsOptions extends LockOptions {
  /** Whose games the classic sources hold. By default their names or folders say. */
  readonly player?: string;
  /** Which folder under a given folder names the player of a classic file, from 1. */
  readonly playerFolder?: number;
  /** Leaves out a source's bad lines, where the default is to refuse the merge. */
  readonly skipBad?: boolean;
  /** Reports what would happen, and writes nothing. */
  readonly dryRun?: boolean;
  /** Called now and then with the number of lines read so far. */
  readonly onProgress?: (lines: number) => void;
}

/** The history's planner is loaded on demand, since a merge of classic files is mostly start-up. */
async function plan(target: Target, intakes: readonly Intake[]): Promise<MergePlan> {
  return target.layout.format === "history"
    ? (await import("./merge_into_history.ts")).planHistory(target, intakes)
    : planClassic(target, intakes);
}

function accountOf(intake: Intake, { layout }: Target): MergedSource {
  const { source: { file, format, player }, added, duplicates, leftOut, bad } = intake;
  const isNamed = format === "classic" && layout.format === "history";
  const skipped = leftOut + bad.count;
  return { file, format, player: isNamed ? player : null, added, duplicates, skipped };
}

/** A name that was given and not needed, or one that several files have by accident, perhaps. */
function playerNotes(sources: readonly MergedSource[], given: string | undefined): string[] {
  const named = sources.filter(({ player }) => player !== null);
  if (given !== undefined) {
    const unused =
      "the player's name is not used: only classic lines that go into a history take one";
    return named.length === 0 ? [unused] : [];
  }
  return [...Map.groupBy(named, ({ player }) => player!)]
    .filter(([, files]) => files.length > 1)
    .map(([player, files]) =>
      `${count(files.length, "file")} count as copies of the games of one player, ${quoted(player)}`
    );
}

async function merge(
  found: StatsSources,
  path: string,
  { player, skipBad = false, dryRun, onProgress }: MergeStatsOptions,
): Promise<MergeReport> {
  let linesRead = 0;
  using store = new ByteStore();
  const target: Target = {
    path,
    layout: targetLayout(path),
    exists: infoIfPresent(path) !== null,
    bad: new BadLines(path),
    store,
    onLines: (lines) => onProgress?.(linesRead += lines),
  };
  const intakes = found.list.map((source) =>
    new Intake({ ...source, player: player ?? source.player }, target.onLines)
  );
  const planned = await plan(target, intakes);
  const warnings = judgeBadLines(target, { intakes, skipBad });
  if (!dryRun) {
    removeAbandonedDrafts(path);
    if (planned.changesTarget || !target.exists) await replaceFile(path, planned.write);
  }

  const sources = intakes.map((intake) => accountOf(intake, target));
  const usesNames = player === undefined && target.layout.format === "history";
  const sum = (key: keyof MergeCounts): number => sources.reduce((n, one) => n + one[key], 0);
  return {
    added: sum("added"),
    duplicates: sum("duplicates"),
    skipped: sum("skipped"),
    total: planned.total,
    format: target.layout.format,
    conflicts: planned.conflicts,
    sources,
    notes: [...found.notes, ...playerNotes(sources, player), ...planned.notes],
    diagnostics: [...usesNames ? found.sharedNames() : [], ...warnings, ...planned.diagnostics],
  };
}

/**
 * Adds the games of some files and folders to a target, which keeps what it had and its format. A
 * new target is a history if its name ends in `.jsonl`, else classic. The merge takes its turn with
 * other merges and running games, and whatever happens the target is the old file or the new one.
 *
 * @example
 * ```ts
 * import { mergeStats } from "@tauler/tauler";
 *
 * const folder = await Deno.makeTempDir();
 * await Deno.writeTextFile(`${folder}/student-a.txt`, "1 80\n2 61\n");
 * const { added } = await mergeStats([folder], `${folder}/class.jsonl`);
 * console.log(added); // 2
 * await Deno.remove(folder, { recursive: true });
 * ```
 */
export async function mergeStats(
  sources: readonly string[],
  target: string,
  options: MergeStatsOptions = {},
): Promise<MergeReport> {
  if (sources?.length === 0) throw usageError("a merge needs at least one source");
  if (options.player !== undefined && options.playerFolder !== undefined) {
    throw usageError("the player is named twice", "use --player or --player-folder, not both");
  }
  const player = options.player === undefined ? undefined : checkedPlayer(options.player);
  // What can be refused or can keep others waiting, such as a slow pipe, comes before the lock.
  targetLayout(target);
  using found = await StatsSources.find(sources, { ...options, target });
  const run = (): Promise<MergeReport> => merge(found, target, { ...options, player });
  return await (options.dryRun ? run() : withLock(target, run, options));
}
