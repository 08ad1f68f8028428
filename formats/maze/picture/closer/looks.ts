// A texture has no one colour, but its mean colour, its look, still tells wall from floor.
import { binOf, distance, type Rgb } from "../colours.ts";
import { median, strideFor } from "../tiling.ts";

export const binFor = ([red, green, blue]: Rgb): number => binOf(red | green << 8 | blue << 16);

export function middleOf(colours: readonly Rgb[]): Rgb {
  const middle = (part: number): number => median(colours.map((colour) => colour[part]));
  return [middle(0), middle(1), middle(2)];
}

const SURVEYED = 300;

/** The middles of the two clusters that some colours fall into. */
export function twoLooks(all: readonly Rgb[]): Rgb[] {
  const stride = strideFor(all.length, SURVEYED);
  const length = Math.floor(all.length / stride);
  const colours = Array.from({ length }, (_, at) => all[Math.floor(at * stride)]);
  const farFrom = (from: Rgb): Rgb =>
    colours.toSorted((a, b) => distance(b, from) - distance(a, from))[Math.floor(length / 5)];
  const first = farFrom(middleOf(colours));
  let looks = [first, farFrom(first)];
  for (let pass = 0; pass < 3; pass++) {
    const [a, b] = looks;
    const isFirst = (colour: Rgb): boolean => distance(colour, a) <= distance(colour, b);
    looks = [colours.filter(isFirst), colours.filter((colour) => !isFirst(colour))].map(middleOf);
  }
  return looks;
}
