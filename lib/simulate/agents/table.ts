import { deducer } from "./deducer.ts";
import { floodFill } from "./flood_fill.ts";
import { gambler } from "./gambler.ts";
import type { MazeAgentName, MinesAgentName } from "./names.ts";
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
} satisfies Record<MazeAgentName, unknown>;

export const MINES_AGENTS = {
  oracle: optimal,
  random: randomWalker,
  deducer,
  gambler,
} satisfies Record<MinesAgentName, unknown>;
