// The lines above and below a maze's rows: its title, its size and its ends.
import type { Reporter } from "../../diagnostic.ts";
import type { Position, Size } from "../../geometry.ts";
import type { Lines } from "../../text.ts";
import { count, listed } from "../../wording.ts";
import { CELLS, type Order, type StatedEnds, TILES, type Unit } from "../stated_ends.ts";
import { endNamed } from "./end_words.ts";

const LONGEST_CAPTION = 200;
/** More is a sentence, which may well speak of a start. */
const LONGEST_LABEL = 32;
/** A size, a start and a goal. */
const MOST_NUMBERS = 6;
/** An x may stand between two sides. Several, or one beside nothing but zeros, are walls in a row. */
const NUMBERS = /^(?!.*(x.*x|\b0+x|x0+\b))[\s([]*\d([\d\s,;()[\]x×|]|->)*$/i;
/** One side or two. */
export const SIZE = /^[1-9]\d?([ ,x][1-9]\d?)?$/;
/** Latin, Greek and Cyrillic letters are listed, since `\p{L}` takes a millisecond to compile. */
export const WORD = /[A-Za-zÀ-ɏΑ-ԧ]([a-zß-ɏα-ωа-џ])(?!\1)[a-zß-ɏα-ωа-џ]/;
const NUMBER = /\d+/g;
const REMARK = /\s(\/\/|#|<?--?)\s*[A-Za-z]{3}.*|(?<=\d\s+\d+)\s+[A-Za-z]{3}\D*$/;
const AXIS = /\b(x|y|row|col|column|fila|columna|linha|coluna|ligne|colonne)\b\s*[=:]?/gi;
const ONE_AXIS = /^\s*([a-z]+?)[ _.]?(x|y|row|col|column|fila|columna)\s*[=:]?\s*(\d+)\W*$/i;
const LABELLED_PAIR = /([A-Za-zÀ-ÿ][A-Za-zÀ-ÿ_ ]*)[\s:=([{,;>-]*(\d+)[\s,;]+(\d+)(?![\s,;]*\d)/g;
const LETTERED_END = /^[a-z] *([:=(]\D*\d+\D+\d+\W*| \d+ \d+)$/i;
/** This is an end only among lines that are known to be no rows. */
const NARROW_ROW = /^[a-z] [01] [01]$/i;
const COUNTS_ROWS = /\b(num_?|n_?)?(rows|filas|linhas|lignes)\W*\d/i;
const LABELLED_SIZE = /\b(?:size|dim\w*|tama[ñn]h?o|taille)\W*(\d+)\D{1,3}(\d+)/i;

/** How a header may count a side: in tiles, in cells between thin walls, or without the border. */
const UNITS: readonly Unit[] = [TILES, CELLS, { pitch: 1, first: 1 }];

/** A line that could be a caption; a longer one is "". */
export function shortText(lines: Lines, line: number): string {
  return lines.end(line) - lines.start(line) > LONGEST_CAPTION ? "" : lines.text(line);
}

/** The same with the spaces at its end. */
export function typedText(lines: Lines, line: number): string {
  return shortText(lines, line) +
    " ".repeat(Math.min(LONGEST_CAPTION, lines.rawEnd(line) - lines.end(line)));
}

/** A caption without its numbers, which is all that the captions of a series differ in. */
export function formOf(text: string): string {
  return text.replace(NUMBER, "0");
}

/** The numbers of a line that has a few of them, and no words but in a remark after them. */
export function numbersIn(text: string): number[] {
  const bare = text.replace(REMARK, "");
  const numbers = NUMBERS.test(bare) ? bare.match(NUMBER)! : [];
  const isRunOfDigits = numbers.length === 1 && /^0\d|\d{10}/.test(numbers[0]);
  return numbers.length > MOST_NUMBERS || isRunOfDigits ? [] : numbers.map(Number);
}

interface LabelledEnd {
  readonly isStart: boolean;
  readonly at: Position;
  readonly order?: Order;
}

/** The ends that a line labels, as in `start: (1, 2)` or `exit row 3 col 4`. */
export function labelledEndsIn(text: string, others: readonly string[] = []): LabelledEnd[] {
  if (!/[a-z].*\d/i.test(text)) return [];
  const axis = text.match(AXIS)?.[0];
  const order = axis === undefined ? undefined : /^[xc]/i.test(axis) ? "x,y" : "row,column";
  return [...text.replace(AXIS, " ").matchAll(LABELLED_PAIR)].flatMap(([, label, a, b]) => {
    const isLetter = label.trim().length === 1;
    const end = label.length > LONGEST_LABEL || (isLetter && !LETTERED_END.test(text)) ||
        (others.length === 0 && NARROW_ROW.test(text))
      ? null
      : endNamed(label, others);
    const isStart = end ? end === "start" : /^pos/i.test(label);
    return isStart || end ? [{ isStart, at: [Number(a), Number(b)] as const, order }] : [];
  });
}

/** Joins `startX = 1` and `startY = 2`, on lines of their own, into one labelled pair. */
function withOtherAxis(text: string, next: string = ""): string {
  const [first, second] = [text, next].map((each) => ONE_AXIS.exec(each));
  return first && second && first[1] === second[1]
    ? `${first[1]} ${first[2]} ${first[3]} ${second[3]}`
    : text;
}

/** The lines beside one maze's rows, as indexes. */
export interface Captions {
  readonly above: number[];
  readonly below: number[];
}

/** A line of bare numbers. */
interface Numbers {
  readonly line: number;
  readonly numbers: readonly number[];
}

function numberLines(lines: Lines, some: readonly number[]): Numbers[] {
  return some.map((line) => ({ line, numbers: numbersIn(shortText(lines, line)) }))
    .filter(({ numbers }) => numbers.length > 0);
}

/** The title is the last line of words above the rows. A spreadsheet pads it with empty cells. */
export function titleOf(lines: Lines, { above }: Captions): { line: number; text: string } | null {
  const line = above.findLast((line) => {
    const text = shortText(lines, line);
    return /[\p{L}\d]/u.test(lines.text(line)) && numbersIn(text).length === 0 &&
      labelledEndsIn(text).length === 0 && !ONE_AXIS.test(text);
  });
  if (line === undefined) return null;
  return { line, text: lines.text(line).trim().slice(0, LONGEST_CAPTION).replace(/[,;]+$/, "") };
}

/** The sides that the lines above may declare, each with the lines that do, the likeliest first. */
export function headersOf(
  lines: Lines,
  { above }: Captions,
): { sides: number[]; from: Numbers[] }[] {
  return numberLines(lines, above).flatMap((first, at, all) => {
    const alone = { sides: first.numbers.slice(0, 2), from: [first] };
    const next = all[at + 1];
    if (first.numbers.length === 3) return [alone, { ...alone, sides: first.numbers.slice(1) }];
    if (first.numbers.length > 1 || next?.numbers.length !== 1) return [alone];
    return [{ sides: [...first.numbers, ...next.numbers], from: [first, next] }];
  });
}

/** The measures and orders in which two sides, or one, fit a size. A measure is an index of `UNITS`. */
function fitsOf([a, b]: readonly number[], size: Size): { measure: number; order: Order }[] {
  return UNITS.slice(0, b === undefined ? 1 : undefined).flatMap(({ pitch, first }, measure) => {
    const counted = (tiles: number): number => (tiles - 2 * first + pitch - 1) / pitch;
    const [width, height] = [counted(size.width), counted(size.height)];
    return [
      ...a === width && (b ?? height) === height ? [{ measure, order: "x,y" as const }] : [],
      ...a === height && (b ?? width) === width ? [{ measure, order: "row,column" as const }] : [],
    ];
  });
}

/** What a maze's captions say. */
export interface Said {
  readonly ends: StatedEnds | null;
  /** The lines that give the ends, and those that give the size. */
  readonly endLines: readonly number[];
  readonly sizeLines: readonly number[];
}

/** Reads the size and the ends beside a maze. A size that the rows belie is reported, as null. */
export function readCaptions(
  all: Captions,
  size: Size,
  { lines, reporter, unit = TILES }: { lines: Lines; reporter: Reporter; unit?: Unit },
): Said | null {
  const captions = { above: withoutItems(lines, all.above), below: withoutItems(lines, all.below) };
  const beside = [...captions.above, ...captions.below];
  const headers = headersOf(lines, captions);
  // Just two pairs are a start and a goal, even if the goal happens to look like a size.
  const isTwoPairs = pairsIn(numberLines(lines, beside)).length === 2;
  const fitting = (most: number) => ({ sides }: { sides: number[] }): boolean =>
    fitsOf(sides, size).some(({ measure }) => measure <= most);
  const header = (isTwoPairs ? headers.slice(0, 1) : headers).find(fitting(0)) ??
    (isTwoPairs ? undefined : headers.find(fitting(UNITS.length)));
  const fits = header ? fitsOf(header.sides, size) : [];
  const sizeLines = header?.from.map(({ line }) => line) ?? [];
  const rest = numberLines(lines, beside).map(({ line, numbers }) => (
    { line, numbers: sizeLines.includes(line) ? numbers.slice(2) : numbers }
  )).filter(({ numbers }) => numbers.length > 0);
  const pairs = pairsIn(rest);
  // A pair in brackets is a position, and so are more pairs than a size and two ends make.
  const isPositions = pairs.length === 2 || pairs.length > 3 ||
    headers.some(({ from }) => lines.text(from[0].line).includes("("));
  // A number alone may count the tiles, or, if it is far from both sides, lives or moves.
  const isCount = ({ sides: [side, other] }: { sides: number[] }): boolean =>
    side === size.width * size.height ||
    (other === undefined && (2 * side < Math.min(size.width, size.height) ||
      side > 2 * Math.max(size.width, size.height) || fitsOf([side, side], size).length > 0));
  if (!header && !headers.every(isCount) && !isPositions) {
    reportHeader(headers[0], size, { lines, reporter });
    return null;
  }
  const texts = beside.map((line) => shortText(lines, line));
  const labelled = beside.flatMap((line, at) =>
    labelledEndsIn(withOtherAxis(texts[at], texts[at + 1]), texts).map((end) => ({ ...end, line }))
  );
  const found: (LabelledEnd & { line: number })[] = labelled.length > 0
    ? labelled
    : pairs.length === 1 || pairs.length === 2
    ? pairs.map((pair, at) => ({ ...pair, isStart: at === 0 }))
    : [];
  // Under a count of the rows, a number a line is how a program asks for a row and a column.
  const isOneALine = header?.sides.length === 1 && rest.length === 2 && pairs.length === 1 &&
    labelled.length === 0 && rest.every(({ line }) => captions.below.includes(line));
  const endLines = [...new Set((isOneALine ? rest : found).map(({ line }) => line))];
  if (found.length === 0) return { ends: null, endLines, sizeLines };
  const ends = {
    start: found.find(({ isStart }) => isStart)?.at,
    goals: found.filter(({ isStart }) => !isStart).map(({ at }) => at),
    source: `line${endLines.length > 1 ? "s" : ""} ${
      listed(endLines.map((line) => `${line + 1}`))
    }`,
    order: found[0].order ?? (isOneALine ? "row,column" : undefined) ??
      (fits.length === 1 && header!.sides.length > 1 ? fits[0].order : orderIn(texts, size)),
    isDoubtful: labelled.length === 0 && pairs.length === 1 && !isOneALine,
    mayEndInSize: !header && labelled.length === 0 && pairs.length === 2 &&
      fitting(0)({ sides: [...pairs[1].at] }),
    unit: fits.length > 0 ? UNITS[fits[0].measure] : unit,
  };
  return { ends, endLines, sizeLines };
}

/** The order in which labels give the size, which the ends will follow. */
function orderIn(texts: readonly string[], size: Size): Order | undefined {
  if (texts.some((text) => COUNTS_ROWS.test(text))) return "row,column";
  const sides = texts.map((text) => LABELLED_SIZE.exec(text)).find((found) => found);
  const fits = sides ? fitsOf(sides.slice(1).map(Number), size) : [];
  return fits.length === 1 ? fits[0].order : undefined;
}

/** Some lines without a count and that many lines after it, each a position and a value. */
function withoutItems(lines: Lines, some: readonly number[]): number[] {
  const numbers = some.map((line) => shortText(lines, line).match(/-?\d+/g) ?? []);
  const first = numbers.findIndex(([count, other], at) =>
    other === undefined && Number(count) > 0 && at + Number(count) < some.length &&
    numbers.slice(at + 1, at + 1 + Number(count)).every(({ length }) => length === 3)
  );
  return first < 0 ? [...some] : some.toSpliced(first, 1 + Number(numbers[first][0]));
}

/** Numbers two by two. A lone one beside lines of pairs, such as a count of moves, is left out. */
function pairsIn(all: readonly Numbers[]): { at: Position; line: number }[] {
  const even = all.filter(({ numbers }) => numbers.length % 2 === 0);
  const single = even.length === 0 && all.length % 2 === 0 &&
    all.every((n) => n.numbers.length === 1);
  const flat = (single ? all : even)
    .flatMap(({ line, numbers }) => numbers.map((number) => ({ line, number })));
  return flat.filter((_, at) => at % 2 === 0)
    .map(({ line, number }, at) => ({ line, at: [number, flat[2 * at + 1].number] }));
}

function reportHeader(
  { sides, from }: { sides: number[]; from: Numbers[] },
  { width, height }: Size,
  { lines, reporter }: { lines: Lines; reporter: Reporter },
): void {
  reporter.error(sides.length === 1 || sides.includes(width) ? "row-count" : "bad-header", () => ({
    ...lines.place(from[0].line),
    message: `the header says ${sides.join(" by ")}, but there are ` +
      `${count(height, "row")} of ${count(width, "tile")}`,
    mend: `mend the rows, or write "${height} ${width}", or delete the header`,
  }));
}
