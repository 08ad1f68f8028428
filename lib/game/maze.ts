import { indexAt, type Position, samePosition } from "../../formats/geometry.ts";
import { type PlayableMaze, WALL } from "../../formats/maze/maze.ts";
import { isFloorAt } from "../../formats/maze/well_formed.ts";
import type { ResumedFrom } from "../../formats/replay/replay.ts";
import type { ActionLog } from "../../formats/save/action_log.ts";
import type { GameDetails } from "../../formats/save/details.ts";
import { type MazeSave, writeMazeSave } from "../../formats/save/maze_save.ts";
import { type Direction, directionOf, type Move, MOVES, opposite, stepFrom } from "../direction.ts";
import { MazeWalk } from "../maze/rules.ts";
import { solveMaze } from "../maze/solve.ts";
import type { Notice, WalkAction, WalkGame } from "./game.ts";
import type { Scene, Tile } from "./scene.ts";

const HINT_STEPS = 10;

export class MazeGame implements WalkGame {
  readonly kind = "maze";
  readonly hidesBoard = false;
  readonly hasFlags = false;
  readonly board: PlayableMaze;
  #walk: MazeWalk;
  readonly #saved: Omit<MazeSave, "details">;
  /** The arrows of the last hint, by tile. Each goes once it is stepped on. */
  readonly #hinted = new Map<number, Tile>();
  #hasBumped = false;
  /** The direction of the last move that was no bump. */
  #heading: Direction | null = null;

  constructor(saved: Omit<MazeSave, "details">) {
    // A classic save has lost its start. The earliest position that is known stands in for it.
    const { maze, start, log } = saved;
    const earliest = log?.resumed?.position;
    this.board = { ...maze, start: start ?? (isFloorAt(maze, earliest) ? earliest : maze.start) };
    this.#saved = saved;
    this.#walk = new MazeWalk(saved.maze, saved.maze.start, saved.moves);
  }

  static fresh(maze: PlayableMaze): MazeGame {
    return new MazeGame({ maze, moves: 0, start: maze.start });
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
    if (action === "restart") this.#restart();
    else if (directionOf(action) >= 0) this.#move(directionOf(action));
    return null;
  }

  /** The maze with its start where the player stands. */
  get #fromHere(): PlayableMaze {
    return { ...this.#walk.maze, start: this.#walk.position };
  }

  #move(direction: Direction): void {
    this.#hasBumped = !this.#walk.move(direction);
    if (this.#hasBumped) return;
    this.#heading = direction;
    if (this.#hinted.size === 0) return;
    const isOnRoute = this.#hinted.delete(indexAt(this.board, this.#walk.position));
    if (!isOnRoute) this.#hinted.clear();
  }

  /** A run follows a corridor round its bends, to a junction, a dead end or a goal. */
  *run(first?: Move): Generator<Move> {
    const walk = this.#walk;
    const from = walk.position;
    let direction = first ? directionOf(first) : this.#heading;
    if (!first && direction !== null && !walk.isOpen(direction)) direction = this.#onlyWayOn();
    while (direction !== null && walk.isOpen(direction) && !walk.outcome) {
      yield MOVES[direction];
      // A corridor that is a ring has no end.
      direction = samePosition(walk.position, from) ? null : this.#onlyWayOn();
    }
  }

  #onlyWayOn(): Direction | null {
    const back = opposite(this.#heading!);
    const ways = [...MOVES.keys()].filter((way) => way !== back && this.#walk.isOpen(way));
    return ways.length === 1 ? ways[0] : null;
  }

  #hint(): Notice {
    const route = solveMaze(this.#fromHere);
    if (!route) return (text) => text.noWayOut;
    const steps = [...route.path.slice(0, HINT_STEPS + 1)].map(directionOf);
    let position = this.#walk.position;
    this.#hinted.clear();
    for (let at = 0; at + 1 < steps.length; at++) {
      position = stepFrom(position, steps[at]);
      this.#hinted.set(indexAt(this.#walk.maze, position), `hint-${MOVES[steps[at + 1]]}`);
    }
    const keys = [...route.path.slice(0, HINT_STEPS).toUpperCase()].join(" ");
    return (text) => text.mazeHint(keys, route.moves);
  }

  /** Without the original start, the furthest back that is known is the save itself. */
  #restart(): void {
    const { maze, moves, start } = this.#saved;
    this.#walk = start ? new MazeWalk(maze, start) : new MazeWalk(maze, maze.start, moves);
    this.#hinted.clear();
    this.#hasBumped = false;
    this.#heading = null;
  }

  scene(): Scene {
    const walk = this.#walk;
    const { width, height, tiles, goals } = walk.maze;
    const tileAt = (x: number, y: number): Tile => {
      if (tiles[y * width + x] === WALL) return "wall";
      if (x === walk.x && y === walk.y) return this.#hasBumped ? "bumped" : "player";
      return walk.isGoal(x, y) ? "goal" : this.#hinted.get(y * width + x) ?? "floor";
    };
    return { width, height, focus: walk.position, targets: goals, canNarrow: true, tileAt };
  }

  progress(): ResumedFrom | undefined {
    const { position, moves } = this.#walk;
    return moves === 0 && samePosition(position, this.board.start)
      ? undefined
      : { position, moves };
  }

  encodeSave(details: GameDetails, log: ActionLog): Uint8Array {
    const { moves } = this.#walk;
    return writeMazeSave({ maze: this.#fromHere, moves, start: this.#saved.start, details, log });
  }
}
