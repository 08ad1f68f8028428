import { byteOf, concat, LF, SPACE, utf8 } from "../../bytes.ts";
import { endMarks, type NamedMaze, type WriteContext } from "../codec.ts";
import { FLOOR } from "../maze.ts";
import { cellOfEnd, inThinWalls, isCell, tileOf, warnOfOpenBorder } from "./lattice.ts";
import { isCellLine, isPostLine } from "./micromouse_layout.ts";

const PITCH = 4;

export function write({ maze: given, name }: NamedMaze, { warn }: WriteContext): Uint8Array {
  const { cells, maze } = inThinWalls(given, "micromouse", warn);
  warnOfOpenBorder(maze, warn);
  const lineLength = cells.width * PITCH + 2;
  const text = new Uint8Array(lineLength * maze.height).fill(SPACE);
  const offsetOf = (x: number, y: number): number => y * lineLength + x * PITCH / 2;
  const [post, across, upright] = utf8("+-|");
  for (let y = 0; y < maze.height; y++) {
    for (let x = 0; x < maze.width; x++) {
      if (maze.tiles[y * maze.width + x] === FLOOR) continue;
      const at = offsetOf(x, y);
      if (x % 2 === 1) text[at - 1] = text[at] = text[at + 1] = across;
      else text[at] = y % 2 === 0 ? post : upright;
    }
    text[(y + 1) * lineLength - 1] = LF;
  }
  const marks = endMarks(maze, { start: "S", goal: "G" });
  for (const [end, letter] of marks) {
    text[offsetOf(...tileOf(cellOfEnd(given, end)))] = byteOf(letter);
  }
  if (!marks.every(([end]) => isCell(end))) {
    warn(
      "micromouse holds ends in cells only, so an end in a gap moves to the cell beside it, and the gap is closed",
    );
  }
  return concat([utf8(titleOf(name ?? "", warn)), text]);
}

/** A name as one line that cannot be taken for part of the drawing. */
function titleOf(name: string, warn: WriteContext["warn"]): string {
  const line = name.replace(/[\p{Cc}\s]+/gu, " ").trim();
  if (line === "") return "";
  if (isPostLine(line) || isCellLine(line)) {
    warn("micromouse cannot hold a name that looks like walls");
    return "";
  }
  warn("the mms simulator does not load a maze under a title; delete that line, or use --to num");
  return `${line}\n`;
}
