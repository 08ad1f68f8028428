import { type FileContent, type FileFormat, onDemand } from "../file_format.ts";
import type { Drawing } from "./drawing.ts";

/** What a back end's module exports. */
export interface BackEnd {
  render(drawing: Drawing): FileContent;
}

/** A format that any drawing can be written in. */
export interface PictureFormat extends FileFormat {
  load(): Promise<BackEnd>;
}

export const PICTURE_FORMATS: readonly PictureFormat[] = [
  { name: "svg", extensions: [".svg"], traits: [], load: onDemand("./svg.ts", import.meta) },
];
