// The grids of tiles in other people's JSON.
import { SPACE, utf8 } from "../../bytes.ts";
import { type Fields, isObject, isText } from "../../json_values.ts";
import type { Lines } from "../../text.ts";
import type { Legend } from "../codec.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { GOAL_WORD, START_WORD } from "../symbols/customs.ts";
import type { SymbolRow } from "../symbols/rows.ts";
import type { Sheet } from "../symbols/sheet.ts";
import { charactersOf, Symbols } from "../symbols/symbols.ts";
import { Terrain } from "../symbols/terrain.ts";
import { withTileCodes } from "../symbols/tile_codes.ts";
import { plain } from "../symbols/values.ts";
import { type Document, documentIn } from "./document.ts";
import { AXIS_KEYS, endsIn, POSITION_KEY } from "./ends.ts";
import { gridsIn, type KeyedGrid } from "./grids.ts";
import { legendIn } from "./legend.ts";
import { nameIn } from "./settings.ts";
import { sideNamed } from "./side_words.ts";

/** Keys that tell tiles apart without saying what they are. */
const BOOKKEEPING = /^([fgh]|id|index)$|visit|seen|dead|discover|explor|dist|cost|weight|parent/i;
const [WALL_FLAG, FLOOR_FLAG] = [/wall|block|obstacle|solid/i, /walk|pass|open|free/i];

/** A word for an object that is a tile, made of its values and of the keys that are true. */
function wordFor(tile: Fields): string {
  const words = Object.entries(tile).filter(([key]) =>
    !BOOKKEEPING.test(key) && !AXIS_KEYS.has(key.toLowerCase())
  )
    .flatMap(([key, value]) => {
      if (typeof value === "object" || POSITION_KEY.test(key) && /\d\D+\d/.test(`${value}`)) {
        return [];
      }
      if (typeof value === "string") return [/^enter$/i.test(value) ? "entrance" : value];
      if (WALL_FLAG.test(key)) return value ? ["wall"] : [];
      if (FLOOR_FLAG.test(key)) return value ? [] : ["wall"];
      const isFlag = typeof value === "boolean" || START_WORD.test(key) || GOAL_WORD.test(key);
      return !isFlag ? [String(value)] : value ? [key] : [];
    });
  if (words.includes("wall")) return "wall";
  const end = words.find((word) => START_WORD.test(word) || GOAL_WORD.test(word));
  return end ?? (words.join("+") || "floor");
}

/** An object that holds lists, or walls of its own, is more than a tile. */
function isTile(value: unknown): boolean {
  if (!isObject(value)) return !Array.isArray(value);
  const keys = Object.keys(value).filter((key) => !POSITION_KEY.test(key));
  const namesSides = (fields: unknown): boolean =>
    isObject(fields) && Object.keys(fields).filter(sideNamed).length > 1;
  return !namesSides(value) &&
    keys.every((key) => !Array.isArray(value[key]) && !namesSides(value[key]));
}

function sheetOf(document: Document, grid: KeyedGrid, legend?: Legend): Sheet {
  const areTexts = typeof grid.rows[0] === "string";
  const symbols = new Symbols(legend, !areTexts);
  const known = new Map<unknown, number>();
  const idOf = (tile: unknown): number => {
    const value = isObject(tile) ? wordFor(tile) : tile;
    let id = known.get(value);
    if (id === undefined) {
      const text = String(value).trim().replace(/\s+/g, "_");
      id = text === "" ? SPACE : symbols.idOf(symbols.isNamed(text) ? text : plain(text));
      if (known.size < 256) known.set(value, id);
    }
    return id;
  };
  const rows = grid.rows.map((row, y): SymbolRow => {
    const tiles = typeof row === "string" ? charactersOf(row) : row;
    const ids = new Uint8Array(tiles.length);
    for (let x = 0; x < ids.length; x++) ids[x] = idOf(tiles[x]);
    const skip = (x: number): number => areTexts ? 1 + utf8(tiles.slice(0, x).join("")).length : 0;
    return { line: 0, symbols: ids, place: (x) => document.place(grid.pathTo([x, y]), skip(x)) };
  });
  return {
    terrain: new Terrain(symbols, rows.slice(0, SAMPLE_LINES)),
    entries: rows.map((row) => ({ row, kind: "row" })),
    isOneMaze: true,
    isMatrix: !areTexts,
    name: nameIn(grid.owners),
    ends: endsIn(grid.owners, grid.counting),
  };
}

function ownLegend({ rows, owners, isListed }: KeyedGrid): Legend | undefined {
  // Where flags or a list say which tiles are wall, the shape has nothing to add.
  const [tile] = rows[0];
  const isFlagged = isObject(tile) && !Object.values(tile).some(isText) &&
    Object.keys(tile).some((key) =>
      /^(is_?)?(wall|blocked|obstacle|walkable|passable)$/i.test(key)
    );
  if (isFlagged || isListed) return { wall: "wall" };
  const has = (symbol: string): boolean =>
    symbol !== "" &&
    rows.some((row) =>
      typeof row === "string"
        ? symbol.length === 1 && row.includes(symbol)
        : row.some((tile) => String(tile) === symbol)
    );
  const legend = legendIn(owners, has);
  return Object.keys(legend).length > 0 ? legend : undefined;
}

/** tauler's own minefields and their replays have rows and ends too. */
function isMinefield(value: unknown): boolean {
  return isObject(value) && /^tauler-.*mine/.test(`${value.format} ${value.game}`);
}

function isVaried({ entries }: Sheet): boolean {
  const first = entries[0].row.symbols[0];
  return entries.some(({ row }) => row.symbols.some((id) => id !== first));
}

/** The sheets that were cut to recognise a file serve to read it. */
const cut = new WeakMap<Lines, Sheet[]>();

/** A sheet for each grid in a file; null if it is neither JSON nor a table of tiles. */
export function keyedSheets(lines: Lines, legend?: Legend): Sheet[] | null {
  const document = documentIn(lines);
  if (!document) return null;
  if (!cut.has(lines)) {
    // A table's lines are tiles only if they say where they lie.
    const grids = gridsIn(isMinefield(document.value) ? null : document.value, isTile)
      .filter(({ counting }) => counting || !document.captions);
    const sheets = grids.map((grid) =>
      withTileCodes((legend) => sheetOf(document, grid, legend), legend ?? ownLegend(grid))
    );
    // A layer of one tile all over is the ground under a maze.
    cut.set(lines, sheets.some(isVaried) ? sheets.filter(isVaried) : sheets);
  }
  const sheets = cut.get(lines)!;
  return sheets.length === 0 && document.captions ? null : sheets;
}
