// What the keys round a grid say of its size and its name.
import type { Size } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";

const WIDTH_KEY =
  /^(w|size_?x|x_?size)$|width|col(umn|umna|una|onne)?s$|col(umn)?_?count|ancho|largeur|largura/i;
const HEIGHT_KEY =
  /^(h|size_?y|y_?size)$|height|rows$|row_?count|filas|lignes|linhas|^alt(o|ura)|hauteur/i;
const SIZE_KEY = /^((maze|grid|map|board)_?)?(size|dim(ension)?s?|shape|n|tama[ñn]h?o|taille)$/i;
const PIXEL_KEY = /tile|cell|wall|screen|window|canvas|image|pixel|line|stroke|path/i;
const GROUP_KEY = /meta|config|setting|info|param|option|propert|points|positions|coords|dim|size/i;

/** An object with more keys is a collection of mazes, and says nothing of any one. */
const MOST_SETTINGS = 64;

const isFew = new WeakMap<Fields, boolean>();

/** Whether a value is an object whose keys may describe the grid beside them. */
export function isSettings(value: unknown): value is Fields {
  if (!isObject(value)) return false;
  if (!isFew.has(value)) isFew.set(value, Object.keys(value).length <= MOST_SETTINGS);
  return isFew.get(value)!;
}

/** The objects under the keys of some others that fit a pattern. */
export function groupsIn(owners: readonly Fields[], pattern: RegExp): Fields[] {
  return owners.flatMap((owner) =>
    Object.keys(owner).filter((key) => pattern.test(key)).map((key) => owner[key])
  ).filter(isSettings);
}

/** Some objects, and after them those in which they group their settings. */
export function withGroups(owners: readonly Fields[]): Fields[] {
  return [...owners, ...groupsIn(owners, GROUP_KEY)];
}

/** The sides that keys give. Two numbers in a list are taken as they come, and may be swapped. */
export function sizeIn(owners: readonly Fields[]): Partial<Size> {
  // Beside rows and columns, a width and a height are in pixels.
  const isMeasure = ([key]: [string, unknown]): number => Number(/width|height/i.test(key));
  const entries = withGroups(owners).flatMap((owner) => Object.entries(owner))
    .filter(([key]) => !PIXEL_KEY.test(key)).sort((a, b) => isMeasure(a) - isMeasure(b));
  const size = entries.find(([key, value]) => SIZE_KEY.test(key) && !isObject(value))?.[1];
  const [width, height] = [WIDTH_KEY, HEIGHT_KEY].map((pattern, axis) =>
    [
      ...entries.filter(([key]) => pattern.test(key)).map(([, value]) => value),
      Array.isArray(size) ? size[axis] : size,
    ].find(isCount)
  );
  return { width, height };
}

/** Whether a file speaks of rows and columns, so that its bare pairs will too. */
export function countsRows(owners: readonly Fields[]): boolean {
  return withGroups(owners).some((owner) =>
    Object.keys(owner).some((key) => /rows$|filas|lignes|linhas/i.test(key) && isCount(owner[key]))
  );
}

export function nameIn([owner = {}]: readonly Fields[]): string | undefined {
  return [owner.name, owner.title].find((name): name is string => typeof name === "string");
}
