import { type CarambolaCell, cornersOf } from "../../formats/carambola/board.ts";
import type { Shot } from "../../formats/carambola/shot.ts";
import { canGive } from "../carambola/aim.ts";
import { generateCarambolaBoard } from "../carambola/generate.ts";
import { shoot } from "../carambola/shot.ts";
import type { Move } from "../direction.ts";
import { randomFor } from "../random.ts";
import { cellsOf, tableScene } from "./carambola_scene.ts";
import type { Game, Notice } from "./game.ts";
import type { Messages } from "./messages/en.ts";
import type { Scene } from "./scene.ts";

/** A scoring board that fits an 80x24 terminal, with the white ball in the first corner. */
export function scoringTable(seed: string, index: number): Shot {
  const random = randomFor(seed, index, "table");
  for (;;) {
    const rows = 8 + random.below(7);
    const size = { rows, columns: rows + 3 + random.below(9) };
    if (!canGive(size, "scoring")) continue;
    const board = generateCarambolaBoard({ seed, index, size, scoring: true });
    return shoot({ ...board, white: [0, 0] });
  }
}

/**
 * Before the shot, a move or a corner's number places the white ball. `roll` takes it one step, and
 * `finish` to where it stops. After the shot, `next` tries again, on a new table if it scored.
 */
export type CarambolaAction = Move | `corner-${number}` | "roll" | "finish" | "next";

/** The corner that an action leads to. */
function steered(shot: Shot, action: CarambolaAction): CarambolaCell {
  const [row, column] = shot.white;
  if (action === "w" || action === "s") return [action === "w" ? 0 : shot.rows - 1, column];
  if (action === "a" || action === "d") return [row, action === "a" ? 0 : shot.columns - 1];
  return cornersOf(shot)[Number(action.slice("corner-".length)) - 1] ?? shot.white;
}

function shotInWords({ carambola, ending, cushions }: Shot, { billiards }: Messages): string {
  if (carambola) return billiards.scored;
  if (ending === "red") return billiards.early(cushions.length);
  return ending === "corner" ? billiards.corner : billiards.missed;
}

/** A seed's tables, one after another. The outcome is that of the latest shot. */
export class CarambolaGame implements Game<CarambolaAction> {
  outcome: "won" | "lost" | null = null;
  scored: number = 0;
  shots: number = 0;
  #shot: Shot;
  /** How far the ball has rolled. */
  #steps = 0;

  constructor(private readonly seed: string) {
    this.#shot = scoringTable(seed, 1);
  }

  apply(action: CarambolaAction): Notice | null {
    if (this.outcome) {
      if (action !== "next") return null;
      if (this.outcome === "won") this.#shot = scoringTable(this.seed, this.scored + 1);
      [this.outcome, this.#steps] = [null, 0];
    } else if (action === "roll" || action === "finish") return this.#roll(action);
    else if (this.#steps === 0 && action !== "next") {
      this.#shot = shoot({ ...this.#shot, white: steered(this.#shot, action) });
    }
    return null;
  }

  #roll(action: "roll" | "finish"): Notice | null {
    const shot = this.#shot;
    const last = cellsOf(shot).length - 1;
    this.#steps = action === "roll" ? this.#steps + 1 : last;
    if (this.#steps < last) return null;
    this.outcome = shot.carambola ? "won" : "lost";
    this.shots++;
    if (shot.carambola) this.scored++;
    return (text) => shotInWords(shot, text);
  }

  scene(): Scene {
    return tableScene(this.#shot, this.#steps);
  }
}
