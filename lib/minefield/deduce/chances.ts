// Counts the arrangements of mines that fit the clues, without listing them. A sweep decides one cell
// at a time, and merges the arrangements that leave the half-decided clues lacking the same mines.
// It uses only + * and /, which give the same result on every machine.
import { SIZE_OF } from "../grid.ts";
import type { Knowledge } from "./knowledge.ts";

/** Some unknown cells, and the mines among them. */
export interface Hidden {
  readonly cells: number;
  readonly mines: number;
}

/** The arrangements of the cells so far that have the same future. */
interface Group {
  /** What each half-decided clue still lacks. */
  readonly lacking: readonly number[];
  /** How many arrangements there are, by their number of mines. */
  readonly ways: Float64Array;
  /** The group that they join if the next cell is clear, and if it is a mine. */
  readonly next: [Group | null, Group | null];
  /** The weight of all the ways to finish, by the number of mines so far. */
  future?: Float64Array;
}

/** With more cells, the number of arrangements might overflow. */
const MOST_CELLS = 900;
const MOST_NUMBERS = 4_000_000;

/** The groups before each cell and after the last; null if there are too many. */
export function sweep(knowledge: Knowledge, cells: readonly number[]): Group[][] | null {
  if (cells.length > MOST_CELLS) return null;
  const { unknown, missing, grid: { around } } = knowledge;
  const layers: Group[][] = [[{ lacking: [], ways: Float64Array.of(1), next: [null, null] }]];
  const undecided = new Map<number, number>();
  let front: number[] = [];
  let numbers = 0;
  for (const cell of cells) {
    const touched = [...around].map((offset) => cell + offset).filter((clue) =>
      unknown[clue] !== 0
    );
    const fresh = touched.filter((clue) => !undecided.has(clue));
    for (const clue of touched) {
      undecided.set(clue, (undecided.get(clue) ?? SIZE_OF[unknown[clue]]) - 1);
    }
    const clues = [...front, ...fresh];
    const layer = advance(layers.at(-1)!, {
      fresh: fresh.map((clue) => missing[clue]),
      touches: clues.map((clue) => Number(touched.includes(clue))),
      room: clues.map((clue) => undecided.get(clue)!),
    });
    front = clues.filter((clue) => undecided.get(clue)! > 0);
    numbers += layer.length * layers.push(layer);
    if (numbers > MOST_NUMBERS) return null;
  }
  return layers;
}

/** What deciding one cell does to the clues. `touches` and `room` have a place for each open clue. */
interface Choice {
  /** The mines that each clue lacks, for the clues that this cell is the first to touch. */
  readonly fresh: readonly number[];
  /** 1 if the cell touches the clue. */
  readonly touches: readonly number[];
  /** How many of the clue's cells come later. */
  readonly room: readonly number[];
}

function advance(layer: readonly Group[], { fresh, touches, room }: Choice): Group[] {
  const groups = new Map<string, Group>();
  for (const group of layer) {
    for (const mine of [0, 1]) {
      const all = [...group.lacking, ...fresh].map((lack, at) => lack - mine * touches[at]);
      if (all.some((lack, at) => lack < 0 || lack > room[at])) continue;
      const lacking = all.filter((_, at) => room[at] > 0);
      const key = lacking.join("");
      const next = groups.get(key) ??
        { lacking, ways: new Float64Array(group.ways.length + 1), next: [null, null] };
      groups.set(key, group.next[mine] = next);
      for (let k = 0; k < group.ways.length; k++) next.ways[k + mine] += group.ways[k];
    }
  }
  return [...groups.values()];
}

/**
 * The chance of a mine on each swept cell. `rest` has the cells outside the sweep, and the mines of
 * both together. Null if nothing fits.
 */
export function chancesOf(layers: readonly Group[][], rest: Hidden): number[] | null {
  const [last] = layers.at(-1)!;
  if (!last) return null;
  last.future = waysToFinish(last.ways, rest);
  if (last.future.every((weight, k) => weight * last.ways[k] === 0)) return null;
  const chances: number[] = [];
  for (let at = layers.length - 2; at >= 0; at--) {
    const weights = [0, 0];
    for (const group of layers[at]) {
      const future = group.future = new Float64Array(group.ways.length);
      group.next.forEach((next, mine) => {
        for (let k = 0; next && k < future.length; k++) {
          future[k] += next.future![k + mine];
          weights[mine] += group.ways[k] * next.future![k + mine];
        }
      });
    }
    chances.push(weights[1] / (weights[0] + weights[1]));
  }
  return chances.reverse();
}

/** For each number of swept mines, the ways to lay the others outside, scaled to at most 1. */
function waysToFinish(ways: Float64Array, { cells, mines }: Hidden): Float64Array {
  const weights = new Float64Array(ways.length);
  const first = ways.findIndex((count, k) => count > 0 && mines - k <= cells);
  const last = Math.min(mines, ways.findLastIndex((count) => count > 0));
  if (first < 0 || first > last) return weights;
  const peak = Math.max(first, Math.min(last, mines - (cells >> 1)));
  weights[peak] = 1;
  for (let k = peak; k < last; k++) {
    weights[k + 1] = weights[k] * (mines - k) / (cells - mines + k + 1);
  }
  for (let k = peak; k > first; k--) {
    weights[k - 1] = weights[k] * (cells - mines + k) / (mines - k + 1);
  }
  return weights;
}
