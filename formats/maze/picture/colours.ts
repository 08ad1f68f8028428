// Colours as points in a cube, and as the words that people call them by.

export type Rgb = readonly [red: number, green: number, blue: number];

/** Colours are sorted into bins of five bits a channel. */
export const BINS = 1 << 15;

/** The bin of a pixel that is given as `0xAABBGGRR`. */
export function binOf(pixel: number): number {
  return (pixel & 0xf8) << 7 | (pixel & 0xf800) >> 6 | pixel >> 19 & 31;
}

const widened = (level: number): number => level << 3 | level >> 2;

export function colourOf(bin: number): Rgb {
  return [widened(bin >> 10), widened(bin >> 5 & 31), widened(bin & 31)];
}

/** How light a bin's colour looks, from 0 to 255. */
export function toneOf(bin: number): number {
  return ((bin >> 10) * 630 + (bin >> 5 & 31) * 1236 + (bin & 31) * 240) >> 8;
}

export function distance(a: Rgb, b: Rgb): number {
  return Math.sqrt((a[0] - b[0]) ** 2 + (a[1] - b[1]) ** 2 + (a[2] - b[2]) ** 2);
}

/** The same for two bins. */
export function binDistance(a: number, b: number): number {
  const red = (a >> 10) - (b >> 10);
  const green = (a >> 5 & 31) - (b >> 5 & 31);
  const blue = (a & 31) - (b & 31);
  return 255 / 31 * Math.sqrt(red * red + green * green + blue * blue);
}

/** How far a bin lies on the way from one bin to another: 0 at the first and 1 at the second. */
export function progress(bin: number, from: number, to: number): number {
  const red = (to >> 10) - (from >> 10);
  const green = (to >> 5 & 31) - (from >> 5 & 31);
  const blue = (to & 31) - (from & 31);
  const along = ((bin >> 10) - (from >> 10)) * red + ((bin >> 5 & 31) - (from >> 5 & 31)) * green +
    ((bin & 31) - (from & 31)) * blue;
  return along / (red * red + green * green + blue * blue || 1);
}

/** How far a colour may lie from every blend of two others, and still be one. */
const MOST_STRAY = 48;

/** Whether smoothing could have mixed a bin's colour from two others. */
export function isBlend(bin: number, from: number, to: number): boolean {
  const apart = binDistance(from, to);
  // Sharpening overshoots a little.
  const along = progress(bin, from, to) * apart;
  // A thin line is paler than its ink, but what is vivid and far deeper is more likely a route.
  const deepest = (isVivid(bin) ? 1.4 : 2) * apart;
  const beyond = Math.max(0, -along - apart / 4, along - deepest);
  return binDistance(bin, from) ** 2 - along ** 2 + beyond ** 2 <= MOST_STRAY ** 2;
}

const MOST_DETOUR = 1.1;

/** Whether a bin's colour lies strictly on the way between two others, as a smoothed edge's does. */
export function isBetween(bin: number, from: number, to: number): boolean {
  return binDistance(from, bin) + binDistance(bin, to) <= MOST_DETOUR * binDistance(from, to);
}

/** How far apart the channels of a grey may lie. */
const MOST_GREY_SPREAD = 50;

export function isVivid(bin: number): boolean {
  const [red, green, blue] = [bin >> 10, bin >> 5 & 31, bin & 31];
  return 255 / 31 * (Math.max(red, green, blue) - Math.min(red, green, blue)) > MOST_GREY_SPREAD;
}

/** Whether a bin's colour is vivid and not as deep as navy, which is more often a wall's. */
export function isBright(bin: number): boolean {
  return isVivid(bin) && Math.max(...colourOf(bin)) > 127;
}

/** Whether a bin's colour is that of a route or a mark, on a maze of two other colours. */
export function isPaint(bin: number, paper: number, ink: number): boolean {
  return isVivid(bin) && !isBlend(bin, paper, ink);
}

export const NAMED_COLOURS: Readonly<Record<string, Rgb>> = {
  black: [0, 0, 0],
  grey: [128, 128, 128],
  white: [255, 255, 255],
  red: [255, 0, 0],
  orange: [255, 150, 0],
  brown: [130, 75, 25],
  yellow: [255, 255, 0],
  green: [0, 200, 0],
  cyan: [0, 255, 255],
  blue: [0, 0, 255],
  purple: [140, 0, 170],
  pink: [255, 130, 200],
};

/** Each name holds up to a hue, in degrees. */
const HUES = [
  [28, "red"],
  [46, "orange"],
  [72, "yellow"],
  [170, "green"],
  [195, "cyan"],
  [260, "blue"],
  [310, "purple"],
  [340, "pink"],
  [361, "red"],
] as const;

export function nameOf(bin: number): string {
  const [red, green, blue] = colourOf(bin);
  if (!isVivid(bin)) return toneOf(bin) < 72 ? "black" : toneOf(bin) > 222 ? "white" : "grey";
  const angle = Math.atan2(Math.sqrt(3) * (green - blue), 2 * red - green - blue);
  const hue = (angle * 180 / Math.PI + 360) % 360;
  if (hue > 14 && hue < 46 && red < 180) return "brown";
  return HUES.find(([limit]) => hue < limit)![1];
}

export function hexOf(bin: number): string {
  return `#${colourOf(bin).map((level) => level.toString(16).padStart(2, "0")).join("")}`;
}

/** The colour that a word names, as `white`, `#fff` or `#ffffff` do. */
export function parseColour(word: string): Rgb | undefined {
  if (Object.hasOwn(NAMED_COLOURS, word)) return NAMED_COLOURS[word];
  const digits = /^#([\da-f]{3}){1,2}$/.test(word) ? word.slice(1) : undefined;
  const full = digits?.length === 3 ? digits.replace(/./g, "$&$&") : digits;
  return full?.match(/../g)?.map((pair) => parseInt(pair, 16)) as Rgb | undefined;
}
