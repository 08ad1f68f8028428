import { Match } from "../../lib/game/match.ts";
import { mazeSetup } from "../../lib/game/maze_setups.ts";
import { solveMaze } from "../../lib/maze/solve.ts";
import { glyphOf } from "../../lib/play/theme.ts";

export const TIME = "2026-03-02T09:00:00.000Z";
export const ORIGIN = { pack: "test", level: 1, generated: null, optimum: 1 };

/** A maze drawn with `#`, `.`, `P` and `@`, ready to play. */
export function setupOf(...rows: string[]) {
  const [width, letters] = [rows[0].length, [...rows.join("")]];
  const places = (wanted: string) =>
    letters.flatMap((letter, at) =>
      letter === wanted ? [[at % width, Math.floor(at / width)]] : []
    );
  const tiles = Uint8Array.from(letters, (letter) => Number(letter === "#"));
  const maze = { width, height: rows.length, tiles, start: places("P")[0], goals: places("@") };
  return mazeSetup(maze, { ...ORIGIN, optimum: solveMaze(maze)?.moves ?? null });
}

export const matchOf = (setup, options = {}) =>
  new Match(setup, { id: "game", player: "player1", assisted: false, now: () => 0, ...options });

/** Plays moves, hints and restarts, written as in a replay. */
export function play(match: Match, letters: string) {
  for (const letter of letters) match.apply({ "?": "hint", r: "restart" }[letter] ?? letter);
  return match;
}

/** A scene's rows in ASCII, with one or two characters for a tile. */
export const pictureOf = ({ width, height, tileAt }, columns = 1) =>
  Array.from(
    { length: height },
    (_, y) =>
      Array.from({ length: width }, (_, x) => glyphOf(tileAt(x, y)).ascii.slice(0, columns))
        .join(""),
  );
