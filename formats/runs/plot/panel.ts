import { group, INK, label, line, path, type Point, type Shape } from "../../drawing/drawing.ts";
import type { PooledRow } from "../rows.ts";
import { Pen, textWidth } from "./marks.ts";
import type { Scale } from "./scale.ts";
import type { Curve, PlotLayout, Stop } from "./series.ts";

/** One of the figures of a summary, with its interval. */
export interface Measure {
  readonly title: string;
  readonly scale: Scale;
  read(row: PooledRow): readonly [value: number | null, low: number | null, high: number | null];
}

export const PANEL_WIDTH = 380;
export const PANEL_HEIGHT = 280;
const FONT_SIZE = 12;
const LABEL_GAP = 10;
/** A longer name would run off the picture. Those of files differ at their ends. */
const LONGEST_LABEL = 18;
/** Keeps the outer points of a line off the panel's edges. */
const INSET = 18;
const WIDEST_DODGE = 14;
const WIDEST_DODGE_ON_A_LINE = 4;
/** The sine of the angle at which crowded names are set. */
const SLANT = 0.5;

function xOf({ isContinuous }: PlotLayout, at: number): number {
  return isContinuous ? INSET + at * (PANEL_WIDTH - 2 * INSET) : at * PANEL_WIDTH;
}

function yOf(scale: Scale, value: number): number {
  return PANEL_HEIGHT * (1 - scale.height(value));
}

function shortLabel({ label }: Stop): string {
  return label.length > LONGEST_LABEL ? `…${label.slice(1 - LONGEST_LABEL)}` : label;
}

function widestLabel(stops: readonly Stop[]): number {
  return stops.reduce(
    (widest, stop) => Math.max(widest, textWidth(shortLabel(stop), FONT_SIZE)),
    0,
  );
}

function isSlanted({ isContinuous, stops }: PlotLayout): boolean {
  const isCrowded = widestLabel(stops) + LABEL_GAP >= PANEL_WIDTH / stops.length;
  return !isContinuous && isCrowded && stops.some(({ label }) => !/^\d+$/.test(label));
}

/** The height of what stands under a panel: the ticks' labels and the axis title. */
export function footHeight(arrangement: PlotLayout): number {
  return 44 + (isSlanted(arrangement) ? Math.ceil(widestLabel(arrangement.stops) * SLANT) : 0);
}

/** The stops whose labels have room, at a regular pace where the stops have one. */
function labelledStops(arrangement: PlotLayout): Stop[] {
  const room = isSlanted(arrangement) ? 2 * FONT_SIZE : widestLabel(arrangement.stops) + LABEL_GAP;
  let free = -Infinity;
  return arrangement.stops.filter(({ at }) => {
    if (xOf(arrangement, at) < free) return false;
    free = xOf(arrangement, at) + room;
    return true;
  });
}

function xAxis(arrangement: PlotLayout): Shape[] {
  const slanted = isSlanted(arrangement);
  const ticks = labelledStops(arrangement).flatMap((stop) => {
    const x = xOf(arrangement, stop.at);
    return [
      line({ x1: x, x2: x, y1: 0, y2: PANEL_HEIGHT, stroke: INK.faint }),
      line({ x1: x, x2: x, y1: PANEL_HEIGHT, y2: PANEL_HEIGHT + 5, stroke: INK.dark }),
      label(shortLabel(stop), {
        translate: [x, PANEL_HEIGHT + 19],
        rotate: slanted ? -30 : 0,
        anchor: slanted ? "end" : "middle",
      }),
    ];
  });
  const y = PANEL_HEIGHT + footHeight(arrangement) - 3;
  const title = { x: PANEL_WIDTH / 2, y, anchor: "middle", fontSize: 13 } as const;
  return [...ticks, label(arrangement.xTitle, title)];
}

function yAxis({ title, scale }: Measure): Shape[] {
  const ticks = scale.ticks.flatMap((tick) => {
    const y = yOf(scale, tick.value);
    return [
      line({ x1: 0, x2: PANEL_WIDTH, y1: y, y2: y, stroke: INK.faint }),
      label(tick.label, { x: -8, y: y + 4, anchor: "end" }),
    ];
  });
  const x = -Math.ceil(textWidth(scale.ticks.at(-1)!.label, FONT_SIZE)) - 22;
  return [
    ...ticks,
    label(scale.isLogarithmic ? `${title} (log scale)` : title, {
      translate: [x, PANEL_HEIGHT / 2],
      rotate: -90,
      anchor: "middle",
      fontSize: 13,
    }),
  ];
}

/** Series stand a little apart, so that one does not hide another with the same figure. */
function dodge({ isContinuous, stops, series }: PlotLayout, one: Curve): number {
  const room = PANEL_WIDTH / stops.length;
  const step = isContinuous
    ? Math.min(WIDEST_DODGE_ON_A_LINE, Math.min(INSET, room / 4) / series.length)
    : Math.min(WIDEST_DODGE, 0.7 * room / series.length);
  return (series.indexOf(one) - (series.length - 1) / 2) * step;
}

function seriesMarks(arrangement: PlotLayout, series: Curve, { scale, read }: Measure): Shape {
  const pen = new Pen(series);
  const shift = dodge(arrangement, series);
  const marks: Shape[] = [];
  // A line breaks where there is no figure.
  const stretches: Point[][] = [[]];
  for (const { at, row } of series.points) {
    const [value, low, high] = read(row);
    if (value === null) {
      stretches.push([]);
      continue;
    }
    const x = xOf(arrangement, at) + shift;
    if (low !== null && high !== null) {
      // An end that runs off the axis gets no cap.
      const caps = [low, high].filter(scale.holds).map((end) => yOf(scale, end));
      marks.push(pen.errorBar([[x, yOf(scale, low)], [x, yOf(scale, high)]], caps));
    }
    marks.push(pen.marker([x, yOf(scale, value)]));
    stretches.at(-1)!.push([x, yOf(scale, value)]);
  }
  const lines = stretches.filter((points) => arrangement.isContinuous && points.length > 1);
  return group({ class: "series" }, [...lines.map((points) => pen.line(points)), ...marks]);
}

/** One chart with its axes. The corner is the top left of the area between them. */
export function panel(arrangement: PlotLayout, measure: Measure, [left, top]: Point): Shape {
  return group({ translate: [left, top], fontSize: FONT_SIZE }, [
    ...yAxis(measure),
    ...xAxis(arrangement),
    path({ d: `M0 0V${PANEL_HEIGHT}H${PANEL_WIDTH}`, fill: "none", stroke: INK.dark }),
    ...arrangement.series.map((series) => seriesMarks(arrangement, series, measure)),
  ]);
}
