import { LF, SPACE, utf8 } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import { MAX_SPAN } from "../../limits.ts";
import { type Lines, placeOf } from "../../text.ts";
import { type Captions, formOf, shortText } from "./captions.ts";
import { STATEMENT } from "./sheet.ts";

const [OPENERS, CLOSERS] = [utf8("[{"), utf8("]}")];
const [COMMA, HASH, SLASH, BACKSLASH] = utf8(",#/\\");
/** Room for `maze = np.array(`, or a comment or a few JSON keys, before the list. */
const LONGEST_LEAD = 400;
const OTHER_KEY = /"([hv]|(hori|vert|path|solution|route)\w*)"\s*:\s*$/i;
const LIST_OF_LISTS = /\[\s*((#|\/\/|\\).*\n\s*)*\[|\{\s*(\/\/.*\n\s*)*\{/;

/** Each inner list: its first line, and the offsets of what is inside it. */
type Spans = { line: number; from: number; to: number }[];

/** A list of lists, as programs print and declare them. */
export interface Nest {
  /** Each list, with the lines round it if a program printed it among a title, a size or its ends. */
  readonly lists: readonly { readonly spans: Spans; readonly captions?: Captions }[];
  /** Where it stops being a list of lists, if it does. */
  readonly fault: Place | null;
  /** The index of the first line after it with words or numbers that are not read, if there is one. */
  readonly rest: number | null;
  /** Whether it is one statement among others, rather than a file of data. */
  readonly isInProgram: boolean;
  /** Whether it is under a key that names something else than a maze. */
  readonly isOtherList: boolean;
}

/** The list of lists with which a file begins, if it does, and any mazes like it that follow. */
export function findNest(lines: Lines): Nest | null {
  const lead = leadAt(lines, 0);
  const first = listAfter(lines, { end: 0, last: 0 });
  if (!first) return null;
  const before = lead.split(LIST_OF_LISTS)[0];
  const hasOthers =
    before.split("\n").slice(0, -1).some((text) => /^\s*(\w.*[^=\s]\s*$|#include)/.test(text)) ||
    (first.rest !== null && first.rest > first.last);
  const isData = !hasOthers || /^\s*\{\s*"/.test(lead);
  const printed = isData || first.fault ? null : printedLists(lines, first);
  return {
    lists: printed ?? [{ spans: first.spans }],
    fault: first.fault,
    rest: printed ? null : first.rest,
    isInProgram: !isData && !printed,
    isOtherList: OTHER_KEY.test(before),
  };
}

/** A title, a size and two ends. */
const MOST_ABOVE = 4;
/** With fewer values, a row is a position, as in a route that is printed under a maze. */
const ROW = /[^\s,]([\s,]+[^\s,]+){2}/;

function hasRows({ spans: [row] }: List, lines: Lines): boolean {
  return row && ROW.test(leadAt(lines, row.from).slice(0, row.to - row.from));
}

function leadAt({ bytes }: Lines, offset: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + LONGEST_LEAD));
}

function listAfter(lines: Lines, { end, last }: Pick<List, "end" | "last">): List | null {
  const lead = leadAt(lines, end);
  const [between] = lead.split(LIST_OF_LISTS);
  return between === lead
    ? null
    : scan(lines, last + between.split("\n").length - 1, end + between.length);
}

/** The mazes from a first list on, each with its captions; null if the other lines are a program's. */
function printedLists(lines: Lines, first: List): Nest["lists"] | null {
  const lists: { spans: Spans; captions: Captions }[] = [];
  const filledIn = (from: number, to: number): number[] =>
    Array.from({ length: to - from }, (_, at) => from + at).filter((line) => !lines.isBlank(line));
  let from = 0;
  const headingOf = (some: number[] = []): string =>
    formOf(some.map((line) => shortText(lines, line)).join());
  for (let list: List | null = first; list && !list.fault; list = listAfter(lines, list)) {
    // Of the lines between two lists, those that touch the upper one are its own, up to a blank.
    const between = filledIn(from, list.first);
    const blank = between.findIndex((line, at) => line > from + at);
    const own = blank < 0 && from + between.length < list.first ? between.length : blank;
    const isAlike = between.length > 0 &&
      headingOf(between) === headingOf(lists[0]?.captions.above);
    if (!isAlike && !hasRows(list, lines)) break;
    lists.at(-1)?.captions.below.push(...between.splice(0, own));
    lists.push({ spans: list.spans, captions: { above: between, below: [] } });
    from = list.last + 1;
  }
  if (lists.length === 0 || lists[0].captions.above.length > MOST_ABOVE) return null;
  const last = lists[lists.length - 1];
  last.captions = { ...last.captions, below: filledIn(from, lines.count) };
  const isStatement = (line: number): boolean => STATEMENT.test(shortText(lines, line));
  return lists.some(({ captions: { above, below } }) => [...above, ...below].some(isStatement))
    ? null
    : lists;
}

/** One list of lists, with the offset at which it ends, and its first and last lines. */
interface List extends Pick<Nest, "fault" | "rest"> {
  readonly spans: Spans;
  readonly end: number;
  readonly first: number;
  readonly last: number;
}

/** Follows the brackets from the outer one, which is on `line`. */
function scan(lines: Lines, line: number, opening: number): List {
  const { bytes } = lines;
  const spans: Spans = [];
  const first = line;
  const faultAt = (end: number): List => (
    { spans, end, first, last: line, fault: placeOf(lines, line, end), rest: null }
  );
  let inner: { line: number; from: number } | null = null;
  let inComment = false;
  for (let at = opening + 1; at < bytes.length; at++) {
    const byte = bytes[at];
    if (byte === LF) {
      line++;
      inComment = false;
    } else if (inComment || byte <= SPACE || byte === COMMA) continue;
    else if (byte === CLOSERS[0] || byte === CLOSERS[1]) {
      if (!inner) {
        return { spans, end: at, first, last: line, fault: null, rest: restAfter(lines, line, at) };
      }
      if (spans.length <= MAX_SPAN) spans.push({ ...inner, to: at });
      inner = null;
    } else if (byte === OPENERS[0] || byte === OPENERS[1]) {
      if (inner) return faultAt(at);
      inner = { line, from: at + 1 };
    } else if (!inner) {
      // A backslash only says that the list goes on in the next line.
      inComment = byte === HASH || byte === SLASH || byte === BACKSLASH;
      if (!inComment) return faultAt(at);
    }
  }
  line = lines.count - 1;
  return faultAt(lines.end(line));
}

function restAfter(lines: Lines, line: number, offset: number): number | null {
  const isWord = (byte: number): boolean => /\w/.test(String.fromCharCode(byte));
  const at = lines.bytes.subarray(offset).findIndex(isWord);
  return at < 0 ? null : placeOf(lines, line, offset + at).line! - 1;
}
