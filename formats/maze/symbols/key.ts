// The scorer's verdict on a grid of symbols, and the words for it.
import { SPACE } from "../../bytes.ts";
import { BLOCKED, GOAL, OPEN, START, UNKNOWN } from "../../lettered/alphabet.ts";
import { listed } from "../../wording.ts";
import type { Legend } from "../codec.ts";
import type { ClassGrid } from "../infer/evidence.ts";
import { inferLegend, type Reading } from "../infer/infer.ts";
import { weightOfShape } from "../infer/likeness.ts";
import { GHOST, isUsualFloor, SURE_WALL, TRAIL } from "./customs.ts";
import { type Setting, SymbolPriors } from "./priors.ts";
import { OTHER, STROKES } from "./symbols.ts";

/** The meaning of every symbol in a maze. */
export interface Key {
  /** A stray, and a symbol that cannot be told, are `UNKNOWN`. */
  readonly meanings: Uint8Array;
  /** The rare symbols that nothing explains, which are taken for floor. */
  readonly strays: readonly number[];
  /** The symbols with a single tile that are no end. */
  readonly spare: readonly number[];
  /** A `--legend` flag for each reading, where the call is close; else empty. */
  readonly rivals: readonly string[];
  /** The legend that swaps wall and floor, where they are 0 and 1 and were inferred. */
  readonly reverseLegend?: string;
  readonly isMaze: boolean;
  /** What was inferred, in words. */
  readonly notes: readonly string[];
}

/** With a larger share of its tiles unexplained, a grid is a table of something else. */
const MOST_STRAYS = 0.2;
/** The likeness that it takes for a maze in symbols that custom does not vouch for. */
const PLAINLY_A_MAZE = 16;
/** With less, even 0 and 1 are a pattern or noise. */
const HARDLY_A_MAZE = 4.5;

/** A legend as a flag that any shell can be given. */
export function legendFlag(legend: Legend): string {
  const text = Object.entries(legend).filter(([, symbols]) => symbols)
    .map(([key, symbols]) => `${key}=${symbols === " " ? "space" : symbols}`).join(",");
  if (/^[\w=,.+-]+$/.test(text)) return `--legend ${text}`;
  return /["$`\\!]/.test(text)
    ? `--legend '${text.replaceAll("'", `'\\''`)}'`
    : `--legend "${text}"`;
}

/** Settles what a grid's symbols mean. */
export function keyFor(
  grid: ClassGrid,
  counts: Uint32Array,
  setting: Setting & { readonly spaceIsFloor: boolean },
): Key {
  const { symbols, spaceIsFloor } = setting;
  const priors = new SymbolPriors(grid, counts, setting);
  const { kind, readings } = inferLegend(grid, priors, counts);
  const [best] = readings;
  const { ids } = priors;
  const having = (meaning: number, { meanings }: Reading = best): number[] =>
    ids.filter((id) => meanings[id] === meaning);
  const pointsOf = (id: number): number => priors.pointsOf(id);
  const isInferred = (id: number): boolean => !symbols.given.has(id);
  const isUsual = (id: number): boolean =>
    isUsualFloor(symbols.textOf(id)) || (priors.isPacMan && GHOST.test(symbols.textOf(id)));
  const nameOf = (id: number): string =>
    id === SPACE ? "space" : id === STROKES ? "every line" : symbols.textOf(id);

  const open = having(OPEN);
  const floor = open.find((id) => id !== SPACE || spaceIsFloor);
  const others = open.filter((id) => isInferred(id) && !isUsual(id));
  const isStray = (id: number): boolean =>
    pointsOf(id) === SURE_WALL || id === OTHER ||
    (!TRAIL.test(symbols.textOf(id)) && (id !== floor || counts[id] === 1));
  const unexplained = others.filter(isStray);
  const share = unexplained.reduce((sum, id) => sum + counts[id], 0) / grid.classes.length;
  const isCrowded = share > MOST_STRAYS ||
    (unexplained.filter((id) => counts[id] > 1).length > 4 && share > MOST_STRAYS / 2);
  const meanings = best.meanings.slice();
  for (const id of unexplained) meanings[id] = UNKNOWN;
  if (!spaceIsFloor && meanings[SPACE] === OPEN) meanings[SPACE] = UNKNOWN;

  const walls = having(BLOCKED);
  const hasEnds = having(START).length + having(GOAL).length > 0 || setting.ends !== undefined;
  const likeness = best.likeness / Math.max(0.01, weightOfShape(grid));
  const isDigit = (id: number): boolean => /^[01]$/.test(symbols.textOf(id));
  const isCustomary = walls.every((id) => pointsOf(id) > 0 || isDigit(id)) &&
    (floor === undefined || pointsOf(floor) !== 0 || !others.includes(floor)) &&
    share <= MOST_STRAYS / 2;
  const hasSureWall = walls.some((id) => pointsOf(id) === SURE_WALL) && share <= 1.5 * MOST_STRAYS;
  const isPattern = !hasEnds && !setting.isOwnLayout && walls.every(isDigit) &&
    likeness < HARDLY_A_MAZE &&
    grid.classes.length >= 64;
  const isPlain = likeness >= PLAINLY_A_MAZE && Math.min(grid.width, grid.height) > 2 &&
    grid.classes.length >= 20 && walls.length > 0;

  const flagFor = (reading: Reading): string => {
    const isDisputed = (id: number): boolean =>
      readings.some(({ meanings }) => meanings[id] === BLOCKED);
    return legendFlag({
      ...symbols.legend,
      wall: symbols.spell(having(BLOCKED, reading)),
      floor: symbols.spell(having(OPEN, reading).filter((id) => isDisputed(id) || !isInferred(id))),
    });
  };
  const said = ([
    [walls, "wall"],
    [having(START), "the start"],
    [having(GOAL), "the goal"],
    [others.filter((id) => !isStray(id)), "floor"],
  ] as const).map(([some, words]) => ({ names: some.filter(isInferred).map(nameOf), words }))
    .filter(({ names }) => names.length > 0)
    .map(({ names, words }, at) =>
      `${listed(names)} ${at > 0 ? "" : names.length > 1 ? "are " : "is "}${words}`
    );
  const guess = best.isOrderGuessed ? ["the start is the end that comes first"] : [];
  return {
    meanings,
    strays: isCrowded ? [] : unexplained.filter((id) => pointsOf(id) < SURE_WALL && id !== OTHER),
    spare: priors.lone.filter((id) => best.meanings[id] === OPEN && isInferred(id)),
    rivals: kind !== "clear" && readings.length > 1 ? readings.map(flagFor) : [],
    reverseLegend:
      walls.length === 1 && isDigit(walls[0]) && !symbols.legend.wall && !symbols.legend.floor &&
        floor !== undefined && isDigit(floor)
        ? `wall=${symbols.textOf(floor)}`
        : undefined,
    isMaze: hasSureWall || (!isCrowded && (isCustomary ? !isPattern : isPlain)),
    notes: [...said.length > 0 ? [said.join(", ")] : [], ...guess],
  };
}
