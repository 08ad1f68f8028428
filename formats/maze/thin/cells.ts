// Any list of the four sides of each cell: bit masks, tables of walls, or flags in JSON or on lines.
import { type Place, Reporter, WHOLE_FILE } from "../../diagnostic.ts";
import { borderIndexes } from "../../geometry.ts";
import { BLOCKED, OPEN } from "../../lettered/alphabet.ts";
import type { Lines } from "../../text.ts";
import type { Legend, MazeSource, ReadMazeOptions } from "../codec.ts";
import { SAMPLE_LINES } from "../filled_lines.ts";
import { type ClassGrid, inferLegend, type Prior } from "../infer/infer.ts";
import { documentIn } from "../keyed/document.ts";
import { checkSize, levelOf, shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import { CELLS, withStatedEnds } from "../stated_ends.ts";
import { readCaptions, titleOf } from "../symbols/captions.ts";
import { cellsInDocument } from "./cell_objects.ts";
import { cellsInRows } from "./cell_rows.ts";
import { type CellSource, SIDES } from "./cell_source.ts";
import { bareLattice, cellNear, tileSize } from "./lattice.ts";
import { cellsAtOdds, joinedShare, ordersOf, type SideBits } from "./side_bits.ts";

/** Beside floor and wall, the classes for a side whose bit is 0, and for one whose bit is 1. */
const [CLEAR, SET] = [2, 3];
/** One of the two has to be wall, so neither pays for being a second kind. */
const EITHER: Prior = { wall: 3, secondWall: 3, isNeverEnd: true };

function ordersIn(cells: CellSource): SideBits[] {
  return cells.order ? [cells.order] : ordersOf(cells);
}

/** A longer file is recognised by its first lines. */
const SHORT_FILE = 2 ** 18;

function cellsIn(lines: Lines, most?: number): CellSource[] {
  const document = documentIn(lines);
  const listed = document ? cellsInDocument(document) : [];
  const isJson = document !== null && !document.captions;
  if (isJson || (listed.length > 0 && ordersIn(listed[0]).length > 0)) return listed;
  const rows = cellsInRows(lines, most);
  return rows ? [rows] : listed;
}

export function recognises({ lines }: MazeSource): boolean {
  const [first] = cellsIn(lines, lines.bytes.length > SHORT_FILE ? SAMPLE_LINES : undefined);
  return first !== undefined && ordersIn(first).length > 0;
}

export function read({ file, lines }: MazeSource, { legend }: ReadMazeOptions): MazeLevel[] {
  return cellsIn(lines).map((cells, index) =>
    readCells(cells, { lines, legend, reporter: new Reporter(file, index + 1) })
  );
}

function readCells(
  cells: CellSource,
  { lines, legend, reporter }: { lines: Lines; legend?: Legend; reporter: Reporter },
): MazeLevel {
  const opening = (): Place => cells.place([0, 0]);
  const said = cells.captions && readCaptions(cells.captions, cells, { lines, reporter });
  const order = said !== null && checkSize(tileSize(cells), reporter, WHOLE_FILE) &&
    settleOrder(cells, reporter);
  if (!order) return shapeless(reporter, opening());
  const wall = givenWall(legend) ?? wallClass(cells, order);
  if (wall === null) {
    reporter.error("ambiguous-legend", () => ({
      ...opening(),
      message: "a side that is set may be a wall or a way through, and the shape does not choose",
      mend: "pass --legend wall=1 or --legend wall=0",
    }));
    return shapeless(reporter, opening());
  }
  const { width, height, classes } = sidesOf(withBorder(cells, order, wall), order);
  const tiles = classes.map((id) => id === wall || id === BLOCKED ? BLOCKED : OPEN);
  const bare = { width, height, tiles, start: null, goals: [] };
  const stated = cells.ends ?? (said?.ends?.isDoubtful ? null : said?.ends);
  const { maze, notes = [], whyNoEnds } = stated
    ? withStatedEnds(bare, {
      ...stated,
      order: stated.order ?? cells.endOrder,
      unit: CELLS,
      base: stated.base ?? 0,
      isUpward: cells.isUpward,
    })
    : { maze: bare, whyNoEnds: "no line or key beside the cells gives one" };
  const sense = `a side that is set is ${wall === SET ? "a wall" : "open"}`;
  const bits = Object.entries(order).map(([side, bit]) => `${bit} ${side}`).join(", ");
  return levelOf(maze, reporter, {
    name: cells.name ?? (cells.captions && titleOf(lines, cells.captions)?.text) ?? null,
    notes: [cells.order ? sense : `the bits are ${bits}, and ${sense}`, ...notes],
    whyNoEnds,
    locate: (tile): Place => tile ? cells.place(cellNear(cells, tile)) : opening(),
  });
}

/** The order of the bits. Neighbours at odds are reported, and so is a choice of orders. */
function settleOrder(cells: CellSource, reporter: Reporter): SideBits | null {
  const orders = ordersIn(cells);
  if (orders.length !== 1) {
    reporter.error("bad-cell", () => ({
      ...cells.place([0, 0]),
      message: `neighbours agree on their walls in ${
        orders.length > 0 ? "more than one" : "no"
      } order of the bits`,
      mend: "write the cells in the format hex, whose order is fixed",
    }));
    return null;
  }
  for (const cell of cellsAtOdds(cells, orders[0])) {
    reporter.error("bad-cell", () => ({
      ...cells.place(cell),
      message: "this cell and the next to the east or south differ on the wall between them",
      mend: "give the wall to both, or to neither",
    }));
  }
  return orders[0];
}

/** The tiles, with each side in the class of its bit. */
function sidesOf(cells: CellSource, { north, east, south, west }: SideBits): ClassGrid {
  const { masks, unsaid = 0 } = cells;
  const { width, height } = tileSize(cells);
  const classes = bareLattice({ width, height });
  const side = (mask: number, bit: number, isBorder: boolean): number =>
    isBorder && unsaid & bit ? BLOCKED : mask & bit ? SET : CLEAR;
  for (let y = 1, cell = 0; y < height; y += 2) {
    for (let x = 1; x < width; x += 2, cell++) {
      const at = y * width + x;
      if (y === 1) classes[at - width] = side(masks[cell], north, true);
      if (x === 1) classes[at - 1] = side(masks[cell], west, true);
      classes[at + 1] = side(masks[cell], east, x === width - 2);
      classes[at + width] = side(masks[cell], south, y === height - 2);
    }
  }
  return { width, height, classes };
}

/** A border without any wall is one that the file leaves out. */
function withBorder(cells: CellSource, order: SideBits, wall: number): CellSource {
  const grid = sidesOf(cells, order);
  const hasWall = borderIndexes(grid).some((at) => grid.classes[at] === wall);
  return hasWall ? cells : { ...cells, unsaid: SIDES };
}

function givenWall({ wall, floor }: Legend = {}): number | null {
  return wall === "1" || floor === "0" ? SET : wall === "0" || floor === "1" ? CLEAR : null;
}

/** Which of the two classes of side is wall; null if the call is close. */
function wallClass(cells: CellSource, order: SideBits): number | null {
  if (cells.isSetOpen !== undefined) return cells.isSetOpen ? CLEAR : SET;
  const [ifSet, ifClear] = [false, true].map((isSetOpen) => joinedShare(cells, order, isSetOpen));
  // The border may be left out, so it counts only where both ways round leave some cells apart.
  if (Math.max(ifSet, ifClear) === 1 && ifSet !== ifClear) return ifSet === 1 ? SET : CLEAR;
  const priors = { of: (id: number): Prior => id < CLEAR ? { given: id } : EITHER };
  const walls = inferLegend(sidesOf(cells, order), priors).readings
    .filter(({ meanings }) => meanings[SET] !== meanings[CLEAR])
    .map(({ meanings }) => meanings[SET] === BLOCKED ? SET : CLEAR);
  return walls.length === 1 ? walls[0] : null;
}
