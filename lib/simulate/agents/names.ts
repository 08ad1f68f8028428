// The built-in agents, which `table.ts` joins to their code. Help and Tab need only this.

/** @ignore */
export const MAZE_AGENT_NAMES = [
  "optimal",
  "random",
  "wall-follower",
  "tremaux",
  "flood-fill",
] as const;

/** @ignore */
export const MINES_AGENT_NAMES = ["oracle", "random", "deducer", "gambler"] as const;

/**
 * The name of a built-in agent for mazes.
 *
 * @ignore Its table is not public.
 */
export type MazeAgentName = typeof MAZE_AGENT_NAMES[number];

/**
 * The name of a built-in agent for minefields.
 *
 * @ignore Its table is not public.
 */
export type MinesAgentName = typeof MINES_AGENT_NAMES[number];
