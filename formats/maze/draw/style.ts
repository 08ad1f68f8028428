export const WALL_STYLES: readonly WallStyle[] = ["lines", "blocks"];

/** Walls as thin lines between wide corridors, or as blocks that fill their tiles. */
export type WallStyle = "lines" | "blocks";

/** How a picture draws a maze's walls. */
export interface WallOptions {
  /** By default `png` has blocks, and `svg` and `pdf` have lines where the maze allows them. */
  readonly style?: WallStyle;
  /** How thick the lines are: in pixels, or in points for `pdf`. It implies the style `lines`. */
  readonly wallWidth?: number;
}
