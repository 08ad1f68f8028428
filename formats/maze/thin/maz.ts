import { type Place, Reporter, WHOLE_FILE } from "../../diagnostic.ts";
import { inputError } from "../../error.ts";
import type { Position } from "../../geometry.ts";
import { count } from "../../wording.ts";
import type { MazeSource, NamedMaze, WriteContext } from "../codec.ts";
import { levelOf, shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import { CONTEST_ASSUMPTIONS, contestEnds, warnOfLostEnds } from "./contest_ends.ts";
import { inThinWalls, tileOf, tilesOf, wallsAt } from "./lattice.ts";

const SIDE = 16;
const BYTES = SIDE * SIDE;
const ALL_WALLS = 0xf;

/** Bytes go column by column, each from the bottom up. */
function cellOfByte(index: number): Position {
  return [Math.floor(index / SIDE), SIDE - 1 - index % SIDE];
}

export function read({ file, bytes }: MazeSource): MazeLevel[] {
  const reporter = new Reporter(file, 1);
  if (bytes.length !== BYTES) {
    reporter.error("bad-cell", () => ({
      ...WHOLE_FILE,
      message: `expected a byte for each of ${BYTES} cells, but found ` +
        count(bytes.length, "byte"),
      mend: "other formats are named .maz too: leave out --from",
    }));
    return [shapeless(reporter, WHOLE_FILE)];
  }
  const locate = (tile?: Position): Place => ({ ...WHOLE_FILE, tile });
  const walls = new Uint8Array(BYTES);
  bytes.forEach((byte, index) => {
    const [x, y] = cellOfByte(index);
    walls[y * SIDE + x] = byte;
    if (byte <= ALL_WALLS) return;
    reporter.error("bad-cell", () => ({
      ...locate(tileOf([x, y])),
      message: `expected wall bits from 0 to ${ALL_WALLS}, but byte ${index} is ${byte}`,
      mend: "clear its upper four bits",
    }));
  });
  const board = tilesOf({ width: SIDE, height: SIDE }, walls);
  const maze = { ...board, ...contestEnds(board) };
  return [levelOf(maze, reporter, { locate, assumed: CONTEST_ASSUMPTIONS })];
}

export function write({ maze: given }: NamedMaze, { warn }: WriteContext): Uint8Array {
  const { cells: { width, height }, maze } = inThinWalls(given, "maz", warn);
  if (width !== SIDE || height !== SIDE) {
    throw inputError(
      `maz holds 16x16 cells (33x33 tiles), and this maze has ${width}x${height} cells`,
      "choose micromouse or num, which hold any size",
    );
  }
  warnOfLostEnds(maze, "maz", warn);
  return Uint8Array.from({ length: BYTES }, (_, index) => wallsAt(maze, ...cellOfByte(index)));
}
