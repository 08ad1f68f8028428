import type { WallOptions } from "../draw/style.ts";

export const PER_PAGE_CHOICES: readonly number[] = [1, 2, 4, 6, 9];

/** Widths and heights, in millimetres. */
export const PAPERS: Readonly<Record<string, readonly [number, number]>> = {
  a4: [210, 297],
  a5: [148, 210],
  letter: [215.9, 279.4],
};

/** From a postcard to a poster. */
const [SHORTEST_SIDE, LONGEST_SIDE] = [90, 2000];

export const PAPER_FORMS: string = `${Object.keys(PAPERS).join(", ")} or a size such as ` +
  `152x229mm, with sides from ${SHORTEST_SIDE} to ${LONGEST_SIDE} mm`;

/** The width and the height of a paper in millimetres; null if there is no such paper. */
export function paperSides(paper: string): readonly [number, number] | null {
  const name = paper.trim().toLowerCase();
  if (Object.hasOwn(PAPERS, name)) return PAPERS[name];
  const sides = /^(\d+(?:\.\d+)?)[x×](\d+(?:\.\d+)?) ?mm$/.exec(name)?.slice(1).map(Number);
  const fits = (side: number): boolean => side >= SHORTEST_SIDE && side <= LONGEST_SIDE;
  return sides?.every(fits) ? [sides[0], sides[1]] : null;
}

/** How to lay out a book of mazes. */
export interface BookOptions extends WallOptions {
  /** How many mazes a page holds: 1 (the default), 2, 4, 6 or 9. */
  readonly perPage?: number;
  /** `a4` (the default), `a5`, `letter`, or a size such as `152x229mm`. */
  readonly paper?: string;
  /** The heading of each page. A book with over two pages of mazes gets a title page too. */
  readonly title?: string;
  /** Whether to end with the answers, several to a page. */
  readonly answers?: boolean;
  /** The language of the headings: `en` (the default), `es` or `ca`. */
  readonly lang?: string;
}
