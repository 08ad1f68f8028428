import { commonest } from "../../commonest.ts";
import type { Lines } from "../../text.ts";
import { filledLines } from "../filled_lines.ts";

/** The lines of one drawn maze, as indexes: posts and cells in turn, unless it is damaged. */
export interface TextDrawing {
  readonly title: string | null;
  readonly rows: number[];
}

/** The characters that may lie on the floor. */
export const [STARTS, GOALS, ROUTE] = ["SsAPp", "GgEFB", "*^v<>·•"];

/** Enough of a line to tell its kind. */
export const SAMPLE = 400;

function shareOf(pattern: RegExp, text: string): number {
  const ink = text.slice(0, SAMPLE).replace(/\s/g, "");
  return (ink.match(pattern)?.length ?? 0) / ink.length;
}

/** Whether a line is posts with walls between them, perhaps with a slip or two. */
export function isPostLine(text: string): boolean {
  return /^\s*[+o][-=. ]|[+o]-+[+o]/.test(text) && shareOf(/[-+o=.]/g, text) > 0.6 &&
    shareOf(/[+o]/g, text) > 0;
}

export function isCellLine(text: string): boolean {
  return /^\s*\|/.test(text) || shareOf(/[|.SG*]/g, text) > 0.6;
}

/** A line of posts with no more than one gap may be a maze's top or bottom. */
function mayBeBorder(text: string): boolean {
  return (text.trim().match(/[+o] /g)?.length ?? 0) <= 1 && text.includes("-");
}

/** Characters from one post to the next. */
export function pitchOf(postLines: readonly string[]): number {
  const spans = postLines.flatMap((text) =>
    text.slice(0, SAMPLE).match(/[+o][^+o]+(?=[+o])/g) ?? []
  );
  return commonest(spans.map(({ length }) => length));
}

/** Finds the drawings in a file. A line of other text names the drawing below it. */
export function splitDrawings(lines: Lines): TextDrawing[] {
  const filled = filledLines(lines);
  const drawings: TextDrawing[] = [];
  let title: string | null = null;
  /** The rows of the drawing that the next line may continue. */
  let rows: number[] | null = null;
  const textAt = (at: number): string => at < filled.length ? lines.text(filled[at]) : "";

  filled.forEach((line, at) => {
    const text = textAt(at);
    const above = rows ? textAt(at - 1) : "";
    const afterPosts = isPostLine(above);
    const mayEnd = afterPosts && rows!.length > 1 && mayBeBorder(above);
    if (isPostLine(text)) {
      const hasBlankAbove = afterPosts && filled[at - 1] < line - 1;
      const isSpacesAbove = hasBlankAbove &&
        lines.rawLength(line - 1) >= text.length;
      if (!rows || (mayEnd && mayBeBorder(text) && !isSpacesAbove)) {
        drawings.push({ title, rows: rows = [] });
        title = null;
      } else if (hasBlankAbove) rows.push(line - 1);
      rows.push(line);
    } else if (rows && (isCellLine(text) || (!mayEnd && continues(textAt(at + 1))))) {
      rows.push(line);
    } else if (/^\s*\|.*\|$/.test(text)) {
      // Cells with no top wall above them: a damaged drawing, not a title.
      drawings.push({ title, rows: rows = [line] });
    } else [title, rows] = [text.trim(), null];
  });
  return drawings;
}

/** Whether a line can only be from the middle of a drawing. */
function continues(text: string): boolean {
  return isPostLine(text) ? !mayBeBorder(text) : /^\s*\|/.test(text);
}
