import { indexAt, type Position } from "../geometry.ts";
import { type Drawing, group, INK, label, path, rect, type Shape } from "../drawing/drawing.ts";
import { svgText } from "../drawing/svg.ts";
import { count } from "../wording.ts";
import { countMines, type Minefield, requireMinefield } from "./minefield.ts";

/** How to draw a minefield. */
export interface DrawMinefieldOptions {
  /** For each cell, row by row, the number to write in it. Those below 1 are left out. */
  readonly counts?: ArrayLike<number>;
}

const MARGIN = 0.5;
const PIXELS_PER_CELL = 28;
const MOST_PIXELS = 4000;
/** In a larger field the numbers are too small to read, and would make the file huge. */
const MOST_NUMBERED_CELLS = 20_000;
const LETTERING = { anchor: "middle", fontSize: 0.6 } as const;

/**
 * A picture of a field with its mines showing, as an SVG document.
 *
 * @example
 * ```ts
 * import { allCounts, generateMinefield } from "@tauler/tauler";
 * import { drawMinefield } from "@tauler/tauler/formats";
 *
 * const field = generateMinefield({ seed: "1" });
 * const svg = drawMinefield(field, { counts: allCounts(field) });
 * ```
 */
export function drawMinefield(field: Minefield, options: DrawMinefieldOptions = {}): string {
  return svgText(minefieldDrawing(field, options));
}

export function minefieldDrawing(field: Minefield, options: DrawMinefieldOptions): Drawing {
  requireMinefield(field);
  const [width, height] = [field.width + 2 * MARGIN, field.height + 2 * MARGIN];
  return {
    title: `A ${field.width}x${field.height} minefield with ${count(countMines(field), "mine")}`,
    width,
    height,
    scale: Math.max(
      1,
      Math.min(PIXELS_PER_CELL, Math.floor(MOST_PIXELS / Math.max(width, height))),
    ),
    shapes: [group({ translate: [MARGIN, MARGIN] }, minefieldShapes(field, options))],
  };
}

/** A field whose cells are one unit wide, on no background. */
export function minefieldShapes(
  field: Minefield,
  { counts }: DrawMinefieldOptions,
  countInk: string = INK.route,
): Shape[] {
  const isNumbered = counts && field.mines.length <= MOST_NUMBERED_CELLS;
  return [
    ...gridLines(field),
    ...mineDots(field),
    ...isNumbered ? [numbers(field, counts, countInk)] : [],
    end(field.entry, "E", INK.start),
    end(field.exit, "S", INK.goal),
  ];
}

function gridLines({ width, height }: Minefield): Shape[] {
  // One dashed line, as thick as the field, makes all the lines across it.
  const dashes = { stroke: INK.faint, dashes: [0.04, 0.96], dashOffset: 0.02 };
  return [
    path({ d: `M0 ${height / 2}h${width}`, strokeWidth: height, ...dashes }),
    path({ d: `M${width / 2} 0v${height}`, strokeWidth: width, ...dashes }),
    rect({ width, height, fill: "none", stroke: INK.muted, strokeWidth: 0.06 }),
  ];
}

/** Each mine is a line of no length with round ends. A path for each row keeps attributes short. */
function mineDots({ width, height, mines }: Minefield): Shape[] {
  const rows: Shape[] = [];
  for (let y = 0; y < height; y++) {
    let d = "";
    for (let x = 0; x < width; x++) if (mines[y * width + x]) d += `M${x}.5 ${y}.5h0`;
    if (d) rows.push(path({ d }));
  }
  return [
    group({ stroke: INK.dark, strokeWidth: 0.64, lineCap: "round" }, rows),
  ];
}

function numbers(field: Minefield, counts: ArrayLike<number>, fill: string): Shape {
  const { width, mines } = field;
  const ends = [field.entry, field.exit].map((position) => indexAt(field, position));
  const labels: Shape[] = [];
  for (let cell = 0; cell < mines.length; cell++) {
    if (mines[cell] || !(counts[cell] > 0) || ends.includes(cell)) continue;
    labels.push(letter(String(counts[cell]), [cell % width, Math.floor(cell / width)]));
  }
  return group({ ...LETTERING, fill }, labels);
}

function end([x, y]: Position, text: string, fill: string): Shape {
  return group({ ...LETTERING, fill: INK.paper, bold: true }, [
    rect({ x, y, width: 1, height: 1, fill }),
    letter(text, [x, y]),
  ]);
}

function letter(text: string, [x, y]: Position): Shape {
  return label(text, { x: x + 0.5, y: y + 0.72 });
}
