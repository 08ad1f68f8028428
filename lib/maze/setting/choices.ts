/** The outlines that are built in. */
export type MaskName = "circle" | "heart" | "star" | "diamond";

export const MASK_NAMES: readonly MaskName[] = ["circle", "heart", "star", "diamond"];

/** Where a generated maze has its start and its goal. */
export type MazeEnds = "corners" | "random" | "farthest";

export const MAZE_ENDS: readonly MazeEnds[] = ["corners", "random", "farthest"];

/** The most mazes that one may be the best of. */
export const MOST_CANDIDATES = 10_000;
