import { indexAt, samePosition } from "../../formats/geometry.ts";
import { countMines, type Minefield } from "../../formats/minefield/minefield.ts";
import type { GameDetails } from "../../formats/save/details.ts";
import { type MinesSave, writeMinesSave } from "../../formats/save/mines_save.ts";
import { type Direction, stepFrom } from "../direction.ts";
import type { Deducer } from "../minefield/deduce.ts";
import { type Hint, hintFrom } from "../minefield/hint.ts";
import { MineWalk, UNSEEN } from "../minefield/rules.ts";
import { deducerFor } from "../minefield/seen.ts";
import type { Messages } from "../terminal/messages/en.ts";
import type { Scene } from "../terminal/scene.ts";
import type { Game, Notice } from "./game.ts";
import { fieldScene } from "./mines_scene.ts";

function reasonInWords({ reason }: Hint, { proof }: Messages): string {
  return reason.kind === "satisfied" ? proof.satisfied(reason.clue.count) : proof[reason.kind];
}

export class MinesGame implements Game {
  readonly kind = "mines";
  readonly hidesBoard = true;
  walk: MineWalk;
  readonly #flags: Set<number>;
  readonly #mineCount: number;
  /** It stays on the board until the player steps somewhere new, so that they can walk to it. */
  #hint: Hint | null = null;
  /** Made at the first hint, and told each count from then on. */
  #deducer: Deducer | null = null;

  constructor(readonly field: Minefield, saved?: MinesSave) {
    this.walk = new MineWalk(field, saved);
    this.#flags = new Set(saved?.flags);
    this.#mineCount = countMines(field);
  }

  /** The cell one step away, or null past the edge. */
  #cellToward(direction: Direction): number | null {
    const { walk } = this;
    return walk.isOpen(direction) ? indexAt(this.field, stepFrom(walk.position, direction)) : null;
  }

  /** A flag stops the player, and the refused step is no move. */
  move(direction: Direction): Notice | null {
    const cell = this.#cellToward(direction);
    if (cell !== null && this.#flags.has(cell)) return (text) => text.flagInTheWay;
    if (cell !== null && this.walk.counts[cell] === UNSEEN) this.#hint = null;
    this.walk.move(direction);
    const { x, y, counts, outcome } = this.walk;
    if (!outcome) this.#deducer?.see(x, y, counts[y * this.field.width + x]);
    return null;
  }

  flag(direction: Direction): Notice | null {
    const cell = this.#cellToward(direction);
    const isExit = samePosition(stepFrom(this.walk.position, direction), this.field.exit);
    if (cell === null || isExit || this.walk.counts[cell] !== UNSEEN) {
      return (text) => text.cannotFlag;
    }
    if (!this.#flags.delete(cell)) this.#flags.add(cell);
    return null;
  }

  hint(): Notice {
    this.#deducer ??= deducerFor(this.walk.seen, { explains: true });
    const hint = this.#hint = hintFrom(this.#deducer, this.walk.position);
    if (hint) this.#flags.delete(indexAt(this.field, hint.cell));
    return (text) => hint ? reasonInWords(hint, text) : text.noProof;
  }

  restart(): void {
    this.walk = new MineWalk(this.field);
    this.#flags.clear();
    this.#hint = this.#deducer = null;
  }

  scene(): Scene {
    return fieldScene(this.walk, this.#flags, this.#hint);
  }

  status(text: Messages): string {
    return `${text.minesLabel} ${this.#flags.size}/${this.#mineCount}`;
  }

  encodeSave(details: GameDetails): Uint8Array {
    const { field, counts, position, moves } = this.walk;
    const visited = new Set(counts.keys().filter((cell) => counts[cell] !== UNSEEN));
    return writeMinesSave({ field, visited, flags: this.#flags, position, moves, details });
  }
}
