import { indexAt, type Position } from "../../formats/geometry.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { isMinefield, type Replay } from "../../formats/replay/replay.ts";
import type { WalkGame } from "./game.ts";
import { isBare, mazeOverview } from "./overview.ts";
import { overlaid, type Scene, type Tile } from "./scene.ts";
import { lookAround } from "./sight.ts";
import { TileSet } from "./tile_set.ts";

/** What a walker has walked and seen since the start, which the rules know nothing of. */
export class Tracks {
  readonly walked: TileSet;
  /** Null unless the board is a maze in fog. */
  readonly #seen: TileSet | null;
  readonly #inSight = new Set<number>();

  constructor(readonly board: Replay["board"], private readonly fog: boolean, from: Position) {
    this.walked = new TileSet(board);
    this.#seen = fog && !isMinefield(board) ? new TileSet(board) : null;
    this.stepOn(from);
  }

  stepOn(position: Position): void {
    this.walked.add(position[0], position[1]);
    const seen = this.#seen;
    if (!seen) return;
    this.#inSight.clear();
    lookAround(this.board as PlayableMaze, position, (x, y) => {
      seen.add(x, y);
      this.#inSight.add(y * this.board.width + x);
    });
  }

  /** The same tracks, for a walker at a position to go on with. */
  copy(position: Position): Tracks {
    const copy = new Tracks(this.board, this.fog, position);
    copy.walked.copyFrom(this.walked);
    copy.#seen?.copyFrom(this.#seen!);
    return copy;
  }

  isInSight(position: Position): boolean {
    return !this.#seen || this.#inSight.has(indexAt(this.board, position));
  }

  /** A walker's scene with its trail, and in its fog until the game has ended. */
  scene(walker: Pick<WalkGame, "scene" | "position" | "outcome">): Scene {
    const { board } = this;
    const isFoggy = this.fog && !walker.outcome;
    if (isMinefield(board)) return isFoggy ? withoutCounts(walker.scene()) : walker.scene();
    const { position } = walker;
    const shrunk = (scale: number): Scene => mazeOverview(board, position, scale);
    const scene = overlaid({ ...walker.scene(), shrunk }, (scale) => {
      const walked = this.walked.shrunk(scale);
      return (tile, x, y) => walked.has(x, y) && isBare(tile) ? "trail" : tile;
    });
    return isFoggy ? this.#inFog(scene) : scene;
  }

  #inFog(scene: Scene): Scene {
    // An arrow toward the goal would tell where it is.
    const targets = scene.targets?.filter(([x, y]) => this.#seen!.has(x, y));
    return overlaid({ ...scene, targets }, (scale) => {
      const seen = this.#seen!.shrunk(scale);
      return (tile, x, y): Tile => {
        if (!seen.has(x, y)) return tile.startsWith("hint-") ? tile : "fog";
        if (tile !== "wall" || scale > 1) return tile;
        return this.#inSight.has(y * scene.width + x) ? "wall" : "remembered-wall";
      };
    });
  }
}

function withoutCounts(scene: Scene): Scene {
  return overlaid(scene, () => (tile) => tile.startsWith("count-") ? "visited" : tile);
}
