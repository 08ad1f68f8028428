import { aldousBroder } from "./aldous_broder.ts";
import { backtracker } from "./backtracker.ts";
import { binaryTree } from "./binary_tree.ts";
import { division } from "./division.ts";
import { eller } from "./eller.ts";
import { growingTree } from "./growing_tree.ts";
import { huntAndKill } from "./hunt_and_kill.ts";
import { kruskal } from "./kruskal.ts";
import type { Carver } from "./lattice.ts";
import type { MazeAlgorithm } from "./names.ts";
import { prim } from "./prim.ts";
import { sidewinder } from "./sidewinder.ts";
import { wilson } from "./wilson.ts";

export const CARVERS: Readonly<Record<MazeAlgorithm, Carver>> = {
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
