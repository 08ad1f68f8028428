import { onDemand } from "../../file_format.ts";
import { decodePicture } from "../../picture/decode_picture.ts";
import type { MazeSource, NamedMaze, NoMaze, ReadMazeOptions, WriteContext } from "../codec.ts";
import type { MazeLevel } from "../maze.ts";
import { readPicture } from "../picture/read_picture.ts";
import type * as Writer from "./encode.ts";
import { readLabelled, STAMP } from "./label.ts";
import type * as Stamps from "./stamp.ts";

const loadWriter = onDemand<typeof Writer>("./encode.ts", import.meta);
const loadStamps = onDemand<typeof Stamps>("./stamp.ts", import.meta);

export async function write(item: NamedMaze, context: WriteContext): Promise<Uint8Array> {
  return (await loadWriter()).write(item, context);
}

export function read(source: MazeSource, options: ReadMazeOptions): Promise<MazeLevel[] | NoMaze> {
  return readPicture(source, options, {
    format: "png",
    pixels: () => decodePicture(source.bytes, "png"),
    own: async (pixels) => {
      const picture = await pixels();
      const stamped = picture.texts?.has(STAMP) ? (await loadStamps()).readStamped(picture) : null;
      return stamped ?? readLabelled(picture);
    },
  });
}
