import type { Frame } from "../../formats/drawing/drawing.ts";
import { animatedGif, PICTURE_FORMATS } from "../../formats/drawing/table.ts";
import { chooseFormat, type FileContent, type FileFormat } from "../../formats/file_format.ts";
import { requireWallOptions } from "../../formats/maze/draw/plan.ts";
import { type SearchMazeOptions, type SearchResult, traceSearch } from "../maze/search/search.ts";
import { searchDrawing, searchFrames } from "../reports/search_drawing.ts";
import { runEachSearch } from "../reports/search_progress.ts";
import { Progress } from "../terminal/progress.ts";
import { type DrawRoutesOptions, type OpenedMaze, seriesOf } from "./draw_routes.ts";
import { requirePattern } from "./output_pattern.ts";
import { writeSeries } from "./write_series.ts";

const GIF: FileFormat = { name: "gif", extensions: [".gif"], traits: ["binary"] };

/** The format that the options name. Throws if they name none, so ask before any work is done. */
export function searchFormat(options: DrawRoutesOptions): FileFormat {
  requirePattern(options.output);
  requireWallOptions(options);
  const formats = [...PICTURE_FORMATS, GIF];
  return chooseFormat({ noun: "search", formats, usual: "svg", isStrict: true }, options);
}

/** Runs some searches on each maze, and draws them side by side. Gives the results for each maze. */
export async function drawSearches(
  mazes: readonly OpenedMaze[],
  searches: readonly SearchMazeOptions[],
  options: DrawRoutesOptions,
): Promise<SearchResult[][]> {
  const format = searchFormat(options);
  const still = await PICTURE_FORMATS.find((picture) => picture === format)?.load();
  const results: SearchResult[][] = [];
  using progress = new Progress("drawing");

  function* counted({ count, frames }: ReturnType<typeof searchFrames>): Generator<Frame> {
    let done = 0;
    for (const frame of frames) {
      progress.update(results.length - 1 + done++ / count, mazes.length);
      yield frame;
    }
  }

  function* files(): Generator<FileContent> {
    for (const { maze } of mazes) {
      progress.update(results.length, mazes.length);
      const traced = runEachSearch(maze, searches, traceSearch);
      results.push(traced.map(({ order: _, ...result }) => result));
      const picture = { maze, searches: traced, tilePixels: options.scale, walls: options };
      yield still
        ? still.render(searchDrawing(picture))
        : animatedGif(counted(searchFrames(picture)));
    }
  }

  await writeSeries(files(), seriesOf(mazes, format, options.output));
  return results;
}
