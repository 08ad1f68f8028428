// Line drawings, in box-drawing characters or in + - | and _.
import { byteOf, SPACE, utf8 } from "../../bytes.ts";
import type { Position } from "../../geometry.ts";
import { CLASSES } from "../infer/evidence.ts";
import { SURE_WALL, TRAIL, wallPointsOf } from "./customs.ts";
import { indentOf, leastIndent, picked, type SymbolRow, widest, withoutFirst } from "./rows.ts";
import { occurring, type Symbols } from "./symbols.ts";

/** What a stroke is and does, as bits. */
const [STROKE, LEVEL, UPRIGHT, GOES_DOWN, GOES_RIGHT] = [1, 2, 4, 8, 16];
const TRAITS: readonly (readonly [RegExp, number])[] = [
  [/[-=_─━═┄┅┈┉╌╍—]/, LEVEL],
  [/[^=_─━═┄┅┈┉╌╍—-]/, UPRIGHT],
  [/[│┃║┌-┓├-┳┼-╋╒-╗╞-╦╪-╮╷╻]/, GOES_DOWN],
  [/[─━═┌-┏└-┗├-┣┬-╋╒-╔╘-╚╞-╠╤-╭╰╶╺]/, GOES_RIGHT],
];
const [BAR, DASH, UNDERSCORE, PLUS] = [..."|-_+"].map(byteOf);
const SAMPLE_COLUMNS = 200;
const POSTS = utf8("*.:oO");
/** The most characters from one post to the next, across and down. */
const [WIDEST_CELL, TALLEST_CELL] = [8, 4];

/** The traits of each symbol that is a stroke, if a file's walls are drawn in lines; else null. */
export function strokesIn(
  symbols: Symbols,
  counts: Uint32Array,
  sample: readonly SymbolRow[],
): Uint8Array | null {
  if (symbols.separated) return null;
  const ids = occurring(counts);
  const level = [..."-_="].find((symbol) => counts[byteOf(symbol)] > 1);
  const sides = level ? sidesIn(sample) : "";
  const hasUprights = counts[BAR] > 1 || /[!I]/.test(sides);
  const plain = level && hasUprights ? `+|${level}${sides}${postIn(sample)}` : "";
  const textures = plain ? texturesIn(sample, counts) : [];
  const strokes = ids.filter((id) => {
    const symbol = symbols.textOf(id);
    return symbol !== "" && (plain.includes(symbol) || /[─-╿—]/.test(symbol));
  });
  const total = (some: number[]): number => some.reduce((sum, id) => sum + counts[id], 0);
  // Among more blocks than lines, the lines draw a route, unless either only frames the maze.
  const isFrame = sample[0]?.symbols.every((id) => id === SPACE || strokes.includes(id));
  const blocks = ids.filter((id) => wallPointsOf(symbols.textOf(id)) === SURE_WALL);
  const isFramed = total(blocks) <= 2 * (widest(sample) + sample.length - 2) &&
    sample[0]?.symbols.filter((id) => blocks.includes(id)).length >= widest(sample) - 2;
  if (total(strokes) <= Math.max(3, isFrame || isFramed ? 0 : total(blocks))) return null;
  symbols.joinStrokes([...strokes, ...textures].sort((a, b) => a - b));
  const traits = new Uint8Array(CLASSES);
  for (const id of textures) traits[id] = STROKE;
  for (const id of [...strokes, BAR, ...counts[DASH] > 0 && !plain ? [] : [DASH]]) {
    const symbol = symbols.textOf(id);
    traits[id] = TRAITS.reduce((bits, [kind, bit]) => bits | (kind.test(symbol) ? bit : 0), STROKE);
  }
  return traits;
}

/** The letters that name a wall's texture, as in `--a--` or `+AA+`. Two tiles may be the ends. */
function texturesIn(rows: readonly SymbolRow[], counts: Uint32Array): number[] {
  const texts = rows.map(({ symbols }) =>
    String.fromCharCode(...symbols.subarray(0, SAMPLE_COLUMNS))
  );
  const isInWall = ({ 0: run, index }: RegExpExecArray, y: number): boolean =>
    /^[-+]{2}$/.test(`${texts[y][index - 1]}${texts[y][index + run.length]}`) ||
    /^[|+]{2}$/.test(`${texts[y - 1]?.[index]}${texts[y + 1]?.[index]}`);
  const inWalls = texts.flatMap((text, y) =>
    [...text.matchAll(/[a-z]|([A-Z])\1+/g)].filter((run) => isInWall(run, y)).map(([run]) => run)
  ).join("");
  const letters = [...new Set(inWalls)].filter((letter) =>
    !TRAIL.test(letter) && inWalls.split(letter).length - 1 === counts[byteOf(letter)]
  ).map(byteOf);
  return letters.reduce((sum, id) => sum + counts[id], 0) > 2 ? letters : [];
}

/** The stand-ins for a bar or a post that begin several rows, as only a wall would. */
function sidesIn(rows: readonly SymbolRow[]): string {
  const openings = rows.map((row) =>
    String.fromCharCode(...row.symbols.subarray(indentOf(row), indentOf(row) + 2))
  ).filter((opening) => !/^I[A-Za-z]$/.test(opening));
  // What also fills a row is a block of wall, and the dashes beside it are floor. Along the top,
  // where a drawing has no bars, that holds even with spaces between.
  const fillsRow = (side: string): boolean =>
    rows.some(({ symbols }, y) => {
      const drawn = y === 0 ? symbols.filter((id) => id !== SPACE) : symbols;
      const length = y === 0 ? drawn.length : symbols.length - indentOf(rows[y]);
      return drawn.filter((id) => id === byteOf(side)).length > Math.max(4, 0.8 * length);
    });
  return [..."!I:"].filter((side) => openings.filter((opening) => opening[0] === side).length > 1)
    .filter((side) => !fillsRow(side))
    .join("");
}

/** The symbol in the first corner, if it stands for the posts: it is never in a line with a bar. */
function postIn(rows: readonly SymbolRow[]): string {
  const corner = rows[0].symbols[indentOf(rows[0])];
  const holding = rows.filter(({ symbols }) => symbols.includes(corner));
  const isPost = holding.length > 1 && holding.every(({ symbols }) => !symbols.includes(BAR));
  return isPost && POSTS.includes(corner) ? String.fromCharCode(corner) : "";
}

/** A drawing of thin walls at a tile for each cell, wall and post; null if it is off the lattice. */
export function onLattice(drawn: readonly SymbolRow[], traits: Uint8Array): SymbolRow[] | null {
  const indent = leastIndent(drawn);
  const rows = drawn.map((row) => withoutFirst(row, indent));
  // Every row is about to be filled out, which only a drawing with straight sides can afford.
  const characters = rows.reduce((sum, { symbols }) => sum + symbols.length, 0);
  if (widest(rows) * rows.length > 2 * characters) return null;
  let [across, down] = [0, 0];
  rows.forEach(({ symbols }, y) =>
    symbols.forEach((id, x) => {
      if (traits[id] & UPRIGHT) across = commonDivisor(x, across);
      if (traits[id] & LEVEL || id === PLUS) down = commonDivisor(y, down);
    })
  );
  if (across === 0 || across > WIDEST_CELL) return null;
  // Where many lines do not begin with a bar, the underscores have lines to themselves.
  const unbarred = rows.filter(({ symbols: [first] }) => traits[first] && first !== BAR);
  if (traits[UNDERSCORE] && unbarred.length <= 2) {
    return across > 1 ? fromUnderscores(rows, across) : null;
  }
  if (down === 1) return fromPosts(rows, across, traits);
  const isLattice = across > 1 && down > 1 && down <= TALLEST_CELL &&
    (rows.length - 1) % down === 0;
  if (!isLattice) return null;
  const hasPosts = rows[0].symbols.some((id, x) => x % across === 0 && traits[id]);
  if (hasPosts && across * down === 4) return null;
  const tiles = shrunk(rows, [across, down], traits);
  return tiles && !hasPosts ? tiles.map(withPosts) : tiles;
}

/** Walls that are drawn with no posts between them meet all the same. */
function withPosts(row: SymbolRow, y: number): SymbolRow {
  return y % 2 === 1 ? row : { ...row, symbols: row.symbols.map((id, x) => x % 2 ? id : BAR) };
}

function commonDivisor(a: number, b: number): number {
  return b === 0 ? a : commonDivisor(b, a % b);
}

/** For each tile along a side, the characters that draw it: one for a post, the rest for a cell. */
function bands(length: number, pitch: number): number[][] {
  return Array.from({ length: 2 * Math.floor((length - 1) / pitch) + 1 }, (_, tile) => {
    const post = (tile >> 1) * pitch;
    return tile % 2 === 0 ? [post] : Array.from({ length: pitch - 1 }, (_, at) => post + 1 + at);
  });
}

/** How much a character says of its tile. A letter is an end, where a dot may be a route. */
function weightOf(id: number = SPACE): number {
  return id === SPACE ? 0 : /\w/.test(String.fromCharCode(id)) && id !== UNDERSCORE ? 2 : 1;
}

/** Of some columns of a row, the one that says most. */
function telling({ symbols }: SymbolRow, columns: readonly number[]): number {
  return columns.reduce((best, x) => weightOf(symbols[x]) > weightOf(symbols[best]) ? x : best);
}

function shrunk(
  rows: SymbolRow[],
  [across, down]: Position,
  traits: Uint8Array,
): SymbolRow[] | null {
  const columns = bands(widest(rows), across);
  const isPartWall = ({ symbols }: SymbolRow): boolean =>
    columns.some((band) =>
      band.some((x) => traits[symbols[x]]) && !traits[symbols[band.at(band.length >> 1)!]]
    );
  if (rows.some(isPartWall) || (widest(rows) - 1) % across !== 0) return null;
  return bands(rows.length, down).map((band) => {
    const layers = band.map((y) => picked(rows[y], columns.map((xs) => telling(rows[y], xs))));
    const layerAt = (x: number): SymbolRow =>
      layers.reduce((best, row) =>
        weightOf(row.symbols[x]) > weightOf(best.symbols[x]) ? row : best
      );
    const symbols = layers[0].symbols.map((_, x) => layerAt(x).symbols[x]);
    return { line: layers[0].line, symbols, place: (x) => layerAt(x).place(x) };
  });
}

/** A drawing with no lines for its cells: every line is posts, whose arms are the walls. */
function fromPosts(rows: SymbolRow[], across: number, traits: Uint8Array): SymbolRow[] | null {
  const posts = Math.floor((widest(rows) - 1) / across) + 1;
  const columns = Array.from({ length: 2 * posts - 1 }, (_, x) => (x >> 1) * across);
  const tiles = rows.map((row) => picked(row, columns));
  const drawn = tiles.reduce((sum, row) => sum + row.symbols.filter((id) => traits[id]).length, 0);
  const hasArms = tiles[0].symbols.some((id) => traits[id] & GOES_DOWN);
  if (!hasArms || drawn < 0.8 * columns.length * rows.length) return null;
  const redrawn = (row: SymbolRow, tileAt: (id: number, x: number) => boolean): SymbolRow => (
    { ...row, symbols: row.symbols.map((id, x) => tileAt(id, x) ? BAR : SPACE) }
  );
  return tiles.flatMap((row) => [
    redrawn(row, (id, x) => x % 2 === 0 || (traits[id] & GOES_RIGHT) !== 0),
    redrawn(row, (id, x) => x % 2 === 0 && (traits[id] & GOES_DOWN) !== 0),
  ]).slice(0, -1);
}

/** A line for each row of cells, in which `_` is the wall below a cell and `|` the one beside it. */
function fromUnderscores(rows: readonly SymbolRow[], across: number): SymbolRow[] | null {
  const columns = bands(widest(rows.slice(1)), across);
  if (rows[0].symbols.includes(BAR) || !rows[0].symbols.includes(UNDERSCORE)) return null;
  return rows.flatMap((row, y) => {
    const cells = picked(row, columns.map((band) => telling(row, band)));
    const isMark = (id: number): boolean => id !== SPACE && id !== UNDERSCORE && id !== BAR;
    // A mark hides the wall below it, which can be told only along the bottom.
    const isShut = (x: number): boolean =>
      columns[x].some((column) => row.symbols[column] === UNDERSCORE) ||
      (y === rows.length - 1 && isMark(cells.symbols[x]));
    const below = cells.symbols.map((id, x) =>
      x % 2 === 0 || isShut(x) ? BAR : y === 0 ? id : SPACE
    );
    const beside = cells.symbols.map((id, x) =>
      id === UNDERSCORE || (x % 2 === 0 && id === byteOf(".")) ? SPACE : id
    );
    return (y === 0 ? [below] : [beside, below]).map((symbols) => ({ ...cells, symbols }));
  });
}
