import { aldousBroder } from "./aldous_broder.ts";
import { backtracker } from "./backtracker.ts";
import { binaryTree } from "./binary_tree.ts";
import { division } from "./division.ts";
import { eller } from "./eller.ts";
import { growingTree } from "./growing_tree.ts";
import { huntAndKill } from "./hunt_and_kill.ts";
import { kruskal } from "./kruskal.ts";
import { prim } from "./prim.ts";
import { sidewinder } from "./sidewinder.ts";
import { wilson } from "./wilson.ts";

/** Every generator, by name. The help text and the completions come from here. */
export const CARVERS = {
  "backtracker": backtracker,
  "kruskal": kruskal,
  "prim": prim,
  "wilson": wilson,
  "aldous-broder": aldousBroder,
  "eller": eller,
  "sidewinder": sidewinder,
  "binary-tree": binaryTree,
  "hunt-and-kill": huntAndKill,
  "growing-tree": growingTree,
  "division": division,
};

/**
 * The name of a way to carve a maze.
 *
 * @ignore Its table is not public.
 */
export type MazeAlgorithm = keyof typeof CARVERS;

/** The names of all the algorithms. */
export const MAZE_ALGORITHMS: readonly MazeAlgorithm[] = Object.keys(CARVERS) as MazeAlgorithm[];

/** Those that work on whole rows or chambers, and so cannot carve inside a mask. */
export const NEED_WHOLE_ROWS: readonly MazeAlgorithm[] = [
  "eller",
  "sidewinder",
  "binary-tree",
  "division",
];

/** Those that wander at random, which takes quadratic time inside a long, thin mask. */
export const RANDOM_WALKS: readonly MazeAlgorithm[] = ["wilson", "aldous-broder"];
