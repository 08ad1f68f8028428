import { utf8 } from "../bytes.ts";
import { type Drawing, INK, rect, type Shape } from "./drawing.ts";

const ENTITIES: Readonly<Record<string, string>> = {
  "&": "&amp;",
  "<": "&lt;",
  ">": "&gt;",
  '"': "&quot;",
};

/** Text that stays text in XML. What XML cannot hold becomes U+FFFD. */
function escapeXml(text: string): string {
  return text.toWellFormed().replace(
    /[&<>"\p{Cc}\ufffe\uffff]/gu,
    (character) => ENTITIES[character] ?? "\ufffd",
  );
}

const rounded = (value: number): number => Math.round(value * 1000) / 1000;

/** The parts of a shape that SVG has another name for. */
const NAMES: Readonly<Record<string, string>> = {
  strokeWidth: "stroke-width",
  strokeOpacity: "stroke-opacity",
  lineCap: "stroke-linecap",
  lineJoin: "stroke-linejoin",
  dashOffset: "stroke-dashoffset",
  fontSize: "font-size",
  anchor: "text-anchor",
};

function attributes(values: object): string {
  let written = "";
  for (const [key, value] of Object.entries(values)) {
    if (typeof value !== "number" && typeof value !== "string") continue;
    const text = typeof value === "number" ? rounded(value) : escapeXml(value);
    written += ` ${NAMES[key] ?? key}="${text}"`;
  }
  return written;
}

function attributesOf(shape: Shape): string {
  const { translate, rotate, scale = 1, dashes, bold, monospace, crisp } = shape;
  const moves = [
    translate && `translate(${translate.map(rounded).join(" ")})`,
    rotate && `rotate(${rotate})`,
    scale !== 1 && `scale(${Number(scale.toPrecision(6))})`,
  ];
  return attributes({
    ...shape,
    kind: undefined,
    text: undefined,
    rotate: undefined,
    scale: undefined,
    points: "points" in shape && shape.points.map((point) => point.map(rounded)).join(" "),
    transform: moves.filter(Boolean).join(" ") || undefined,
    "stroke-dasharray": dashes?.map(rounded).join(" "),
    "font-family": monospace && "DejaVu Sans Mono, Menlo, Consolas, monospace",
    "font-weight": bold === undefined ? undefined : bold ? "bold" : "normal",
    "shape-rendering": crisp && "crispEdges",
  });
}

function* markup(shapes: Iterable<Shape>): Generator<string> {
  for (const shape of shapes) {
    const written = attributesOf(shape);
    if (shape.kind === "text") yield `<text${written}>${escapeXml(shape.text)}</text>\n`;
    else if (shape.kind !== "group") yield `<${shape.kind}${written}/>\n`;
    else {
      yield `<g${written}>\n`;
      yield* markup(shape.shapes);
      yield "</g>\n";
    }
  }
}

function* document({ title, width, height, scale = 1, shapes }: Drawing): Generator<string> {
  const root = attributes({
    xmlns: "http://www.w3.org/2000/svg",
    width: width * scale,
    height: height * scale,
    viewBox: `0 0 ${rounded(width)} ${rounded(height)}`,
    role: "img",
    "font-family": "Helvetica, Arial, sans-serif",
  });
  yield `<svg${root}>\n<title>${escapeXml(title)}</title>\n`;
  yield* markup([rect({ width, height, fill: INK.paper })]);
  yield* markup(shapes);
  yield "</svg>\n";
}

export function svgText(drawing: Drawing): string {
  return [...document(drawing)].join("");
}

export function* render(drawing: Drawing): Generator<Uint8Array> {
  for (const piece of document(drawing)) yield utf8(piece);
}
