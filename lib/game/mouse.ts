import type { Position } from "../../formats/geometry.ts";
import { FLOOR, type PlayableMaze } from "../../formats/maze/maze.ts";
import { MazeWalk } from "../maze/rules.ts";
import { MazeGame } from "./maze.ts";
import type { Scene, Tile } from "./scene.ts";

/** The step of each of the eight headings, clockwise from up. */
const STEP_X: readonly number[] = [0, 1, 1, 1, 0, -1, -1, -1];
const STEP_Y: readonly number[] = [-1, -1, 0, 1, 1, 1, 0, -1];

/** A micromouse in a replay. It turns on the spot, cuts corners, and may drive on past the goal. */
export class ReplayedMouse {
  outcome: "won" | null = null;
  moves: number = 0;
  position: Position;
  /** In eighths of a turn, clockwise from up. */
  heading: number = 0;
  hasBumped: boolean = false;
  readonly #goals: Pick<MazeWalk, "isGoal">;

  constructor(readonly maze: PlayableMaze) {
    this.position = maze.start;
    this.#goals = new MazeWalk(maze);
  }

  /** Does one of a replay's actions. */
  act(letter: string): void {
    this.hasBumped = false;
    if (letter === "r") [this.position, this.heading] = [this.maze.start, 0];
    else if (letter === "<" || letter === ">") {
      this.heading = this.heading + (letter === "<" ? 7 : 1) & 7;
    } else this.#drive();
    if (letter !== "F" && this.#isInGoal()) this.outcome = "won";
  }

  scene(): Scene {
    const scene = MazeGame.fresh(this.maze).scene();
    const [atX, atY] = this.position;
    const tileAt = (x: number, y: number): Tile => {
      if (x === atX && y === atY) return `${this.hasBumped ? "bumped-" : ""}mouse-${this.heading}`;
      const tile = scene.tileAt(x, y);
      return tile === "player" ? "floor" : tile;
    };
    return { ...scene, focus: this.position, tileAt };
  }

  #drive(): void {
    const { width, height, tiles } = this.maze;
    const x = this.position[0] + STEP_X[this.heading];
    const y = this.position[1] + STEP_Y[this.heading];
    this.hasBumped = x < 0 || x >= width || y >= height || tiles[y * width + x] !== FLOOR;
    if (this.hasBumped) return;
    this.position = [x, y];
    this.moves++;
  }

  /** Between two cells, a mouse counts as in the one above or to the right. */
  #isInGoal(): boolean {
    const [x, y] = this.position;
    return this.#goals.isGoal(x | 1, y - 1 | 1);
  }
}
