import { decodeText } from "../../encoding.ts";
import { MAX_STRING_BYTES } from "../../limits.ts";
import { BadPicture } from "../../picture/picture.ts";
import type { MazeSource, NoMaze, ReadMazeOptions } from "../codec.ts";
import type { MazeLevel } from "../maze.ts";
import { readPicture } from "../picture/read_picture.ts";
import { readOwnSvg } from "./own.ts";

export { write } from "../drawing.ts";

/** XML has no use for the Ctrl-Z that may close a text. */
function textOf({ lines: { bytes } }: MazeSource): string {
  if (bytes.length <= MAX_STRING_BYTES) return decodeText(bytes).replaceAll("\x1a", " ");
  const limit = `${MAX_STRING_BYTES / 2 ** 20} MiB`;
  throw new BadPicture(`this SVG is past the limit of ${limit}`, "save it as PNG", "too-large");
}

export function read(source: MazeSource, options: ReadMazeOptions): Promise<MazeLevel[] | NoMaze> {
  return readPicture(source, options, {
    format: "svg",
    pixels: async () => (await import("../../picture/svg.ts")).rasterised(textOf(source)),
    own: () => Promise.resolve(readOwnSvg(textOf(source))),
  });
}
