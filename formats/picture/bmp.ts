import { Buffer } from "node:buffer";
import { decode as decodeBmp } from "npm:bmp-ts@1.2.0";
import { checkPictureSize, damaged, type Picture, rgbaPicture } from "./picture.ts";

const HEADER = { size: 14, width: 18, height: 22, compression: 30, length: 54 } as const;
const SHORTEST_INFO = 40;
const RUN_LENGTH_KINDS = [1, 2];
/** The code that closes run-length data. */
const END_OF_RUNS = Buffer.of(0, 1);

export function decode(bytes: Uint8Array): Picture {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  if (file.length < HEADER.length) throw damaged("BMP", "cut short");
  if (file.readUint32LE(HEADER.size) < SHORTEST_INFO) throw damaged("BMP", "of an obsolete kind");
  const width = file.readUint32LE(HEADER.width);
  const height = Math.abs(file.readInt32LE(HEADER.height));
  checkPictureSize({ width, height });
  // The decoder would fill in the runs that are missing.
  const hasRuns = RUN_LENGTH_KINDS.includes(file.readUint32LE(HEADER.compression));
  if (hasRuns && !file.subarray(-4).includes(END_OF_RUNS)) throw damaged("BMP", "cut short");
  let data: Uint8Array;
  try {
    data = decodeBmp(file, { toRGBA: true, maxResolutionInMP: Infinity }).data;
  } catch {
    throw damaged("BMP", "cut short or damaged");
  }
  // Most kinds have no alpha, which the decoder gives as 0 throughout.
  let hasAlpha = false;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) hasAlpha = data[at] > 0;
  for (let at = 3; at < data.length && !hasAlpha; at += 4) data[at] = 255;
  return rgbaPicture({ width, height }, data);
}
