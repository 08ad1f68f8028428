// The plot of many boards: one band for each agent, which shows how its results are spread.
import { type Drawing, group, INK, label, line, rect, type Shape } from "../../drawing/drawing.ts";
import { count } from "../../wording.ts";
import { caption, countLevels, describe, varyingKeys } from "../labels.ts";
import type { PooledRow } from "../rows.ts";
import { curveColourOf, textWidth } from "./marks.ts";
import { movesScale, ratioScale, type Scale } from "./scale.ts";

const MARGIN = 24;
const PANEL_WIDTH = 340;
const PANEL_GAP = 48;
const TOP = 76;
const BAND_HEIGHT = 84;
/** The bars stand on this line of their band, and the box hangs below it. */
const BASELINE = 56;
const TALLEST_BAR = 46;
const BOX_HEIGHT = 10;
const BINS = 48;
const LONGEST_NAME = 32;

/** The rows of one agent. */
interface Band {
  readonly name: string;
  readonly rows: readonly PooledRow[];
}

interface Axis {
  readonly title: string;
  readonly scale: Scale;
  read(row: PooledRow): number | null | undefined;
}

function bandsOf(rows: readonly PooledRow[]): Band[] {
  const keys = varyingKeys(rows).filter((key) => !["agent", "file", "level"].includes(key));
  return [...Map.groupBy(rows, (row) => describe(row, ["agent", ...keys]))].map(([name, rows]) => ({
    name: name.length > LONGEST_NAME ? `…${name.slice(1 - LONGEST_NAME)}` : name,
    rows,
  }));
}

function valuesOf(rows: readonly PooledRow[], read: Axis["read"]): number[] {
  return rows.flatMap((row) => read(row) ?? []).sort((a, b) => a - b);
}

function axesOf(rows: readonly PooledRow[]): Axis[] {
  const moves = valuesOf(rows, (row) => row.meanMoves);
  const ratios = valuesOf(rows, (row) => row.meanOverOptimum);
  return [
    {
      title: "Moves of a win",
      scale: movesScale(moves, moves.at(-1) ?? 1),
      read: (row) => row.meanMoves,
    },
    {
      title: "Moves over the optimum",
      scale: ratioScale(ratios.at(-1) ?? 1),
      read: (row) => row.meanOverOptimum,
    },
  ];
}

/** `places` are from 0 at the left to 1 at the right. */
function histogram(places: readonly number[], tallest: number): Shape[] {
  const bins = Map.groupBy(places, (place) => Math.min(BINS - 1, Math.floor(place * BINS)));
  const fullest = Math.max(...[...bins.values()].map(({ length }) => length));
  const width = PANEL_WIDTH / BINS;
  return [...bins].map(([bin, { length }]) => {
    // A lone board far out must still show.
    const height = Math.max(2, Math.round(tallest * length / fullest));
    return rect({ x: tidy(bin * width), y: BASELINE - height, width: tidy(width - 1), height });
  });
}

function boxPlot(places: readonly number[], colour: string): Shape {
  const [least, low, median, high, most] = [0, 0.25, 0.5, 0.75, 1].map((share) => {
    const rank = share * (places.length - 1);
    return tidy(PANEL_WIDTH * (places[Math.floor(rank)] + places[Math.ceil(rank)]) / 2);
  });
  const top = BASELINE + 6;
  const middle = top + BOX_HEIGHT / 2;
  return group({ class: "box", stroke: colour, strokeWidth: 1.2 }, [
    line({ x1: least, x2: most, y1: middle, y2: middle }),
    rect({ x: low, y: top, width: tidy(high - low), height: BOX_HEIGHT, fill: INK.paper }),
    line({
      x1: median,
      x2: median,
      y1: top - 2,
      y2: top + BOX_HEIGHT + 2,
      stroke: INK.dark,
      strokeWidth: 2,
    }),
  ]);
}

function tidy(length: number): number {
  return Number(length.toFixed(1));
}

function panel(bands: readonly Band[], { title, scale, read }: Axis, left: number): Shape {
  const bottom = bands.length * BAND_HEIGHT;
  const ticks = scale.ticks.flatMap((tick) => {
    const x = tidy(PANEL_WIDTH * scale.height(tick.value));
    return [
      line({ x1: x, x2: x, y1: 0, y2: bottom, stroke: INK.faint }),
      line({ x1: x, x2: x, y1: bottom, y2: bottom + 5, stroke: INK.dark }),
      label(tick.label, { x, y: bottom + 19, anchor: "middle", fontSize: 12 }),
    ];
  });
  const placed = bands.map(({ rows }) => valuesOf(rows, read).map(scale.height));
  const mostWon = Math.max(...placed.map(({ length }) => length));
  const spreads = placed.map((places, at) => {
    // An agent with few wins gets low bars. On one scale, a perfect agent would flatten all others.
    const tallest = TALLEST_BAR * places.length / mostWon;
    const shapes = places.length > 0
      ? [...histogram(places, tallest), boxPlot(places, curveColourOf(at))]
      : [];
    return group(
      { class: "series", translate: [0, at * BAND_HEIGHT], fill: curveColourOf(at) },
      shapes,
    );
  });
  return group({ translate: [left, TOP] }, [
    ...ticks,
    ...spreads,
    line({ x1: 0, x2: PANEL_WIDTH, y1: bottom, y2: bottom, stroke: INK.dark }),
    label(scale.isLogarithmic ? `${title} (log scale)` : title, {
      x: PANEL_WIDTH / 2,
      y: bottom + 41,
      anchor: "middle",
    }),
  ]);
}

function winsInWords({ rows }: Band): string {
  const [wins, runs] = (["wins", "runs"] as const).map((key) =>
    rows.reduce((sum, row) => sum + row[key], 0)
  );
  // Rounded down, so that only all is 100%.
  return `won ${Math.floor(1000 * wins / Math.max(1, runs)) / 10}% of ${count(runs, "run")}`;
}

export function distributionDrawing(rows: readonly PooledRow[]): Drawing {
  const bands = bandsOf(rows);
  const widths = bands.flatMap((
    band,
  ) => [textWidth(band.name, 15), textWidth(winsInWords(band), 12)]);
  const left = 2 * MARGIN + Math.ceil(Math.max(...widths));
  const width = left + 2 * PANEL_WIDTH + PANEL_GAP + 2 * MARGIN;
  const height = TOP + bands.length * BAND_HEIGHT + 88;
  const title = `Each agent's results over ${count(countLevels(rows), "maze")}`;
  const centred = { x: width / 2, anchor: "middle" } as const;
  const names = bands.map((band, at) =>
    group({ translate: [left - MARGIN, TOP + at * BAND_HEIGHT], anchor: "end" }, [
      label(band.name, { y: 40, bold: true, fontSize: 14 }),
      label(winsInWords(band), { y: 58, fontSize: 12 }),
    ])
  );
  const footnote = "Bars show where the mazes that were won lie. A box spans their middle half, " +
    "with a mark at the median, and its line spans them all.";
  const shapes = [
    group({ fill: INK.dark, fontSize: 13 }, [
      label(title, { ...centred, y: 32, fontSize: 18, bold: true }),
      label(caption(rows.map((row) => ({ ...row, file: undefined, level: undefined }))), {
        ...centred,
        y: 54,
      }),
      ...names,
      ...axesOf(rows).map((axis, at) => panel(bands, axis, left + at * (PANEL_WIDTH + PANEL_GAP))),
      label(footnote, { ...centred, y: height - 16, fontSize: 11, fill: INK.muted }),
    ]),
  ];
  return { title, width, height, shapes };
}
