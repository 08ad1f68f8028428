import {
  INK,
  path,
  type Placement,
  type Point,
  type Shape,
  type Style,
} from "../../drawing/drawing.ts";
import type { Curve } from "./series.ts";

/** Okabe and Ito's colours, which colour-blind eyes tell apart, without their faint yellow. */
const COLOURS = [INK.route, INK.goal, INK.start, "#cc79a7", "#e69f00", "#56b4e9", INK.dark];
const DASHES = [undefined, [7, 4], [2, 3], [9, 3, 2, 3]];

/** Outlines around 0,0: a disc, a square, a triangle, a diamond, a fallen triangle and a cross. */
const SHAPES = [
  "m-3.8 0a3.8 3.8 0 1 0 7.6 0a3.8 3.8 0 1 0-7.6 0z",
  "m-3.4-3.4h6.8v6.8h-6.8z",
  "m0-4.8l4.4 8h-8.8z",
  "m0-4.8l4.8 4.8l-4.8 4.8l-4.8-4.8z",
  "m0 4.8l4.4-8h-8.8z",
  "m-1.5-4.5h3v3h3v3h-3v3h-3v-3h-3v-3h3z",
];

export function curveColourOf(family: number): string {
  return COLOURS[family % COLOURS.length];
}

/** How one series is drawn. The shapes keep series apart on a printer without colour. */
export class Pen {
  readonly #colour: string;
  readonly #shape: string;
  readonly #dashes: readonly number[] | undefined;

  constructor({ family, variant }: Curve) {
    const round = Math.floor(family / COLOURS.length);
    this.#colour = curveColourOf(family);
    this.#shape = SHAPES[(variant ?? family) % SHAPES.length];
    this.#dashes = DASHES[(variant ?? round) % DASHES.length];
  }

  marker(point: Point): Shape {
    return path({ d: `M${written(point)}${this.#shape}`, fill: this.#colour });
  }

  line(points: readonly Point[]): Shape {
    return this.#stroke(`M${points.map(written).join("L")}`, {
      strokeWidth: 1.8,
      lineJoin: "round",
      dashes: this.#dashes,
    });
  }

  errorBar(ends: readonly [Point, Point], capHeights: readonly number[]): Shape {
    const caps = capHeights.map((y) => `M${written([ends[0][0] - 4, y])}h8`).join("");
    return this.#stroke(`M${ends.map(written).join("L")}${caps}`, {
      class: "interval",
      strokeWidth: 1.1,
    });
  }

  #stroke(d: string, style: Style & Placement): Shape {
    return path({ d, fill: "none", stroke: this.#colour, ...style });
  }
}

function written(point: Point): string {
  return point.map((part) => part.toFixed(1)).join(" ");
}

/** About how wide a text is. SVG cannot measure one before it is shown. */
export function textWidth(text: string, fontSize: number): number {
  return text.length * fontSize * 0.56;
}
