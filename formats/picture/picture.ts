import type { Size } from "../geometry.ts";
import { MAX_SPAN, MAX_TILES } from "../limits.ts";
import { grouped } from "../wording.ts";

/** The pixels of a picture file, of whatever kind. */
export interface Picture extends Size {
  /** One row, as `0xAABBGGRR` for each pixel. The next call may overwrite it. */
  row(y: number): Uint32Array;
  /** The keywords that the file holds, with their texts. */
  readonly texts?: ReadonlyMap<string, string>;
  /** What was left out in decoding, in words. */
  readonly notes?: readonly string[];
  /** For an animation, whose first frame this is: the picture that it ends on. */
  readonly lastFrame?: () => Picture;
}

/** Why a picture cannot be read. A reader turns it into a diagnostic. */
export class BadPicture extends Error {
  constructor(
    message: string,
    readonly mend: string,
    readonly code: string = "bad-picture",
    readonly place?: { readonly line: number; readonly column: number },
  ) {
    super(message);
  }
}

export function damaged(kind: string, how: string): BadPicture {
  return new BadPicture(`this ${kind} is ${how}`, "copy or export the picture again");
}

export function tooLarge({ width, height }: Size, limit: string): BadPicture {
  return new BadPicture(
    `a picture of ${width}x${height} is past the limit of ${limit}`,
    "save it at fewer pixels a tile",
    "too-large",
  );
}

/** Throws if the size in a header is past the limits. Nothing is allocated before this. */
export function checkPictureSize(size: Size, mostPixels: number = MAX_TILES): void {
  const { width, height } = size;
  if (width * height > mostPixels) throw tooLarge(size, `${grouped(mostPixels)} pixels`);
  if (Math.max(width, height) > MAX_SPAN) {
    throw tooLarge(size, `${grouped(MAX_SPAN)} pixels a side`);
  }
}

export function pixelOf(red: number, green: number, blue: number, alpha: number = 255): number {
  return (alpha << 24 | blue << 16 | green << 8 | red) >>> 0;
}

/** A pixel as it looks on a grey ground: white, unless another level is given. */
export function flattened(pixel: number, ground: number = 255): number {
  const alpha = pixel >>> 24;
  if (alpha === 255) return pixel;
  const share = alpha / 255;
  const behind = ground * (1 - share) + 0.5;
  return pixelOf(
    (pixel & 255) * share + behind,
    (pixel >> 8 & 255) * share + behind,
    (pixel >> 16 & 255) * share + behind,
  );
}

/** A picture of red, green, blue and alpha bytes, row by row. */
export function rgbaPicture({ width, height }: Size, bytes: Uint8Array): Picture {
  const pixels = new Uint32Array(bytes.buffer, bytes.byteOffset, width * height);
  return { width, height, row: (y) => pixels.subarray(y * width, (y + 1) * width) };
}
