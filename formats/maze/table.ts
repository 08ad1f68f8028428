import { byteOf, SPACE, utf8 } from "../bytes.ts";
import { decodeText } from "../encoding.ts";
import { usageError } from "../error.ts";
import { type FileFormat, type FormatChoice, namesOf, onDemand } from "../file_format.ts";
import { pictureKindOf } from "../picture/sniff.ts";
import type { MazeCodec, MazeSource, ReadMazeOptions } from "./codec.ts";
import { mayHoldCells } from "./data_signs.ts";
import { findMovesLine, looksLikeLaberintos } from "./laberintos_layout.ts";

export type Trait =
  | "read"
  | "write"
  /** A file that tauler writes may hold several mazes. */
  | "many"
  /** It keeps a maze's name. */
  | "name"
  /** Walls lie between cells. */
  | "thin"
  /** A legend says what its symbols or colours mean. */
  | "legend"
  /** An end takes the place of its tile, so two cannot share one. */
  | "marks"
  | "needs-ends"
  | "needs-route"
  | "shows-route"
  | "scale"
  /** It draws walls, as lines or as blocks. */
  | "style"
  /** Its mazes are laid out on pages, so its files cannot be joined end to end. */
  | "book"
  | "binary"
  /** Its reader bounds its own work, so its lines may be of any length. */
  | "long-lines";

export interface MazeFormat extends FileFormat {
  readonly description: string;
  readonly traits: readonly Trait[];
  /** What to say when several mazes go into one file. */
  readonly packWarning?: string;
  /** A light test of the content. Without one, the codec is loaded and asked. */
  sniff?(source: MazeSource, options: ReadMazeOptions): boolean;
  /** A light test that every file of the format passes. It spares other files the codec's load. */
  mayBe?(source: MazeSource): boolean;
  load(): Promise<MazeCodec>;
}

/** See also `codecs.ts`. */
const codecIn = (module: string): MazeFormat["load"] => onDemand(module, import.meta);

const OPENING_BYTES = 256;
const COMMA = byteOf(",");

/** The first characters of a text, white space aside. */
function opening({ lines: { bytes } }: MazeSource): string {
  const first = Math.max(0, bytes.findIndex((byte) => byte > SPACE));
  return decodeText(bytes.subarray(first, first + OPENING_BYTES));
}

/** A format's usual characters turn up within this many bytes. */
const EARLY_BYTES = 1 << 16;

/** Whether a text has any of some ASCII characters early on. */
function holds({ lines: { bytes } }: MazeSource, characters: string): boolean {
  const first = Math.max(0, bytes.findIndex((byte) => byte > SPACE));
  return utf8(characters).some((byte) => bytes.subarray(first, first + EARLY_BYTES).includes(byte));
}

const END_BYTES = 1 << 20;

/** The beginning and the end of a text: all of it, unless it is huge. */
function bothEnds({ lines: { bytes } }: MazeSource): string {
  const rest = bytes.subarray(END_BYTES);
  return decodeText(bytes.subarray(0, END_BYTES)) + decodeText(rest.subarray(-END_BYTES));
}

/** A legend makes P and @ mean what it says, but Z belongs to no other format. */
function isLaberintos(source: MazeSource, { legend }: ReadMazeOptions): boolean {
  const isJson = /^([[{]\s*)+"/.test(opening(source));
  return !isJson && looksLikeLaberintos(source.lines) &&
    (!legend || (/zz|#z/i.test(bothEnds(source)) && !/z/i.test(legend.floor ?? "")));
}

/** In the order of recognition: the first format that knows a file reads it. */
export const MAZE_FORMATS: readonly MazeFormat[] = [
  {
    name: "png",
    description: "a picture, of lines or of blocks",
    extensions: [".png"],
    traits: ["read", "write", "name", "legend", "marks", "shows-route", "scale", "style", "binary"],
    sniff: ({ bytes }) => pictureKindOf(bytes) === "png",
    load: codecIn("./png/png.ts"),
  },
  ...(["gif", "jpeg", "bmp"] as const).map((name): MazeFormat => ({
    name,
    description: "a picture, of lines or of blocks",
    extensions: [],
    traits: ["read", "legend", "binary"],
    sniff: ({ bytes }) => pictureKindOf(bytes) === name,
    load: codecIn("./picture/raster.ts"),
  })),
  {
    name: "svg",
    description: "a drawing, fit to print",
    extensions: [".svg"],
    traits: ["read", "write", "name", "legend", "shows-route", "scale", "style", "long-lines"],
    sniff: (source) =>
      /^<(?!(!doctype )?html\b)/i.test(opening(source)) &&
      /<(\w+:)?svg[\s>]/.test(bothEnds(source)),
    load: codecIn("./svg/svg.ts"),
  },
  {
    name: "maz",
    description: "micromouse binary: 256 bytes for 16x16 cells",
    extensions: [".maz"],
    traits: ["read", "write", "thin", "binary"],
    sniff: ({ bytes }) => bytes.length === 256 && bytes.every((byte) => byte < 16),
    load: codecIn("./thin/maz.ts"),
  },
  {
    name: "json",
    description: "tauler's own: one JSON object a line",
    extensions: [".json", ".jsonl"],
    traits: ["read", "write", "many", "name", "long-lines", "shows-route"],
    sniff: (source) =>
      /^(\[\s*)?\{/.test(opening(source)) && bothEnds(source).includes('"tauler-maze"'),
    load: codecIn("./json.ts"),
  },
  {
    name: "movingai",
    description: "a Moving AI pathfinding benchmark map",
    extensions: [".map"],
    traits: ["read", "write"],
    sniff: (source) => /^type\s+octile|^(height|width)\s+\d[^]*^\s*map\s*$/im.test(opening(source)),
    load: codecIn("./movingai.ts"),
  },
  {
    name: "save",
    description: "a saved game, such as glaberintos.txt",
    extensions: [],
    traits: ["read"],
    sniff: (source, options) =>
      isLaberintos(source, options) && findMovesLine(source.lines) !== null,
    load: codecIn("./laberintos.ts"),
  },
  {
    name: "laberintos",
    description: "the classic game's levels: # Z P @",
    extensions: [".txt"],
    traits: ["read", "write", "many", "marks", "needs-ends"],
    sniff: isLaberintos,
    load: codecIn("./laberintos.ts"),
  },
  {
    name: "pyamaze",
    description: "the CSV that the Python package saves",
    extensions: [],
    traits: ["read", "thin"],
    sniff: (source) =>
      /^\W*cell(\W+[NESW]){4}\b|\bcell\b.*\n.*"\(\d+, \d+\)"/im.test(opening(source)),
    load: codecIn("./thin/pyamaze.ts"),
  },
  {
    name: "hex",
    description: "A-Maze-ing: a hexadecimal digit a cell",
    extensions: [".hex"],
    traits: ["read", "write", "thin", "needs-ends", "needs-route", "shows-route"],
    mayBe: (source) =>
      /^[^,]*[\da-f][^,]*(\n|$)/i.test(opening(source)) && source.lines.bytes.includes(COMMA),
    load: codecIn("./thin/hex.ts"),
  },
  {
    name: "micromouse",
    description: "posts and walls as text: +---+ or o---o",
    extensions: [".maze"],
    traits: ["read", "write", "many", "name", "thin", "marks"],
    packWarning: "the mms simulator loads only a file of one maze; put {n} in the name after -o",
    mayBe: (source) => holds(source, "+o"),
    load: codecIn("./thin/micromouse.ts"),
  },
  {
    name: "num",
    description: "the mms simulator's lines X Y N E S W",
    extensions: [".num"],
    traits: ["read", "write", "thin"],
    mayBe: (source) => /^\s*(\d+[ \t]+){5}[01]\s*$/m.test(opening(source)),
    load: codecIn("./thin/num.ts"),
  },
  {
    name: "cells",
    description: "each cell's four sides: bit masks, lists of walls, or JSON",
    extensions: [],
    traits: ["read", "thin", "legend"],
    mayBe: (source) => mayHoldCells(opening(source), source.lines),
    load: codecIn("./thin/cells.ts"),
  },
  {
    name: "matrix",
    description: "a value a tile: CSV, digits or [[1, 0], ...]",
    extensions: [".csv"],
    traits: ["read", "write", "legend", "marks"],
    mayBe: (source) =>
      holds(source, "0123456789,;\t|[{") || /[a-z]{3} |^(\S\S ){4}/i.test(opening(source)),
    load: codecIn("./symbols/matrix.ts"),
  },
  {
    name: "grid",
    description: "a character a tile: # . S E and the like",
    extensions: [".grid"],
    traits: ["read", "write", "legend", "marks", "shows-route"],
    load: codecIn("./symbols/grid.ts"),
  },
  {
    name: "pdf",
    description: "a sheet or a whole book, with its answers",
    extensions: [".pdf"],
    traits: ["write", "many", "book", "name", "shows-route", "style", "binary"],
    load: codecIn("./book/book.ts"),
  },
];

export function formatsWith(trait: Trait): MazeFormat[] {
  return MAZE_FORMATS.filter(({ traits }) => traits.includes(trait));
}

export function formatNames(trait: Trait): string[] {
  return namesOf(formatsWith(trait));
}

export const MAZE_OUTPUT: FormatChoice<MazeFormat> = {
  noun: "maze",
  formats: formatsWith("write"),
  usual: "laberintos",
  isStrict: true,
};

export function namesWith(trait: Trait): string {
  return formatNames(trait).join(", ");
}

/** The format of that name. Throws unless it can be put to that use. */
export function formatNamed(name: string, use: "read" | "write"): MazeFormat {
  const format = MAZE_FORMATS.find((format) => format.name === String(name).toLowerCase());
  if (format?.traits.includes(use)) return format;
  throw usageError(
    format ? `tauler cannot ${use} the format ${name}` : `there is no maze format "${name}"`,
    `it can ${use} ${namesWith(use)}`,
  );
}
