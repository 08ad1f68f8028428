// Shrinking alternates two steps until neither helps. `dropBoards` takes boards out of the failing
// input. `shrinkBoards` then tries every smaller input in order, where there are few enough, and
// otherwise makes each board smaller in turn.
import type { CarambolaBoard } from "../../../formats/carambola/board.ts";
import { typicalBoards } from "../../carambola/aim.ts";
import type { Shrunk, Subject } from "../problem.ts";
import {
  allPairs,
  allSingles,
  allSizes,
  boardsOfSize,
  compareInputs,
  type Input,
  tileCountOf,
  totalTiles,
} from "./board_order.ts";
import { smallerBoards } from "./smaller_boards.ts";
import { runFrom } from "./test_plan.ts";

interface Failure {
  readonly boards: Input;
}

/** The tiles that each kind of sweep may have the solution draw. */
const SINGLES_TILES = 2_000_000;
const PAIRS_TILES = 600_000;
const TYPICAL_TILES = 4_000_000;
const SAME_SIZE_TILES = 1_000_000;

/** Longer inputs are only made shorter and more uniform, not shrunk board by board. */
const MOST_BOARDS_TO_REFINE = 8;

/** After a false alarm, a few inputs run alone before the groups grow again. */
const WARY_GROUP = 1 / 8;

class Search<F extends Failure> {
  constructor(public best: F, readonly subject: Subject<Input, F>) {}

  /** Keeps these boards as the best, if they fail. */
  async tryBoards(boards: Input): Promise<boolean> {
    const failure = this.subject.isSpent() ? null : await this.subject.retry(boards, this.best);
    if (failure) this.best = failure;
    return failure !== null;
  }

  /** Finds the least length at which `part` fails. It works upwards, since short runs are cheap. */
  async shortest(part: (length: number) => Input): Promise<void> {
    let passing = 0, failing = this.best.boards.length;
    while (failing - passing > 1) {
      const length = Math.min(Math.max(1, 2 * passing), (passing + failing) >> 1);
      if (await this.tryBoards(part(length))) failing = length;
      else passing = length;
    }
  }

  async dropBoards(): Promise<void> {
    const whole = this.best.boards;
    await this.shortest((length) => whole.slice(0, length));
    const head = this.best.boards;
    await this.shortest((length) => head.slice(-length));
    // Both ends are needed now. State that leaks usually needs nothing in between.
    for (let span = this.best.boards.length - 2; span > 0; span >>= 1) {
      for (let at = 1; at + span < this.best.boards.length;) {
        if (!await this.tryBoards(this.best.boards.toSpliced(at, span))) at += span;
      }
      if (this.best.boards.length > MOST_BOARDS_TO_REFINE * span) return;
    }
  }

  /**
   * Keeps the first of the inputs that fails alone. They run in groups, and a group that fails is
   * halved; it may also have failed only because of what one input left for the next.
   */
  async firstFailing(inputs: readonly Input[]): Promise<boolean> {
    let size = 1, suspects = 0;
    for (let at = 0; at < inputs.length && !this.subject.isSpent();) {
      const group = runFrom(inputs, at, Math.ceil(suspects > 0 ? suspects / 2 : size));
      if (group.length === 1) {
        if (await this.tryBoards(group[0])) return true;
      } else if (await this.subject.retry(group.flat(), this.best)) {
        [size, suspects] = [WARY_GROUP, group.length];
        continue;
      }
      at += group.length;
      if (suspects > 0) suspects -= group.length;
      else size *= 2;
    }
    return false;
  }

  /** Tries ordered inputs up to the best one. Gives whether none that is smaller was left out. */
  async sweep(ordered: Iterable<Input>, mostTiles: number): Promise<boolean> {
    const inputs: Input[] = [];
    let tiles = 0;
    for (const input of ordered) {
      if (compareInputs(input, this.best.boards) >= 0) break;
      if ((tiles += totalTiles(input)) > mostTiles) break;
      inputs.push(input);
    }
    return await this.firstFailing(inputs) || (tiles <= mostTiles && !this.subject.isSpent());
  }

  /** Shrinks one board of an input that is too large for every smaller one to be tried. */
  async refine(at: number): Promise<void> {
    const current = (): CarambolaBoard => this.best.boards[at];
    const placed = (board: CarambolaBoard): Input => this.best.boards.with(at, board);
    const typical = allSizes(tileCountOf(current()) - 1).flatMap(typicalBoards);
    await this.sweep(typical.map(placed), TYPICAL_TILES);
    const nearby = (): Input[] =>
      smallerBoards(current()).map(placed)
        .filter((input) => compareInputs(input, this.best.boards) < 0)
        .sort(compareInputs);
    while (await this.firstFailing(nearby()));
    await this.sweep(boardsOfSize(current()).map(placed), SAME_SIZE_TILES);
  }

  /** Makes the boards smaller. Gives whether that is known to have reached the smallest. */
  async shrinkBoards(): Promise<boolean> {
    const { length } = this.best.boards;
    if (length === 1 && await this.sweep(allSingles(), SINGLES_TILES)) return true;
    if (length === 2 && await this.sweep(allPairs(), PAIRS_TILES)) return true;
    if (length > 2) {
      const [[least]] = allSingles();
      if (await this.tryBoards(this.best.boards.map(() => least))) return true;
    }
    if (length > MOST_BOARDS_TO_REFINE) return false;
    for (let at = 0; at < length; at++) await this.refine(at);
    return false;
  }
}

/** Looks for the smallest input that fails as badly as one that is known to. */
export async function shrink<F extends Failure>(
  failure: F,
  subject: Subject<Input, F>,
): Promise<Shrunk<F>> {
  const search = new Search(failure, subject);
  await search.dropBoards();
  for (;;) {
    const smallest = await search.shrinkBoards();
    const { length } = search.best.boards;
    // Among the smaller boards there may be one that fails without the others.
    await search.dropBoards();
    if (search.best.boards.length === length) return { failure: search.best, smallest };
  }
}
