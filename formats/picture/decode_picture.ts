import { BadPicture, type Picture } from "./picture.ts";
import { type PictureKind, pictureKindOf } from "./sniff.ts";

interface Decoder {
  decode(bytes: Uint8Array): Picture | Promise<Picture>;
}

const DECODERS: Readonly<Record<PictureKind, () => Promise<Decoder>>> = {
  png: () => import("./png.ts"),
  gif: () => import("./gif.ts"),
  jpeg: () => import("./jpeg.ts"),
  bmp: () => import("./bmp.ts"),
};

/** The pixels of any picture file, or of one of the given kind. Throws {@linkcode BadPicture}. */
export async function decodePicture(
  bytes: Uint8Array,
  kind: PictureKind | undefined = pictureKindOf(bytes),
): Promise<Picture> {
  if (kind) return (await DECODERS[kind]()).decode(bytes);
  throw new BadPicture(
    "this is not a picture of a kind that tauler knows",
    `save it as one of ${Object.keys(DECODERS).join(", ")}`,
  );
}
