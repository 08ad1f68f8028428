// An SVG becomes pixels in two steps. It is parsed and written out again with only its plain shapes,
// so that nothing in it can name another file or multiply itself. That copy is then rasterised.
import { parseXml, XmlElement, XmlError } from "npm:@rgrove/parse-xml@5.0.0";
import { withSvgRaster } from "../drawing/raster.ts";
import { grouped } from "../wording.ts";
import { BadPicture, damaged, type Picture, rgbaPicture } from "./picture.ts";
import { type Inset, insetAt } from "./svg_inset.ts";

const MOST_CHARACTERS = 2 ** 26;
/** Counting each copy that a `use` makes. */
const MOST_ELEMENTS = 2 ** 19;
/** However small a picture is, it may be drawn over the whole page, so their number is bounded too. */
const [MOST_INSETS, MOST_INSET_PIXELS] = [2 ** 12, 2 ** 25];
const MOST_DEPTH = 100;
/** The longer side in pixels, which grows with the detail that the file has room for. */
const [LEAST_SIDE, MOST_SIDE, SIDE_FOR_ROOT_OF_LENGTH] = [1400, 8000, 6];

const KEPT = new Set([
  ...["svg", "g", "a", "switch", "defs", "symbol", "use", "style", "image"],
  ...["path", "line", "polyline", "polygon", "rect", "circle", "ellipse"],
  ...["linearGradient", "radialGradient", "stop"],
]);
/** Without what they refer to, these would hide their shapes. */
const EFFECTS = /(?<![\w-])(filter|mask|clip-path)\s*:[^;}]*/g;
const DROPPED = /^(filter|mask|clip-path|xmlns)$|:/;
/** Stands for an entity that the file declares itself. XML cannot hold this character. */
const ENTITY = "\uffff";

function tooLarge(limit: string): BadPicture {
  return new BadPicture(`this SVG is past the limit of ${limit}`, "save it as PNG", "too-large");
}

function parsed(text: string): XmlElement {
  if (text.length > MOST_CHARACTERS) throw tooLarge(`${grouped(MOST_CHARACTERS)} characters`);
  try {
    return parseXml(text.trim(), { resolveUndefinedEntity: () => ENTITY })
      .root!;
  } catch (error) {
    if (!(error instanceof XmlError)) throw tooLarge(`${MOST_DEPTH} elements within each other`);
    const skipped = text.slice(0, text.length - text.trimStart().length).split("\n").length - 1;
    const reason = error.message.split(" (line")[0].replace(/^\w/, (first) => first.toLowerCase());
    throw new BadPicture(
      `this SVG is not well-formed XML: ${reason.slice(0, 100)}`,
      "mend it there, or export the drawing again",
      "bad-picture",
      { line: error.line + skipped, column: error.column },
    );
  }
}

const localName = ({ name }: XmlElement): string => name.slice(name.indexOf(":") + 1);

function keptChildren({ children }: XmlElement): XmlElement[] {
  return children.filter((child): child is XmlElement =>
    child instanceof XmlElement && KEPT.has(localName(child))
  );
}

const hrefOf = ({ attributes }: XmlElement): string =>
  attributes.href ?? attributes["xlink:href"] ?? "";

/** The id within this file that an element refers to. */
const targetOf = (element: XmlElement): string | undefined =>
  /^\s*#(\S+)\s*$/.exec(hrefOf(element))?.[1];

function escaped(value: string): string {
  if (!value.includes(ENTITY)) {
    return value.replace(EFFECTS, "").replace(/[&<>"]/g, (sign) => `&#${sign.charCodeAt(0)};`);
  }
  throw new BadPicture(
    "this SVG draws with entities of its own, which tauler does not expand",
    "save it as plain SVG, or as PNG",
  );
}

function attributesOf(values: Readonly<Record<string, string | undefined>>): string {
  return Object.entries(values).filter(([key, value]) => value !== undefined && !DROPPED.test(key))
    .map(([key, value]) => ` ${key}="${escaped(value!)}"`).join("");
}

/** An enlarged pixel is a tile, so it must keep its edges. The rasteriser stops at an empty rule. */
const unsmoothed = (style: string = ""): string =>
  [...style.split(";").filter((rule) => rule.trim()), "image-rendering:optimizeSpeed"].join(";");

type Insets = ReadonlyMap<XmlElement, Inset | null>;

function markupOf(element: XmlElement, insets: Insets): string {
  const [name, target] = [localName(element), targetOf(element)];
  const changes = name === "image"
    ? { href: insets.get(element)?.href, style: unsmoothed(element.attributes.style) }
    : { href: target && `#${target}` };
  const attributes = attributesOf({ ...element.attributes, ...changes });
  const content = name === "style"
    ? escaped(element.text)
    : keptChildren(element).map((child) => markupOf(child, insets)).join("");
  return `<${name}${attributes}>${content}</${name}>`;
}

/** The `image` elements once each `use` has been copied. Throws if the drawing is then too large. */
function imagesWithinBounds(root: XmlElement): XmlElement[] {
  const byId = new Map<string | undefined, XmlElement>();
  const index = (element: XmlElement, depth: number): void => {
    if (depth > MOST_DEPTH) throw tooLarge(`${MOST_DEPTH} elements within each other`);
    const { id } = element.attributes;
    if (id !== undefined && byId.has(id)) delete element.attributes.id;
    else if (id !== undefined) byId.set(id, element);
    for (const child of keptChildren(element)) index(child, depth + 1);
  };
  index(root, 0);
  let [elements, characters] = [0, 0];
  const images: XmlElement[] = [];
  const visit = (element: XmlElement, depth: number): void => {
    const { d = "", points = "" } = element.attributes;
    const isImage = localName(element) === "image";
    characters += d.length + points.length + (isImage ? hrefOf(element).length : 0);
    if (isImage) images.push(element);
    if (++elements > MOST_ELEMENTS || characters > MOST_CHARACTERS || depth > MOST_DEPTH) {
      throw tooLarge(`${grouped(MOST_ELEMENTS)} shapes, counting each copy`);
    }
    const copied = localName(element) === "use" && byId.get(targetOf(element));
    for (const child of copied ? [copied] : keptChildren(element)) visit(child, depth + 1);
  };
  visit(root, 0);
  return images;
}

async function insetsOf(images: readonly XmlElement[]): Promise<Insets> {
  if (images.length > MOST_INSETS) throw tooLarge(`${grouped(MOST_INSETS)} pictures`);
  const insets = new Map<XmlElement, Inset | null>();
  let pixels = 0;
  for (const image of images) {
    if (!insets.has(image)) insets.set(image, await insetAt(hrefOf(image)));
    const { width = 0, height = 0 } = insets.get(image) ?? {};
    pixels += width * height;
    if (pixels > MOST_INSET_PIXELS) {
      throw tooLarge(`${grouped(MOST_INSET_PIXELS)} pixels of pictures`);
    }
  }
  return insets;
}

/** The pixels of an SVG. Its text, links and effects are left out. Throws {@linkcode BadPicture}. */
export async function rasterised(text: string): Promise<Picture> {
  const root = parsed(text);
  if (localName(root) !== "svg") throw damaged("file", "XML, but no SVG");
  const insets = await insetsOf(imagesWithinBounds(root));
  const markup = markupOf(root, insets).replace("<svg", '<svg xmlns="http://www.w3.org/2000/svg"');
  // A picture that is shrunk would lose its thin lines.
  const detail = insets.values().reduce(
    (most, inset) => inset ? Math.max(most, 2 * inset.width, 2 * inset.height) : most,
    SIDE_FOR_ROOT_OF_LENGTH * Math.sqrt(markup.length),
  );
  const side = Math.min(MOST_SIDE, Math.max(LEAST_SIDE, detail));
  try {
    return await withSvgRaster(markup, side, ({ width, height, pixels }) => {
      // The rasteriser has multiplied each colour by its opacity.
      for (let at = 3; at < pixels.length; at += 4) {
        const alpha = pixels[at];
        if (alpha === 0 || alpha === 255) continue;
        for (let part = at - 3; part < at; part++) pixels[part] = pixels[part] * 255 / alpha;
      }
      return rgbaPicture({ width, height }, pixels);
    });
  } catch {
    throw damaged("SVG", "of no size, or damaged");
  }
}
