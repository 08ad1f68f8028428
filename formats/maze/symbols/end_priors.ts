// What custom says of each symbol as an end, in one grid: a lone X is one, and a hundred are not.
import { byteOf, SPACE, TAB } from "../../bytes.ts";
import { borderIndexes, type Position, positionAt, type Size } from "../../geometry.ts";
import type { Prior } from "../infer/evidence.ts";
import { isFirstPerson } from "./board.ts";
import type { Census } from "./census.ts";
import {
  ARROW,
  END_PAIRS,
  FAINT_PAIRS,
  GHOST,
  GOAL_WORD,
  GOALS,
  isUsualFloor,
  ITEM,
  LEANS_TO_GOAL,
  LEANS_TO_START,
  LONE_PAIRS,
  START_WORD,
  STARTS,
  SURE_WALL,
  TRAIL,
} from "./customs.ts";
import { lieOpposite } from "./span.ts";
import { STROKES } from "./symbols.ts";

/** How well a word suits its end, and the likeliest letter. A symbol that only leans to one has 1. */
const [WORD, LETTER] = [20, 10];
/** The clutter of a usual thing, of a strange one, and of one that is as like an end as a mark is. */
const [USUAL, STRANGE, LIKE_A_MARK] = [1, 1.5, 2];
/** With this much clutter, a grid is a level of a game. */
const CLUTTERED = 3.5;
/** More goals than this add to it. */
const MOST_GOALS = 8;
/** The kinds of label, and how many it takes. Fewer may be the ends and a few things on the floor. */
const LABELS: readonly (readonly [RegExp, number])[] = [
  [/^[A-Z]$/, 12],
  [/^[a-z]$/, 12],
  [/^\d$/, 5],
  // Names are given from the start of the alphabet, so fewer of these are needed.
  [/^[A-D]$/, 4],
  [/^[a-d]$/, 3],
  [/^[A-L]$/, 7],
  [/^[1-4]$/, 4],
];

function isNeverEnd(census: Census, id: number): boolean {
  const { counts, symbols, board } = census;
  const symbol = symbols.textOf(id);
  if (id === SPACE || id === TAB || id === STROKES) return true;
  if (census.isPacMan) {
    // Where G may be a ghost or the goal, one step of a route is no better guess.
    return symbol === "o" || GHOST.test(symbol) || (TRAIL.test(symbol) && census.countOf("G") > 0);
  }
  // Ghosts and fruit may have any letters, and two of those may be a usual pair by chance.
  if (board?.isMirrored && board.hasTunnel) {
    return !(counts[id] === 1 && /^[SPspE2]$/.test(symbol)) && !plainEnd(symbol);
  }
  if (isUsualFloor(symbol)) return !census.parts.marks.includes(id);
  if (isStep(census, symbol) || isLabel(census, id) || isThingOfGame(census, id)) return true;
  if (counts[id] === 1 && symbol.length === 1 && isInUprightWord(census, id)) return true;
  // tauler itself may write any number of goals.
  const hasUsualFloor = census.repeated.some((other) => isUsualFloor(symbols.textOf(other)));
  return census.isCommon(id) && !(/^[E3]$/.test(symbol) && hasUsualFloor);
}

/** A word for an end has at least this many letters, and at most this many on each side of one. */
const [SHORTEST_WORD, WORD_REACH] = [4, 7];

/** Whether a lone letter is part of a word for an end that is written downwards, beside a wall. */
function isInUprightWord(census: Census, id: number): boolean {
  const { grid: { width, classes }, symbols } = census;
  const letters = (step: number): string[] => {
    const found: string[] = [];
    for (let at = census.firstOf(id) + step; found.length < WORD_REACH; at += step) {
      if (at < 0 || at >= classes.length || !/^[a-z]$/i.test(symbols.textOf(classes[at]))) break;
      found.push(symbols.textOf(classes[at]));
    }
    return found;
  };
  const word = [...letters(-width).reverse(), symbols.textOf(id), ...letters(width)].join("");
  return word.length >= SHORTEST_WORD && (START_WORD.test(word) || GOAL_WORD.test(word));
}

/** Whether a symbol is one of several arrows. Where those draw no route, < and > may be stairs. */
function isStep(census: Census, symbol: string): boolean {
  const arrows = census.repeated.filter((id) => ARROW.test(census.symbols.textOf(id)));
  const isStairs = /[<>]/.test(symbol) && census.countOf("<") * census.countOf(">") === 1 &&
    !arrows.some((id) => census.liesInRuns(id));
  return ARROW.test(symbol) && arrows.length > 0 && !isStairs;
}

/** Whether a symbol that might suit an end is an enemy, a trap, a cost or something to collect. */
function isThingOfGame(census: Census, id: number): boolean {
  const symbol = census.symbols.textOf(id);
  const hasPlayer = census.countOf("P") === 1 && census.countOf("S") !== 1;
  if (symbol === "2" && isFirstPerson(census)) return true;
  if (census.counts[id] === 1) return hasPlayer && /^g$/i.test(symbol) && isCluttered(census);
  if (/^[23]$/.test(symbol) && census.countOf("2") > 2) return true;
  if (/^[Gg@]$/.test(symbol) && isCluttered(census)) return true;
  const isEnemy = hasPlayer && symbol !== "@" && hasThings(census);
  const hasCross = census.countOf("X") === 1 && !census.isBeside(byteOf("X"), id);
  const isTrap = /^[TDy]$/.test(symbol) &&
    (census.doors > 0 || hasCross || hasThings(census));
  return (isEnemy || isTrap) && census.inBorder(id).tiles === 0;
}

/** Whether anything lies on the floor but a route and two kinds of mark. */
function hasThings({ symbols, parts: { marks, ground } }: Census): boolean {
  const isThing = (id: number): boolean => !TRAIL.test(symbols.textOf(id));
  return marks.filter(isThing).length > 2 || ground.slice(2).some(isThing);
}

/** Whether many kinds of thing lie on the floor, beside loot, a route and two ends. */
function isCluttered(census: Census): boolean {
  const { symbols, parts: { marks, ground } } = census;
  if (census.board?.isMirrored && (census.board.hasTunnel || census.countOf("S") !== 1)) {
    return true;
  }
  const clutterOf = (id: number): number => {
    const symbol = symbols.textOf(id);
    if (ITEM.test(symbol) || census.pointsOf(id) === SURE_WALL || census.isEdging(id)) return 0;
    if (TRAIL.test(symbol) || isUsualFloor(symbol)) return USUAL;
    const isAlike = LABELS.some(([kind]) =>
      kind.test(symbol) && marks.some((mark) => kind.test(symbols.textOf(mark)))
    );
    return isAlike ? LIKE_A_MARK : STRANGE;
  };
  const crowds = marks.filter((id) => census.counts[id] > MOST_GOALS);
  const things = [...ground.slice(2), ...crowds].filter((id) => !census.isCost(id));
  return things.reduce((sum, id) => sum + clutterOf(id), 0) +
      LIKE_A_MARK * Math.max(0, marks.length - 2) >= CLUTTERED;
}

/** Whether a symbol is one of many of its kind that have a tile each. Those name rooms or keys. */
function isLabel({ ids, singles, symbols }: Census, id: number): boolean {
  return LABELS.some(([kind, least]) => {
    const isOfKind = (id: number): boolean => kind.test(symbols.textOf(id));
    return isOfKind(id) && !isOfKind(ids[0]) && singles.filter(isOfKind).length >= least;
  });
}

/** The symbols that have a single tile, and could be an end. */
export function loneSymbols(census: Census): number[] {
  return census.singles.filter((id) => !isNeverEnd(census, id));
}

/** Of some lone symbols that are no usual pair, those that may be the ends. */
export function possibleEnds(census: Census, lone: readonly number[]): readonly number[] {
  const doors = lone.filter((id) => census.inBorder(id).tiles === 1);
  // 0 and O are more often an open floor that reaches the edge.
  const isWalled = census.ids.some((id) =>
    census.pointsOf(id) < 0
      ? census.mayBeWall(id) && census.goesAllRound(id)
      : census.inBorder(id).share > 0.5
  );
  const startsInside = lone.some((id) =>
    !doors.includes(id) && STARTS.includes(census.symbols.textOf(id))
  );
  if (doors.length === 2 && isWalled && !startsInside && !census.board?.isMirrored) return doors;
  const texts = lone.map((id) => census.symbols.textOf(id));
  // In a game, any letter may be a monster, and only the player is plain.
  const player = [..."SPsp"].find((symbol) => texts.includes(symbol));
  if (isCluttered(census)) {
    return lone.filter((_, at) => texts[at] === player || plainEnd(texts[at]));
  }
  // Of more than two, several may suit one end.
  const hasRivals = (usual: string): boolean =>
    texts.filter((text) => usual.includes(text)).length > 1;
  const areThings = lone.length === 2
    ? doors.length === 0 && areOutOfPlace(census, lone)
    : [STARTS, GOALS].some(hasRivals);
  return areThings ? [] : lone;
}

/** Whether two strange marks have something of ends about them, in their symbols or their places. */
export function mayBeEnds(
  texts: readonly string[],
  tiles: readonly Position[],
  size: Size,
): boolean {
  return texts.some((text) => LEANS_TO_START.test(text)) || lieOpposite(tiles, size);
}

/** Whether a lone mark lies just inside a gap in the border. */
function isByDoor(census: Census, id: number): boolean {
  const { grid } = census;
  const border = borderIndexes(grid);
  return census.neighboursOf(census.firstOf(id))
    .some((at) =>
      border.includes(at) && census.inBorder(grid.classes[at]).runs === 2 &&
      census.inBorder(grid.classes[at]).share < 0.5
    );
}

/** Whether two marks are no likelier as the ends than two doors are, or than other things. */
function areOutOfPlace(census: Census, marks: readonly number[]): boolean {
  const { grid, symbols } = census;
  const texts = marks.map((id) => symbols.textOf(id));
  const tiles = marks.map((id) => positionAt(grid, census.firstOf(id)));
  if (census.doors === 2 && !texts.some((text) => STARTS.includes(text) || plainEnd(text))) {
    return !marks.every((id) => isByDoor(census, id));
  }
  return !mayBeEnds(texts, tiles, grid) &&
    (hasThings(census) || texts.every((text) => ITEM.test(text)));
}

/** The end that a word or a picture stands for, whatever else is on the floor. */
function plainEnd(symbol: string): Prior | undefined {
  const isPicture = symbol.codePointAt(0)! > 0x2000;
  const [start, goal] = isPicture ? [LEANS_TO_START, LEANS_TO_GOAL] : [START_WORD, GOAL_WORD];
  return start.test(symbol) ? { start: WORD } : goal.test(symbol) ? { goal: WORD } : undefined;
}

export function endPrior(
  census: Census,
  { lone, isRomance }: { lone: readonly number[]; isRomance?: boolean },
  id: number,
): Prior {
  if (isNeverEnd(census, id)) return { isNeverEnd: true };
  const rank = (usual: string, other: number = id): number => {
    const symbol = census.symbols.textOf(other);
    return symbol.length === 1 && usual.includes(symbol) ? LETTER - usual.indexOf(symbol) : 0;
  };
  const symbol = census.symbols.textOf(id);
  const isLone = lone.includes(id);
  const plain = (isLone || symbol.length > 2) && plainEnd(symbol);
  if (plain) return plain;
  if (isLone && isFirstPerson(census)) return { start: LETTER };
  // With no other start to say otherwise, an E in these languages is the entrance.
  const hasNoStart = lone.length <= 2 &&
    !lone.some((other) => LEANS_TO_START.test(census.symbols.textOf(other)));
  if (isRomance && isLone && hasNoStart && /^e$/i.test(symbol)) return { start: LETTER };
  // Beside two lone symbols, or a strange one, those that repeat are things, unless they are doors.
  const isStrange = (other: number): boolean => rank(STARTS, other) + rank(GOALS, other) === 0;
  const areDoors = census.inBorder(id).tiles === census.counts[id] && rank(GOALS) > 0;
  if (!isLone && (lone.length > 1 || (lone.some(isStrange) && !areDoors))) return {};
  // Codes are handed out in order, and the start gets its own first.
  const codes = lone.map((id) => Math.abs(Number(census.symbols.textOf(id))));
  if (isLone && codes.length === 2 && !codes.some(isNaN) && lone.every(isStrange)) {
    return codes[lone.indexOf(id)] === Math.min(...codes) ? { start: 1 } : { goal: 1 };
  }
  // Two symbols that lean the same way say nothing of which is which.
  const leans = (to: RegExp): number => {
    const leaning = lone.filter((other) => to.test(census.symbols.textOf(other)));
    return Number(lone.length === 2 && leaning.length === 1 && leaning[0] === id);
  };
  return {
    start: rank(STARTS) || leans(LEANS_TO_START),
    goal: rank(GOALS) || leans(LEANS_TO_GOAL),
  };
}

/** The usual pairs of a start and a goal that a grid has, the likeliest first. */
export function endPairs(
  census: Census,
  lone: readonly number[],
  isRomance: boolean = false,
): [number, number][] {
  const { ids, counts, symbols } = census;
  const exact = new Map(ids.map((id) => [symbols.textOf(id), id]));
  // A capital comes last, and so outranks its small letter.
  const single = new Map(
    lone.toSorted((a, b) => b - a).map((id) => [symbols.textOf(id).toUpperCase(), id]),
  );
  const found = (pairs: string[][], among: Map<string, number>): [number, number][] =>
    pairs.filter(([start, goal]) => among.has(start) && among.has(goal))
      .map(([start, goal]) => [among.get(start)!, among.get(goal)!]);
  // A small c is no loot here, since it may be one of the labels a, b, c and so on.
  const isLoot = (id: number): boolean => /^[$CKk]$/.test(symbols.textOf(id));
  const liesBetweenDoors = (pair: readonly number[]): boolean =>
    census.doors === 2 &&
    !lieOpposite(pair.map((id) => positionAt(census.grid, census.firstOf(id))), census.grid);
  const usual = found(END_PAIRS, exact).filter((pair) =>
    !pair.some((id) => isNeverEnd(census, id)) &&
    // Several goals need their start, which a lone S would outrank.
    (counts[pair[1]] === 1 || census.countOf("S") !== 1 || pair[0] === exact.get("S"))
  );
  const pairs = [
    // Start and End are common in any country, so an entrance must come first or have several exits.
    ...found(isRomance ? [["E", "S"]] : [], new Map([...exact, ...single])).filter((
      [start, goal],
    ) => counts[start] === 1 && (counts[goal] > 1 || census.firstOf(start) < census.firstOf(goal))),
    // Where one start has a lone partner and a crowd of them, the crowd is guards or treasure.
    ...usual.filter(([start, goal]) => start === usual[0][0] && counts[goal] === 1),
    ...usual,
    ...found(LONE_PAIRS, single),
    ...found([["E", "F"]], exact).filter((pair) => pair.every((id) => lone.includes(id))),
    ...found(FAINT_PAIRS, single)
      .filter((pair) => lone.every((id) => pair.includes(id) || isLoot(id)))
      .filter((pair) => !ITEM.test(symbols.textOf(pair[0])) || !liesBetweenDoors(pair)),
    // Some courses mark one entrance 1 or o, and each exit 2 or *.
    ...found([["1", "2"], ["o", "*"]], exact)
      .filter(([start, goal]) =>
        lone.length === 1 && lone[0] === start && !census.liesInRuns(goal)
      ),
  ];
  // Of two lone symbols that could start for one goal, the one in the border is the way in.
  const isDoor = (id: number): boolean => counts[id] === 1 && census.inBorder(id).tiles === 1;
  const kept = pairs.filter(([start, goal]) =>
    isDoor(start) || !pairs.some(([other, same]) => same === goal && isDoor(other))
  );
  // Two goals that are about as usual as each other leave it open, unless the first is a door.
  // One beside the start is no rival, since it may be a route of one step.
  const [start, goal] = kept[0] ?? [];
  const isSure = (id: number): boolean => /^[EGF]$/i.test(symbols.textOf(id));
  const isRival = (other: number): boolean =>
    other !== goal && lone.includes(other) && !census.isBeside(start, other) &&
    (!isSure(goal) || (GOALS.includes(symbols.textOf(other)) && isCluttered(census)));
  const hasRival = kept.some(([same, other]) => same === start && isRival(other));
  return hasRival && counts[goal] === 1 && !isDoor(goal) ? [] : kept;
}
