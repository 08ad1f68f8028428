import assert from "node:assert/strict";
import { GifReader } from "npm:omggif@1.0.10";
import { concat } from "../../formats/bytes.ts";
import { type Drawing, group, label, rect } from "../../formats/drawing/drawing.ts";
import { animatedGif, PICTURE_FORMATS } from "../../formats/drawing/table.ts";
import { decodePicture } from "../../formats/picture/decode_picture.ts";
import { pageAsPng, pageTexts, popplerTest } from "../support/poppler.ts";

const [WHITE, RED] = [0xffffffff, 0xff0000ff];

/** 80 by 40 pixels, with a red square of 20 whose left side is at `x` times 20. */
const square = (x: number): Drawing => ({
  ...{ title: "A square", width: 8, height: 4, scale: 10 },
  shapes: [
    group({ fill: "#ff0000", scale: 2 }, [rect({ x, width: 1, height: 1 })]),
    label("Àñ <ç>", { y: 3.7, fontSize: 1 }),
  ],
});

async function written(name: string) {
  const { render } = await PICTURE_FORMATS.find((format) => format.name === name)!.load();
  return concat(await Array.fromAsync(render(square(1))));
}

async function assertShowsSquare(png: Uint8Array) {
  const picture = await decodePicture(png, "png");
  assert.deepEqual([picture.width, picture.height], [80, 40]);
  assert.deepEqual([10, 30, 50].map((x) => picture.row(10)[x]), [WHITE, RED, WHITE]);
  assert.ok(picture.row(35).some((pixel) => pixel !== WHITE), "the text is missing");
}

Deno.test("a PNG shows a drawing at its scale", async () => {
  await assertShowsSquare(await written("png"));
});

popplerTest("a PDF shows the same, and its text is text", async () => {
  const pdf = await written("pdf");
  await assertShowsSquare(pageAsPng(pdf, 1, 96));
  assert.deepEqual(pageTexts(pdf), ["Àñ <ç>"]);
});

Deno.test("a GIF shows each frame over the last, and joins frames that are alike", async () => {
  const frames = [0, 2, 2].map((x) => ({ drawing: square(x), delayMs: 100 }));
  const gif = new GifReader(concat(await Array.fromAsync(animatedGif(frames))));
  const screen = new Uint32Array(80 * 40);
  const shown = Array.from({ length: gif.numFrames() }, (_, frame) => {
    gif.decodeAndBlitFrameRGBA(frame, new Uint8Array(screen.buffer));
    return [screen[810], screen[850], gif.frameInfo(frame).delay];
  });
  assert.deepEqual(shown, [[RED, WHITE, 10], [WHITE, RED, 20]]);
});
