import { indexAt, type Position, positionAt } from "../../formats/geometry.ts";
import type { Replay } from "../../formats/replay/replay.ts";
import { blockOf } from "./overview.ts";
import { ReplayCursor } from "./replay_cursor.ts";
import { marginOf, overlaid, type Scene, type Tile } from "./scene.ts";

/** What the ghost gives way to. */
const IN_FRONT = /^(player|bumped|goal|exit|blast|flag|hint|clue|proved)/;

/** An earlier game, walked again move for move. Only its last attempt counts. */
export class Ghost {
  readonly moves: number;
  /** The tile that it stood on after each number of moves, from `#firstMove` on. */
  readonly #tiles: number[] = [];
  readonly #firstMove: number;

  constructor(private readonly replay: Replay) {
    const cursor = new ReplayCursor(replay);
    const restart = replay.actions.lastIndexOf("r") + 1;
    this.#firstMove = cursor.at(restart).moves;
    for (let step = restart; step <= replay.actions.length; step++) {
      const { moves, position } = cursor.at(step);
      this.#tiles[moves - this.#firstMove] = indexAt(replay.board, position);
    }
    this.moves = this.#firstMove + this.#tiles.length - 1;
  }

  /** Null if its replay begins later than that. */
  positionAfter(moves: number): Position | null {
    const tile = this.#tiles[Math.min(moves, this.moves) - this.#firstMove];
    return tile === undefined ? null : positionAt(this.replay.board, tile);
  }

  /** A scene of its board, with the ghost at a position. */
  shownAt([atX, atY]: Position, scene: Scene): Scene {
    const margin = marginOf(scene, this.replay.board);
    return overlaid(scene, (scale) => {
      const [ghostX, ghostY] = blockOf([atX + margin, atY + margin], scale);
      return (tile, x, y): Tile =>
        x === ghostX && y === ghostY && !IN_FRONT.test(tile) ? "ghost" : tile;
    });
  }
}
