import { Mouse } from "../maze/mouse.ts";
import { MazeGame } from "./maze.ts";
import type { Scene, Tile } from "./scene.ts";

/** A micromouse in a replay. It turns on the spot, cuts corners, and may drive on past the goal. */
export class ReplayedMouse extends Mouse {
  outcome: "won" | null = null;
  hasBumped: boolean = false;

  /** Does one of a replay's actions. */
  act(letter: string): void {
    this.hasBumped = false;
    if (letter === "r") this.reset();
    else if (letter === "<" || letter === ">") this.turn(letter === "<" ? -1 : 1);
    else this.hasBumped = this.advance(1) === 0;
    if (letter !== "F" && this.isInGoal) this.outcome = "won";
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
}
