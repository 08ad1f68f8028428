// A stand-in for `styleText`, since importing `node:util` costs each start a third of Deno's own.

const COLOURS = ["black", "red", "green", "yellow", "blue", "magenta", "cyan", "white"] as const;
type Colour = `${(typeof COLOURS)[number]}${"" | "Bright"}`;
type Style = Colour | `bg${Capitalize<Colour>}` | "gray" | "bold" | "dim" | "inverse" | "reset";
export type Format = Style | readonly Style[];

/** The codes that turn each style on and off. */
export const STYLE_CODES: Readonly<Record<string, readonly [on: number, off: number]>> = {
  reset: [0, 0],
  bold: [1, 22],
  dim: [2, 22],
  inverse: [7, 27],
  gray: [90, 39],
  ...Object.fromEntries(COLOURS.flatMap((colour, at) => {
    const background = `bg${colour[0].toUpperCase()}${colour.slice(1)}`;
    return [
      [colour, [30 + at, 39]],
      [`${colour}Bright`, [90 + at, 39]],
      [background, [40 + at, 49]],
      [`${background}Bright`, [100 + at, 49]],
    ];
  })),
};

/** Text between the escapes of some styles. Each resumes after any styled part inside the text. */
export function styled(format: Format, text: string): string {
  let [opening, closing] = ["", ""];
  for (const style of typeof format === "string" ? [format] : format) {
    const [on, off] = STYLE_CODES[style].map((code) => `\x1b[${code}m`);
    // Bold and dim add up, so the inner one must still be turned off.
    const resume = style === "bold" || style === "dim" ? off + on : on;
    text = text.replaceAll(off, (_, at) => at + off.length < text.length ? resume : off);
    opening += on;
    closing = off + closing;
  }
  return opening + text + closing;
}
