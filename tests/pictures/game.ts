// The README's animation: a real game in a real terminal, against the ghost of an earlier win.
import { readMazes } from "../../formats/mod.ts";
import { directionOf, MOVES, opposite, positionsAlong, stepFrom } from "../../lib/direction.ts";
import { solveMaze } from "../../lib/mod.ts";
import { isFloor } from "../support/drawn_maze.ts";
import { Shell } from "../support/pty.ts";
import { ROOT } from "../support/tauler.ts";
import { animation, capture } from "./screenshot.ts";

const LEVEL = 2;

/** A shortest route, but for one wrong turn of some moves, at the first junction after `after`. */
function withWrongTurn(maze, { after, moves }) {
  const { path } = solveMaze(maze)!;
  const route = [maze.start, ...positionsAlong(maze.start, path)];
  for (let at = after; at < path.length; at++) {
    const seen = new Set(route.map(String));
    let [position, turn] = [route[at], ""];
    while (turn.length < moves) {
      const isNew = (next) => isFloor(maze, ...next) && !seen.has(String(next));
      const way = MOVES.findIndex((_, way) => isNew(stepFrom(position, way)));
      if (way < 0) break;
      seen.add(String(position = stepFrom(position, way)));
      turn += MOVES[way];
    }
    const back = [...turn].reverse().map((move) => MOVES[opposite(directionOf(move))]).join("");
    if (turn.length === moves) return path.slice(0, at) + turn + back + path.slice(at);
  }
  throw new Error(`level ${LEVEL} has no such wrong turn`);
}

export async function gameAnimation(): Promise<string> {
  const { levels } = await readMazes(Deno.readFileSync(`${ROOT}mazes/laberintos.txt`));
  const { maze } = levels[LEVEL - 1];
  await using shell = await Shell.open();
  await shell.start(`tauler play --level ${LEVEL}`, "Moves 0");
  await shell.press(withWrongTurn(maze, { after: 5, moves: 7 }), "Enter");
  await shell.type("q");
  await shell.status();

  await shell.start(`tauler play --level ${LEVEL}`, "Moves 0");
  const frames = [{ screen: capture(shell), ms: 1000 }];
  for (const move of withWrongTurn(maze, { after: 45, moves: 4 })) {
    await shell.press(move, new RegExp(`Moves ${frames.length}\\b`));
    frames.push({ screen: capture(shell), ms: 90 });
  }
  await shell.see("Enter");
  frames.push({ screen: capture(shell), ms: 4000 });
  return animation(frames, `Level ${LEVEL} of tauler's maze game`, frames.length >> 1);
}
