import { animatedGif, PICTURE_FORMATS } from "../../formats/drawing/table.ts";
import { usageError } from "../../formats/error.ts";
import { chooseFormat, type FileFormat } from "../../formats/file_format.ts";
import type { Replay } from "../../formats/replay/replay.ts";
import { checkReplay } from "../game/check_replay.ts";
import { messagesIn } from "../game/messages/languages.ts";
import { replayDrawing, replayFrames } from "../reports/replay_drawing.ts";
import { writeResults } from "../system/replace_file.ts";
import { writeContent } from "./write_series.ts";

/** What {@linkcode saveReplayPicture} takes beside a file and a replay. */
export interface ReplayPictureOptions {
  /** The language of the words in the picture: `en` by default, `es` or `ca`. */
  readonly language?: string;
  /** Called after each frame of an animation. */
  readonly onProgress?: (done: number, total: number) => void;
}

const GIF: FileFormat = { name: "gif", extensions: [".gif"], traits: ["binary"] };

/**
 * Draws a replay's walk, darker where it was walked more often. The file's name chooses SVG, PNG, PDF
 * or an animated GIF, and `-` is SVG on standard output.
 *
 * @example
 * ```ts
 * import { createReplay, generateMaze, saveReplayPicture } from "@tauler/tauler";
 *
 * const folder = await Deno.makeTempDir();
 * const replay = createReplay(generateMaze({ seed: "lesson 3" }), "ddssww");
 * await saveReplayPicture(`${folder}/walk.svg`, replay);
 * await Deno.remove(folder, { recursive: true });
 * ```
 */
export async function saveReplayPicture(
  path: string,
  replay: Replay,
  { language = "en", onProgress }: ReplayPictureOptions = {},
): Promise<void> {
  const formats = [...PICTURE_FORMATS, GIF];
  const format = chooseFormat({ noun: "picture", formats, usual: "svg" }, { output: path });
  if (/\.\w+$/.test(path) && !format.extensions.some((end) => path.toLowerCase().endsWith(end))) {
    throw usageError(`${path} is not the name of a picture`, "end it in .svg, .png, .pdf or .gif");
  }
  const { mismatch } = checkReplay(replay);
  if (mismatch) throw usageError(`this replay is false: ${mismatch}`);
  const text = messagesIn([language]);
  const still = PICTURE_FORMATS.find((one) => one === format);
  const content = still
    ? (await still.load()).render(replayDrawing(replay, text))
    : animatedGif(replayFrames(replay, text, onProgress));
  await writeResults(path, (file) => writeContent(file, content));
}
