import { decodePicture } from "../../picture/decode_picture.ts";
import type { MazeSource, ReadMazeOptions } from "../codec.ts";
import type { MazeLevel } from "../maze.ts";
import { readPicture } from "../picture/read_picture.ts";
import { readLabelled } from "./label.ts";
import { readStamped } from "./stamp.ts";

export { write } from "./encode.ts";

export function read(source: MazeSource, options: ReadMazeOptions): Promise<MazeLevel[]> {
  return readPicture(source, options, {
    format: "png",
    pixels: () => decodePicture(source.bytes, "png"),
    own: async (pixels) => readStamped(await pixels()) ?? readLabelled(await pixels()),
  });
}
