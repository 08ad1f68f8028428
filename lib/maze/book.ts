import { TaulerError, usageError } from "../../formats/error.ts";
import { Book, type BookMaze, requireBookOptions } from "../../formats/maze/book/book.ts";
import type { BookOptions } from "../../formats/maze/book/options.ts";
import type { NamedMaze } from "../../formats/maze/codec.ts";
import { requireWallOptions } from "../../formats/maze/draw/plan.ts";
import { shownValue } from "../../formats/wording.ts";
import { routeToShow } from "./convert.ts";
import { generateMaze } from "./generate.ts";
import { measureMaze } from "./measure.ts";

/** How to make a book of mazes. */
export interface MazeBookOptions extends BookOptions {
  /** Whether to draw a shortest route on each puzzle itself. */
  readonly solution?: boolean;
  /** The number of the first maze; 1 by default. */
  readonly firstNumber?: number;
  /** Is told of what will print badly, such as narrow corridors. A message may come again. */
  readonly onWarning?: (message: string) => void;
  /** Is told of what was chosen for the caller. A message may come again. */
  readonly onNote?: (message: string) => void;
  /** Is told how many of the answers are drawn, after each page of them. */
  readonly onAnswers?: (done: number, total: number) => void;
}

/** Up to this many pages are one sheet of paper, which needs no title page. */
const SHEET_PAGES = 2;

/**
 * A PDF of mazes with their numbers and difficulties, in pieces as its pages are made. The same
 * mazes and options give the same bytes. It needs permission to read its typeface.
 *
 * @example
 * ```ts
 * import { generateMazes, mazeBook } from "@tauler/tauler";
 *
 * const mazes = generateMazes({ seed: "summer", count: 8, doors: true });
 * const pieces = await Array.fromAsync(mazeBook(mazes, { perPage: 4, answers: true }));
 * const pdf = new Blob(pieces as BlobPart[], { type: "application/pdf" });
 * ```
 */
export async function* mazeBook(
  mazes: Iterable<NamedMaze> | AsyncIterable<NamedMaze>,
  options: MazeBookOptions = {},
): AsyncGenerator<Uint8Array> {
  const { title, answers, firstNumber = 1, onWarning = () => {}, onNote = () => {} } = options;
  requireBookOptions(options);
  requireWallOptions(options);
  if (!Number.isSafeInteger(firstNumber) || firstNumber < 1) {
    throw usageError(`firstNumber is a whole number from 1, not ${shownValue(firstNumber)}`);
  }
  await using pages = pagesOf(mazes, options);
  const opening: BookMaze[][] = [];
  while (opening.length <= SHEET_PAGES) {
    const { done, value } = await pages.next();
    if (done) break;
    opening.push(value);
  }
  if (opening.length === 0) throw usageError("a book needs at least one maze");
  const book = await Book.open({ ...options, warn: onWarning, note: onNote });
  if (title?.trim() && opening.length > SHEET_PAGES) {
    const cells = { width: 13, height: 13 };
    const emblem = generateMaze({ seed: title, cells, mask: "circle", doors: true, bestOf: 10 });
    yield book.addTitlePage(emblem, routeToShow(emblem, "--title"));
  }
  for (const page of opening) yield book.addPuzzles(page);
  for await (const page of pages) yield book.addPuzzles(page);
  if (answers) yield* book.addAnswers((maze) => routeToShow(maze, "--answers"), options.onAnswers);
  yield book.end();
}

async function* pagesOf(
  mazes: Iterable<NamedMaze> | AsyncIterable<NamedMaze>,
  options: MazeBookOptions,
): AsyncGenerator<BookMaze[]> {
  let { firstNumber: number = 1 } = options;
  let page: BookMaze[] = [];
  for await (const item of mazes) {
    if (page.push(rated(item, number++, options)) < (options.perPage ?? 1)) continue;
    yield page;
    page = [];
  }
  if (page.length > 0) yield page;
}

function rated(
  item: NamedMaze & Partial<Pick<BookMaze, "route">> & { readonly origin?: string },
  number: number,
  { solution, answers, onWarning }: MazeBookOptions,
): BookMaze {
  const which = item?.origin ?? `maze ${number}`;
  try {
    const { difficulty } = measureMaze(item?.maze);
    // A maze with no difficulty has no answer, which is better known now than at the book's end.
    if (answers && difficulty === null) routeToShow(item.maze, "--answers");
    if (difficulty === null && !solution) {
      onWarning?.(`${which} has no route from a start to a goal`);
    }
    const route = solution ? routeToShow(item.maze, "--solution") : item.route ?? [];
    return { ...item, number, difficulty, route };
  } catch (error) {
    if (!(error instanceof TaulerError)) throw error;
    throw new TaulerError(`${which}: ${error.message}`, error);
  }
}
