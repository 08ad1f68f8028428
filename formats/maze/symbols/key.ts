// The scorer's verdict on a grid of symbols, and the words for it.
import { SPACE, TAB } from "../../bytes.ts";
import { BLOCKED, GOAL, OPEN, START, UNKNOWN } from "../../lettered/alphabet.ts";
import { listed } from "../../wording.ts";
import { inferLegend, type Reading } from "../infer/infer.ts";
import { type GameBoard, LARGEST_BOARD } from "./board.ts";
import { Census } from "./census.ts";
import { GHOST, isBit, isUsualFloor, SURE_WALL, TRAIL } from "./customs.ts";
import { loneSymbols } from "./end_priors.ts";
import { withLoneEnd, withoutDoubtfulEnd } from "./lone_end.ts";
import { areThings, isMaze, isOpenGame } from "./no_maze.ts";
import { type FileClues, priorsFor } from "./priors.ts";
import { OTHER, STROKES, type Symbols } from "./symbols.ts";

/** The meaning of every symbol in a maze. */
export interface SymbolKey {
  /** The symbols that occur. */
  readonly ids: readonly number[];
  /** A stray, and a symbol that cannot be told, are `UNKNOWN`. */
  readonly meanings: Uint8Array;
  /** The rare symbols that nothing explains, which are taken for floor. */
  readonly strays: readonly number[];
  /** The symbols with a single tile that are no end. */
  readonly spare: readonly number[];
  /** The symbol of a drawn route. Before a player P, a line of dots is food. */
  readonly route?: number;
  /** A `--legend` flag for each reading, where the call is close; else empty. */
  readonly rivals: readonly string[];
  /** The legend that swaps wall and floor, where custom does not vouch for the floor. */
  readonly reverseLegend?: string;
  readonly isMaze: boolean;
  /** Whether it is the board of a game, and the gaps in its sides lead round to each other. */
  readonly hasTunnel?: boolean;
  /** What was inferred, in words. */
  readonly notes: readonly string[];
}

const GUESSED_ORDER = "the start is the end that comes first";

/** The symbols of one reading, sorted by what they are. */
export interface Cast {
  readonly walls: readonly number[];
  readonly starts: readonly number[];
  readonly goals: readonly number[];
  /** The commonest floor. */
  readonly floor?: number;
  /** The floor that is worth a mention: a route, or a commonest floor that is not the usual one. */
  readonly unusual: readonly number[];
  /** The symbols that are neither named, nor usual, nor any of the above. */
  readonly unexplained: readonly number[];
  /** Their share of the tiles. */
  readonly share: number;
}

/** Settles what a grid's symbols mean. */
export function keyFor(
  census: Census,
  setting: FileClues & { readonly spaceIsFloor: boolean },
): SymbolKey {
  const { symbols, parts: { route, ground } } = census;
  const { spaceIsFloor } = setting;
  const priors = priorsFor(census, setting);
  const { readings } = inferLegend(census.grid, priors, census.counts);
  const marked = withoutDoubtfulEnd(readings[0], census, priors);
  const best = withLoneEnd(marked, census, setting.statesEnds);
  const cast = castOf(best, census, spaceIsFloor);
  const { walls, floor, unexplained } = cast;
  const meanings = best.meanings.slice();
  for (const id of unexplained) meanings[id] = UNKNOWN;
  if (!spaceIsFloor && meanings[SPACE] === OPEN) meanings[SPACE] = UNKNOWN;
  const isReversible = walls.length === 1 && floor !== undefined && symbols.given.size === 0 &&
    (isBit(symbols.textOf(floor)) ||
      (cast.unusual.includes(floor) && !census.goesAllRound(walls[0])));
  const hasSureWall = walls.some((id) => census.pointsOf(id) === SURE_WALL);
  // A tab stands for some number of tiles, and numpy's dots for the middle of a large array.
  const mayBeFloor = (id: number): boolean =>
    (census.pointsOf(id) < SURE_WALL || isOpenGame(cast, census)) && id !== OTHER && id !== TAB &&
    symbols.textOf(id) !== "...";
  return {
    ids: census.ids,
    meanings,
    strays: areThings(cast, census) ? unexplained.filter(mayBeFloor) : [],
    spare: loneSymbols(census).filter((id) => best.meanings[id] === OPEN && !symbols.given.has(id)),
    route: census.countOf("P") === 0 && ground.length > 1 ? route : undefined,
    rivals: readings.length > 1 ? flagsFor(readings, census.ids, symbols) : [],
    reverseLegend: isReversible
      ? symbols.legendWith({
        wall: symbols.spell([floor]),
        floor: hasSureWall ? symbols.spell(walls) : "",
      })
      : undefined,
    isMaze: isMaze(best, cast, { census, ...setting }),
    hasTunnel: boardWithin(census, walls)?.hasTunnel,
    notes: [...inWords(cast, symbols), ...best.isOrderGuessed ? [GUESSED_ORDER] : []],
  };
}

/** The board that a grid is, once its several kinds of wall are taken as one. */
function boardWithin(census: Census, walls: readonly number[]): GameBoard | null {
  const { board, grid, symbols } = census;
  if (walls.length < 2 || grid.classes.length > LARGEST_BOARD) return board;
  const classes = grid.classes.map((id) => walls.includes(id) ? walls[0] : id);
  return new Census({ ...grid, classes }, symbols).board ?? board;
}

function castOf({ meanings }: Reading, census: Census, spaceIsFloor: boolean): Cast {
  const { ids, counts, grid, symbols } = census;
  const [open, walls, starts, goals] = [OPEN, BLOCKED, START, GOAL]
    .map((meaning) => ids.filter((id) => meanings[id] === meaning));
  const floor = open.find((id) => id !== SPACE || spaceIsFloor);
  const isUsual = (symbol: string): boolean =>
    isUsualFloor(symbol) || (census.isPacMan && GHOST.test(symbol));
  const isExplained = (id: number): boolean => {
    const isFloor = id === floor && counts[id] > 1 && id !== OTHER;
    // A legend that passes over # is likelier to be mistyped than to mean it as floor.
    if (census.pointsOf(id) === SURE_WALL) {
      return ((isFloor && id !== STROKES) || walls.includes(STROKES)) && !symbols.legend.wall;
    }
    return isFloor || id === census.parts.route || TRAIL.test(symbols.textOf(id));
  };
  const others = open.filter((id) => !symbols.given.has(id) && !isUsual(symbols.textOf(id)));
  const unexplained = others.filter((id) => !isExplained(id));
  const share = unexplained.reduce((sum, id) => sum + counts[id], 0) / grid.classes.length;
  return { walls, starts, goals, floor, unusual: others.filter(isExplained), unexplained, share };
}

/** Each flag names every symbol that any reading calls wall, so that nothing is left to doubt. */
function flagsFor(
  readings: readonly Reading[],
  ids: readonly number[],
  symbols: Symbols,
): string[] {
  const settled = ids.filter((id) =>
    symbols.given.has(id) || readings.some(({ meanings }) => meanings[id] === BLOCKED)
  );
  return readings.map(({ meanings }) => {
    const [wall, floor] = [BLOCKED, OPEN]
      .map((meaning) => symbols.spell(settled.filter((id) => meanings[id] === meaning)));
    return `--legend ${symbols.legendWith({ wall, floor })}`;
  });
}

/** What was inferred, as in "X is wall, D the start, A the goal". */
function inWords({ walls, starts, goals, unusual }: Cast, symbols: Symbols): string[] {
  const nameOf = (id: number): string =>
    id === SPACE ? "space" : id === STROKES ? "every line" : symbols.textOf(id);
  const roles = { wall: walls, "the start": starts, "the goal": goals, floor: unusual };
  const said: string[] = [];
  for (const [role, ids] of Object.entries(roles)) {
    const names = ids.filter((id) => !symbols.given.has(id)).map(nameOf);
    const verb = said.length > 0 ? "" : names.length > 1 ? "are " : "is ";
    if (names.length > 0) said.push(`${listed(names)} ${verb}${role}`);
  }
  return said.length > 0 ? [said.join(", ")] : [];
}
