// An animated GIF. Each frame holds only what has changed, in a palette of its own.
import { GifWriter } from "npm:omggif@1.0.10";
import type { Size } from "../geometry.ts";
import type { Drawing, Frames } from "./drawing.ts";
import { withRaster } from "./raster.ts";

/** A colour a pixel, as the four bytes of a raster. */
interface Screen extends Size {
  readonly colours: Uint32Array;
}

/** The box around the pixels that changed, each as an index into the palette. */
interface Patch extends Size {
  readonly x: number;
  readonly y: number;
  readonly indexes: Uint8Array;
  readonly palette: number[];
}

/** No pixel has this colour, since all are opaque. Its place in a palette is the first. */
const UNCHANGED = 0;
const MOST_COLOURS = 256;
/** Delays in hundredths of a second. Browsers take a shorter one for a tenth of a second. */
const [SHORTEST_DELAY, LONGEST_DELAY] = [2, 0xffff];

function screenOf(drawing: Drawing): Promise<Screen> {
  return withRaster(
    drawing,
    ({ width, height, pixels }) => ({ width, height, colours: new Uint32Array(pixels.buffer) }),
  );
}

/** A raster's colour as `0xrrggbb`. */
const rgbOf = (colour: number): number =>
  (colour & 0xff) << 16 | colour & 0xff00 | colour >> 16 & 0xff;

function distance(a: number, b: number): number {
  let sum = 0;
  for (let shift = 0; shift < 24; shift += 8) {
    sum += ((a >> shift & 0xff) - (b >> shift & 0xff)) ** 2;
  }
  return sum;
}

/** The commonest colours stay exact, so flat areas stay flat. Only soft edges are approximated. */
function indexed(colours: Uint32Array): Pick<Patch, "indexes" | "palette"> {
  const counts = new Map<number, number>([[UNCHANGED, Infinity]]);
  for (let from = 0, to = 0; from < colours.length; from = to) {
    while (to < colours.length && colours[to] === colours[from]) to++;
    counts.set(colours[from], (counts.get(colours[from]) ?? 0) + to - from);
  }
  const ranked = [...counts].sort((a, b) => b[1] - a[1]).map(([colour]) => colour);
  const places = new Map(ranked.map((colour, rank) => {
    if (rank < MOST_COLOURS) return [colour, rank];
    let nearest = 1;
    for (let place = 2; place < MOST_COLOURS; place++) {
      if (distance(colour, ranked[place]) < distance(colour, ranked[nearest])) nearest = place;
    }
    return [colour, nearest];
  }));
  const indexes = new Uint8Array(colours.length);
  for (let at = 0; at < colours.length; at++) {
    indexes[at] = colours[at] === colours[at - 1] ? indexes[at - 1] : places.get(colours[at])!;
  }
  // The length of a palette is a power of two.
  const length = Math.min(MOST_COLOURS, 2 ** Math.ceil(Math.log2(ranked.length)));
  return { indexes, palette: Array.from({ length }, (_, place) => rgbOf(ranked[place] ?? 0)) };
}

/** What turns one screen into the next; null if they are the same. */
function patchBetween(before: Uint32Array, { width, height, colours }: Screen): Patch | null {
  let [left, right, top, bottom] = [width, -1, height, -1];
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      if (colours[at] === before[at]) continue;
      left = Math.min(left, x);
      right = Math.max(right, x);
      top = Math.min(top, y);
      bottom = y;
    }
  }
  if (bottom < 0) return null;
  const box = { x: left, y: top, width: right - left + 1, height: bottom - top + 1 };
  const changed = new Uint32Array(box.width * box.height);
  for (let y = top, to = 0; y <= bottom; y++) {
    for (let at = y * width + left; at <= y * width + right; at++) {
      changed[to++] = colours[at] === before[at] ? UNCHANGED : colours[at];
    }
  }
  return { ...box, ...indexed(changed) };
}

/**
 * An animation that loops for ever, in pieces. The frames must be of one size, and there must be at
 * least one. Only two are in memory at a time.
 */
export async function* animate(frames: Frames): AsyncGenerator<Uint8Array> {
  let file: GifFile | undefined;
  let shown: Screen | undefined;
  let waiting: Patch | undefined;
  /** The time that the waiting patch is to stay, with what rounding has left over, in hundredths. */
  let owed = 0;
  for await (const { drawing, delayMs } of frames) {
    const screen = await screenOf(drawing);
    if (shown && (screen.width !== shown.width || screen.height !== shown.height)) {
      throw new RangeError("the frames of an animation must be of one size");
    }
    file ??= new GifFile(screen);
    const patch = patchBetween(shown?.colours ?? new Uint32Array(screen.colours.length), screen);
    if (patch && waiting) {
      yield file.add(waiting, owed);
      owed -= Math.round(owed);
    }
    waiting = patch ?? waiting;
    shown = screen;
    owed += delayMs / 10;
  }
  if (!file || !waiting) throw new RangeError("an animation needs a frame");
  yield file.add(waiting, owed);
  yield file.end();
}

/** Hands over a file's bytes as they are made. */
class GifFile {
  readonly #buffer: Uint8Array;
  readonly #writer: InstanceType<typeof GifWriter>;

  constructor({ width, height }: Size) {
    // A pixel takes at most 12 bits, and the headers and the palette under a kilobyte.
    this.#buffer = new Uint8Array(2 * width * height + 1024);
    this.#writer = new GifWriter(this.#buffer, width, height, { loop: 0 });
  }

  add({ x, y, width, height, indexes, palette }: Patch, hundredths: number): Uint8Array {
    const delay = Math.min(LONGEST_DELAY, Math.max(SHORTEST_DELAY, Math.round(hundredths)));
    const options = { palette, delay, transparent: UNCHANGED, disposal: 1 };
    return this.#take(this.#writer.addFrame(x, y, width, height, indexes, options));
  }

  end(): Uint8Array {
    return this.#take(this.#writer.end());
  }

  #take(length: number): Uint8Array {
    this.#writer.setOutputBufferPosition(0);
    return this.#buffer.slice(0, length);
  }
}
