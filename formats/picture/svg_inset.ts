// An SVG may hold a picture as text, as a plot of a matrix does. The rasteriser would unpack it
// without a bound, so it is first decoded here.
import type { Size } from "../geometry.ts";
import { decodePicture } from "./decode_picture.ts";
import { damaged } from "./picture.ts";
import { pictureKindOf } from "./sniff.ts";

/** A picture inside an SVG. */
export interface Inset extends Size {
  /** Its bytes and their true kind, for the rasteriser. */
  readonly href: string;
}

const DATA_PREFIX = /^\s*data:[^,]*;base64,/;

/** Null for a link to another file, and for a kind of picture that the rasteriser does not draw. */
export async function insetAt(href: string): Promise<Inset | null> {
  if (!DATA_PREFIX.test(href)) return null;
  let bytes: Uint8Array;
  try {
    bytes = Uint8Array.fromBase64(href.replace(DATA_PREFIX, ""));
  } catch {
    throw damaged("SVG", "damaged: a picture in it is not in base64");
  }
  const kind = pictureKindOf(bytes);
  if (!kind || kind === "bmp") return null;
  const { width, height } = await decodePicture(bytes, kind);
  return { width, height, href: `data:image/${kind};base64,${bytes.toBase64()}` };
}
