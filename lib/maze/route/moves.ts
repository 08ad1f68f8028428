// A route as letters, words or arrows.
import type { Position } from "../../../formats/geometry.ts";
import { quoted } from "../../../formats/wording.ts";
import type { Direction } from "../../direction.ts";
import { LETTERS, type Notation } from "./notations.ts";
import { type Readings, type RouteReading, trailOf } from "./trail.ts";

/** Clockwise from up, in the languages of the games. */
const WORDS: Readonly<Partial<Record<Notation, readonly string[]>>> = {
  udlr: ["up arriba amunt", "right derecha dreta", "down abajo avall", "left izquierda esquerra"],
  nesw: ["north norte nord", "east este est", "south sur sud", "west oeste oest"],
};

const MEANINGS = new Map(
  Object.entries(WORDS).flatMap(([notation, lists]) =>
    lists.flatMap((words, direction) =>
      words.split(" ").map((word) => [word, { notation, direction }] as const)
    )
  ),
);

const ARROWS = ["^↑⬆", ">→➡", "v↓⬇", "<←⬅"];
const FILLERS = new Set(
  "go going move moves moved moving steps direction then and start goal end exit deque".split(" "),
);

/** A word with this share of one notation's letters is moves, perhaps mistyped, and not prose. */
const LETTER_SHARE = 0.75;
const OTHER_LETTERS = Object.values(LETTERS).map((letters) => new RegExp(`[^${letters}]+`, "g"));

export function isMoveWord(word: string): boolean {
  return MEANINGS.has(word);
}

function isMoveLike(word: string): boolean {
  return isMoveWord(word) ||
    OTHER_LETTERS.some((others) => word.replace(others, "").length >= word.length * LETTER_SHARE);
}

function wordsOf(line: string): string[] {
  return (line.match(/\p{Letter}+/gu) ?? []).filter((word) => !FILLERS.has(word));
}

function isMostlyMoves(line: string): boolean {
  const words = wordsOf(line);
  return words.filter(isMoveLike).join("").length * 2 > words.join("").length;
}

/** The line without a label such as `path:`, `route =` or `3.`. */
export function unlabelled(line: string): string {
  const label = /^\s*\d+[.):](?!\d)|^[^:=([{]*[:=]/.exec(line)?.[0] ?? "";
  return isMostlyMoves(label) || /^\W*(x|y|row|col\w*|c)\W*$/.test(label)
    ? line
    : line.slice(label.length);
}

/** The lines from the first that holds some of a route to the last, without what is said around. */
export function bodyOf(lines: readonly string[], isRoute: (line: string) => boolean): string {
  const first = lines.findIndex(isRoute);
  return first < 0 ? "" : lines.slice(first, lines.findLastIndex(isRoute) + 1).join("\n");
}

function inLetters(body: string): string {
  return body.replace(/[-=]>/g, " ").replace(/\S/gu, (sign) => {
    const direction = ARROWS.findIndex((arrows) => arrows.includes(sign));
    return direction < 0 ? " " : LETTERS.udlr![direction];
  });
}

function isArrows(line: string): boolean {
  return !/[^\s\p{P}\ufe0f^↑⬆>→➡v↓⬇<←⬅]|[#@*%]/u.test(line) && /\S/.test(inLetters(line));
}

/** The directions of some words, or the first piece of them that the notation lacks. */
function directionsIn(words: readonly string[], notation: Notation): Direction[] | string {
  const letters = LETTERS[notation]!;
  const directions: Direction[] = [];
  for (const word of words) {
    const meaning = MEANINGS.get(word);
    if (meaning) {
      if (meaning.notation !== notation) return word;
      directions.push(meaning.direction);
      continue;
    }
    for (const letter of word) {
      const direction = letters.indexOf(letter);
      if (direction < 0) return isMoveLike(word) ? letter : word;
      directions.push(direction);
    }
  }
  return directions;
}

interface MoveOptions {
  readonly notation?: Notation;
  /** Whether the walls are thin, so that a move may be from cell to cell. */
  readonly thin?: boolean;
}

function readingsOf(
  start: Position,
  directions: readonly Direction[],
  { notation, thin }: MoveOptions & { readonly notation: Notation },
): RouteReading[] {
  const byTile = { notation, trail: trailOf(start, directions) };
  if (!thin) return [byTile];
  const remark = "steps from cell to cell, of two moves each";
  const byCell = { notation, trail: trailOf(start, directions, 2), remark };
  // Thin-wall formats write their own routes in NESW, by cell.
  return notation === "nesw" ? [byCell, byTile] : [byTile, byCell];
}

/** The readings of some lines in lower case as moves, in each notation that has all of them. */
export function readMoves(
  lines: readonly string[],
  start: Position,
  options: MoveOptions,
): Readings {
  const bare = lines.map(unlabelled);
  const spelled = bodyOf(bare, isMostlyMoves);
  const words = wordsOf(spelled || inLetters(bodyOf(bare, isArrows)));
  const notations = (Object.keys(LETTERS) as Notation[])
    .filter((notation) => (options.notation ?? notation) === notation)
    .filter((notation) => spelled || notation === "udlr");
  if (words.length === 0 || notations.length === 0) return null;
  const tried = notations.map((notation) => ({ notation, read: directionsIn(words, notation) }));
  const fitting = tried.filter(({ read }) => typeof read !== "string");
  if (fitting.length === 0) {
    const { notation, read } = tried.reduce((a, b) =>
      spelled.indexOf(b.read as string) > spelled.indexOf(a.read as string) ? b : a
    );
    return `${quoted(read as string)} is not a move in ${notation}`;
  }
  // The one number that may stand among the moves is how many there are.
  const numbers = spelled.match(/\d+/g) ?? [];
  if (numbers.length > 1 || numbers.some((number) => Number(number) !== fitting[0].read.length)) {
    return `the number ${numbers[0]} is not a move: write each move out`;
  }
  return fitting.flatMap(({ notation, read }) =>
    readingsOf(start, read as Direction[], { ...options, notation })
  );
}
