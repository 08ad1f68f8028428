// Several boards on one screen, each under a caption.
import type { Size } from "../../formats/geometry.ts";
import type { Area } from "./display.ts";
import { clip, displayWidth, pad } from "./width.ts";

const GAP = "  ";
/** A narrow board still gets this many columns for its caption, where there is room. */
const CAPTION_COLUMNS = 38;

export interface PanelLayout {
  /** How many panels are shown at once, and how many of them stand in a row. */
  readonly shown: number;
  readonly across: number;
  /** The room for each board. */
  readonly room: Area;
}

/** At 1, a board just fits with two tiles to a character. */
function zoomOf({ width, height }: Size, { columns, rows }: Area): number {
  return Math.min(columns / Math.max(width, CAPTION_COLUMNS / 2), 2 * rows / height);
}

function largest(shown: number, board: Size, area: Area): PanelLayout {
  const ways = Array.from({ length: shown }, (_, at): PanelLayout => {
    const across = shown - at;
    const columns = Math.floor((area.columns + GAP.length) / across) - GAP.length;
    const rows = Math.floor(area.rows / Math.ceil(shown / across)) - 1;
    return { shown, across, room: { columns: Math.max(1, columns), rows: Math.max(1, rows) } };
  });
  return ways.reduce((best, way) =>
    zoomOf(board, way.room) > zoomOf(board, best.room) ? way : best
  );
}

/** As many panels as show every tile. If not even one does, all are shown, scaled down. */
export function arrangePanels(count: number, board: Size, area: Area): PanelLayout {
  for (let shown = count; shown >= 1; shown--) {
    const way = largest(shown, board, area);
    if (zoomOf(board, way.room) >= 1) return way;
  }
  return largest(count, board, area);
}

/** Joins panels, each of which is its caption and then the lines of its board. */
export function panelLines(panels: readonly string[][], { across, room }: PanelLayout): string[] {
  const boards = panels.flatMap((panel) => panel.slice(1));
  const width = Math.max(Math.min(CAPTION_COLUMNS, room.columns), ...boards.map(displayWidth));
  const lines: string[] = [];
  for (let first = 0; first < panels.length; first += across) {
    const row = panels.slice(first, first + across);
    for (let at = 0; at < row[0].length; at++) {
      lines.push(row.map((panel) => pad(clip(panel[at], width), width)).join(GAP));
    }
  }
  return lines;
}
