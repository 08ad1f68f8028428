import { type CarambolaCell, cornersOf } from "../../formats/carambola/board.ts";
import type { Shot } from "../../formats/carambola/shot.ts";
import { framed, type Scene, type Tile } from "./scene.ts";

/** Every cell of a shot, from the corner to where the ball stops. */
export function cellsOf({ white, cushions, stop }: Shot): CarambolaCell[] {
  const cells = [white];
  let [row, column] = white;
  for (const [toRow, toColumn] of [...cushions, stop]) {
    while (row !== toRow) {
      cells.push([row += Math.sign(toRow - row), column += Math.sign(toColumn - column)]);
    }
  }
  return cells;
}

/** The table once the ball has rolled some steps. Before it rolls, the corners are numbered. */
export function tableScene(shot: Shot, steps: number): Scene {
  const marks = new Map<string, Tile>();
  const mark = (cell: CarambolaCell, tile: Tile): void => void marks.set(`${cell}`, tile);
  const cells = cellsOf(shot).slice(0, steps + 1);
  const ball = cells[steps];
  if (steps === 0) cornersOf(shot).forEach((corner, at) => mark(corner, `label-${at + 1}`));
  for (let at = 0; at < steps; at++) {
    const [[row, column], [nextRow, nextColumn]] = [cells[at], cells[at + 1]];
    mark(cells[at], nextRow - row === nextColumn - column ? "falling-path" : "rising-path");
  }
  shot.cushions.forEach((cushion, at) => {
    if (marks.has(`${cushion}`)) mark(cushion, `label-${at + 1}`);
  });
  mark(shot.red, "red-ball");
  mark(ball, `${ball}` === `${shot.red}` ? "balls-meet" : "white-ball");
  return framed({
    width: shot.columns,
    height: shot.rows,
    focus: [ball[1], ball[0]],
    canNarrow: false,
    tileAt: (x, y) => marks.get(`${[y, x]}`) ?? "cloth",
  }, "rail");
}
