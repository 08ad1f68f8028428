import type { GameKind, GameRecord, Generated } from "../../formats/stats/game_record.ts";
import { ascending, byName } from "./order.ts";

/** What a row of statistics is about: one board, one kind of generated board, or a classic level. */
export interface BoardGroup {
  /** Which game. */
  readonly game: GameKind;
  /** Where the board came from; null for classic lines. */
  readonly pack: string | null;
  /** The board's number in its pack; null for generated boards. */
  readonly level: number | null;
  /** The board's hash; null for classic lines, and in the summary of generated boards. */
  readonly board: string | null;
  /** The options of generated boards, without the seed and the index; else null. */
  readonly generated: Readonly<Record<string, string | number | boolean | null>> | null;
}

const BUILT_IN = "built-in";

function optionsOf(generated: Generated): BoardGroup["generated"] {
  const options = Object.entries(generated).filter(([key]) => key !== "seed" && key !== "index");
  return Object.fromEntries(options.sort(([a], [b]) => ascending(a, b)));
}

/** Games with the same key share a row. */
export function groupKey({ game, pack, level, board, generated, outcome }: GameRecord): string {
  if (generated) return `${game} generated ${JSON.stringify(optionsOf(generated))}`;
  if (board !== null) return `${game} board ${board}`;
  return `${game} ${outcome === null ? "classic" : "level"} ${level} ${pack ?? ""}`;
}

export function groupOf({ game, pack, level, board, generated }: GameRecord): BoardGroup {
  return generated
    ? { game, pack, level: null, board: null, generated: optionsOf(generated) }
    : { game, pack, level, board, generated: null };
}

type Label = Pick<BoardGroup, "pack" | "level">;

function byLabel(a: Label, b: Label): number {
  return Number(b.pack === BUILT_IN) - Number(a.pack === BUILT_IN) ||
    byName(a.pack, b.pack) || ascending(a.level, b.level);
}

/** One board may be played from several files. Its row takes the label that sorts first. */
export function relabelled(group: BoardGroup, record: GameRecord): BoardGroup {
  return byLabel(record, group) < 0 ? groupOf(record) : group;
}

/** The order of a table: by game, the built-in levels first, generated boards last. */
export function byGroup(a: BoardGroup, b: BoardGroup): number {
  return ascending(a.game, b.game) ||
    Number(a.generated !== null) - Number(b.generated !== null) ||
    byLabel(a, b) || ascending(a.board, b.board) ||
    byName(JSON.stringify(a.generated), JSON.stringify(b.generated));
}

/** Only a win without help sets a score. */
export function isScore({ outcome, assisted }: GameRecord): boolean {
  return outcome === "won" && !assisted;
}
