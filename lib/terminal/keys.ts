import { emitKeypressEvents, type Interface, type Key as Keypress } from "node:readline";
import { PassThrough } from "node:stream";

/**
 * A character as typed, or the name of another key: `up`, `down`, `left`, `right`, `enter`,
 * `escape`, `backspace`, `pageup`, `pagedown`, `home`, `end`, `tab`, `f1`, `shift-` and an arrow, or
 * `ctrl-` and a letter.
 */
export type Key = string;

/** How long an Esc waits for the rest of an arrow's sequence. */
const ESCAPE_TIMEOUT_MS = 100;

function keyOf(text: string | undefined, { name = "", ctrl, shift }: Keypress): Key {
  if (name === "return" || name === "enter") return "enter";
  if (text && !/\p{Cc}/u.test(text)) return text;
  if (shift && directionOfKey(name) >= 0 && name.length > 1) return `shift-${name}`;
  if (name.length > 1) return name;
  return `${ctrl ? "ctrl" : "alt"}-${name}`;
}

/** Gives the function to feed with a terminal's bytes; `onKey` then gets each key. */
export function keyDecoder(onKey: (key: Key) => void): (bytes: Uint8Array) => void {
  const stream = new PassThrough();
  emitKeypressEvents(stream, { escapeCodeTimeout: ESCAPE_TIMEOUT_MS } as unknown as Interface);
  stream.on("keypress", (text, keypress) => onKey(keyOf(text, keypress)));
  return (bytes) => void stream.write(bytes);
}

/** Up, right, down and left, each as an arrow with and without Shift, in WASD and in hjkl. */
const DIRECTION_KEYS: readonly (readonly Key[])[] = [
  ["up", "shift-up", "w", "k"],
  ["right", "shift-right", "d", "l"],
  ["down", "shift-down", "s", "j"],
  ["left", "shift-left", "a", "h"],
];

export const [UP, RIGHT, DOWN, LEFT]: readonly number[] = [0, 1, 2, 3];

/** The direction that a key in lower case stands for, or -1. */
export function directionOfKey(key: Key): number {
  return DIRECTION_KEYS.findIndex((keys) => keys.includes(key));
}
