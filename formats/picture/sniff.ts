export type PictureKind = "png" | "gif" | "jpeg" | "bmp";

const OPENING_BYTES = 16;

const SIGNATURES: readonly (readonly [PictureKind, RegExp])[] = [
  ["png", /^\x89PNG/],
  ["gif", /^GIF8[79]a/],
  ["jpeg", /^\xff\xd8\xff/],
  ["bmp", /^BM.{11}\0.\0/s],
];

/** The kind of picture that a file begins as, if any. */
export function pictureKindOf(bytes: Uint8Array): PictureKind | undefined {
  const opening = String.fromCharCode(...bytes.subarray(0, OPENING_BYTES));
  return SIGNATURES.find(([, signature]) => signature.test(opening))?.[0];
}
