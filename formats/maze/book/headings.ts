/** The words of a book. */
export interface Headings {
  readonly mazes: string;
  readonly maze: string;
  readonly difficulty: string;
  readonly answers: string;
  readonly start: string;
  readonly goal: string;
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
    start: "Start",
    goal: "Finish",
    page: "page",
    owner: "This book belongs to",
  },
  es: {
    mazes: "Laberintos",
    maze: "Laberinto",
    difficulty: "Dificultad",
    answers: "Soluciones",
    start: "Inicio",
    goal: "Meta",
    page: "página",
    owner: "Este libro es de",
  },
  ca: {
    mazes: "Laberints",
    maze: "Laberint",
    difficulty: "Dificultat",
    answers: "Solucions",
    start: "Inici",
    goal: "Meta",
    page: "pàgina",
    owner: "Aquest llibre és de",
  },
};
