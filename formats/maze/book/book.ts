// A PDF of mazes, page by page.
import { concat } from "../../bytes.ts";
import type { Shape } from "../../drawing/drawing.ts";
import type { PdfFile } from "../../drawing/pdf.ts";
import { loadPdf } from "../../drawing/table.ts";
import { inputError, usageError } from "../../error.ts";
import type { Position, Size } from "../../geometry.ts";
import { count, shownValue } from "../../wording.ts";
import type { NamedMaze, Remarks, WriteContext } from "../codec.ts";
import { blocksNote, planPicture, requireDrawable } from "../draw/plan.ts";
import type { Maze } from "../maze.ts";
import { HEADINGS } from "./headings.ts";
import { type BookOptions, PAPER_FORMS, paperSides, PER_PAGE_CHOICES } from "./options.ts";
import {
  type BookEntry,
  gridFor,
  header,
  key,
  mazesOn,
  pageBodyOf,
  pageNumber,
  type Slots,
} from "./pages.ts";
import { type CaptionStyle, type Puzzle, tileIn } from "./puzzle.ts";
import { emOf, POINTS_PER_MM, printArea } from "./sheet.ts";
import { titlePage } from "./title_page.ts";
import { printable } from "./type.ts";

/** A maze on its way into a book. */
export interface BookMaze extends NamedMaze {
  readonly number: number;
  readonly difficulty: number | null;
  /** The route to show on the puzzle itself. */
  readonly route: readonly Position[];
}

/** The narrowest corridor that a pencil can follow, and that an eye can, in millimetres. */
const [PENCIL_CORRIDOR, ANSWER_CORRIDOR] = [3, 1.2];
/** A wall's usual share of a tile, and the width in points past which it grows no more. */
const [WALL_SHARE, HEAVY_WALL] = [0.24, 3];
/** How many answers a page may hold. Twelve slots suit wide mazes, and sixteen suit tall ones. */
const ANSWER_SLOTS = { wide: [1, 2, 4, 6, 9, 12], tall: [1, 2, 4, 6, 9, 16] };

export function requireBookOptions(options: BookOptions): void {
  const { perPage = 1, paper = "a4", title = "", answers = false, lang = "en" } = options;
  const refuse = (name: string, value: unknown, expected: string): never => {
    throw usageError(`${name} is ${expected}, not ${shownValue(value)}`);
  };
  if (!PER_PAGE_CHOICES.includes(perPage)) {
    refuse("perPage", perPage, `one of ${PER_PAGE_CHOICES.join(", ")}`);
  }
  if (typeof paper !== "string" || !paperSides(paper)) refuse("paper", paper, PAPER_FORMS);
  if (typeof title !== "string") refuse("title", title, "a text");
  if (typeof answers !== "boolean") refuse("answers", answers, "true or false");
  if (!Object.hasOwn(HEADINGS, lang)) {
    refuse("lang", lang, `one of ${Object.keys(HEADINGS).join(", ")}`);
  }
}

/** Each method adds pages, and gives the bytes that are then ready. */
export class Book {
  readonly #file: PdfFile;
  readonly #thinnestLine: number;
  readonly #options: BookOptions & Remarks;
  readonly #paper: Size;
  readonly #lettering: CaptionStyle;
  readonly #title: string;
  /** The puzzles so far, if their answers are to follow. */
  readonly #unanswered: Puzzle[] = [];
  readonly #lacking = new Set<string>();
  readonly #narrow = { count: 0, millimetres: Infinity, number: 0 };
  #pages = 0;

  static async open(options: BookOptions & Remarks): Promise<Book> {
    return new Book(await loadPdf(), options);
  }

  private constructor(pdf: Awaited<ReturnType<typeof loadPdf>>, options: BookOptions & Remarks) {
    const { paper = "a4", lang = "en", title = "", wallWidth = Infinity, warn } = options;
    const words = HEADINGS[lang];
    const [width, height] = paperSides(paper)!.map((side) => side * POINTS_PER_MM);
    this.#file = new pdf.PdfFile({ title: title.trim() || words.mazes, language: lang });
    this.#thinnestLine = pdf.THINNEST_LINE;
    this.#options = options;
    this.#paper = { width, height };
    this.#lettering = { face: this.#file, words, em: emOf(this.#paper) };
    this.#title = this.#printable(title);
    if (wallWidth < pdf.THINNEST_LINE) {
      warn(`walls are drawn ${pdf.THINNEST_LINE} points wide, since a thinner line prints badly`);
    }
  }

  addTitlePage(maze: Maze, route: readonly Position[]): Uint8Array {
    const emblem = { maze, plan: planPicture(maze), route };
    const area = printArea(this.#paper, ++this.#pages);
    return this.#add(titlePage({ title: this.#title, emblem, area }, this.#lettering));
  }

  addPuzzles(mazes: readonly BookMaze[]): Uint8Array {
    const { perPage = 1, answers, style, wallWidth, note, warn } = this.#options;
    const puzzles = mazes.map(({ maze, number, difficulty, name }): Puzzle => {
      requireDrawable(maze);
      const plan = planPicture(maze, style);
      const remark = blocksNote(maze, plan, this.#options);
      if (remark) note(remark);
      const page = this.#pages + 1;
      return { maze, plan, number, difficulty, name: this.#printable(name ?? ""), page };
    });
    if (answers) this.#unanswered.push(...puzzles);
    const grid = this.#grid(puzzles, perPage, this.#title);
    const entries = puzzles.map((puzzle, at): BookEntry => {
      const tile = tileIn(grid.spaces[0], puzzle.plan);
      if (puzzle.plan.isThin && wallWidth && wallWidth > Math.max(tile, this.#thinnestLine)) {
        warn("walls are drawn thinner than --wall-width where they would be wider than corridors");
      }
      const wall = this.#wall(tile, wallWidth);
      this.#checkCorridors(puzzle, puzzle.plan.isThin ? 2 * tile - wall : tile);
      return { puzzle, wallWidth: wall, route: mazes[at].route };
    });
    return this.#addMazes(this.#title, grid, entries);
  }

  /** Routes are asked for a page at a time, since those of a long book would fill the memory. */
  *addAnswers(
    routeOf: (maze: Maze) => readonly Position[],
    onPage?: (done: number, total: number) => void,
  ): Generator<Uint8Array> {
    const puzzles = this.#unanswered;
    const { perPage = 1, wallWidth = Infinity } = this.#options;
    const heading = this.#lettering.words.answers;
    // As many to a page as stay legible, but no more slots than there are answers to fill them.
    const areTall = puzzles.every(({ plan: { bounds } }) => bounds.height > 1.1 * bounds.width);
    const choices = ANSWER_SLOTS[areTall ? "tall" : "wide"];
    const enough = choices.find((slots) => slots >= puzzles.length) ?? Infinity;
    const most = Math.min(4 * perPage, enough);
    const isLegible = ({ leastTile }: Slots): boolean =>
      2 * leastTile - this.#wall(leastTile) >= ANSWER_CORRIDOR * POINTS_PER_MM;
    const slots = choices.findLast((slots) =>
      slots <= most && (slots <= perPage || isLegible(this.#grid(puzzles, slots, heading)))
    )!;
    for (let first = 0; first < puzzles.length; first += slots) {
      const shown = puzzles.slice(first, first + slots);
      const grid = this.#grid(shown, slots, heading);
      const entries = shown.map((puzzle): BookEntry => {
        const tile = tileIn(grid.spaces[0], puzzle.plan);
        const wall = Math.min(this.#wall(tile), this.#wall(tile, wallWidth));
        return { puzzle, wallWidth: wall, route: routeOf(puzzle.maze) };
      });
      yield this.#addMazes(heading, grid, entries, true);
      onPage?.(first + shown.length, puzzles.length);
    }
  }

  end(): Uint8Array {
    const { warn, perPage = 1 } = this.#options;
    const { count: narrow, millimetres, number } = this.#narrow;
    if (narrow > 0) {
      const least = `${(Math.floor(10 * millimetres) / 10).toFixed(1)} mm`;
      warn(
        `corridors under ${PENCIL_CORRIDOR} mm are hard to follow with a pencil, and ` +
          (narrow === 1
            ? `those of maze ${number} are ${least}`
            : `${count(narrow, "maze")} have them, down to ${least} in maze ${number}`) +
          `; use ${perPage > 1 ? "a lower --per-page, " : ""}a larger --paper or smaller mazes`,
      );
    }
    if (this.#lacking.size > 0) {
      const letters = [...this.#lacking].slice(0, 10).join(" ");
      warn(`the typeface lacks some letters, which are printed as ?: ${letters}`);
    }
    return this.#file.end();
  }

  #printable(raw: string): string {
    const { text, lacking } = printable(raw, this.#file);
    for (const letter of lacking) this.#lacking.add(letter);
    return text;
  }

  #wall(tile: number, asked?: number): number {
    const usual = Math.min(WALL_SHARE * tile, Math.max(HEAVY_WALL, this.#lettering.em / 4));
    return Math.max(this.#thinnestLine, Math.min(asked ?? usual, tile));
  }

  #checkCorridors({ number, maze }: Puzzle, points: number): void {
    if (points < this.#thinnestLine) {
      throw inputError(
        `maze ${number} is ${maze.width}x${maze.height}, and would print as a solid block`,
        "use a larger --paper or a lower --per-page, or write it as svg or png",
      );
    }
    const millimetres = points / POINTS_PER_MM;
    if (millimetres >= PENCIL_CORRIDOR) return;
    this.#narrow.count++;
    if (millimetres < this.#narrow.millimetres) {
      Object.assign(this.#narrow, { millimetres, number });
    }
  }

  /** The grid for the next page. */
  #grid(puzzles: readonly Puzzle[], slots: number, heading: string): Slots {
    const { em } = this.#lettering;
    const area = printArea(this.#paper, this.#pages + 1);
    return gridFor(puzzles, {
      slots,
      body: pageBodyOf(area, { em, hasHeader: heading !== "" }),
      em,
    });
  }

  #addMazes(
    heading: string,
    grid: Slots,
    entries: BookEntry[],
    isAnswer: boolean = false,
  ): Uint8Array {
    const area = printArea(this.#paper, ++this.#pages);
    return this.#add([
      ...heading ? header(heading, area, this.#lettering) : [],
      ...mazesOn(grid, entries, { ...this.#lettering, isAnswer }),
      ...key(entries.map(({ puzzle }) => puzzle), area, this.#lettering),
      pageNumber(this.#pages, area, this.#lettering),
    ]);
  }

  #add(shapes: Iterable<Shape>): Uint8Array {
    return this.#file.addPage({ ...this.#paper, title: this.#title, shapes });
  }
}

/** A book of one page. A writer never solves, so the maze has only the difficulty it was made for. */
export async function write(item: NamedMaze, context: WriteContext): Promise<Uint8Array> {
  const book = await Book.open(context);
  const difficulty = item.details?.difficulty ?? null;
  const page = book.addPuzzles([{ ...item, number: 1, difficulty, route: context.route }]);
  return concat([page, book.end()]);
}
