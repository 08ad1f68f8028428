// The grids of tiles in other people's JSON.
import { SPACE, utf8 } from "../../bytes.ts";
import { isObject } from "../../json_values.ts";
import type { Lines } from "../../text.ts";
import type { Legend } from "../codec.ts";
import type { SymbolRow } from "../symbols/rows.ts";
import { type Sheet, sheetOfRows } from "../symbols/sheet.ts";
import { charactersOf, Symbols } from "../symbols/symbols.ts";
import { withTileCodes } from "../symbols/tile_codes.ts";
import { plain } from "../symbols/values.ts";
import { type Document, documentIn } from "./document.ts";
import { endsIn } from "./ends.ts";
import { gridsIn, type KeyedGrid } from "./grids.ts";
import { legendIn } from "./legend.ts";
import { nameIn } from "./settings.ts";
import { hasWallFlag, isTile, wordFor } from "./tile_objects.ts";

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
    ...sheetOfRows(rows, symbols),
    isMatrix: !areTexts,
    name: nameIn(grid.owners),
    ends: endsIn(grid.owners, grid.counting),
  };
}

function ownLegend({ rows, owners, isListed }: KeyedGrid): Legend | undefined {
  // Where flags or a list say which tiles are wall, the shape has nothing to add.
  if (isListed || hasWallFlag(rows[0][0])) return { wall: "wall" };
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
    const grids = gridsIn(document.value, isTile)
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
