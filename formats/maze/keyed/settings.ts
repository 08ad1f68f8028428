// What the keys round a grid say of its size and its name.
import type { Size } from "../../geometry.ts";
import { type Fields, isCount, isObject } from "../../json_values.ts";

const WIDTH_KEY =
  /^(w|size_?x|x_?size)$|width|col(umn|umna|una|onne)?s$|col(umn)?_?count|ancho|largeur|largura/i;
const HEIGHT_KEY =
  /^(h|size_?y|y_?size)$|height|rows$|row_?count|filas|lignes|linhas|^alt(o|ura)|hauteur/i;
const SIZE_KEY = /^((maze|grid|map|board)_?)?(size|dim(ension)?s?|shape|n|tama[ñn]h?o|taille)$/i;
const PIXEL_KEY = /tile|cell|wall|screen|window|canvas|image|pixel/i;
const GROUP_KEY = /meta|config|setting|info|param|option|propert|points|positions|dim|size/i;

/** Some objects, and after them those in which they group their settings. */
export function withGroups(owners: readonly Fields[]): Fields[] {
  const groups = owners.flatMap((owner) =>
    Object.keys(owner).filter((key) => GROUP_KEY.test(key)).map((key) => owner[key])
  );
  return [...owners, ...groups.filter(isObject)];
}

/** The sides that keys give. Two numbers in a list are taken as they come, and may be swapped. */
export function sizeIn(owners: readonly Fields[]): Partial<Size> {
  const entries = withGroups(owners).flatMap((owner) => Object.entries(owner))
    .filter(([key]) => !PIXEL_KEY.test(key));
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
