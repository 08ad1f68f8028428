// Pictures of searches, still and moving.
import type { Drawing, Frame } from "../../formats/drawing/drawing.ts";
import { searchesDrawing, type SearchPanel } from "../../formats/maze/draw/searches.ts";
import type { WallOptions } from "../../formats/maze/draw/style.ts";
import type { PlayableMaze } from "../../formats/maze/maze.ts";
import { count } from "../../formats/wording.ts";
import { positionsAlong } from "../direction.ts";
import { lastStepOf, type TracedSearch } from "../maze/search/search.ts";
import { costInWords, routeInWords, searchTitle } from "./search_figures.ts";

/** Drawing is slow, so a larger picture gets fewer frames. */
const FRAMES = { least: 8, most: 120, pixels: 2 ** 27 };
const FRAME_MS = { least: 80, most: 400, together: 8000, last: 3000 };

function panelAt(maze: PlayableMaze, search: TracedSearch, step: number): SearchPanel {
  const { order, expanded, route } = search;
  const steps = Math.min(step, expanded);
  const panel = { title: searchTitle(search), order, steps };
  if (step < expanded) return { ...panel, figures: [`${count(steps, "tile")} expanded`, ""] };
  return {
    ...panel,
    figures: [costInWords(search), routeInWords(search)],
    route: route ? [maze.start, ...positionsAlong(maze.start, route.path)] : undefined,
  };
}

export interface SearchPicture {
  readonly maze: PlayableMaze;
  readonly searches: readonly TracedSearch[];
  /** The side of a tile; by default, what suits a slide. */
  readonly tilePixels?: number;
  readonly walls?: WallOptions;
}

/** How some searches stand after a number of steps; by default, at their end. */
export function searchDrawing(
  { maze, searches, tilePixels, walls }: SearchPicture,
  step: number = Infinity,
): Drawing {
  const panels = searches.map((search) => panelAt(maze, search, step));
  return searchesDrawing(maze, panels, { lastStep: lastStepOf(searches), tilePixels, walls });
}

/** The searches in a race, at one pace. The number of frames is bounded, however long they are. */
export function searchFrames(
  picture: SearchPicture,
): { readonly count: number; readonly frames: Iterable<Frame> } {
  const clamp = (value: number, { least, most }: { least: number; most: number }): number =>
    Math.max(least, Math.min(most, Math.floor(value)));
  const { width, height, scale = 1 } = searchDrawing(picture);
  const lastStep = lastStepOf(picture.searches);
  const moving = Math.min(lastStep, clamp(FRAMES.pixels / (width * height * scale ** 2), FRAMES));
  function* frames(): Generator<Frame> {
    for (let frame = 0; frame < moving; frame++) {
      const drawing = searchDrawing(picture, Math.round(frame * lastStep / moving));
      yield { drawing, delayMs: clamp(FRAME_MS.together / moving, FRAME_MS) };
    }
    yield { drawing: searchDrawing(picture), delayMs: FRAME_MS.last };
  }
  return { count: moving + 1, frames: frames() };
}
