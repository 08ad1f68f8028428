import { indexAt, type Position, samePosition } from "../../formats/geometry.ts";
import { countMines, type Minefield } from "../../formats/minefield/minefield.ts";
import type { ResumedFrom } from "../../formats/replay/replay.ts";
import type { ActionLog } from "../../formats/save/action_log.ts";
import type { GameDetails } from "../../formats/save/details.ts";
import { writeMinesSave } from "../../formats/save/mines_save.ts";
import { type Direction, directionOf, type Move, MOVES, stepFrom } from "../direction.ts";
import { type Deducer, deducerFor } from "../minefield/deduce/deducer.ts";
import { type Hint, hintFrom } from "../minefield/deduce/hint.ts";
import { MineWalk, UNSEEN, type WalkProgress } from "../minefield/rules.ts";
import type { Messages } from "./messages/en.ts";
import type { Notice, WalkAction, WalkGame } from "./game.ts";
import { fieldScene } from "./mines_scene.ts";
import type { Scene } from "./scene.ts";

function reasonInWords({ reason }: Hint, { proof }: Messages): string {
  return reason.kind === "satisfied" ? proof.satisfied(reason.clue.count) : proof[reason.kind];
}

export class MinesGame implements WalkGame {
  readonly kind = "mines";
  readonly hidesBoard = true;
  readonly hasFlags = true;
  #walk: MineWalk;
  readonly #flags: Set<number>;
  readonly #mineCount: number;
  /** It stays on the board until the player steps somewhere new, so that they can walk to it. */
  #shownHint: Hint | null = null;
  /** Made at the first hint, and told each count from then on. */
  #deducer: Deducer | null = null;
  /** The direction of the last move that was no bump. */
  #heading: Direction | null = null;

  constructor(
    readonly board: Minefield,
    saved?: WalkProgress & { readonly flags?: Iterable<number> },
  ) {
    this.#walk = new MineWalk(board, saved);
    this.#flags = new Set(saved?.flags);
    this.#mineCount = countMines(board);
  }

  get outcome(): WalkGame["outcome"] {
    return this.#walk.outcome;
  }

  get position(): Position {
    return this.#walk.position;
  }

  get moves(): number {
    return this.#walk.moves;
  }

  apply(action: WalkAction): Notice | null {
    if (action === "hint") return this.#hint();
    if (action === "restart") return this.#restart();
    const direction = directionOf(action.at(-1));
    return action.startsWith("flag-") ? this.#flag(direction) : this.#move(direction);
  }

  /** The cell one step away, or null past the edge. */
  #cellToward(direction: Direction): number | null {
    const walk = this.#walk;
    return walk.isOpen(direction) ? indexAt(this.board, stepFrom(walk.position, direction)) : null;
  }

  /** A flag stops the player, and the refused step is no move. */
  #move(direction: Direction): Notice | null {
    const cell = this.#cellToward(direction);
    if (cell !== null && this.#flags.has(cell)) return (text) => text.flagInTheWay;
    if (cell !== null && this.#walk.counts[cell] === UNSEEN) this.#shownHint = null;
    if (this.#walk.move(direction)) this.#heading = direction;
    const { x, y, counts, outcome } = this.#walk;
    if (!outcome) this.#deducer?.see(x, y, counts[y * this.board.width + x]);
    return null;
  }

  /** A run goes straight on while it cannot meet a mine. Only a step that was asked for may risk one. */
  *run(first?: Move): Generator<Move> {
    const direction = first ? directionOf(first) : this.#heading;
    if (direction === null) return;
    for (let isAskedFor = first !== undefined; !this.outcome; isAskedFor = false) {
      const { counts, position } = this.#walk;
      const cell = this.#cellToward(direction);
      if (cell === null) return;
      const isSafe = counts[indexAt(this.board, position)] === 0 || counts[cell] !== UNSEEN;
      const isFlagged = this.#flags.has(cell);
      if (isAskedFor || (isSafe && !isFlagged)) yield MOVES[direction];
      if (isFlagged || !(isAskedFor || isSafe)) return;
    }
  }

  #flag(direction: Direction): Notice | null {
    const cell = this.#cellToward(direction);
    const isExit = samePosition(stepFrom(this.#walk.position, direction), this.board.exit);
    if (cell === null || isExit || this.#walk.counts[cell] !== UNSEEN) {
      return (text) => text.cannotFlag;
    }
    if (!this.#flags.delete(cell)) this.#flags.add(cell);
    return null;
  }

  #hint(): Notice {
    this.#deducer ??= deducerFor(this.#walk.seen, { explains: true });
    const hint = this.#shownHint = hintFrom(this.#deducer, this.#walk.position);
    if (hint) this.#flags.delete(indexAt(this.board, hint.cell));
    return (text) => hint ? reasonInWords(hint, text) : text.noProof;
  }

  #restart(): null {
    this.#walk = new MineWalk(this.board);
    this.#flags.clear();
    this.#shownHint = this.#deducer = this.#heading = null;
    return null;
  }

  scene(): Scene {
    return fieldScene(this.#walk, this.#flags, this.#shownHint);
  }

  status(text: Messages): string {
    return `${text.minesLabel} ${this.#flags.size}/${this.#mineCount}`;
  }

  #visited(): number[] {
    const { counts } = this.#walk;
    return counts.keys().filter((cell) => counts[cell] !== UNSEEN).toArray();
  }

  progress(): ResumedFrom | undefined {
    const { position, moves } = this.#walk;
    const isAtEntry = moves === 0 && samePosition(position, this.board.entry);
    if (isAtEntry && this.#flags.size === 0) return undefined;
    const flags = [...this.#flags].sort((a, b) => a - b);
    return { position, moves, visited: this.#visited(), flags };
  }

  encodeSave(details: GameDetails, log: ActionLog): Uint8Array {
    const { field, position, moves } = this.#walk;
    const visited = new Set(this.#visited());
    return writeMinesSave({ field, visited, flags: this.#flags, position, moves, details, log });
  }
}
