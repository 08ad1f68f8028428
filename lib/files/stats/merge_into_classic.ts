import { systemError } from "../../../formats/error.ts";
import { BadLines } from "../../../formats/stats/bad_lines.ts";
import { classicLevel, RESUMED_LEVEL, UNNUMBERED_LEVEL } from "../../../formats/stats/classic.ts";
import { copyClassic } from "../../../formats/stats/classic_copy.ts";
import { ClassicWriter } from "../../../formats/stats/classic_writer.ts";
import type { GameRecord } from "../../../formats/stats/game_record.ts";
import { HEAD_BYTES, statsLayout } from "../../../formats/stats/sniff.ts";
import { jointOf, TAIL_BYTES } from "../../../formats/stats/text_form.ts";
import { count } from "../../../formats/wording.ts";
import { readIfPresent, readInput } from "../../system/input.ts";
import { beginAlike } from "./classic_names.ts";
import type { Intake, MergePlan, Target } from "./merge_plan.ts";

/** What the target holds before anything is appended, and how many games that is. */
async function startingPoint(
  target: Target,
  twin: Intake | undefined,
): Promise<{ bytes: Uint8Array; games: number }> {
  const own = readIfPresent(target.path) ?? new Uint8Array(0);
  if (!twin) return { bytes: own, games: await copyClassic([own], target) };
  // The classic game cut the target short, perhaps within a line, and its twin has all of it.
  const bytes = await readInput(twin.source.file);
  if (own.length > bytes.length || !beginAlike(own, bytes)) {
    throw systemError(`${target.path} changed while the merge waited for it`, "try again");
  }
  const games = await copyClassic([bytes], twin);
  const ownGames = await copyClassic([own], { bad: new BadLines(target.path) });
  twin.duplicates = Math.min(games, ownGames);
  twin.added = games - twin.duplicates;
  return { bytes, games };
}

interface Gathered extends Pick<MergePlan, "conflicts" | "diagnostics"> {
  /** The games that each history is the first to bring. */
  readonly gamesOf: Map<Intake, Iterable<GameRecord>>;
}

async function gatherHistories(intakes: readonly Intake[], { store }: Target): Promise<Gathered> {
  if (intakes.length === 0) return { conflicts: [], diagnostics: [], gamesOf: new Map() };
  // Loading these would take much of the time of a merge of classic files.
  const { LineUnion } = await import("../../stats/line_union.ts");
  const { gatherHistory } = await import("./merge_into_history.ts");
  const union = new LineUnion(store);
  for (const intake of intakes) await gatherHistory(intake, union, store);
  function* records(first: number, end: number): Generator<GameRecord> {
    for (let game = first; game < end; game++) yield union.recordOf(game);
  }
  let end = 0;
  return {
    conflicts: [...union.conflicts].sort(),
    diagnostics: union.diagnostics,
    gamesOf: new Map(intakes.map((from) => [from, records(end, end += from.added)])),
  };
}

/** What histories lose on the way into a classic file. */
class Losses {
  #mazes = 0;
  #generated = 0;
  #unnumbered = 0;
  #others = 0;

  add({ game, level, generated }: GameRecord): void {
    if (game !== "maze") this.#others++;
    else {
      this.#mazes++;
      if (level === null && generated) this.#generated++;
      else if (level === null) this.#unnumbered++;
    }
  }

  notes(): string[] {
    const notes: [number, string][] = [
      [
        this.#mazes,
        "kept only the level and the moves, and lost the id, time, player, pack, board, outcome, " +
        "optimum, seconds and assistance",
      ],
      [this.#generated, `on generated mazes went in as level ${UNNUMBERED_LEVEL}`],
      [this.#unnumbered, `of no known level went in as level ${RESUMED_LEVEL}`],
      [this.#others, "stayed out, since a classic file holds only mazes"],
    ];
    return notes.filter(([games]) => games > 0)
      .map(([games, what]) => `${count(games, "game")} ${what}`);
  }
}

/** A classic file as it is, byte for byte, followed by its sources' games in its own form. */
export async function planClassic(target: Target, intakes: readonly Intake[]): Promise<MergePlan> {
  const { path } = target;
  const twin = intakes.find(({ source }) => source.extendsTarget && source.format === "classic");
  const { bytes, games } = await startingPoint(target, twin);
  const layout = statsLayout(bytes.subarray(0, HEAD_BYTES), path);
  const { gamesOf, conflicts, diagnostics } = await gatherHistories(
    intakes.filter(({ source }) => source.format === "history"),
    target,
  );

  const writer = new ClassicWriter(layout);
  const losses = new Losses();
  let appended = 0;
  for (const intake of intakes.filter((intake) => intake !== twin)) {
    if (intake.source.format === "classic") {
      const { source, bad } = intake;
      intake.added = await copyClassic(source.chunks(), { bad, writer, onLines: target.onLines });
    }
    for (const record of gamesOf.get(intake) ?? []) {
      losses.add(record);
      if (record.game === "maze") writer.add(classicLevel(record), record.moves);
      else intake.leftOut++;
    }
    intake.added -= intake.leftOut;
    appended += intake.added;
  }

  target.store.release();

  const repeatWarning = `${path} is a classic file, without ids or players: ` +
    "merging the same games into it again would count them again";
  return {
    total: games + appended,
    changesTarget: appended > 0 || twin !== undefined,
    conflicts,
    notes: [...(appended > 0 ? [repeatWarning] : []), ...losses.notes()],
    diagnostics,
    write(output): void {
      const { cut, lead } = jointOf(bytes.subarray(-TAIL_BYTES), bytes.length, layout);
      const parts = [bytes.subarray(0, bytes.length - cut), lead, ...writer.blocks()];
      for (const part of parts) output.write(part);
    },
  };
}
