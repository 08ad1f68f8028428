import { Reporter } from "../../formats/diagnostic.ts";
import { decodeText } from "../../formats/encoding.ts";
import { fileError } from "../../formats/error.ts";
import { type Chunks, streamText } from "../../formats/text.ts";
import type { Key } from "../terminal/keys.ts";
import type { Messages } from "../game/messages/en.ts";
import { printNote, printWarning } from "../terminal/notes.ts";
import type { Ending, Seat } from "./loop.ts";
import type { Match } from "../game/match.ts";
import type { SaveSlot } from "./save_slot.ts";

const ESCAPE = "\x1b";
/** What a terminal puts before an arrow's letter when Shift is held. */
const SHIFT = "1;2";
const ARROWS: Readonly<Record<string, Key>> = { A: "up", B: "down", C: "right", D: "left" };

/** Keys from a pipe. White space is passed over, the end is `Q`, and nothing asks twice. */
export class PipedSeat implements Seat {
  readonly #chunks: AsyncIterator<Uint8Array>;
  readonly #match: Match;
  readonly #text: Messages;
  #pending = "";
  #at = 0;
  #line = 1;
  #column = 0;

  constructor(match: Match, chunks: Chunks, text: Messages) {
    this.#chunks = streamText(chunks);
    this.#match = match;
    this.#text = text;
  }

  async nextKey(): Promise<Key> {
    for (;;) {
      const character = await this.#nextCharacter();
      if (character === null) return "q";
      if (character === ESCAPE) return this.#arrow();
      if (character.trim() !== "") return character.toLowerCase();
    }
  }

  async #arrow(): Promise<Key> {
    const introducer = await this.#nextCharacter();
    const isSequence = introducer === "[" || introducer === "O";
    if (!isSequence) return ESCAPE;
    let parameters = "";
    let last = await this.#nextCharacter();
    while (last !== null && SHIFT.startsWith(parameters + last)) {
      parameters += last;
      last = await this.#nextCharacter();
    }
    const arrow = ARROWS[last ?? ""];
    if (arrow && parameters === SHIFT) return `shift-${arrow}`;
    return arrow && parameters === "" ? arrow : ESCAPE;
  }

  async #nextCharacter(): Promise<string | null> {
    while (this.#at === this.#pending.length) {
      const { done, value } = await this.#chunks.next();
      if (done) return null;
      [this.#pending, this.#at] = [decodeText(value), 0];
    }
    const character = String.fromCodePoint(this.#pending.codePointAt(this.#at)!);
    this.#at += character.length;
    this.#column++;
    if (character === "\n") [this.#line, this.#column] = [this.#line + 1, 0];
    return character;
  }

  confirm(): Promise<boolean> {
    return Promise.resolve(true);
  }

  otherKey(key: Key): never {
    const reporter = new Reporter("standard input");
    reporter.error("bad-key", () => ({
      line: this.#line,
      column: this.#column,
      message: `${JSON.stringify(key)} is not a key of this game`,
      mend: `move with WASD or hjkl; ${this.#match.game.hasFlags ? "F flags, " : ""}` +
        "P saves, Q leaves, R restarts and ? gives a hint",
    }));
    throw fileError(reporter.diagnostics());
  }

  async save(slot: SaveSlot | null): Promise<Ending> {
    if (!slot) {
      printWarning("nothing was saved: a piped game saves only to a file named by --save");
      return "quit";
    }
    await slot.save(this.#match, { backUp: true });
    return "saved";
  }

  waitForLock(): void {
    printNote(this.#text.waitingForLock);
  }
}
