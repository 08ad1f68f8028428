import { LF, SPACE, utf8 } from "../../bytes.ts";
import type { Place } from "../../diagnostic.ts";
import { MAX_SPAN } from "../../limits.ts";
import { type Lines, placeOf } from "../../text.ts";
import { filledLines } from "../filled_lines.ts";
import { type Captions, shortText } from "./captions.ts";
import { STATEMENT } from "./sheet.ts";

const [OPENERS, CLOSERS] = [utf8("[{"), utf8("]}")];
const [COMMA, HASH, SLASH] = utf8(",#/");
/** Room for `maze = np.array(`, or a comment or a few JSON keys, before the list. */
const LONGEST_LEAD = 400;
const OTHER_KEY = /"([hv]|(hori|vert|path|solution|route)\w*)"\s*:\s*$/i;
const LIST_OF_LISTS = /\[\s*((#|\/\/).*\n\s*)*\[|\{\s*(\/\/.*\n\s*)*\{/;

/** A list of lists, as programs print and declare them. */
export interface Nest {
  /** Each inner list: its first line, and the offsets of what is inside it. */
  readonly spans: { line: number; from: number; to: number }[];
  /** Where it stops being a list of lists, if it does. */
  readonly fault: Place | null;
  /** The index of the first line after it with words or numbers on it, if there is one. */
  readonly rest: number | null;
  /** The lines round it, if a program printed it among a title, a size or its ends. */
  readonly captions?: Captions;
  /** The rows of each further maze, in a file that is nothing but such lists and their names. */
  readonly others?: readonly Nest["spans"][];
  /** Whether it is one statement among others, rather than a file of data. */
  readonly isInProgram: boolean;
  /** Whether it is under a key that names something else than a maze. */
  readonly isOtherList: boolean;
}

/** The list of lists with which a file begins, if it does. */
export function findNest(lines: Lines): Nest | null {
  const lead = leadAt(lines, 0);
  const opening = lead.search(LIST_OF_LISTS);
  if (opening < 0) return null;
  const above = lead.slice(0, opening).split("\n").slice(0, -1);
  const nest = scan(lines, above.length, opening);
  const hasOthers = above.some((text) => /^\s*(\w.*[^=\s]\s*$|#include)/.test(text)) ||
    (nest.rest !== null && nest.rest > nest.last);
  const isJson = /^\s*\{\s*"/.test(lead);
  const isOtherList = OTHER_KEY.test(lead.slice(0, opening));
  if (!hasOthers || isJson) return { ...nest, isInProgram: false, isOtherList };
  const others = listsAfter(lines, nest);
  if (others.length > 0 && above.every(isName)) {
    return { ...nest, others, rest: null, isInProgram: false, isOtherList };
  }
  const captions = nest.fault
    ? undefined
    : captionsOf(lines, nest.spans, [above.length, nest.last]);
  return { ...nest, captions, isInProgram: !captions, isOtherList };
}

/** A title, a size and two ends. */
const MOST_ABOVE = 4;
/** A shorter list is a pair of numbers, as in a route that is printed under a maze. */
const [LEAST_ROWS, LEAST_ROW_BYTES] = [3, 9];

function isMaze(spans: Nest["spans"]): boolean {
  return spans.length >= LEAST_ROWS && spans[0].to - spans[0].from >= LEAST_ROW_BYTES;
}

/** Whether a text does no more than name or declare a list: it has no call, and no position. */
function isName(text: string): boolean {
  return !/[(#]|\d[\s,]+\d/.test(text);
}

/** The mazes that follow a list, if the file has nothing else but their names. */
function listsAfter(lines: Lines, list: List): Nest["spans"][] {
  const lists: Nest["spans"][] = [];
  while (!list.fault && isMaze(list.spans)) {
    const lead = leadAt(lines, list.end);
    const [between] = lead.split(LIST_OF_LISTS);
    if (between.length === LONGEST_LEAD || !isName(between)) break;
    if (between === lead) return lists;
    list = scan(lines, list.last + between.split("\n").length - 1, list.end + between.length);
    lists.push(list.spans);
  }
  return [];
}

function leadAt({ bytes }: Lines, offset: number): string {
  return String.fromCharCode(...bytes.subarray(offset, offset + LONGEST_LEAD));
}

/** The other lines of a file, unless they are a program's, or its list is too small for a maze. */
function captionsOf(
  lines: Lines,
  spans: Nest["spans"],
  [first, last]: readonly number[],
): Captions | undefined {
  const filled = filledLines(lines);
  const [above, below] = [
    filled.filter((line) => line < first),
    filled.filter((line) => line > last),
  ];
  const isProgram = [...above, ...below].some((line) => STATEMENT.test(shortText(lines, line)));
  return isMaze(spans) && above.length <= MOST_ABOVE && !isProgram ? { above, below } : undefined;
}

/** One list of lists, with the offset and the line at which it ends. */
interface List extends Pick<Nest, "spans" | "fault" | "rest"> {
  readonly end: number;
  readonly last: number;
}

/** Follows the brackets from the outer one, which is on `line`. */
function scan(lines: Lines, line: number, opening: number): List {
  const { bytes } = lines;
  const spans: Nest["spans"] = [];
  const faultAt = (end: number): List => (
    { spans, end, last: line, fault: placeOf(lines, line, end), rest: null }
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
        return { spans, end: at, last: line, fault: null, rest: restAfter(lines, line, at) };
      }
      if (spans.length <= MAX_SPAN) spans.push({ ...inner, to: at });
      inner = null;
    } else if (byte === OPENERS[0] || byte === OPENERS[1]) {
      if (inner) return faultAt(at);
      inner = { line, from: at + 1 };
    } else if (!inner) {
      inComment = byte === HASH || byte === SLASH;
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
