// A picture as plain data, which each back end in `table.ts` can write. Lengths are in the
// drawing's own units, and y runs downwards.

export type Point = readonly [x: number, y: number];

/** The colours that tauler's pictures share. They stay apart in grey and for colour-blind eyes. */
export const INK = {
  paper: "#ffffff",
  dark: "#1f2933",
  muted: "#7b8794",
  faint: "#e4e7eb",
  start: "#009e73",
  goal: "#d55e00",
  route: "#0072b2",
} as const;

/** How shapes look. A group hands its style down. By default a shape is filled in black. */
export interface Style {
  /** A colour as `#rrggbb`, or `none`. */
  readonly fill?: string;
  readonly stroke?: string;
  readonly strokeWidth?: number;
  readonly strokeOpacity?: number;
  readonly lineCap?: "round" | "square";
  readonly lineJoin?: "round";
  /** The lengths of the dashes and of the gaps between them, in turn. */
  readonly dashes?: readonly number[];
  readonly dashOffset?: number;
  /** Whether edges keep to whole pixels, so that no seam shows between touching shapes. */
  readonly crisp?: boolean;
  readonly fontSize?: number;
  /** Whether all letters are as wide as each other, as on a terminal. */
  readonly monospace?: boolean;
  readonly bold?: boolean;
  /** The part of a text that stands at its x. */
  readonly anchor?: "start" | "middle" | "end";
}

/** What belongs to one shape, and is not handed down. */
export interface Placement {
  readonly translate?: Point;
  /** Degrees clockwise, around the point that `translate` leads to. */
  readonly rotate?: number;
  /** How many times larger the shape is drawn, from that same point. Its strokes grow too. */
  readonly scale?: number;
  /** Names by which a program or a style sheet can find a part of an SVG picture. */
  readonly id?: string;
  readonly class?: string;
}

interface Outlines {
  /** The shapes may be made as they are written, so a drawing can be written only once. */
  group: { shapes: Iterable<Shape> };
  rect: { x?: number; y?: number; width: number; height: number; rx?: number };
  circle: { cx: number; cy: number; r: number };
  line: { x1: number; y1: number; x2: number; y2: number };
  polyline: { points: readonly Point[] };
  /** `d` is SVG's notation for a path. */
  path: { d: string };
  /** `y` is the baseline. */
  text: { text: string; x?: number; y?: number };
}

type Parts<Kind extends keyof Outlines> = Readonly<Outlines[Kind]> & Style & Placement;

export type Shape = { [Kind in keyof Outlines]: { kind: Kind } & Parts<Kind> }[keyof Outlines];

/** A whole picture, on white paper. */
export interface Drawing {
  readonly title: string;
  readonly width: number;
  readonly height: number;
  /** Pixels for each unit. */
  readonly scale?: number;
  readonly shapes: Iterable<Shape>;
}

/** One picture of an animation, and how long it stays. */
export interface Frame {
  readonly drawing: Drawing;
  readonly delayMs: number;
}

export type Frames = Iterable<Frame> | AsyncIterable<Frame>;

export const rect = (parts: Parts<"rect">): Shape => ({ kind: "rect", ...parts });
export const circle = (parts: Parts<"circle">): Shape => ({ kind: "circle", ...parts });
export const line = (parts: Parts<"line">): Shape => ({ kind: "line", ...parts });
export const polyline = (parts: Parts<"polyline">): Shape => ({ kind: "polyline", ...parts });
export const path = (parts: Parts<"path">): Shape => ({ kind: "path", ...parts });

export function group(style: Style & Placement, shapes: Iterable<Shape>): Shape {
  return { kind: "group", ...style, shapes };
}

export function label(text: string, parts: Omit<Parts<"text">, "text">): Shape {
  return { kind: "text", text, ...parts };
}

const PIECES_PER_PATH = 5000;

/** Joins pieces of path into shapes of a bounded size, since XML parsers refuse long attributes. */
export function* paths(pieces: Iterable<string>): Generator<Shape> {
  let batch: string[] = [];
  for (const piece of pieces) {
    if (batch.push(piece) < PIECES_PER_PATH) continue;
    yield path({ d: batch.join("") });
    batch = [];
  }
  if (batch.length > 0) yield path({ d: batch.join("") });
}
