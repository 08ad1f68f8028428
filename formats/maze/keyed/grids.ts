// Finds the grids in a JSON value, whatever keys they are under.
import { type Position, positionAt } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";
import { columnsOf, inRows } from "./rows_and_columns.ts";
import type { Path } from "./document.ts";
import { endsIn } from "./ends.ts";
import { AXIS_KEYS, type Counting, pointIn } from "./points.ts";
import { asPlaced, placedIn, WALL_KEY } from "./placed.ts";
import { isSettings, sizeIn } from "./settings.ts";

export interface KeyedGrid {
  /** Each row is a list of tiles, or a text with a character for each. */
  readonly rows: readonly (readonly unknown[] | string)[];
  /** The objects round it, the innermost first. */
  readonly owners: readonly Fields[];
  /** How its tiles give their own positions, if they do. */
  readonly counting?: Counting;
  /** Whether it was only a list of the walls. */
  readonly isListed?: boolean;
  /** Whether it was one list, which may as well run down the columns. */
  readonly isFlat?: boolean;
  /** The way to a tile, or to its row if that is a text. */
  pathTo(tile: Position): Path;
}

/** Where a search has got to. */
export interface Site {
  readonly path: Path;
  readonly owners: readonly Fields[];
}

type TileTest = (value: unknown) => boolean;

const DEEPEST = 5;
/** The members of a collection are of one kind: if so many hold no grid, nor do the rest. */
const MOST_TRIED = 64;
const MAZE_KEY = /maze|grid|map|board|layout|tiles|cells|matri|level|lab[eiy]r/i;
/** These may hold a maze, or anything else. */
const VAGUE_KEY = /^(data|rows)$/i;
/** What lies beside a maze in the same shape: a route, costs, or its walls in two tables. */
const OTHER_KEY =
  /path|solution|(?<!un)solved|route|visited|start|end|goal|exit|colou?r|weight|cost|dist|^[hv]$|hori|vert/i;
/** A shorter list is square by chance too often. */
const LEAST_SQUARE = 16;
const LONGEST_WORD = 10;
/** Three different small letters side by side, as most words have and few rows do. */
const THREE_LETTERS = /([a-z])(?!\1)([a-z])(?!\1|\2)[a-z]/;
/** Values with something between them, such as `1, 0, -1`. */
const SEPARATED = /^\s*-?\w+(\s*[,; ]\s*-?\w+)+\s*$/;

/** The grids whose tiles all pass a test. A key that names a maze, or else walls, rules out the rest. */
export function gridsIn(
  value: unknown,
  isTile: TileTest,
  site: Site = { path: [], owners: [] },
): KeyedGrid[] {
  const { path, owners } = site;
  if (typeof value === "string" && mayNameMaze(path.at(-1))) {
    const grid = asText(value, isTile, site);
    return grid ? [grid] : [];
  }
  if (typeof value !== "object" || value === null || path.length > DEEPEST) return [];
  const grid = asGrid(value, isTile, site);
  if (grid) return [grid];
  const fields = value as Fields;
  const within = isSettings(fields) ? [fields, ...owners] : owners;
  const under = (steps: Path): KeyedGrid[] => {
    const found: KeyedGrid[] = [];
    for (const [tried, step] of steps.entries()) {
      if (tried === MOST_TRIED && found.length === 0) break;
      const inner = { path: [...path, step], owners: within };
      for (const grid of gridsIn(fields[step], isTile, inner)) found.push(grid);
    }
    return found;
  };
  if (Array.isArray(value)) return under([...value.keys()]);
  const keys = Object.keys(value).filter((key) => !OTHER_KEY.test(key));
  const rankOf = (key: string): number => mayNameMaze(key) ? 0 : WALL_KEY.test(key) ? 1 : 2;
  for (const rank of [0, 1, 2]) {
    const found = under(keys.filter((key) => rankOf(key) === rank));
    if (found.length > 0) return areOneMaze(found, fields) ? found.slice(0, 1) : found;
  }
  return [];
}

/** An object that gives one start, and grids of one size under unnumbered keys, has one maze twice. */
function areOneMaze(grids: readonly KeyedGrid[], owner: Fields): boolean {
  const sizes = new Set(grids.map(({ rows }) => `${rows.length} ${rows[0].length}`));
  return grids.length === 2 && sizes.size === 1 && endsIn([owner])?.start !== undefined &&
    Object.keys(owner).filter((key) => MAZE_KEY.test(key) && !/\d/.test(key)).length > 1;
}

/** The grid that a list or an object is itself. */
function asGrid(value: object, isTile: TileTest, site: Site): KeyedGrid | null {
  const placed = placedIn(value as Fields);
  const list = listIn(value);
  const whole = placed ? asPlaced(placed, isTile, site) : list && asFlatRows(list, isTile, site);
  return whole ?? (list && asRows(list, isTile, site));
}

function mayNameMaze(step: Path[0] | undefined): boolean {
  return MAZE_KEY.test(String(step)) || VAGUE_KEY.test(String(step));
}

interface List {
  readonly items: readonly unknown[];
  stepsTo(index: number): Path;
}

/** An array, or an object whose keys only count, as `row1` and `row2` do. */
function listIn(value: unknown): List | null {
  if (Array.isArray(value)) return { items: value, stepsTo: (index) => [index] };
  const keys = isObject(value) ? Object.keys(value) : [];
  const [, stem, first] = /^(\D*)([01])$/.exec(keys[0] ?? "") ?? [];
  return keys.length > 2 && keys.every((key, at) => key === `${stem}${Number(first) + at}`)
    ? { items: Object.values(value!), stepsTo: (index) => [keys[index]] }
    : null;
}

/** A row may be wrapped in an object, as Firestore and Unity need, which cannot nest lists. */
function rowIn(value: unknown): List | null {
  const keys = isObject(value)
    ? Object.keys(value).filter((key) => !(AXIS_KEYS.has(key) && isCount(value[key])))
    : [];
  const items = keys.length === 1 ? (value as Fields)[keys[0]] : undefined;
  return Array.isArray(items) ? { items, stepsTo: (x) => [keys[0], x] } : listIn(value);
}

/** Whether a value is a whole row as a text, which no tile is. */
function isDrawnRow(value: unknown): boolean {
  return typeof value === "string" && value.length > 3 && /\W\W|^[\d ,]+$|([A-Z])\1\1/.test(value);
}

function asRows({ items, stepsTo }: List, isTile: TileTest, site: Site): KeyedGrid | null {
  const { path, owners } = site;
  if (items.length > 1 && items.every((row) => typeof row === "string" && row.length > 1)) {
    const grid = asTexts(items as string[], isTile, site);
    return grid && { ...grid, pathTo: ([, y]) => [...path, ...stepsTo(y)] };
  }
  // The commonest tiles skip the test, which is slow for a million of them.
  const passes = (tile: unknown): boolean => tile === 0 || tile === 1 || isTile(tile);
  const lists: List[] = [];
  for (const item of items) {
    const row = rowIn(item);
    if (!row || isDrawnRow(row.items[0]) || !row.items.every(passes)) return null;
    lists.push(row);
  }
  const rows = lists.map((row) => row.items);
  const isPoints = rows.every((row) => row.length === 2 && row.every(isCount));
  if (rows.length === 0 || (isPoints && !mayNameMaze(path.at(-1)))) return null;
  const isEven = rows.every(({ length }) => length === rows[0].length);
  const isWrapped = !Array.isArray(items[0]);
  if (isWrapped && (rows.length < 2 || !isEven)) return null;
  const steps = ([x, y]: Position): Path => [...stepsTo(y), ...lists[y].stepsTo(x)];
  const grid = { rows, owners, pathTo: (tile: Position): Path => [...path, ...steps(tile)] };
  return isEven ? byPositions(rows, steps, site) ?? byStatedSides(grid, rows) : grid;
}

/** Tiles that know their positions settle whether the lists are rows or columns. */
function byPositions(
  lists: readonly (readonly unknown[])[],
  stepsTo: (tile: Position) => Path,
  site: Site,
): KeyedGrid | null {
  const size = { width: lists[0].length, height: lists.length };
  const placed = isObject(lists[0][0]) && placedIn(lists.flat());
  return placed
    ? asPlaced(placed, () => true, site, (index) => stepsTo(positionAt(size, index)))
    : null;
}

/** The lists are columns if there are as many as the `width`, each as long as the height. */
function byStatedSides(grid: KeyedGrid, lists: readonly (readonly unknown[])[]): KeyedGrid {
  const { owners, pathTo } = grid;
  const { width, height } = sizeIn(owners);
  const isColumns = width !== height && width === lists.length && height === lists[0].length &&
    owners.some((owner) => "width" in owner);
  return isColumns ? { owners, rows: columnsOf(lists), pathTo: ([x, y]) => pathTo([y, x]) } : grid;
}

/** Rows as texts, of characters or of values with something between. */
function asTexts(
  texts: readonly string[],
  isTile: TileTest,
  { path, owners }: Site,
): KeyedGrid | null {
  const isFewWords = new Set(texts).size < texts.length / 4 && /^[a-z]+$/i.test(texts[0]);
  const isProse = !MAZE_KEY.test(String(path.at(-1))) &&
    texts.filter((text) => THREE_LETTERS.test(text)).length > texts.length / 2;
  if (isFewWords || isProse || texts.every((text) => pointIn(text))) return null;
  const values = texts.every((text) => text.length < 1e5 && SEPARATED.test(text) && /\d/.test(text))
    ? texts.map((text) => text.trim().split(/[,; ]+/))
    : [];
  const rows = values.length > 0 && values.every(({ length }) => length === values[0].length)
    ? values
    : texts;
  return isTile("#") ? { rows, owners, pathTo: () => path } : null;
}

/** A whole maze in one text, with its line ends or without. */
function asText(text: string, isTile: TileTest, site: Site): KeyedGrid | null {
  const texts = text.split(/\r?\n/).filter((row) => row !== "");
  if (texts.length > 2) return asTexts(texts, isTile, site);
  const { width = 0, height = 0 } = sizeIn(site.owners);
  return width > 1 && width * height === text.length
    ? asTexts(inRows([...text], width).map((row) => row.join("")), isTile, site)
    : null;
}

/** One list of all the tiles. Its width is in a key beside it, or else it is square. */
function asFlatRows(
  { items, stepsTo }: List,
  isTile: TileTest,
  { path, owners }: Site,
): KeyedGrid | null {
  const isNamed = path.length === 0 || MAZE_KEY.test(String(path.at(-1)));
  const side = isNamed && items.length >= LEAST_SQUARE ? Math.sqrt(items.length) : 0;
  const { width = side, height = items.length / width } = sizeIn(owners);
  if (width < 2 || height < 2 || !isCount(width) || !isCount(height)) return null;
  if (items.length !== width * height || !items.every(isTile)) return null;
  const [first] = items;
  const isRow = typeof first === "string"
    ? first.length > LONGEST_WORD
    : isObject(first) && listIn(first);
  if (isRow || isDrawnRow(first)) return null;
  return {
    rows: inRows(items, width),
    owners,
    isFlat: true,
    pathTo: ([x, y]) => [...path, ...stepsTo(y * width + x)],
  };
}
