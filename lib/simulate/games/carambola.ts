import type { RunResult } from "../../../formats/runs/rows.ts";
import { generateCarambolaBoard } from "../../carambola/generate.ts";
import { shoot, type Shot } from "../../carambola/shot.ts";
import type { CarambolaExperiment } from "../experiment.ts";
import { DEFAULT_TABLE } from "../defaults.ts";
import { everyCombination, type Setting } from "./game.ts";

/** A move is one diagonal step, so each leg has as many as it crosses rows. */
function movesOf({ white, cushions, stop }: Shot): number {
  let row = white[0];
  let moves = 0;
  for (const hit of cushions) {
    moves += Math.abs(hit[0] - row);
    row = hit[0];
  }
  return moves + Math.abs(stop[0] - row);
}

function resultOf(shot: Shot, maxMoves: number): RunResult {
  const moves = movesOf(shot);
  if (moves > maxMoves) return { outcome: "capped", moves: maxMoves, optimum: null };
  return { outcome: shot.carambola ? "won" : "lost", moves, optimum: null, ending: shot.ending };
}

export function carambolaSettings({ sizes = [DEFAULT_TABLE] }: CarambolaExperiment): Setting[] {
  return everyCombination({ size: sizes }).map(({ size }) => ({
    parameters: { size: `${size.rows}x${size.columns}` },
    extent: Math.min(size.rows, size.columns),
    prepare: (seed, index) => {
      const shot = shoot(generateCarambolaBoard({ seed, index, size }));
      return ({ maxMoves }) => resultOf(shot, maxMoves);
    },
  }));
}
