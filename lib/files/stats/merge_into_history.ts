import { isUtf8 } from "../../../formats/encoding.ts";
import { usageError } from "../../../formats/error.ts";
import { spanLender } from "../../../formats/span.ts";
import { ClassicReader } from "../../../formats/stats/classic.ts";
import { historyLine } from "../../../formats/stats/history.ts";
import { idSpanIn } from "../../../formats/stats/history_reader.ts";
import { streamLines } from "../../../formats/text.ts";
import { ClassicChain } from "../../stats/classic_games.ts";
import { ClassicLedger, contradiction } from "../../stats/classic_ledger.ts";
import { LineUnion } from "../../stats/line_union.ts";
import type { ByteStore } from "../../system/byte_store.ts";
import { lendInput } from "../../system/input.ts";
import { type OwnText, readGameLines } from "./game_lines.ts";
import { HistoryWriter } from "./history_writer.ts";
import type { Intake, MergePlan, Target } from "./merge_plan.ts";
import { gamesExpectedIn } from "./stats_sources.ts";

interface TargetText {
  /** Where its lines that are not games are stored, by the number of games that come before them. */
  readonly strays: Map<number, [from: number, to: number][]>;
  readonly isWindows1252: boolean;
}

/** Adds a history's games to a union. */
export function gatherHistory(intake: Intake, union: LineUnion, store: ByteStore): Promise<void> {
  const { source, bad, onLines } = intake;
  return readGameLines(source, { store, bad, onLines }, (game) => {
    if (union.add(game)) intake.added++;
    else intake.duplicates++;
  });
}

async function gatherTarget(target: Target, union: LineUnion): Promise<TargetText> {
  const { path: file, store, bad, onLines } = target;
  const strays: TargetText["strays"] = new Map();
  let isWindows1252 = false;
  const own: OwnText = {
    onStray: (line) => {
      const from = store.add(line);
      strays.getOrInsert(union.size, []).push([from, from + line.length]);
    },
    onBlock: (block) => isWindows1252 ||= !isUtf8(block),
  };
  const source = { file, isFile: true, chunks: () => lendInput(file) };
  if (target.exists) {
    await readGameLines(source, { store, bad, onLines, own }, (game) => union.add(game));
  }
  return { strays, isWindows1252 };
}

async function gatherClassic(
  intake: Intake,
  union: LineUnion,
  ledger: ClassicLedger,
): Promise<void> {
  const { file, player } = intake.source;
  if (player === null) {
    throw usageError(`the classic lines of ${file} need a player`, "name one with --player NAME");
  }
  const reader = new ClassicReader(intake.bad);
  const chain = new ClassicChain(player);
  const lendSpan = spanLender();
  for await (const lines of streamLines(intake.source.chunks())) {
    for (let index = 0; index < lines.count; index++) {
      if (!reader.read(lines, index)) continue;
      const earlier = ledger.successor(chain);
      const record = chain.next(reader);
      const line = lendSpan(`${historyLine(record)}\n`);
      const id = idSpanIn(line, record.id);
      if (!union.add({ record, id, line, file, lineNumber: lines.number(index) })) {
        intake.duplicates++;
      } else if (earlier === undefined) {
        ledger.add(union.size - 1);
        intake.added++;
      } else throw contradiction(file, lines.place(index), union.originOf(earlier));
    }
    intake.onLines(lines.count);
  }
}

/**
 * The union by id of a history and its sources. New games follow the old, oldest first, so the order
 * of the sources leaves no trace.
 */
export async function planHistory(target: Target, intakes: readonly Intake[]): Promise<MergePlan> {
  const union = new LineUnion(target.store, gamesExpectedIn(intakes.map(({ source }) => source)));
  const text = await gatherTarget(target, union);
  const kept = union.size;
  const disputesItself = union.conflicts.size > 0;

  // Histories go first, so that a classic file is checked against all that they know of its player.
  const { history = [], classic = [] } = Object.groupBy(intakes, ({ source }) => source.format);
  for (const intake of history) await gatherHistory(intake, union, target.store);
  if (classic.length > 0) {
    const ledger = new ClassicLedger(union);
    for (const intake of classic) await gatherClassic(intake, union, ledger);
  }

  return {
    total: union.size,
    changesTarget: union.size > kept || union.hasReplaced || disputesItself,
    conflicts: [...union.conflicts].sort(),
    notes: [],
    diagnostics: union.diagnostics,
    write(output): void {
      const writer = new HistoryWriter(output, target);
      const write = (game: number): void => {
        const needsAscii = text.isWindows1252 && union.fileOf(game).file !== target.path;
        writer.line(union.startOf(game), union.endOf(game), needsAscii);
      };
      for (let game = 0; game <= kept; game++) {
        text.strays.get(game)?.forEach((stray) => writer.line(...stray));
        if (game < kept) write(game);
      }
      union.byAgeFrom(kept).forEach(write);
      writer.flush();
      target.store.release();
    },
  };
}
