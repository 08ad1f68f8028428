/** Every command and its summary, in the order of `--help`. A parent comes before its children. */
export const COMMANDS: Readonly<Record<string, string>> = {
  "play": "Play in the terminal, or with keys from a pipe",
  "replay": "Watch, check or draw a recorded game",
  "maze validate": "Report every problem in maze files, with its place and its mend",
  "maze solve": "Draw each maze with a shortest route to its nearest goal",
  "maze check": "Check a route through a maze, or judge a program that solves mazes",
  "maze info": "Count each maze's dead ends, junctions and loops, and rate it from 1 to 5",
  "maze convert": "Write mazes in another format, or draw them",
  "maze generate": "Make random mazes, the same ones for the same seed",
  "maze formats": "List the maze formats that tauler reads and writes",
  "mines play": "Cross a minefield in the terminal, or with keys from a pipe",
  "mines generate": "Make random minefields that, by default, never need a guess",
  "mines solve": "Draw a way across each field, and tell whether it takes a guess",
  "mines validate": "Report every problem in minefield files, with its place and its mend",
  "carambola": "Shoot carambola boards, judge solutions and generate tests (Jutge.org P65201)",
  "carambola check":
    "Judge a solution as Jutge would, and find the smallest input on which it fails",
  "carambola generate": "Print legal boards, or write a suite of tests with their answers",
  "grade carambola": "Compile and judge a class's solutions to the carambola problem",
  "grade maze": "Compile and judge a class's maze solvers",
  "stats show": "Show the games, wins and moves of each level",
  "stats best": "Show the best scores of each level",
  "stats merge": "Add the games of other statistics files to one, safely and each game once",
  "simulate maze": "Let agents solve a fresh maze in each run, or the levels of some files",
  "simulate mines": "Let agents cross a fresh minefield in each run",
  "simulate carambola": "Shoot from a random corner at a random red ball, and count the carambolas",
  "simulate summarize": "Join the --each files of shards into one summary",
  "completions": "Print the script that lets a shell complete tauler's commands",
  "complete": "Print what Tab offers",
};

/**
 * The stem `maze/solve` stands for two modules: `maze/solve_flags.ts` exports the `command`, and
 * `maze/solve.ts` exports its `run`. They are named rather than imported, since Deno reads all that
 * a literal `import()` leads to at every start.
 */
export function stemOf(path: string): string {
  return path === "carambola" ? "carambola/shoot" : path.replace(" ", "/");
}

export function loadWork(path: string): Promise<{ run(...parsed: unknown[]): unknown }> {
  return import(new URL(`${stemOf(path)}.ts`, import.meta.url).href);
}

/** The parents that do nothing themselves. */
export const GROUPS: Readonly<Record<string, { description: string; example: string }>> = {
  maze: {
    description: "Validate, solve, measure, convert and generate maze files, and check answers",
    example: "tauler maze solve laberintos.txt --level 1",
  },
  mines: {
    description: "Play, generate and solve minefields that never need a guess",
    example: "tauler mines play --difficulty 2",
  },
  grade: {
    description: "Compile and judge a whole class's programs",
    example: "tauler grade maze submissions --reports feedback",
  },
  stats: {
    description: "Show and merge game statistics",
    example: "tauler stats show",
  },
  simulate: {
    description: "Run reproducible experiments on the three games",
    example: "tauler simulate maze --agent tremaux,wall-follower --seed 1",
  },
};
