// The names of a cell's sides.
import { EAST, NORTH, SOUTH, WEST } from "../thin/lattice.ts";
import { remembered } from "./remembered.ts";

const NAMES: readonly (readonly [number, string])[] = [
  [NORTH, "n north top up u t norte nord arriba haut cima"],
  [EAST, "e east right r este leste est derecha droite direita"],
  [SOUTH, "s south bottom down d b sur sul sud abajo bas baixo"],
  [WEST, "w west left l o oeste ouest izquierda gauche esquerda"],
];
const SIDES = new Map(
  NAMES.flatMap(([side, names]) => names.split(" ").map((name) => [name, side])),
);
/** What a key may have beside the name of its side. */
const FILLER =
  /^(has|is|can_?(go|move)?)|^walls(?=.)|wall|open|doors?|border|side|pared|mur|[\W_]/gi;
const LETTERS = /^([nesw]{1,4}|[udlr]{1,4})$/i;

/** The bit of the side that a key such as `top` or `hasWallN` names, or 0. */
export const sideNamed: (key: string) => number = remembered((key) =>
  SIDES.get(key.replace(FILLER, "").toLowerCase()) ?? 0
);

/** The bits of some names, or of letters run together as in `NE`; null if one is no side. */
export function sidesListed(names: string | readonly unknown[]): number | null {
  if (typeof names === "string" && names !== "" && !LETTERS.test(names)) return null;
  const sides = [...names].map((name) => typeof name === "string" ? sideNamed(name) : 0);
  const isSound = !sides.includes(0) && new Set(sides).size === sides.length;
  return isSound ? sides.reduce((bits, side) => bits | side, 0) : null;
}
