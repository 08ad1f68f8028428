import { indexAt } from "../../formats/geometry.ts";
import type { Minefield } from "../../formats/minefield/minefield.ts";
import { positionsAlong } from "../direction.ts";
import { minesAround } from "../minefield/rules.ts";
import { type Format, type Look, terminalSize } from "../terminal/style.ts";

/** What a cell is drawn as. A cell on the route is `ROUTE` plus its count. */
const [ENTRY, EXIT, ROUTE] = [2, 3, 4];

/** For a clear cell, a mine, the ends and each count: the ASCII letter, the Unicode one, the style. */
const GLYPHS: readonly (readonly [string, string, Format])[] = [
  [".", "·", "dim"],
  ["H", "●", "red"],
  ["E", "E", ["bold", "green"]],
  ["S", "S", ["bold", "green"]],
  ...[..."012345678"].map((digit): [string, string, Format] => [digit, digit, ["bold", "yellow"]]),
];

/** The lines of a whole field with its mines showing. The cells of a walk show their counts. */
export function* fieldPicture(field: Minefield, path: string, look: Look): Generator<string> {
  const kinds = field.mines.slice();
  for (const position of positionsAlong(field.entry, path)) {
    kinds[indexAt(field, position)] = ROUTE + minesAround(field, ...position);
  }
  kinds[indexAt(field, field.entry)] = ENTRY;
  kinds[indexAt(field, field.exit)] = EXIT;
  const cells = GLYPHS.map(([ascii, unicode, format]) =>
    look.paint(format, look.unicode ? unicode : ascii)
  );
  const gap = look.unicode && field.width * 2 <= terminalSize().columns ? " " : "";
  for (let start = 0; start < kinds.length; start += field.width) {
    yield Array.from(kinds.subarray(start, start + field.width), (kind) => cells[kind]).join(gap);
  }
}
