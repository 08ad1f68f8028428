import type { Position, Size } from "../../formats/geometry.ts";
import type { Area } from "./display.ts";
import type { Format, Look } from "./style.ts";

/** How one tile is drawn: two characters, of which a narrow view shows the first. */
export interface Glyph {
  readonly ascii: string;
  readonly unicode?: string;
  readonly style?: Format;
  /** The style in place of `style` where there is colour but no Unicode. */
  readonly asciiStyle?: Format;
}

/** A board to draw. Only the tiles in view are asked for. */
export interface GlyphGrid extends Size {
  /** The tile that the view follows. */
  readonly focus: Position;
  /** Where the player is heading. */
  readonly targets?: readonly Position[];
  /** Whether its tiles can do without their second character. */
  readonly canNarrow: boolean;
  tileAt(x: number, y: number): Glyph;
}

/** The part of a grid that is in view. */
export interface View extends Size {
  readonly left: number;
  readonly top: number;
  readonly tileColumns: 1 | 2;
}

export function wholeView({ width, height, canNarrow }: GlyphGrid): View {
  return { left: 0, top: 0, width, height, tileColumns: canNarrow ? 1 : 2 };
}

/** Where a view starts along one axis: where it was, unless the focus has come near its edge. */
function scrolled(from: number | undefined, focus: number, shown: number, whole: number): number {
  const margin = Math.floor(shown / 3);
  const start = from === undefined
    ? focus - Math.floor(shown / 2)
    : Math.max(focus + margin + 1 - shown, Math.min(from, focus - margin));
  return Math.max(0, Math.min(start, whole - shown));
}

/** The view for an area. Tiles are square, unless narrow ones would spare scrolling sideways. */
export function follow(grid: GlyphGrid, area: Area, previous?: View): View {
  const isNarrow = grid.canNarrow && grid.width * 2 > area.columns && grid.width <= area.columns;
  const tileColumns = isNarrow ? 1 : 2;
  const width = Math.max(1, Math.min(grid.width, Math.floor(area.columns / tileColumns)));
  const height = Math.max(1, Math.min(grid.height, area.rows));
  return {
    left: scrolled(previous?.left, grid.focus[0], width, grid.width),
    top: scrolled(previous?.top, grid.focus[1], height, grid.height),
    width,
    height,
    tileColumns,
  };
}

/** A glyph in its style, some times over. */
export function paintGlyph(
  tile: Glyph,
  look: Look,
  { length = 1, tileColumns = 1 }: { readonly length?: number; readonly tileColumns?: 1 | 2 } = {},
): string {
  const glyphs = look.unicode ? tile.unicode ?? tile.ascii : tile.ascii;
  const style = look.unicode ? tile.style : tile.asciiStyle ?? tile.style;
  const run = glyphs.slice(0, tileColumns).repeat(length);
  return style ? look.paint(style, run) : run;
}

export function* gridLines(grid: GlyphGrid, view: View, look: Look): Generator<string> {
  const right = view.left + view.width;
  for (let y = view.top; y < view.top + view.height; y++) {
    let line = "";
    for (let from = view.left, to = from + 1; from < right; from = to++) {
      const tile = grid.tileAt(from, y);
      while (to < right && grid.tileAt(to, y) === tile) to++;
      line += paintGlyph(tile, look, { length: to - from, tileColumns: view.tileColumns });
    }
    yield line;
  }
}

/** Arrows toward the nearest target, when none is in view; else nothing. */
export function bearing({ focus: [x, y], targets = [] }: GlyphGrid, view: View): string {
  const arrows = ([toX, toY]: Position): string =>
    (toX < view.left ? "←" : toX >= view.left + view.width ? "→" : "") +
    (toY < view.top ? "↑" : toY >= view.top + view.height ? "↓" : "");
  if (targets.length === 0 || targets.some((target) => arrows(target) === "")) return "";
  const distance = ([toX, toY]: Position): number => Math.abs(toX - x) + Math.abs(toY - y);
  return arrows(targets.reduce((a, b) => distance(b) < distance(a) ? b : a));
}
