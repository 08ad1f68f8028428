/**
 * Every command, in the order of `--help`. A parent that is itself a command comes first. The stem
 * `maze/solve` stands for two modules: `maze/solve_flags.ts` exports the `command`, and
 * `maze/solve.ts` exports its `run`. They are named rather than imported, since Deno reads all that
 * a literal `import()` leads to at every start.
 */
export const COMMANDS: Readonly<Record<string, string>> = {
  "play": "play",
  "replay": "replay",
  "maze validate": "maze/validate",
  "maze solve": "maze/solve",
  "maze check": "maze/check",
  "maze info": "maze/info",
  "maze convert": "maze/convert",
  "maze generate": "maze/generate",
  "maze formats": "maze/formats",
  "mines play": "mines/play",
  "mines generate": "mines/generate",
  "mines solve": "mines/solve",
  "mines validate": "mines/validate",
  "carambola": "carambola/shoot",
  "carambola check": "carambola/check",
  "carambola generate": "carambola/generate",
  "grade carambola": "grade/carambola",
  "grade maze": "grade/maze",
  "stats show": "stats/show",
  "stats best": "stats/best",
  "stats merge": "stats/merge",
  "simulate maze": "simulate/maze",
  "simulate mines": "simulate/mines",
  "simulate carambola": "simulate/carambola",
  "simulate summarize": "simulate/summarize",
  "completions": "completions",
  "complete": "complete",
};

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
