import { SPACE } from "../../bytes.ts";
import { BLOCKED, GOAL, OPEN, START } from "../../lettered/alphabet.ts";
import type { Legend } from "../codec.ts";

const FIRST_WIDE = 0x80;
/** Stands for the strokes of a line drawing, which are weighed as one class. */
export const STROKES = 0xfe;
/** Stands for every symbol that came after the numbers ran out. */
export const OTHER = 0xff;

/** An emoji may be several code points: a picture, its modifiers, and others joined to it. */
const ASTRAL_OR_JOINER = /[\u0300-\u036f\u200d\ud800-\udbff\ufe0e\ufe0f]/;
const CHARACTER = /.(?:[\u0300-\u036f\u20e3\ufe0e\ufe0f\u{1f3fb}-\u{1f3ff}]|\u200d.)*/gsu;
const PRESENTATION = /[\ufe0e\ufe0f]/g;

/** A text as the characters that a reader sees. */
export function charactersOf(text: string): string[] {
  return text.match(CHARACTER) ?? [];
}

/** Numbers the symbols of a file, so that a row is a byte a tile. An ASCII character is itself. */
export class Symbols {
  readonly #ids = new Map<string, number>([["\u00a0", SPACE], ["\u3000", SPACE]]);
  readonly #texts: string[] = [];
  #strokes = "";
  /** The meanings that the legend gives. */
  readonly given = new Map<number, number>();

  /** `separated` says whether a symbol may be several characters long. */
  constructor(readonly legend: Legend = {}, readonly separated: boolean = false) {
    const { wall, floor, start, goal } = legend;
    const entries = [[goal, GOAL], [start, START], [floor, OPEN], [wall, BLOCKED]] as const;
    for (const [entry = "", meaning] of entries) {
      for (const text of this.#split(entry, meaning)) this.given.set(this.idOf(text), meaning);
    }
  }

  /** The symbols that one entry of a legend names. */
  #split(entry: string, meaning: number): string[] {
    if (entry.trim() === "") return [...entry.slice(0, 1)];
    const words = entry.trim().split(/\s+/).map((word) => word === "space" ? " " : word);
    if (this.separated) return words;
    return charactersOf(words.join("") + (meaning === OPEN && entry.includes(" ") ? " " : ""));
  }

  idOf(text: string): number {
    if (text.length === 1 && text.charCodeAt(0) < FIRST_WIDE) return text.charCodeAt(0);
    const known = this.#ids.get(text);
    if (known !== undefined) return known;
    if (FIRST_WIDE + this.#texts.length === STROKES) return OTHER;
    const bare = text.replace(PRESENTATION, "") || text;
    const id = bare === text ? FIRST_WIDE + this.#texts.push(text) - 1 : this.idOf(bare);
    this.#ids.set(text, id);
    return id;
  }

  /** The numbers of a text's characters. */
  idsOf(text: string): Uint8Array {
    if (ASTRAL_OR_JOINER.test(text)) {
      return Uint8Array.from(charactersOf(text), (each) => this.idOf(each));
    }
    const ids = new Uint8Array(text.length);
    // A drawing has few characters beyond ASCII, and mostly the same one over again.
    let [lastCode, lastId] = [0, 0];
    for (let x = 0; x < ids.length; x++) {
      const code = text.charCodeAt(x);
      if (code >= FIRST_WIDE && code !== lastCode) [lastCode, lastId] = [code, this.idOf(text[x])];
      ids[x] = code < FIRST_WIDE ? code : lastId;
    }
    return ids;
  }

  /** The symbol with a number, or "" if there is none. */
  textOf(id: number): string {
    if (id === STROKES) return this.#strokes;
    return id < FIRST_WIDE ? String.fromCharCode(id) : this.#texts[id - FIRST_WIDE] ?? "";
  }

  /** The symbols to which the legend gives a meaning. */
  named(meaning: number): number[] {
    return [...this.given.keys()].filter((id) => this.given.get(id) === meaning);
  }

  /** Some symbols as an entry of a legend. */
  spell(ids: readonly number[]): string {
    const texts = ids.filter((id) => id !== SPACE).map((id) => this.textOf(id));
    const drawn = texts.join(this.separated ? " " : "");
    return ids.includes(SPACE) ? `space ${drawn}`.trimEnd() : drawn;
  }

  /** The legend with some entries replaced, quoted so that it can be pasted into a shell. */
  legendWith(entries: Legend): string {
    const text = Object.entries({ ...this.legend, ...entries }).filter(([, symbols]) => symbols)
      .map(([key, symbols]) => `${key}=${symbols === " " ? "space" : symbols}`).join(",");
    if (/^[\w=,.+-]+$/.test(text)) return text;
    const isLive = /["$`\\!]/.test(text);
    return isLive ? `'${text.replaceAll("'", `'\\''`)}'` : `"${text}"`;
  }

  /** Says which symbols {@linkcode STROKES} stands for. */
  joinStrokes(ids: readonly number[]): void {
    this.#strokes = this.spell(ids);
  }

  isNamed(text: string): boolean {
    return this.given.has(this.#ids.get(text) ?? OTHER);
  }
}

/** The symbols that occur, the commonest first. */
export function occurring(counts: Uint32Array): number[] {
  const ids: number[] = [];
  for (let id = 0; id < counts.length; id++) if (counts[id] > 0) ids.push(id);
  return ids.sort((a, b) => counts[b] - counts[a]);
}
