import { indexAt, type Position, samePosition } from "../../formats/geometry.ts";
import type { Hint } from "../minefield/deduce/hint.ts";
import type { Clue, Reason } from "../minefield/deduce/reason.ts";
import { type MineWalk, UNSEEN } from "../minefield/rules.ts";
import { framed, type Scene, type Tile } from "./scene.ts";

function cluesOf(reason: Reason): readonly Clue[] {
  if (reason.kind === "exit") return [];
  if (reason.kind === "search") return reason.clues;
  return reason.kind === "pair" ? [reason.clue, reason.other] : [reason.clue];
}

/** The tiles that point out a hint: its cell, its counts and the mines that it leans on. */
function hintTiles({ cell, reason }: Hint): [Position, Tile][] {
  const mines = "mines" in reason ? reason.mines : [];
  return [
    ...mines.map((mine): [Position, Tile] => [mine, "proved-mine"]),
    ...cluesOf(reason).map(({ at, count }): [Position, Tile] => [at, `clue-${count}`]),
    [cell, "proved-safe"],
  ];
}

/** A field as its player sees it. Once the walk has ended, the mines are shown. */
export function fieldScene(walk: MineWalk, flags: ReadonlySet<number>, hint: Hint | null): Scene {
  const { field, counts, position, outcome } = walk;
  const { width, height, mines, entry, exit } = field;
  const marks = new Map(
    (hint ? hintTiles(hint) : []).map(([at, tile]) => [indexAt(field, at), tile]),
  );
  const here = indexAt(field, position);
  const player: Tile = `player-on-${marks.has(here) ? "clue" : "count"}-${counts[here]}`;
  marks.set(here, outcome === "lost" ? "blast" : player);

  function tileAt(x: number, y: number): Tile {
    const cell = y * width + x;
    const mark = marks.get(cell);
    if (mark) return mark;
    if (counts[cell] === 0 && samePosition([x, y], entry)) return "entry";
    if (counts[cell] !== UNSEEN) return `count-${counts[cell]}`;
    if (samePosition([x, y], exit)) return "exit";
    if (!outcome) return flags.has(cell) ? "flag" : "hidden";
    if (flags.has(cell)) return mines[cell] ? "flagged-mine" : "wrong-flag";
    return mines[cell] ? "mine" : "hidden";
  }

  const scene = { width, height, focus: position, targets: [exit], canNarrow: false, tileAt };
  return framed(scene, "wall");
}
