import type { Position, Size } from "../../formats/geometry.ts";
import type { Move } from "../direction.ts";

/** What a tile shows. How that looks is for the front end to say. */
export type Tile =
  | "floor"
  | "wall"
  | "player"
  | "bumped"
  | "goal"
  | `hint-${Move}`
  // A micromouse. The number is its heading, in eighths of a turn clockwise from up.
  | `${"mouse" | "bumped-mouse"}-${number}`
  // Minefields. A number is the count of mines around a cell.
  | "hidden"
  | "entry"
  | "exit"
  | "flag"
  | "mine"
  | "flagged-mine"
  | "wrong-flag"
  | "blast"
  | "proved-safe"
  | "proved-mine"
  | `${"count" | "clue" | "player-on-count" | "player-on-clue"}-${number}`
  // Carambola. A number labels a corner or a cushion.
  | "cloth"
  | "rail"
  | "white-ball"
  | "red-ball"
  | "balls-meet"
  | "falling-path"
  | "rising-path"
  | `label-${number}`;

/** A board as its player sees it. Only the tiles in view are asked for. */
export interface Scene extends Size {
  /** The tile that the view follows. */
  readonly focus: Position;
  /** Where the player is heading. */
  readonly targets?: readonly Position[];
  /** Whether one character is enough to tell each of its tiles. */
  readonly canNarrow: boolean;
  tileAt(x: number, y: number): Tile;
}

/** A scene with a border of one tile around it. */
export function framed(scene: Scene, border: Tile): Scene {
  const { width, height, focus, targets = [] } = scene;
  const shifted = ([x, y]: Position): Position => [x + 1, y + 1];
  return {
    ...scene,
    width: width + 2,
    height: height + 2,
    focus: shifted(focus),
    targets: targets.map(shifted),
    tileAt: (x, y) =>
      x === 0 || y === 0 || x > width || y > height ? border : scene.tileAt(x - 1, y - 1),
  };
}
