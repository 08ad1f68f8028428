import {
  circle,
  type Drawing,
  group,
  INK,
  label,
  line,
  type Point,
  polyline,
  rect,
  type Shape,
} from "../drawing/drawing.ts";
import { svgText } from "../drawing/svg.ts";
import { count } from "../wording.ts";
import { brokenRule, type CarambolaCell, refuse } from "./board.ts";
import type { Shot } from "./shot.ts";

const PAINT = {
  wood: "#6b4226",
  cushion: "#0b5437",
  cloth: "#13795b",
  white: "#fffdf5",
  red: "#e5322d",
  hit: "#ffd54a",
} as const;

// Lengths are in pixels.
const WIDEST_STEP = 48;
const LONGEST_SPAN = 880;
const SHORTEST_SPAN = 48;
/** Cells that are closer than this get no dots. */
const LEAST_DOTTED_STEP = 8;
const LEAST_WIDTH = 440;
const MARGIN = 14;
const WOOD = 26;
const CUSHION = 9;
const CAPTION = 50;
const BADGE = 10;

/** Where the table lies in the picture. The span is the box that the ball's centre can reach. */
interface Layout {
  readonly width: number;
  readonly height: number;
  readonly origin: Point;
  readonly span: Point;
  readonly step: Point;
  readonly radius: number;
}

function layoutOf({ rows, columns }: Shot): Layout {
  const gaps = [columns - 1, rows - 1];
  const even = Math.min(WIDEST_STEP, LONGEST_SPAN / Math.max(...gaps));
  // A very long table is widened, or it would be a hairline.
  const [stepX, stepY] = gaps.map((gap) => Math.max(even, SHORTEST_SPAN / gap));
  const span: Point = [stepX * gaps[0], stepY * gaps[1]];
  const radius = Math.max(6, Math.min(14, even * 0.36));
  const edge = MARGIN + WOOD + CUSHION + radius;
  const width = Math.ceil(Math.max(LEAST_WIDTH, span[0] + 2 * edge));
  const height = Math.ceil(span[1] + 2 * edge + CAPTION);
  const origin: Point = [(width - span[0]) / 2, edge];
  return { width, height, origin, span, step: [stepX, stepY], radius };
}

function pointOf({ origin, step }: Layout, [row, column]: CarambolaCell): Point {
  return [origin[0] + column * step[0], origin[1] + row * step[1]];
}

function table({ origin, span, radius }: Layout): Shape[] {
  const box = (reach: number, fill: string, rx: number): Shape =>
    rect({
      x: origin[0] - reach,
      y: origin[1] - reach,
      width: span[0] + 2 * reach,
      height: span[1] + 2 * reach,
      rx,
      fill,
    });
  return [
    box(radius + CUSHION + WOOD, PAINT.wood, 14),
    box(radius + CUSHION, PAINT.cushion, 3),
    box(radius, PAINT.cloth, 0),
  ];
}

/** A dot for each cell: each row is one line, dashed into dots. */
function dots(layout: Layout, { rows }: Shot): Shape[] {
  const { step, span } = layout;
  if (Math.min(...step) < LEAST_DOTTED_STEP) return [];
  const lines = Array.from({ length: rows }, (_, row) => {
    const [x, y] = pointOf(layout, [row, 0]);
    return line({ x1: x, y1: y, x2: x + span[0] + 1, y2: y });
  });
  return [group({
    stroke: PAINT.white,
    strokeOpacity: 0.35,
    strokeWidth: Math.min(3, step[0] / 6),
    lineCap: "round",
    dashes: [0, step[0]],
  }, lines)];
}

function track(layout: Layout, { white, cushions, stop, ending }: Shot): Shape {
  const turns = ending === "cushions" ? [white, ...cushions] : [white, ...cushions, stop];
  return polyline({
    points: turns.map((cell) => pointOf(layout, cell)),
    fill: "none",
    stroke: PAINT.white,
    strokeWidth: 2.5,
    lineJoin: "round",
  });
}

/** The white ball where it starts, the red ball, and a ring where the white one stops. */
function balls(layout: Layout, { white, red, stop, ending }: Shot): Shape[] {
  const { radius } = layout;
  const at = (cell: CarambolaCell): { cx: number; cy: number } => {
    const [cx, cy] = pointOf(layout, cell);
    return { cx, cy };
  };
  const outline = { stroke: INK.dark, strokeWidth: 1 };
  return [
    circle({
      ...at(stop),
      r: ending === "red" ? radius + 3 : radius - 1,
      fill: PAINT.cloth,
      stroke: PAINT.white,
      strokeWidth: 2,
    }),
    circle({ ...at(white), r: radius, fill: PAINT.white, ...outline }),
    circle({ ...at(red), r: radius, fill: PAINT.red, ...outline }),
  ];
}

/** Each hit's number, on the rail behind it. Numbers that would overlap move along the rail. */
function hits(layout: Layout, { rows, columns, cushions }: Shot): Shape[] {
  const reach = layout.radius + CUSHION + WOOD / 2;
  const outward = (at: number, side: number): number => at === 0 ? -1 : at === side - 1 ? 1 : 0;
  const taken: Point[] = [];
  return cushions.flatMap(([row, column], index) => {
    const [outX, outY] = [outward(column, columns), outward(row, rows)];
    let [x, y] = pointOf(layout, [row, column]);
    [x, y] = [x + outX * reach, y + outY * reach];
    while (taken.some((other) => Math.hypot(other[0] - x, other[1] - y) < 2 * BADGE)) {
      if (outX === 0) x += column < columns / 2 ? 1 : -1;
      else y += row < rows / 2 ? 1 : -1;
    }
    taken.push([x, y]);
    return [
      circle({ cx: x, cy: y, r: BADGE, fill: PAINT.hit }),
      label(String(index + 1), { x, y: y + 4.5, fontSize: 13, bold: true }),
    ];
  });
}

function outcome({ ending, cushions, carambola }: Shot): string {
  if (ending === "cushions") return "No carambola: stopped at the fourth cushion";
  const after = `after ${count(cushions.length, "cushion")}`;
  if (carambola) return `Carambola: the red ball ${after}`;
  return `No carambola: ${ending === "red" ? "the red ball" : "a corner"} ${after}`;
}

function caption({ width, height, step }: Layout, shot: Shot): Shape[] {
  const { rows, columns, white, red } = shot;
  const scale = step[0] === step[1] ? "" : ", not to scale";
  const [x, y] = [width / 2, height - CAPTION];
  return [
    label(outcome(shot), { x, y: y + 14, fontSize: 16, bold: true }),
    label(`${rows}x${columns}, white at (${white}), red at (${red})${scale}`, {
      x,
      y: y + 34,
      fontSize: 12,
    }),
  ];
}

/**
 * A shot as an SVG picture: the table, both balls, the path and the numbered hits. Its size does
 * not grow with the table's.
 *
 * @example
 * ```ts
 * import { shoot } from "@tauler/tauler";
 * import { drawShot } from "@tauler/tauler/formats";
 *
 * const svg = drawShot(shoot({ rows: 3, columns: 9, white: [0, 0], red: [1, 7] }));
 * ```
 */
export function drawShot(shot: Shot): string {
  return svgText(shotDrawing(shot));
}

export function shotDrawing(shot: Shot): Drawing {
  refuse(brokenRule(shot));
  const layout = layoutOf(shot);
  const shapes = [
    ...table(layout),
    ...dots(layout, shot),
    track(layout, shot),
    ...balls(layout, shot),
    group({ fill: INK.dark, anchor: "middle" }, [
      ...hits(layout, shot),
      ...caption(layout, shot),
    ]),
  ];
  return { title: outcome(shot), width: layout.width, height: layout.height, shapes };
}
