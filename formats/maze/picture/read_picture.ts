// What the readers of all kinds of picture share.
import { type Place, Reporter, WHOLE_FILE } from "../../diagnostic.ts";
import { onDemand } from "../../file_format.ts";
import type { Position } from "../../geometry.ts";
import { BadPicture, type Picture } from "../../picture/picture.ts";
import type { MazeSource, NoMaze, ReadMazeOptions } from "../codec.ts";
import { reportSurplusEnds } from "../end_reports.ts";
import { levelOf, shapeless } from "../level.ts";
import type { MazeLevel } from "../maze.ts";
import { legendColours } from "./colour_legend.ts";
import type { Described } from "./describe.ts";
import type * as Finding from "./find_maze.ts";
import type * as Overlay from "./overlay.ts";

const loadFinding = onDemand<typeof Finding>("./find_maze.ts", import.meta);
const loadOverlay = onDemand<typeof Overlay>("./overlay.ts", import.meta);

/** What sets one kind of picture apart. */
export interface PictureReader {
  readonly format: string;
  /** The file's pixels. They are decoded again to draw a route, since they may be large. */
  pixels(): Promise<Picture>;
  /** The maze in a picture that tauler wrote, which says where its tiles are. */
  own?(pixels: () => Promise<Picture>): Promise<Described | null>;
}

const locate = (tile?: Position): Place => ({ ...WHOLE_FILE, tile });

async function find(reader: PictureReader, options: ReadMazeOptions): Promise<Described> {
  const { format } = reader;
  const colours = legendColours(options.legend ?? {});
  const legend = colours ?? [];
  let decoded: Promise<Picture> | undefined;
  const pixels = (): Promise<Picture> => decoded ??= reader.pixels();
  let found = legend.length === 0 && await reader.own?.(pixels);
  if (!found) {
    const insists = options.from !== undefined || legend.length > 0;
    found = await (await loadFinding()).findMaze(await pixels(), { legend, format, insists });
  }
  if (colours) return found;
  const ignored = `--legend does not apply to the format ${format} unless it names colours`;
  return { ...found, notes: [...found.notes ?? [], ignored] };
}

export async function readPicture(
  { file }: MazeSource,
  options: ReadMazeOptions,
  reader: PictureReader,
): Promise<MazeLevel[] | NoMaze> {
  const reporter = new Reporter(file, 1);
  try {
    const found = await find(reader, options);
    const { maze, starts = [], tiling, ground, paperWidth, isInLastFrame, ...findings } = found;
    reportSurplusEnds(reporter, locate, { starts, goals: maze.goals });
    const drawOver: MazeLevel["drawOver"] = async (maze, route) => {
      const picture = await reader.pixels();
      return (await loadOverlay()).withRouteDrawn(
        isInLastFrame ? picture.lastFrame!() : picture,
        { maze, tiling, ground, paperWidth },
        route,
      );
    };
    return [levelOf(maze, reporter, { ...findings, locate, drawOver })];
  } catch (error) {
    if (!(error instanceof BadPicture)) throw error;
    const { code, message, mend, place = WHOLE_FILE } = error;
    if (code === "unknown-format") return { message, mend };
    reporter.error(code, () => ({ ...place, message, mend }));
    return [shapeless(reporter, WHOLE_FILE)];
  }
}
