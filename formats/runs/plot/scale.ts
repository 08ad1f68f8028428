import { grouped } from "../../wording.ts";

/** An axis of figures. */
export interface Scale {
  readonly isLogarithmic: boolean;
  readonly ticks: readonly { readonly value: number; readonly label: string }[];
  /** A value's height, from 0 at the bottom to 1 at the top, or likewise from the left. */
  height(value: number): number;
  holds(value: number): boolean;
}

const MOST_STEPS = 6;
/** Past this ratio of largest to smallest, a linear axis would flatten the small values. */
const WIDEST_LINEAR_RATIO = 30;

const clamp = (height: number): number => Math.min(1, Math.max(0, height));

/** Ticks from 0 in steps of 1, 2 or 5 times a power of ten. */
export function linearScale(most: number, format: (value: number) => string): Scale {
  const exponent = Math.floor(Math.log10(most / MOST_STEPS));
  const valueOf = (units: number): number => Number(`${units}e${exponent}`);
  const step = [1, 2, 5].find((units) => valueOf(units * MOST_STEPS) >= most) ?? 10;
  const values = [0];
  while (values.at(-1)! < most) values.push(valueOf(values.length * step));
  return {
    isLogarithmic: false,
    ticks: values.map((value) => ({ value, label: format(value) })),
    height: (value) => clamp(value / values.at(-1)!),
    holds: (value) => value <= values.at(-1)!,
  };
}

function logarithmicScale(least: number, most: number): Scale {
  const bottom = Math.floor(Math.log10(least));
  const decades = Math.ceil(Math.log10(most)) - bottom;
  const values = Array.from({ length: decades + 1 }, (_, at) => Number(`1e${bottom + at}`));
  return {
    isLogarithmic: true,
    ticks: values.map((value) => ({ value, label: movesLabel(value) })),
    height: (value) => clamp((Math.log10(value) - bottom) / decades),
    holds: (value) => value >= values[0] && value <= values.at(-1)!,
  };
}

/** A logarithmic axis from 1, in powers of two, for multiples of an optimum. */
export function ratioScale(most: number): Scale {
  const step = Math.max(1, Math.ceil(Math.log2(most) / MOST_STEPS));
  const steps = Math.max(1, Math.ceil(Math.log2(most) / step));
  const values = Array.from({ length: steps + 1 }, (_, at) => 2 ** (at * step));
  return {
    isLogarithmic: true,
    ticks: values.map((value) => ({ value, label: `${grouped(value)}×` })),
    height: (value) => clamp(Math.log2(value) / (steps * step)),
    holds: (value) => value >= 1 && value <= values.at(-1)!,
  };
}

function movesLabel(moves: number): string {
  return Number.isInteger(moves) ? grouped(moves) : String(moves);
}

/** An axis that suits some means, and reaches the highest end of their intervals. */
export function movesScale(means: readonly number[], highest: number): Scale {
  const least = means.reduce((a, b) => Math.min(a, b), Infinity);
  const most = means.reduce((a, b) => Math.max(a, b), 0);
  return least > 0 && most / least > WIDEST_LINEAR_RATIO
    ? logarithmicScale(least, highest)
    : linearScale(Math.max(highest, 1), movesLabel);
}
