// The built-in agents, by name. The help text and the completions come from here.
import { deducer } from "./deducer.ts";
import { floodFill } from "./flood_fill.ts";
import { gambler } from "./gambler.ts";
import { optimal } from "./optimal.ts";
import { randomWalker } from "./random.ts";
import { tremaux } from "./tremaux.ts";
import { wallFollower } from "./wall_follower.ts";

export const MAZE_AGENTS = {
  "optimal": optimal,
  "random": randomWalker,
  "wall-follower": wallFollower,
  "tremaux": tremaux,
  "flood-fill": floodFill,
};

export const MINES_AGENTS = {
  oracle: optimal,
  random: randomWalker,
  deducer,
  gambler,
};

/**
 * The name of a built-in agent for mazes.
 *
 * @ignore Its table is not public.
 */
export type MazeAgentName = keyof typeof MAZE_AGENTS;

/**
 * The name of a built-in agent for minefields.
 *
 * @ignore Its table is not public.
 */
export type MinesAgentName = keyof typeof MINES_AGENTS;
