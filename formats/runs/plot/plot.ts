import { usageError } from "../../error.ts";
import { type Drawing, group, INK, label, type Shape } from "../../drawing/drawing.ts";
import { svgText } from "../../drawing/svg.ts";
import { caption, countLevels } from "../labels.ts";
import type { PooledRow, Summary } from "../rows.ts";
import { distributionDrawing } from "./distribution.ts";
import { Pen, textWidth } from "./marks.ts";
import { footHeight, type Measure, panel, PANEL_HEIGHT, PANEL_WIDTH } from "./panel.ts";
import { linearScale, movesScale } from "./scale.ts";
import { arrangePlot, type PlotLayout } from "./series.ts";

const MARGIN = 24;
/** The room to the left of a panel, for the labels of its vertical axis. */
const GUTTER = 96;
const WIDTH = 2 * (GUTTER + PANEL_WIDTH) + MARGIN;
const PANEL_TOP = 80;
const LINE_HEIGHT = 20;
const KEY_WIDTH = 40;
/** Rates that all stay under this get an axis of their own size. */
const SMALL_RATE = 0.3;

/** The error bars of more levels than this would run together. */
const MOST_LEVELS_APART = 20;

const largest = (values: readonly (number | null)[]): number =>
  values.reduce<number>((most, value) => Math.max(most, value ?? 0), 0);

function winRate(rows: readonly PooledRow[]): Measure {
  const highest = largest(rows.map((row) => row.winRateHigh));
  const percent = (rate: number): string => `${Number((rate * 100).toPrecision(6))}%`;
  return {
    title: "Win rate",
    scale: linearScale(highest > 0 && highest < SMALL_RATE ? highest : 1, percent),
    read: (row) => [row.winRate, row.winRateLow, row.winRateHigh],
  };
}

function meanMoves(rows: readonly PooledRow[]): Measure {
  const means = rows.flatMap((row) => row.meanMoves ?? []);
  const highest = largest(rows.map((row) => row.meanMovesHigh ?? row.meanMoves));
  return {
    title: "Mean moves of a win",
    // The interval of two or three wins can be vast, and must not flatten all the rest.
    scale: movesScale(means, Math.min(highest, 2 * largest(means))),
    read: (row) => [row.meanMoves, row.meanMovesLow, row.meanMovesHigh],
  };
}

/** The series' keys in columns, and the height that they take. */
function legend({ series, isContinuous }: PlotLayout, top: number): [Shape[], number] {
  const named = series.filter((one) => one.label !== "");
  const columnWidth = KEY_WIDTH + largest(named.map((one) => textWidth(one.label, 13))) + MARGIN;
  const columns = Math.max(1, Math.floor((WIDTH - GUTTER) / columnWidth));
  const lines = Math.ceil(named.length / columns);
  const left = Math.max(MARGIN, (WIDTH - Math.ceil(named.length / lines) * columnWidth) / 2);
  const keys = named.flatMap((one, at) => {
    const pen = new Pen(one);
    const x = left + MARGIN + Math.floor(at / lines) * columnWidth;
    const y = top + (at % lines + 0.5) * LINE_HEIGHT;
    return [
      ...(isContinuous ? [pen.line([[x, y], [x + 32, y]])] : []),
      pen.marker([x + (isContinuous ? 16 : 26), y]),
      label(one.label, { x: x + KEY_WIDTH, y: y + 4.5 }),
    ];
  });
  return [keys, lines * LINE_HEIGHT];
}

function footnote(rows: readonly PooledRow[]): string {
  return [
    "Bars are 95% intervals: Wilson's for the rate, Student's for the mean.",
    rows.some((row) => row.capped > 0) ? "Some runs were capped, which lowers their mean." : "",
    rows.some((row) => row.error !== undefined) ? "Some boards could not be generated." : "",
  ].filter(Boolean).join(" ");
}

/**
 * Draws a summary as an SVG document: the win rate and the mean moves, with their intervals. A
 * numeric sweep goes along x, and the other sweeps become series. That sweep is the first of the
 * keys in `order`, such as `["density", "size"]`, or else the one with the most values. With more
 * than 20 levels of files, it draws how each agent's results are spread instead.
 *
 * @example
 * ```ts
 * import { simulate } from "@tauler/tauler";
 * import { plotSummary } from "@tauler/tauler/formats";
 *
 * const rows = simulate({ game: "maze", agents: ["tremaux"], braids: [0, 1], runs: 20, seed: "1" });
 * const svg = plotSummary(rows);
 * ```
 */
export function plotSummary(
  rows: readonly PooledRow[],
  options: { readonly order?: readonly string[] } = {},
): string {
  return svgText(plotDrawing(rows, options.order));
}

/** Pooled rows are drawn as they are, unless pooling hides the spread over many levels. */
export function rowsToPlot({ rows, pooled }: Summary): readonly PooledRow[] {
  return countLevels(rows) > MOST_LEVELS_APART ? rows : pooled ?? rows;
}

export function plotDrawing(rows: readonly PooledRow[], order?: readonly string[]): Drawing {
  if (rows.length === 0) throw usageError("there are no runs to plot");
  if (countLevels(rows) > MOST_LEVELS_APART) return distributionDrawing(rows);
  const arrangement = arrangePlot(rows, order);
  const title = `Win rate and mean moves by ${arrangement.xTitle.toLowerCase().split(" (")[0]}`;
  const legendTop = PANEL_TOP + PANEL_HEIGHT + footHeight(arrangement) + 14;
  const [keys, legendHeight] = legend(arrangement, legendTop);
  const height = legendTop + legendHeight + 40;
  const centred = { x: WIDTH / 2, anchor: "middle" } as const;
  const shapes = [
    group({ fill: INK.dark, fontSize: 13 }, [
      label(title, { ...centred, y: 32, fontSize: 18, bold: true }),
      label(caption(rows), { ...centred, y: 54 }),
      panel(arrangement, winRate(rows), [GUTTER - 16, PANEL_TOP]),
      panel(arrangement, meanMoves(rows), [2 * GUTTER + PANEL_WIDTH, PANEL_TOP]),
      group({ class: "legend" }, keys),
      label(footnote(rows), { ...centred, y: height - 16, fontSize: 11, fill: INK.muted }),
    ]),
  ];
  return { title, width: WIDTH, height, shapes };
}
