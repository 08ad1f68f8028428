import { localeSetting } from "../system/platform.ts";
import { type Format, styled } from "./escapes.ts";

export type { Format };

/** What a stream can show. */
export interface Look {
  readonly colour: boolean;
  readonly unicode: boolean;
  /** The text in a style, where there is colour. */
  paint(format: Format, text: string): string;
}

export function isDumbTerminal(): boolean {
  return Deno.env.get("TERM") === "dumb";
}

export function lookWith(colour: boolean, unicode: boolean): Look {
  return {
    colour,
    unicode,
    paint: (format, text) => colour ? styled(format, text) : text,
  };
}

/** Files and pipes get plain ASCII drawings, so that they are the same everywhere. */
export function lookOf(stream: { isTerminal(): boolean }): Look {
  const isCapable = stream.isTerminal() && !isDumbTerminal();
  return lookWith(
    isCapable && !Deno.env.get("NO_COLOR"),
    isCapable && /utf-?8/i.test(localeSetting("LC_CTYPE")),
  );
}

/** The size of the terminal, or the usual one where there is none or it will not say. */
export function terminalSize(): { columns: number; rows: number } {
  try {
    const size = Deno.consoleSize();
    if (size.columns > 0 && size.rows > 0) return size;
  } catch {
    // No terminal.
  }
  return { columns: 80, rows: 24 };
}

const CONTROLS = /[\p{Cc}\u202a-\u202e\u2066-\u2069]/gu;

/** Text from a file or a flag, with the characters that would steer a terminal spelled out. */
export function visible(text: string): string {
  return text.replace(CONTROLS, (control) => {
    const hex = control.charCodeAt(0).toString(16);
    return hex.length > 2 ? `\\u${hex}` : `\\x${hex.padStart(2, "0")}`;
  });
}

const ASCII_STAND_INS: Readonly<Record<string, string>> = {
  "¡": "",
  "¿": "",
  "·": ".",
  "×": "x",
  "‹": "<",
  "›": ">",
  "←": "<",
  "→": ">",
  "↑": "^",
  "↓": "v",
  "–": "-",
  "…": ".",
};

/** Text for a locale without UTF-8: accents are dropped, and signs get their nearest stand-in. */
export function toAscii(text: string): string {
  return text.normalize("NFD").replace(/\p{Mark}/gu, "").replace(
    /\P{ASCII}/gu,
    (character) => ASCII_STAND_INS[character] ?? "?",
  );
}
