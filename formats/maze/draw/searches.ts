// Searches of one maze side by side, with each tile coloured by the step that expanded it.
import {
  circle,
  type Drawing,
  group,
  INK,
  label,
  line,
  rect,
  type Shape,
} from "../../drawing/drawing.ts";
import type { Position } from "../../geometry.ts";
import { grouped } from "../../wording.ts";
import type { Maze } from "../maze.ts";
import { planPicture, requireDrawable } from "./plan.ts";
import { mazeShape } from "./shape.ts";
import type { WallOptions } from "./style.ts";

/** One search, as far as it has come. */
export interface SearchPanel {
  readonly title: string;
  /** Its figures, in two short lines. */
  readonly figures: readonly [string, string];
  /** For each tile, the step that expanded it, from 1; 0 if none did. */
  readonly order: Int32Array;
  /** How many of its steps to show. */
  readonly steps: number;
  readonly route?: readonly Position[];
}

/** From the first step to the last. They darken steadily, so the order shows in grey too. */
const RAMP = [[255, 244, 179], [254, 208, 122], [250, 160, 130], [226, 124, 171], [170, 112, 204]];
const BANDS = 48;

const COLOURS: readonly string[] = Array.from({ length: BANDS }, (_, band) => {
  const along = band / (BANDS - 1) * (RAMP.length - 1);
  const stop = Math.min(Math.floor(along), RAMP.length - 2);
  const channels = RAMP[stop].map((from, at) =>
    from + (RAMP[stop + 1][at] - from) * (along - stop)
  );
  return `#${channels.map((value) => Math.round(value).toString(16).padStart(2, "0")).join("")}`;
});

// Lengths are in pixels for a maze of ordinary size. Around a larger maze they all grow alike.
const USUAL_SIDE = 560;
const LARGEST_TILE = 32;
const [MARGIN, GAP] = [28, 32];
const [CAPTION, LEAST_PANEL_WIDTH] = [{ height: 84, title: 24, figures: 17 }, 330];
const KEY = { width: 560, height: 72, ramp: 220, text: 15 };
/** The panels are arranged to come nearest to the shape of a slide. */
const SLIDE = 16 / 9;

function columnsFor(panels: number, { width, height }: { width: number; height: number }): number {
  const misfit = (columns: number): number => {
    const rows = Math.ceil(panels / columns);
    const gaps = columns * rows - panels;
    return Math.abs(Math.log(columns * width / (rows * height) / SLIDE)) + gaps / 2;
  };
  let best = 1;
  for (let columns = 2; columns <= panels; columns++) {
    if (misfit(columns) < misfit(best)) best = columns;
  }
  return best;
}

function caption({ title, figures }: SearchPanel): Shape[] {
  return [
    label(title, { y: 22, fontSize: CAPTION.title, bold: true }),
    ...figures.map((text, at) => label(text, { y: 47 + 22 * at, fontSize: CAPTION.figures })),
  ];
}

function key(lastStep: number): Shape[] {
  const band = KEY.ramp / BANDS;
  const named = (text: string, x: number): Shape => label(text, { x, y: 42 });
  return [
    label("Expanded at step", { y: 20 }),
    group(
      { crisp: true },
      COLOURS.map((fill, at) =>
        rect({ x: at * band, y: 28, width: KEY.ramp - at * band, height: 18, fill })
      ),
    ),
    label("1", { y: 64 }),
    label(grouped(lastStep), { x: KEY.ramp, y: 64, anchor: "end" }),
    circle({ cx: 272, cy: 37, r: 8, fill: INK.start }),
    named("Start", 287),
    rect({ x: 358, y: 30, width: 14, height: 14, fill: INK.goal }),
    named("Goal", 380),
    line({ x1: 450, y1: 37, x2: 482, y2: 37, stroke: INK.route, strokeWidth: 6, lineCap: "round" }),
    named("Route", 494),
  ];
}

/** All panels share one range of colours, which ends at `lastStep`, so they can be compared. */
export function searchesDrawing(
  maze: Maze,
  panels: readonly SearchPanel[],
  options: {
    readonly lastStep: number;
    readonly tilePixels?: number;
    readonly walls?: WallOptions;
  },
): Drawing {
  requireDrawable(maze);
  const longerSide = Math.max(maze.width, maze.height);
  const usualPixels = Math.max(2, Math.min(LARGEST_TILE, Math.round(USUAL_SIDE / longerSide)));
  const { lastStep, tilePixels = usualPixels, walls = {} } = options;
  const plan = planPicture(maze, walls.style);
  const wallWidth = walls.wallWidth && Math.min(1, walls.wallWidth / tilePixels);
  const scale = Math.max(1, Math.round(tilePixels * longerSide / USUAL_SIDE));
  const tile = tilePixels / scale;
  const step = {
    width: Math.ceil(Math.max(maze.width * tile, LEAST_PANEL_WIDTH)) + GAP,
    height: CAPTION.height + Math.ceil(maze.height * tile) + GAP,
  };
  const columns = columnsFor(panels.length, step);
  const keyTop = MARGIN + Math.ceil(panels.length / columns) * step.height - GAP / 2;
  const bandOf = (order: number): number =>
    Math.round((order - 1) / Math.max(1, lastStep - 1) * (BANDS - 1));

  function* shapes(): Generator<Shape> {
    for (const [at, panel] of panels.entries()) {
      const { order, steps, route } = panel;
      const colourAt = (index: number): string | null =>
        order[index] > 0 && order[index] <= steps ? COLOURS[bandOf(order[index])] : null;
      const [column, row] = [at % columns, Math.floor(at / columns)];
      yield group({ translate: [MARGIN + column * step.width, MARGIN + row * step.height] }, [
        group({ fill: INK.dark }, caption(panel)),
        mazeShape(maze, { at: [0, CAPTION.height], tile, plan, wallWidth, colourAt, route }),
      ]);
    }
    const style = { id: "key", fill: INK.dark, fontSize: KEY.text };
    yield group({ ...style, translate: [MARGIN, keyTop] }, key(Math.max(1, lastStep)));
  }

  return {
    title: panels.map(({ title }) => title).join(", "),
    width: Math.max(columns * step.width - GAP, KEY.width) + 2 * MARGIN,
    height: keyTop + KEY.height + MARGIN / 2,
    scale,
    shapes: shapes(),
  };
}
