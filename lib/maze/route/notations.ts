/** The ways to write a route: three sets of letters, and two orders for a position's numbers. */
export type Notation = "wasd" | "udlr" | "nesw" | "xy" | "row-column";

export const NOTATIONS: readonly Notation[] = ["wasd", "udlr", "nesw", "xy", "row-column"];

/** The letters of each notation that has them, clockwise from up. */
export const LETTERS: Readonly<Partial<Record<Notation, string>>> = {
  udlr: "urdl",
  wasd: "wdsa",
  nesw: "nesw",
};
