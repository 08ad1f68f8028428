import { Option } from "../parser.ts";
import type { Size } from "../../../formats/geometry.ts";
import { grouped } from "../../../formats/wording.ts";
import {
  expected,
  parseFraction,
  type Parser,
  parseSides,
  suggesting,
  wholeNumber,
} from "../flags.ts";

/** Parses one use of a sweep's flag, and adds its values to those of earlier uses. */
export type SweepParser<Value> = (text: string, earlier: Value[] | undefined) => Value[];

interface Range {
  readonly from: string;
  readonly to: string;
  readonly step: string | undefined;
}

const MOST_STEPS = 10_000;
/** A double holds every decimal of this many digits. */
const MOST_DECIMALS = 15;

function sweep<Value>(one: Parser<Value>, many?: (range: Range) => Value[]): SweepParser<Value> {
  return (text, earlier = []) => [
    ...earlier,
    ...text.split(",").flatMap((item) => {
      const range = /^(.+?)\.\.(.+?)(?::(.+))?$/.exec(item.trim());
      if (!many || !range) return [one(item.trim())];
      return many({ from: range[1], to: range[2], step: range[3] });
    }),
  ];
}

function steps(from: number, to: number, step: number): number[] {
  if (from > to) expected("FROM..TO:STEP with the smaller end first");
  if (step <= 0) expected("a STEP above 0");
  const length = Math.floor((to - from) / step) + 1;
  if (length > MOST_STEPS) expected(`at most ${grouped(MOST_STEPS)} values; take a larger STEP`);
  return Array.from({ length }, (_, at) => from + at * step);
}

export const nameSweep: SweepParser<string> = sweep((name) =>
  name || expected("names with commas between")
);

/** A flag that sweeps over names. `help` is given those that are known, as a list in words. */
export function namesOption<Usage extends string>(
  usage: Usage,
  known: readonly string[],
  help: (names: string) => string,
): Option<Usage, undefined, undefined, string[]> {
  return suggesting(known, new Option(usage, help(known.join(", "))).argParser(nameSweep));
}

const whole = wholeNumber(0);

export const wholeSweep: SweepParser<number> = sweep(
  whole,
  ({ from, to, step = "1" }) => steps(whole(from), whole(to), whole(step)),
);

/** Counts in whole units of the last decimal, so that 0.1..0.3:0.1 ends on 0.3 exactly. */
export const fractionSweep: SweepParser<number> = sweep(parseFraction, ({ from, to, step }) => {
  if (step === undefined) expected("FROM..TO:STEP, such as 0.1..0.3:0.05");
  const units = (text: string): number =>
    Number(parseFraction(text).toFixed(MOST_DECIMALS).replace(".", ""));
  return steps(units(from), units(to), units(step))
    .map((value) => Number(`${value}e-${MOST_DECIMALS}`));
});

/** Both sides of a range grow together, by one STEP or each by its own, as in 10x5..40x20:10x5. */
export function sidesSweep<Value>(
  form: string,
  make: (first: number, second: number) => Value,
): SweepParser<Value> {
  return sweep((text) => make(...parseSides(text, form)), ({ from, to, step = "1" }) => {
    const [least, most] = [from, to].map((text) => parseSides(text, form));
    const strides = /^\d+$/.test(step) ? [whole(step), whole(step)] : parseSides(step, form);
    const [firsts, seconds] = [0, 1].map((side) => steps(least[side], most[side], strides[side]));
    const length = Math.max(firsts.length, seconds.length);
    if ([firsts, seconds].some((side, at) => side.length < length && least[at] < most[at])) {
      expected("both sides to take as many steps, as in 11x11..41x41:10 or 10x5..40x20:10x5");
    }
    return Array.from({ length }, (_, at) => make(firsts[at] ?? least[0], seconds[at] ?? least[1]));
  });
}

export const sizeSweep: SweepParser<Size> = sidesSweep(
  "WIDTHxHEIGHT",
  (width, height) => ({ width, height }),
);
