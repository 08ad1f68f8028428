// A legend for a picture names colours, as in `wall=white` or `start=#0000ff`.
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Legend } from "../codec.ts";
import { colourOf, distance, hexOf, nameOf, parseColour, type Rgb } from "./colours.ts";

/** One colour of a legend. */
export interface NamedColour {
  readonly word: string;
  readonly colour: Rgb;
  readonly meaning: number;
}

const MEANINGS = { wall: BLOCKED, floor: OPEN, start: START, goal: GOAL } as const;

/** Null if the legend has anything but colours, as one that was meant for a text file does. */
export function legendColours(legend: Legend): NamedColour[] | null {
  const named = Object.entries(MEANINGS).flatMap(([key, meaning]) =>
    (legend[key as keyof Legend]?.toLowerCase().replaceAll("gray", "grey").split(" ") ?? [])
      .map((word) => ({ word, meaning, colour: parseColour(word) }))
  );
  return named.every(({ colour }) => colour) ? named as NamedColour[] : null;
}

/** A colour that is further than this from all of a picture's is not in it. */
const FURTHEST = 150;
/** Classes that are so nearly as close as the closest are meant too. */
const SAME = 12;

/** The indexes of the bins that a legend's colour means: those of its name, or else the nearest. */
export function binsMeant({ word, colour }: NamedColour, bins: readonly number[]): number[] {
  const called = [...bins.keys()].filter((at) => nameOf(bins[at]) === word);
  if (called.length > 0) return called;
  const away = bins.map((bin) => distance(colourOf(bin), colour));
  const least = Math.min(FURTHEST, ...away);
  return [...bins.keys()].filter((at) => away[at] <= least + SAME);
}

/** The word by which a legend would pick out one of some bins. */
export function wordFor(bin: number, bins: readonly number[]): string {
  return bins.some((other) => other !== bin && nameOf(other) === nameOf(bin))
    ? hexOf(bin)
    : nameOf(bin);
}
