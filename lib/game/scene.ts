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
  | "trail"
  | "ghost"
  // Fog: what has never been seen, and a wall that is no longer in sight.
  | "fog"
  | "remembered-wall"
  // A walk set against a shortest route: on that route, off it, and the part of it not walked.
  | "route"
  | "detour"
  | "missed"
  // A search: what it has expanded, and its latest steps.
  | "explored"
  | "just-explored"
  // A block of tiles on a scaled map.
  | `${"few" | "some" | "many"}-walls`
  // A micromouse. The number is its heading, in eighths of a turn clockwise from up.
  | `${"mouse" | "bumped-mouse"}-${number}`
  // Minefields. A number is the count of mines around a cell.
  | "hidden"
  | "visited"
  | "missed-cell"
  | "entry"
  | "exit"
  | "flag"
  | "mine"
  | "flagged-mine"
  | "wrong-flag"
  | "blast"
  | "proved-safe"
  | "proved-mine"
  | `${"count" | "route-count" | "clue" | "player-on-count" | "player-on-clue"}-${number}`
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
  /** The board with each square of `scale` by `scale` tiles as one. A map samples a scene without it. */
  shrunk?(scale: number): Scene;
}

/** What a tile becomes under a layer. */
export type Layer = (tile: Tile, x: number, y: number) => Tile;

/** A scene with a layer over it, at whichever scale it is shown. */
export function overlaid(scene: Scene, layerAt: (scale: number) => Layer): Scene {
  function covered(base: Scene, scale: number): Scene {
    const layer = layerAt(scale);
    return { ...base, tileAt: (x, y) => layer(base.tileAt(x, y), x, y) };
  }
  const { shrunk } = scene;
  return { ...covered(scene, 1), shrunk: shrunk && ((scale) => covered(shrunk(scale), scale)) };
}

/** The width of the border that a scene has around its board. */
export function marginOf(scene: Size, board: Size): number {
  return (scene.width - board.width) / 2;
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
