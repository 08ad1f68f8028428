/** What mms counts over some of a mouse's travel. Distances are in half cells. */
export class Travel {
  distance: number = 0;
  turns: number = 0;
  /** The distance, with long straight moves at about half price. */
  effectiveDistance: number = 0;

  get cost(): number {
    return this.turns + this.effectiveDistance;
  }
}

const UNSOLVED_SCORE = 2000;
const RESET_PENALTY = 15;
const SHARE_OF_TOTAL = 0.1;
const SHOWN_DIGITS = 6;

/** A figure as mms shows it. It keeps them in single precision. */
export function asShown(figure: number): number {
  return Number(Math.fround(figure).toPrecision(SHOWN_DIGITS));
}

/** The contest score of mms 1.2. An attempt, which mms calls a run, leads from start to goal. */
export class MmsScore {
  readonly total: Travel = new Travel();
  current: Travel = new Travel();
  /** Null until the mouse has stopped in a goal. */
  best: Travel | null = null;
  #isInAttempt = false;
  #penalty = 0;

  get score(): number {
    return this.best ? this.best.cost + SHARE_OF_TOTAL * this.total.cost : UNSOLVED_SCORE;
  }

  beginAttempt(): void {
    this.current = new Travel();
    this.current.effectiveDistance = this.#penalty;
    this.total.effectiveDistance += this.#penalty;
    this.#penalty = 0;
    this.#isInAttempt = true;
  }

  #counting(): Travel[] {
    return this.#isInAttempt ? [this.total, this.current] : [this.total];
  }

  addMove(distance: number): void {
    for (const travel of this.#counting()) {
      travel.distance += distance;
      travel.effectiveDistance += distance > 2 ? distance / 2 + 1 : distance;
    }
  }

  addTurn(): void {
    for (const travel of this.#counting()) travel.turns++;
  }

  finishAttempt(): void {
    this.#isInAttempt = false;
    if (!this.best || this.current.cost < this.best.cost) this.best = this.current;
  }

  abandonAttempt(): void {
    this.#isInAttempt = false;
  }

  /** The next attempt pays for it. */
  addReset(): void {
    this.abandonAttempt();
    this.#penalty = RESET_PENALTY;
  }
}
