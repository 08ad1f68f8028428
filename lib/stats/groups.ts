import {
  DAILY,
  type GameKind,
  type GameRecord,
  type Generated,
} from "../../formats/stats/game_record.ts";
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
  /** True for games in fog, which count apart; else absent. */
  readonly fog?: boolean;
}

const BUILT_IN = "built-in";

function isOption(name: string): boolean {
  return name !== "seed" && name !== "index";
}

function optionsOf(generated: Generated): BoardGroup["generated"] {
  const options = Object.entries(generated).filter(([name]) => isOption(name));
  return Object.fromEntries(options.sort(([a], [b]) => ascending(a, b)));
}

/** Games with the same key share a row. */
function groupKey(record: GameRecord): string {
  const { pack, level, board, generated, outcome } = record;
  const game = record.fog === true ? `${record.game} in fog` : record.game;
  if (generated) {
    const options = JSON.stringify(optionsOf(generated));
    return `${game} ${pack === DAILY ? DAILY : "generated"} ${options}`;
  }
  if (board !== null) return `${game} board ${board}`;
  return `${game} ${outcome === null ? "classic" : "level"} ${level} ${pack ?? ""}`;
}

/** A tree with a step for each value that a key is made of. */
class KeyTree<Value> {
  value: Value | undefined;
  /** Most steps have only one branch, which then needs no map. */
  #firstWord: unknown;
  #first: KeyTree<Value> | undefined;
  #others: Map<unknown, KeyTree<Value>> | undefined;

  step(word: unknown): KeyTree<Value> {
    if (!this.#first) [this.#firstWord, this.#first] = [word, new KeyTree()];
    if (word === this.#firstWord) return this.#first;
    this.#others ??= new Map();
    return this.#others.get(word) ?? this.#others.getOrInsert(word, new KeyTree());
  }
}

/** Something for each row that games belong to. Spelling a key is slow, so each is spelled once. */
export class Groups<Value> {
  readonly #byKey = new Map<string, Value>();
  readonly #known = new KeyTree<Value>();
  readonly #create: (record: GameRecord) => Value;

  constructor(create: (record: GameRecord) => Value) {
    this.#create = create;
  }

  of(record: GameRecord): Value {
    const { game, fog, pack, level, board, generated, outcome } = record;
    let tree = this.#known.step(game).step(fog === true).step(pack);
    if (generated) {
      tree = tree.step(null);
      for (const name in generated) {
        if (isOption(name)) tree = tree.step(name).step(generated[name]);
      }
    } else if (board !== null) tree = tree.step(board);
    else tree = tree.step(outcome === null).step(level);
    return tree.value ??= this.#byKey.getOrInsert(groupKey(record), this.#create(record));
  }

  values(): Iterable<Value> {
    return this.#byKey.values();
  }
}

export function groupOf({ game, pack, level, board, generated, fog }: GameRecord): BoardGroup {
  const group = generated
    ? { game, pack, level: null, board: null, generated: optionsOf(generated) }
    : { game, pack, level, board, generated: null };
  return fog === true ? { ...group, fog } : group;
}

/** The date of a board of the day; undefined for any other board. */
export function dayOf(
  { pack, generated }: {
    readonly pack: string | null;
    readonly generated: BoardGroup["generated"];
  },
): string | undefined {
  return pack === DAILY && typeof generated?.seed === "string" ? generated.seed : undefined;
}

type Label = Pick<BoardGroup, "pack" | "level">;

function byLabel(a: Label, b: Label): number {
  return Number(b.pack === BUILT_IN) - Number(a.pack === BUILT_IN) ||
    byName(a.pack, b.pack) || ascending(a.level, b.level);
}

/** One board may be played from several files. Its row takes the label that sorts first. */
export function relabelled(group: BoardGroup, record: GameRecord): BoardGroup {
  if (record.pack === group.pack && record.level === group.level) return group;
  return byLabel(record, group) < 0 ? groupOf(record) : group;
}

/** The order of a table: by game, the built-in levels first, generated boards last. */
export function byGroup(a: BoardGroup, b: BoardGroup): number {
  return ascending(a.game, b.game) ||
    Number(a.generated !== null) - Number(b.generated !== null) ||
    byLabel(a, b) || ascending(a.board, b.board) ||
    byName(JSON.stringify(a.generated), JSON.stringify(b.generated)) ||
    Number(a.fog ?? false) - Number(b.fog ?? false);
}

/** Only a win without help sets a score. */
export function isScore({ outcome, assisted }: GameRecord): boolean {
  return outcome === "won" && !assisted;
}
