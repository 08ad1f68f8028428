import { type Place, Reporter, WHOLE_FILE } from "../../diagnostic.ts";
import type { Position, Size } from "../../geometry.ts";
import type { MazeSource } from "../codec.ts";
import { reportSurplusEnds } from "../end_reports.ts";
import { levelOf, shapeless } from "../level.ts";
import { FLOOR, type Maze, type MazeLevel, twoGaps, WALL } from "../maze.ts";
import { decodePicture } from "../../picture/decode_picture.ts";
import { BadPicture, type Picture } from "../../picture/picture.ts";
import { overlaid } from "../picture/overlay.ts";
import { LABEL } from "./encode.ts";
import { insideFrame } from "./frame.ts";
import { marksShaded, tilesShaded } from "./marks.ts";
import { type Sampled, sampleTiles } from "./sample.ts";
import { BLACK_ON_WHITE, DARK, GREEN, RED, type Shades, shadesOf, TINTED } from "./shades.ts";
import { readStamped } from "./stamp.ts";
import { tilingsOf } from "./find_tilings.ts";
import { evenTiling, type Tiling } from "./tiling.ts";

export { write } from "./encode.ts";

interface Reading {
  readonly sampled: Sampled;
  readonly tiling: Tiling;
  readonly starts: Position[];
  readonly goals: Position[];
  readonly notes: string[];
  readonly name?: string | null;
}

const locate = (tile?: Position): Place => ({ ...WHOLE_FILE, tile });

export async function read({ file, bytes }: MazeSource): Promise<MazeLevel[]> {
  const reporter = new Reporter(file, 1);
  try {
    const picture = await decodePicture(bytes, "png");
    const over = (tiling: Tiling): MazeLevel["drawOver"] => async (maze, route) =>
      overlaid(await decodePicture(bytes), { tiling, maze, route });
    const own = readStamped(picture);
    if (own) {
      return [levelOf(own.maze, reporter, { name: own.name, locate, drawOver: over(own.tiling) })];
    }
    const reading = readLabelled(picture) ?? readFramed(shadesOf(picture));
    const { starts, goals, notes, tiling, name = null } = reading;
    reportSurplusEnds(reporter, locate, reading);
    const assumed = {
      start: starts.length > 0 ? "green is the start" : undefined,
      goals: goals.length > 0 ? "red is the goal" : undefined,
    };
    const drawOver = over(tiling);
    return [levelOf(mazeIn(reading), reporter, { name, notes, assumed, locate, drawOver })];
  } catch (error) {
    if (!(error instanceof BadPicture)) throw error;
    reporter.error(error.code, () => ({ ...WHOLE_FILE, message: error.message, mend: error.mend }));
    return [shapeless(reporter, WHOLE_FILE)];
  }
}

function mazeIn({ sampled: { width, height, shades }, starts, goals }: Reading): Maze {
  const tiles = new Uint8Array(shades.length);
  for (let at = 0; at < tiles.length; at++) tiles[at] = shades[at] === DARK ? WALL : FLOOR;
  return { width, height, tiles, start: starts[0] ?? null, goals };
}

/** One of tauler's own pictures says what its tiles are, which holds until its size is changed. */
function readLabelled(picture: Picture): Reading | null {
  const label = /^(\d+)x(\d+) (\d+)(?: (.*))?$/.exec(picture.texts?.get(LABEL) ?? "");
  const [width, height, scale] = label?.slice(1, 4).map(Number) ?? [];
  if (width * scale !== picture.width || height * scale !== picture.height) return null;
  const shades = shadesOf(picture, BLACK_ON_WHITE);
  const tiling = evenTiling(picture, { width, height });
  const sampled = sampleTiles(shades, tiling);
  const [starts, goals] = [GREEN, RED].map((shade) => tilesShaded(sampled, shade));
  const name = new URLSearchParams(label![4]).get("name");
  return { sampled, tiling, starts, goals, notes: [], name };
}

/** The first tiling under which every tile is clearly wall or floor. */
function findTiles(shades: Shades): { tiling: Tiling; sampled: Sampled } {
  const hasFloor = shades.pixels.some((shade) => shade !== DARK);
  for (const tiling of hasFloor ? tilingsOf(shades) : []) {
    const sampled = tiling && sampleTiles(shades, tiling);
    if (tiling && sampled?.isClear) return { tiling, sampled };
  }
  throw new BadPicture(
    `this picture has no ${hasFloor ? "walls" : "floor"}`,
    "draw dark walls on light floor; what is transparent counts as white",
  );
}

/** A dark edge is the maze's outer wall, unless a maze with its own two gaps lies inside it. */
function readFramed(shades: Shades): Reading {
  const inside = insideFrame(shades);
  const inner = inside?.pixels.includes(DARK) ? readUnlabelled(inside) : null;
  if (!inner || inner.starts.length > 0 || !twoGaps(mazeIn(inner))) return readUnlabelled(shades);
  const inset = (shades.width - inside!.width) / 2;
  const [xs, ys] = [inner.tiling.xs, inner.tiling.ys].map((edges) => edges.map((at) => at + inset));
  return { ...inner, tiling: { xs, ys }, notes: ["the dark frame is left out", ...inner.notes] };
}

function readUnlabelled(shades: Shades): Reading {
  const { tiling, sampled } = findTiles(shades);
  const notes = tilingNotes(shades, tiling);
  const [starts, goals] = [GREEN, RED].map((shade) => marksShaded(sampled, shade));
  // One colour alone may as well be both ends, or the tail of a route that fades.
  const hasEnds = starts.length > 0 && goals.length > 0;
  if ((hasEnds ? [TINTED] : [GREEN, RED, TINTED]).some((shade) => sampled.shades.includes(shade))) {
    notes.push(`${hasEnds ? "other colours" : "colours"} are floor`);
  }
  return { sampled, tiling, notes, starts: hasEnds ? starts : [], goals: hasEnds ? goals : [] };
}

function tilingNotes(pixels: Size, { xs, ys, isThin }: Tiling): string[] {
  const [width, height] = [xs.at(-1)! - xs[0], ys.at(-1)! - ys[0]];
  const scale = Math.round(10 * width / (xs.length - 1)) / 10;
  const size = `${xs.length - 1}x${ys.length - 1} tiles`;
  return [
    ...width < pixels.width || height < pixels.height ? ["the margin is left out"] : [],
    isThin
      ? `thin walls and wide corridors make ${size}`
      : `${size} of ${scale} pixel${scale === 1 ? "" : "s"}`,
  ];
}
