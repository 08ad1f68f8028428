/** The words of a book. */
export interface Headings {
  readonly mazes: string;
  readonly maze: string;
  readonly difficulty: string;
  readonly answers: string;
  /** What comes before the number of a page. */
  readonly page: string;
  /** What comes before the line for the reader's name. */
  readonly owner: string;
}

export const HEADINGS: Readonly<Record<string, Headings>> = {
  en: {
    mazes: "Mazes",
    maze: "Maze",
    difficulty: "Difficulty",
    answers: "Answers",
    page: "page",
    owner: "This book belongs to",
  },
  es: {
    mazes: "Laberintos",
    maze: "Laberinto",
    difficulty: "Dificultad",
    answers: "Soluciones",
    page: "página",
    owner: "Este libro es de",
  },
  ca: {
    mazes: "Laberints",
    maze: "Laberint",
    difficulty: "Dificultat",
    answers: "Solucions",
    page: "pàgina",
    owner: "Aquest llibre és de",
  },
};
