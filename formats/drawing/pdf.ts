// Drawings as the pages of a PDF: vectors, with the typeface embedded.
import PDFDocument from "npm:pdfkit@0.21.0";
import { FONT } from "./assets.ts";
import type { Drawing, Shape, Style } from "./drawing.ts";

/** The thinnest line that every press prints cleanly, in points. No stroke is thinner. */
export const THINNEST_LINE = 0.75;

const POINTS_PER_PIXEL = 72 / 96;
/** The longest side of a page that PDF readers accept, in points. */
const LONGEST_SIDE = 14_400;
const USUAL_FONT_SIZE = 16;
const ANCHOR_SHARES = { start: 0, middle: 0.5, end: 1 } as const;

const hasPaint = (colour: string | undefined): colour is string => !!colour && colour !== "none";

/** A grey becomes black ink alone, which a press would otherwise mix from four. */
function inkOf(colour: string): string | number[] {
  const grey = /^#(..)\1\1$/.exec(colour);
  return grey ? [0, 0, 0, 100 * (1 - parseInt(grey[1], 16) / 255)] : colour;
}

const OPERATORS_PER_WRITE = 500;

/** The library keeps an array for each operator of a page, which takes more memory than all else. */
class BatchingDocument extends PDFDocument {
  #operators: string[] = [];

  constructor(options: object) {
    super(options);
  }

  addContent(operator: string): this {
    if (this.#operators.push(operator) === OPERATORS_PER_WRITE) this.writeOperators();
    return this;
  }

  writeOperators(): void {
    if (this.#operators.length > 0) super.addContent(this.#operators.splice(0).join("\n"));
  }
}

/** A PDF that hands over its bytes page by page. The same pages always give the same bytes. */
export class PdfFile {
  readonly #document: InstanceType<typeof PDFDocument>;

  constructor({ title, language }: { readonly title: string; readonly language?: string }) {
    this.#document = new BatchingDocument({
      autoFirstPage: false,
      font: null,
      lang: language,
      info: { Title: title, Creator: "tauler", CreationDate: new Date(0) },
    });
    // The date has served to make the file's id, and a false one should not be stored.
    Object.defineProperty(this.#document.info, "CreationDate", { enumerable: false });
    for (const [name, face] of Object.entries(FONT)) this.#document.registerFont(name, face);
  }

  widthOf(text: string, style: Style): number {
    return this.#setFont(style).widthOfString(text);
  }

  hasLetter(letter: string): boolean {
    return this.#setFont({})._font.font.hasGlyphForCodePoint(letter.codePointAt(0));
  }

  /** Adds a page on which a unit of the drawing is `unit` points, and gives the bytes now ready. */
  addPage({ width, height, shapes }: Drawing, unit: number = 1): Uint8Array {
    this.#document.addPage({ size: [width * unit, height * unit], margin: 0 }).scale(unit);
    for (const shape of shapes) this.#draw(shape, { fill: "#000000" }, unit);
    this.#document.writeOperators();
    return this.#take();
  }

  end(): Uint8Array {
    this.#document.end();
    return this.#take();
  }

  #take(): Uint8Array {
    return this.#document.read(this.#document.readableLength) ?? new Uint8Array();
  }

  #setFont({ bold, fontSize = USUAL_FONT_SIZE }: Style): InstanceType<typeof PDFDocument> {
    return this.#document.font(bold ? "bold" : "regular").fontSize(fontSize);
  }

  #draw(shape: Shape, inherited: Style, outerUnit: number): void {
    const { translate, rotate, scale = 1 } = shape;
    const own = Object.entries(shape).filter(([, value]) => value !== undefined);
    const style: Style = { ...inherited, ...Object.fromEntries(own) };
    const unit = outerUnit * scale;
    const document = this.#document.save();
    if (translate) document.translate(...translate);
    if (rotate) document.rotate(rotate);
    if (scale !== 1) document.scale(scale);
    if (shape.kind === "group") {
      for (const part of shape.shapes) this.#draw(part, style, unit);
    } else if (shape.kind === "text") this.#write(shape, style);
    else this.#paint(shape, style, unit);
    document.restore();
  }

  #write({ text, x = 0, y = 0 }: Shape & { kind: "text" }, style: Style): void {
    if (!hasPaint(style.fill)) return;
    const left = x - ANCHOR_SHARES[style.anchor ?? "start"] * this.widthOf(text, style);
    this.#document.fillColor(inkOf(style.fill))
      .text(text, left, y, { baseline: "alphabetic", lineBreak: false });
  }

  #paint(shape: Shape, style: Style, unit: number): void {
    const { fill, stroke, strokeWidth = 1, strokeOpacity, dashes, dashOffset = 0 } = style;
    const document = this.#document;
    const isFilled = hasPaint(fill) && shape.kind !== "line";
    if (isFilled) document.fillColor(inkOf(fill));
    if (hasPaint(stroke)) {
      // Rounded up, since the file holds six decimals.
      document.strokeColor(inkOf(stroke), strokeOpacity)
        .lineWidth(Math.max(strokeWidth, Math.ceil(1e5 * THINNEST_LINE / unit) / 1e5))
        .lineCap(style.lineCap ?? "butt").lineJoin(style.lineJoin ?? "miter");
      // The library's own method refuses a dash of no length, which is how dots are made.
      if (dashes) {
        document.addContent(`[${dashes.map((d) => d.toFixed(6)).join(" ")}] ${dashOffset} d`);
      }
    } else if (!isFilled) return;
    this.#trace(shape);
    if (!hasPaint(stroke)) document.fill();
    else if (isFilled) document.fillAndStroke();
    else document.stroke();
  }

  #trace(shape: Shape): void {
    const document = this.#document;
    if (shape.kind === "rect") {
      const { x = 0, y = 0, width, height, rx } = shape;
      if (rx) document.roundedRect(x, y, width, height, rx);
      else document.rect(x, y, width, height);
    } else if (shape.kind === "circle") document.circle(shape.cx, shape.cy, shape.r);
    else if (shape.kind === "line") document.moveTo(shape.x1, shape.y1).lineTo(shape.x2, shape.y2);
    else if (shape.kind === "polyline") document.path(`M${shape.points.join("L")}`);
    else if (shape.kind === "path") document.path(shape.d);
  }
}

/** One drawing, on a page of its own size. */
export function* render(drawing: Drawing): Generator<Uint8Array> {
  const { title, width, height, scale = 1 } = drawing;
  const file = new PdfFile({ title });
  yield file.addPage(
    drawing,
    Math.min(scale * POINTS_PER_PIXEL, LONGEST_SIDE / Math.max(width, height)),
  );
  yield file.end();
}
