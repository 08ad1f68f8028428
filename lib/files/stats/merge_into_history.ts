import { encodeText, isUtf8 } from "../../../formats/encoding.ts";
import { usageError } from "../../../formats/error.ts";
import { ClassicReader } from "../../../formats/stats/classic.ts";
import { inAscii, readRecord } from "../../../formats/stats/history.ts";
import { streamLines } from "../../../formats/text.ts";
import { ClassicChain } from "../../stats/classic_games.ts";
import { ClassicLedger, contradiction } from "../../stats/classic_ledger.ts";
import { byAge, GameLine, LineUnion, type Origin } from "../../stats/line_union.ts";
import { streamInput } from "../../system/input.ts";
import type { Output } from "../../system/output.ts";
import type { Intake, MergePlan, Target } from "./merge_plan.ts";

/** The target's lines that are not games, by the number of games that come before them. */
type Strays = Map<number, Origin[]>;

interface TargetText {
  readonly strays: Strays;
  readonly isWindows1252: boolean;
}

/** Adds a history's games to a union. */
export function gatherHistory(intake: Intake, union: LineUnion): Promise<void> {
  const { file } = intake.source;
  return intake.read((lines) => {
    for (let index = 0; index < lines.count; index++) {
      const record = readRecord(lines, index, intake.bad);
      if (!record) continue;
      if (union.add(new GameLine(record, { file, lines, index }))) intake.added++;
      else intake.duplicates++;
    }
  });
}

async function gatherTarget(target: Target, union: LineUnion): Promise<TargetText> {
  const strays: Strays = new Map();
  let isWindows1252 = false;
  // Even a line that is far too long stays whole in the target.
  for await (const lines of streamLines(target.exists ? streamInput(target.path) : [], Infinity)) {
    for (let index = 0; index < lines.count; index++) {
      const origin = { file: target.path, lines, index };
      const record = readRecord(lines, index, target.bad);
      if (record) union.add(new GameLine(record, origin));
      else if (!lines.isBlank(index)) strays.getOrInsert(union.games.length, []).push(origin);
    }
    isWindows1252 ||= !isUtf8(lines.bytes);
    target.onLines(lines.count);
  }
  return { strays, isWindows1252 };
}

function gatherClassic(intake: Intake, union: LineUnion, ledger: ClassicLedger): Promise<void> {
  const { file, player } = intake.source;
  if (player === null) {
    throw usageError(`the classic lines of ${file} need a player`, "name one with --player NAME");
  }
  const reader = new ClassicReader(intake.bad);
  const chain = new ClassicChain(player);
  return intake.read((lines) => {
    for (let index = 0; index < lines.count; index++) {
      if (!reader.read(lines, index)) continue;
      const [earlier] = ledger.successors(chain);
      const game = new GameLine(chain.next(reader), { file, lines, index }, true);
      if (!union.add(game)) intake.duplicates++;
      else if (earlier) throw contradiction(game, earlier);
      else {
        ledger.add(game);
        intake.added++;
      }
    }
  });
}

function writeHistory(
  output: Output,
  { layout, path }: Target,
  { games, strays, isWindows1252 }: TargetText & { readonly games: readonly GameLine[] },
): void {
  const { encoding, hasMark, lineEnd } = layout;
  const write = (text: string): void =>
    output.write(encoding === "utf-8" ? text : encodeText(text, encoding));
  // The target's own bytes stay as they are, whatever their encoding and however damaged.
  const copy = ({ lines, index }: Origin): void => {
    if (encoding !== "utf-8") write(lines.rawText(index));
    else output.write(lines.bytes.subarray(lines.start(index), lines.rawEnd(index)));
    write(lineEnd);
  };
  if (hasMark) write("\ufeff");
  games.forEach((game, at) => {
    strays.get(at)?.forEach(copy);
    if (game.file === path) copy(game);
    else write((isWindows1252 ? inAscii(game.text()) : game.text()) + lineEnd);
  });
  strays.get(games.length)?.forEach(copy);
}

/**
 * The union by id of a history and its sources. New games follow the old, oldest first, so the order
 * of the sources leaves no trace.
 */
export async function planHistory(target: Target, intakes: readonly Intake[]): Promise<MergePlan> {
  const union = new LineUnion();
  const text = await gatherTarget(target, union);
  const kept = union.games.length;
  const disputesItself = union.conflicts.size > 0;

  // Histories go first, so that a classic file is checked against all that they know of its player.
  const { history = [], classic = [] } = Object.groupBy(intakes, ({ source }) => source.format);
  for (const intake of history) await gatherHistory(intake, union);
  const ledger = new ClassicLedger();
  if (classic.length > 0) union.games.forEach((game) => ledger.add(game));
  for (const intake of classic) await gatherClassic(intake, union, ledger);

  const games = union.games.slice(0, kept).concat(union.games.slice(kept).sort(byAge));
  return {
    total: games.length,
    changesTarget: games.length > kept || union.hasReplaced || disputesItself,
    conflicts: [...union.conflicts].sort(),
    notes: [],
    diagnostics: union.diagnostics,
    write: (output) => writeHistory(output, target, { games, ...text }),
  };
}
