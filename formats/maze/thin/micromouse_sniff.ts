// Which drawings of posts and walls are in the format micromouse.
import type { MazeSource } from "../codec.ts";
import { filledLines, SAMPLE_LINES } from "../filled_lines.ts";
import { labelledEndsIn, numbersIn } from "../symbols/captions.ts";
import { hasRomanceName } from "../symbols/customs.ts";
import { CONTEST_SIDES } from "./contest_ends.ts";
import { GOALS, isPostLine, pitchOf, ROUTE, SAMPLE, STARTS } from "./micromouse_layout.ts";

/** How many numbers a size, a start and a goal are. */
const SIZE_AND_ENDS = 6;
const OWN_PITCH = "+---".length;

export function looksLikeMicromouse({ file, lines }: MazeSource): boolean {
  const texts = filledLines(lines, SAMPLE_LINES).map((line) => lines.text(line));
  const posts = texts.filter(isPostLine);
  const hasBars = texts.some((text) => text.includes("|"));
  // A line between two of posts has cells, unless it is the title of the next maze.
  const isBetweenPosts = (text: string, at: number): boolean =>
    (hasBars ? /\|[^|]*\||\|$/.test(text) : text.length === posts[0]?.length) &&
    !isPostLine(text) && isPostLine(texts[at - 1] ?? "") && isPostLine(texts[at + 1] ?? "");
  const cells = texts.filter((text, at) => /^\s*\|/.test(text) || isBetweenPosts(text, at));
  const drawn = texts.filter((text) => posts.includes(text) || cells.includes(text));
  // A grid may have + for its walls, but then they touch.
  const apart = posts.filter((text) => !/[+o]{2}/.test(text));
  const isTiles = cells.length === 0 && apart.length < posts.length;
  const hasPosts = !isTiles && apart.length >= 2 && apart.length > posts.length / 2;
  const hasWalls = drawn.some((text) => /[-|]/.test(text)) ||
    posts.every((text) => /^(\+ {3})+\+$/.test(text));
  if (!hasPosts || !hasWalls || drawn.length <= texts.length / 3) return false;
  // The format grid reads the drawings that this one would get wrong.
  const leavesByS = hasRomanceName(file) &&
    /^[^S]*E.*S/.test(drawn.join());
  const beside = texts.filter((text) => !drawn.includes(text));
  const statesEnds = !drawn.some((text) => /[A-Z]/.test(text)) &&
    (beside.flatMap(numbersIn).length === SIZE_AND_ENDS ||
      (beside.flatMap((text) => labelledEndsIn(text)).length > 0 && !isPlainlyOwn(drawn)));
  return !leavesByS && !statesEnds && !isOffLattice(posts, cells) && !hasOtherMarks(posts, cells) &&
    !hasDottedFloor(posts, cells);
}

/** Whether a drawing's faults are damage: it is a contest's, or as tauler writes one, or cut short. */
export function isPlainlyOwn(texts: readonly string[]): boolean {
  const [top, foot] = [texts[0].trim(), texts[texts.length - 1].trim()];
  if (!isPostLine(top) || !isPostLine(foot) || top.startsWith("o")) return true;
  const pitch = pitchOf([top]);
  const marks = texts.join("").replace(/[^a-z]/gi, "");
  return (pitch === OWN_PITCH && /^(G+SG*|SG+)$/.test(marks)) ||
    CONTEST_SIDES.some((side) =>
      top.length === side * pitch + 1 && Math.abs(texts.length - 2 * side - 1) < 2
    );
}

/** Whether `+`, `-` and `|` are just wall tiles. A damaged drawing is out of step only here and there. */
function isOffLattice(posts: readonly string[], cells: readonly string[]): boolean {
  const isFrame = posts.length === 2 && cells.length > 2;
  const pitch = pitchOf(posts.slice(0, 1));
  const indent = posts[0].search(/\S/);
  const isOutOfStep = (text: string): boolean =>
    [...text.slice(0, SAMPLE).matchAll(/[+|]/g)].some(({ index }) =>
      (index - indent) % pitch !== 0
    );
  const isOneMaze = posts.every((text) => Math.abs(text.length - posts[0].length) < pitch);
  const astray = cells.filter((text) => /--|-\+|\+-/.test(text)).length +
    (isOneMaze ? [...posts, ...cells].filter(isOutOfStep).length : 0) +
    Math.max(0, cells.length - posts.length - 1);
  return isFrame || astray > Math.max(1, (posts.length + cells.length) / 8);
}

/** Whether it has ends, things or labels that this format has no letters for. */
function hasOtherMarks(posts: readonly string[], cells: readonly string[]): boolean {
  if (posts.every((text) => /^\s*o/.test(text))) return false;
  const drawn = [...posts, ...cells].join("").replace(/[-\s|.+=]/g, "");
  const marks = [...new Set(drawn)];
  const others = marks.filter((mark) => !`${STARTS}${GOALS}${ROUTE}`.includes(mark));
  const ends = [STARTS, GOALS].filter((letters) => marks.some((mark) => letters.includes(mark)));
  // Beside both ends, a few of one mark may be slips.
  return others.length > 1 ||
    (others.length === 1 && (ends.length < 2 || drawn.split(others[0]).length > cells.length + 2));
}

/** Whether dots lie in the cells, and so are floor. In this format they are walls yet unknown. */
function hasDottedFloor([top]: readonly string[], cells: readonly string[]): boolean {
  const isDotted = (text: string): boolean =>
    [...text.matchAll(/\./g)].some(({ index }) => top[index] === "-");
  return cells.filter(isDotted).length > 1;
}
