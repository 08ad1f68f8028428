// The codec of the kinds of picture that tauler reads and does not write.
import { decodePicture } from "../../picture/decode_picture.ts";
import { type PictureKind, pictureKindOf } from "../../picture/sniff.ts";
import type { MazeSource, NoMaze, ReadMazeOptions } from "../codec.ts";
import type { MazeLevel } from "../maze.ts";
import { readPicture } from "./read_picture.ts";

export function read(source: MazeSource, options: ReadMazeOptions): Promise<MazeLevel[] | NoMaze> {
  const format = pictureKindOf(source.bytes) ?? options.from!.toLowerCase() as PictureKind;
  return readPicture(source, options, {
    format,
    pixels: () => decodePicture(source.bytes, format),
  });
}
