import { InvalidArgumentError, type Option } from "./parser.ts";
import type { Position, Size } from "../../formats/geometry.ts";

/** Turns a flag's text into its value, or throws what was expected. */
export type Parser<Value> = (text: string) => Value;

export function expected(what: string): never {
  throw new InvalidArgumentError(`Expected ${what}.`);
}

const suggestions = new WeakMap<object, readonly string[]>();

/** Gives Tab some values to offer for a flag that, unlike one with choices, takes others too. */
export function suggesting<Flag extends object>(values: readonly string[], flag: Flag): Flag {
  suggestions.set(flag, values);
  return flag;
}

export function suggestionsFor(flag: Option): readonly string[] {
  return flag.argChoices ?? suggestions.get(flag) ?? [];
}

/** The closing section of a `--help`. */
export function examples(...commands: readonly string[]): string {
  const heading = commands.length === 1 ? "Example" : "Examples";
  return `\n${heading}:\n${commands.map((command) => `  ${command}`).join("\n")}`;
}

export function wholeNumber(least: number, most: number = Number.MAX_SAFE_INTEGER): Parser<number> {
  const range = most === Number.MAX_SAFE_INTEGER ? `from ${least}` : `from ${least} to ${most}`;
  return (text) => {
    const value = /^\d+$/.test(text) ? Number(text) : NaN;
    return value >= least && value <= most ? value : expected(`a whole number ${range}`);
  };
}

/** Levels, items and runs count from 1. */
export const parseCount: Parser<number> = wholeNumber(1);

export const parseDifficulty: Parser<number> = wholeNumber(1, 5);

/** `MIN..MAX`, or one number that is both. */
export function wholeRange(
  parse: Parser<number>,
  example: string,
): Parser<{ min: number; max: number }> {
  return (text) => {
    const [, from, to = from] = /^(\d+)(?:\.\.(\d+))?$/.exec(text.trim()) ?? [];
    if (!from) expected(`a whole number, or a range such as ${example}`);
    const [min, max] = [parse(from), parse(to)];
    return min <= max ? { min, max } : expected(`the smaller number first, as in ${max}..${min}`);
  };
}

function decimal(text: string): number {
  return /^(\d+\.?\d*|\.\d+)(e-?\d+)?$/i.test(text) ? Number(text) : NaN;
}

export function parseNumber(text: string): number {
  return decimal(text) >= 0 ? decimal(text) : expected("a number from 0, such as 1.5");
}

export function parseFraction(text: string): number {
  return decimal(text) <= 1 ? decimal(text) : expected("a number from 0 to 1, such as 0.25");
}

const MOST_SECONDS = 86_400;

export function parseSeconds(text: string): number {
  const seconds = decimal(text);
  return seconds > 0 && seconds <= MOST_SECONDS
    ? seconds
    : expected(`a number of seconds above 0 and up to ${MOST_SECONDS}`);
}

/** Two positive numbers with an x between. `form` names them, as in `WIDTHxHEIGHT`. */
export function parseSides(text: string, form: string): [number, number] {
  const match = /^(\d{1,15})[x×](\d{1,15})$/i.exec(text.trim());
  const sides = match?.slice(1).map(Number);
  return sides?.every((side) => side > 0)
    ? [sides[0], sides[1]]
    : expected(`${form}, such as 21x15`);
}

export function parseSize(text: string): Size {
  const [width, height] = parseSides(text, "WIDTHxHEIGHT");
  return { width, height };
}

export function parsePosition(text: string): Position {
  const match = /^(-?\d+),\s*(-?\d+)$/.exec(text.trim());
  return match ? [Number(match[1]), Number(match[2])] : expected("X,Y, such as 1,1");
}
