import jpeg from "npm:jpeg-js@0.4.4";
import type { Size } from "../geometry.ts";
import { checkPictureSize, damaged, type Picture, rgbaPicture } from "./picture.ts";

/** The decoder needs some 30 bytes for each pixel. */
const MOST_PIXELS = 2 ** 25;
const MOST_MEGABYTES = 2048;
/** The markers that begin a frame: baseline, extended and progressive. */
const FRAME_MARKERS = [0xc0, 0xc1, 0xc2];

/** The size in the first frame's header, which comes after any thumbnail. */
function sizeOf(bytes: Uint8Array): Size | null {
  const wordAt = (at: number): number => bytes[at] << 8 | bytes[at + 1];
  for (let at = 2; bytes[at] === 0xff; at += bytes[at + 1] === 0xff ? 1 : 2 + wordAt(at + 2)) {
    if (FRAME_MARKERS.includes(bytes[at + 1])) {
      return { width: wordAt(at + 7), height: wordAt(at + 5) };
    }
  }
  return null;
}

export function decode(bytes: Uint8Array): Picture {
  const size = sizeOf(bytes);
  if (size) checkPictureSize(size, MOST_PIXELS);
  try {
    const image = jpeg.decode(bytes, {
      useTArray: true,
      tolerantDecoding: false,
      maxResolutionInMP: MOST_PIXELS / 1e6,
      maxMemoryUsageInMB: MOST_MEGABYTES,
    });
    if (image.data.length > 0) return rgbaPicture(image, image.data);
  } catch {
    // The decoder's own messages are about its workings.
  }
  throw damaged("JPEG", "cut short, damaged or of a rare kind");
}
