import { byteOf } from "../bytes.ts";
import { Reporter } from "../diagnostic.ts";
import { type Alphabet, meaningsOf } from "../lettered/alphabet.ts";
import { readSection } from "../lettered/read.ts";
import { writeLettered } from "../lettered/write.ts";
import { MAX_TILES } from "../limits.ts";
import type { MazeSource, NamedMaze, WriteContext } from "./codec.ts";
import { filledLines } from "./filled_lines.ts";
import { levelOf, shapeless } from "./level.ts";
import type { MazeLevel } from "./maze.ts";

/** Terrain as a walker on land meets it: swamp is passable, and trees and water are not. */
const TERRAIN: Alphabet = {
  meanings: meaningsOf({ open: ".GS", blocked: "@OTW", start: "", goal: "" }),
  noun: "map",
  unit: "tile",
  legend: ". G or S for floor, and @ O T or W for a wall",
  maxTiles: MAX_TILES,
};

const WATER_NOTE = "water (W) is wall, though Moving AI's format lets a walker who starts in " +
  "water move there";

const HEADER_LINE = /^\s*(?:type\s+\w+|(height|width)\s+(\d+)|(map))$/i;

export function read({ file, lines }: MazeSource): MazeLevel[] {
  const filled = filledLines(lines);
  if (filled.length === 0) return [];
  const reporter = new Reporter(file, 1);
  const size = { width: 0, height: 0 };
  let header = filled[0];
  let at = 0;
  let hasMapLine = false;
  for (; at < filled.length && !hasMapLine; at++) {
    const match = HEADER_LINE.exec(lines.text(filled[at]));
    if (!match) break;
    const side = match[1]?.toLowerCase();
    if (side === "width" || side === "height") size[side] = Number(match[2]);
    if (side === "height") header = filled[at];
    hasMapLine = match[3] !== undefined;
  }
  if (!hasMapLine || size.width === 0 || size.height === 0) {
    const place = lines.place(filled[Math.min(hasMapLine ? at - 1 : at, filled.length - 1)]);
    reporter.error("bad-header", () => ({
      ...place,
      message: 'expected the lines "type octile", "height H", "width W" and "map" above the rows',
      mend: "write those four lines, with H and W above 0",
    }));
    return [shapeless(reporter, place)];
  }
  const section = { title: null, header, size, rows: filled.slice(at) };
  const { grid, locate } = readSection(section, { lines, alphabet: TERRAIN, reporter });
  return [levelOf(grid && { ...size, tiles: grid.cells, start: null, goals: [] }, reporter, {
    locate,
    notes: lines.bytes.includes(byteOf("W"), lines.rawEnd(filled[at - 1])) ? [WATER_NOTE] : [],
  })];
}

export function write({ maze }: NamedMaze, { warn }: WriteContext): Uint8Array {
  if (maze.start || maze.goals.length > 0) {
    warn("movingai cannot hold a start or goals; give them again with --start and --goal");
  }
  return writeLettered({ ...maze, cells: maze.tiles }, {
    header: `type octile\nheight ${maze.height}\nwidth ${maze.width}\nmap\n`,
    letters: ".@",
    marks: [],
  });
}
