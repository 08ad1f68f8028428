import { shuffle } from "../../random.ts";
import type { FieldDraft } from "./draft.ts";

const [FREE, BARRED] = [0, 1];
/** A cell that has been reached holds this plus the direction from which it was entered. */
const ENTERED = 2;
const [RIGHT, DOWN] = [1, 2];

/** Whether a draft has a safe route. */
export function hasRoute({ grid, mines, entry, exit }: FieldDraft): boolean {
  const marks = grid.filled(FREE, BARRED);
  const stack = [entry];
  while (stack.length > 0) {
    const cell = stack.pop()!;
    // Down and right go on the stack last, so they are tried first.
    for (let turn = 3; turn < 7; turn++) {
      const next = cell + grid.steps[turn & 3];
      if (next === exit) return true;
      if (marks[next] !== FREE || mines[next]) continue;
      marks[next] = BARRED;
      stack.push(next);
    }
  }
  return false;
}

/**
 * Gives a draft a safe route by moving as few mines as it can to random cells, so the route winds
 * through the gaps that chance left. Gives its cells, from the entry; null if there is no room.
 */
export function openRoute(draft: FieldDraft): number[] | null {
  // The densest fields have room only for a route that never turns back.
  for (const isDirect of [false, true]) {
    const route = leastMinedRoute(draft, isDirect);
    if (moveMinesOff(draft, route)) return route;
  }
  return null;
}

/** Breadth-first in rounds: each round floods what lies behind one more mine. */
function leastMinedRoute(draft: FieldDraft, isDirect: boolean): number[] {
  const { grid, mines, entry, exit, random } = draft;
  const { steps } = grid;
  const marks = grid.filled(FREE, BARRED);
  marks[entry] = BARRED;
  let round = [entry];
  while (marks[exit] === FREE) {
    const behindMines: number[] = [];
    for (let at = 0; at < round.length && marks[exit] === FREE; at++) {
      for (let direction = 0; direction < 4; direction++) {
        const next = round[at] + steps[direction];
        if (marks[next] !== FREE || (isDirect && direction !== RIGHT && direction !== DOWN)) {
          continue;
        }
        marks[next] = ENTERED + direction;
        (mines[next] ? behindMines : round).push(next);
      }
    }
    // Ties are broken at random, or dense fields would have their route along an edge.
    shuffle(round = behindMines, random);
  }
  const route = [exit];
  for (let cell = exit; cell !== entry;) route.push(cell -= steps[marks[cell] - ENTERED]);
  return route.reverse();
}

function moveMinesOff(
  { grid, mines, sites, random }: FieldDraft,
  route: readonly number[],
): boolean {
  const isOnRoute = new Uint8Array(grid.length);
  for (const cell of route) isOnRoute[cell] = 1;
  const inTheWay = route.filter((cell) => mines[cell]);
  const vacant = sites.filter((cell) => !mines[cell] && !isOnRoute[cell]);
  if (vacant.length < inTheWay.length) return false;
  inTheWay.forEach((cell, moved) => {
    const at = moved + random.below(vacant.length - moved);
    mines[cell] = 0;
    mines[vacant[at]] = 1;
    vacant[at] = vacant[moved];
  });
  return true;
}
