import { type FileContent, type FileFormat, onDemand } from "../file_format.ts";
import type { Drawing, Frames } from "./drawing.ts";

/** What a back end's module exports. */
export interface BackEnd {
  render(drawing: Drawing): FileContent;
}

/** A format that any drawing can be written in. */
export interface PictureFormat extends FileFormat {
  load(): Promise<BackEnd>;
}

export const loadPng = onDemand<BackEnd>("./png.ts", import.meta);
export const loadPdf = onDemand<typeof import("./pdf.ts")>("./pdf.ts", import.meta);

export const PICTURE_FORMATS: readonly PictureFormat[] = [
  { name: "svg", extensions: [".svg"], traits: [], load: onDemand("./svg.ts", import.meta) },
  { name: "png", extensions: [".png"], traits: ["binary"], load: loadPng },
  { name: "pdf", extensions: [".pdf"], traits: ["binary"], load: loadPdf },
];

const loadGif = onDemand<typeof import("./gif.ts")>("./gif.ts", import.meta);

/** An animated GIF that loops for ever. The frames are of one size, and are drawn one at a time. */
export async function* animatedGif(frames: Frames): AsyncGenerator<Uint8Array> {
  yield* (await loadGif()).animate(frames);
}
