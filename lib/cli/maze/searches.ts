// `maze solve --algorithm`.
import { usageError } from "../../../formats/error.ts";
import { onDemand } from "../../../formats/file_format.ts";
import { count } from "../../../formats/wording.ts";
import type * as Drawing from "../../files/draw_searches.ts";
import { SEARCH_NAMES } from "../../maze/search/options.ts";
import {
  countSearch,
  optionsForEach,
  type SearchMazeOptions,
  type SearchResult,
  traceSearch,
} from "../../maze/search/search.ts";
import { SEARCHES } from "../../maze/search/table.ts";
import type * as Watching from "../../play/watch_searches.ts";
import { mazePicture } from "../../reports/maze_picture.ts";
import { searchLine, SearchTable } from "../../reports/search_figures.ts";
import { runEachSearch } from "../../reports/search_progress.ts";
import { stdout } from "../../system/output.ts";
import { printNote } from "../../terminal/notes.ts";
import { Progress } from "../../terminal/progress.ts";
import { lookOf } from "../../terminal/style.ts";
import { raiseStatus, REFUSED } from "../exit.ts";
import type * as Game from "../game.ts";
import { rowPrinter } from "../rows.ts";
import { mazeInput } from "./input.ts";
import type { SolveFlags } from "./solve_flags.ts";
import {
  allMazes,
  answerLine,
  forEachMaze,
  leavesRoomForAnswers,
  levelTitle,
  ROUTE_COLUMNS,
  routeRow,
  type Unsolved,
} from "./solved.ts";

type Flags = SolveFlags & Required<Pick<SolveFlags, "algorithm">>;

/** The mazes that a command names, and the searches to run on each. */
interface Job {
  readonly files: readonly string[];
  readonly searches: readonly SearchMazeOptions[];
  readonly flags: Flags;
}

const COLUMNS = [...ROUTE_COLUMNS, "algorithm", "expanded", "maxFrontier", "shortest"];

const loadDrawing = onDemand<typeof Drawing>("../../files/draw_searches.ts", import.meta);
const loadWatching = onDemand<typeof Watching>("../../play/watch_searches.ts", import.meta);
const loadGame = onDemand<typeof Game>("../game.ts", import.meta);

function searchesOf({ algorithm, convention, heuristic, weight }: Flags): SearchMazeOptions[] {
  const all = SEARCH_NAMES.filter((name) => !SEARCHES[name].sameAs);
  const names = [...new Set(algorithm.flatMap((name) => name === "all" ? all : name))];
  const searches = optionsForEach(names, { convention, heuristic, weight });
  for (const name of names) {
    const { sameAs } = SEARCHES[name];
    if (sameAs) printNote(`${name} equals ${sameAs} here, since every step costs the same`);
  }
  return searches;
}

function raiseIfUnsolved([{ route }]: readonly SearchResult[]): void {
  if (!route) raiseStatus(REFUSED);
}

/** Prints the figures of searches: as rows at once, or as one table at the end. */
interface Figures {
  add(item: Unsolved, results: readonly SearchResult[]): void;
  end(): void;
}

async function figuresFor(flags: Flags): Promise<Figures> {
  const printRow = await rowPrinter(flags, COLUMNS);
  const table = new SearchTable();
  return {
    add(item, results): void {
      raiseIfUnsolved(results);
      if (!printRow) return table.add({ file: item.file, level: item.level.level }, results);
      for (const { route, algorithm, expanded, maxFrontier, shortest } of results) {
        printRow({ ...routeRow(item, route), algorithm, expanded, maxFrontier, shortest });
      }
    },
    end: () => table.lines(lookOf(Deno.stdout)).forEach((line) => stdout.line(line)),
  };
}

async function compare({ files, searches, flags }: Job): Promise<void> {
  const figures = await figuresFor(flags);
  {
    using progress = new Progress("mazes searched:");
    let done = 0;
    await forEachMaze(files, mazeInput(flags), (item) => {
      figures.add(item, runEachSearch(item.maze, searches, countSearch));
      progress.update(++done);
    });
  }
  figures.end();
}

async function shade({ files, searches: [search], flags }: Job): Promise<void> {
  const look = lookOf(Deno.stdout);
  const table = new SearchTable();
  await forEachMaze(files, mazeInput(flags), (item) => {
    const [traced] = runEachSearch(item.maze, [search], traceSearch);
    const { route, order } = traced;
    raiseIfUnsolved([traced]);
    table.add({ file: item.file, level: item.level.level }, [traced]);
    stdout.line(answerLine(item, route, look));
    stdout.line(searchLine(traced));
    for (const line of mazePicture(item.maze, route?.path ?? "", look, { explored: order })) {
      stdout.line(line);
    }
    stdout.line();
  });
  for (const line of table.meanLines(look)) stdout.line(line);
}

async function draw({ files, searches, flags }: Job): Promise<void> {
  const { drawSearches, searchFormat } = await loadDrawing();
  searchFormat(flags);
  const printsFigures = leavesRoomForAnswers(flags);
  const mazes = await allMazes(files, mazeInput(flags));
  const results = await drawSearches(mazes, searches, flags);
  if (!printsFigures) return results.forEach(raiseIfUnsolved);
  const figures = await figuresFor(flags);
  mazes.forEach((item, at) => figures.add(item, results[at]));
  figures.end();
}

async function watch({ files, searches, flags }: Job): Promise<void> {
  if (!Deno.stdout.isTerminal()) {
    throw usageError("--watch needs a terminal", "pass -o FILE.gif for an animation in a file");
  }
  const mazes = await allMazes(files, mazeInput(flags));
  if (mazes.length !== 1) {
    throw usageError(
      `--watch shows one maze, and there are ${count(mazes.length, "maze")}`,
      "name one file, and pick its maze with --level N",
    );
  }
  const [item] = mazes;
  const traced = runEachSearch(item.maze, searches, traceSearch);
  const [{ watchSearches }, { awaitGame }] = await Promise.all([loadWatching(), loadGame()]);
  await awaitGame(watchSearches(item.maze, traced, levelTitle(item)));
  const figures = await figuresFor(flags);
  figures.add(item, traced);
  figures.end();
}

export function runSearches(files: readonly string[], flags: Flags): Promise<void> {
  const { output, to, scale, json, csv } = flags;
  const job = { files, searches: searchesOf(flags), flags };
  if (flags.watch) return watch(job);
  if ((output ?? to ?? scale) !== undefined) return draw(job);
  return job.searches.length > 1 || json || csv ? compare(job) : shade(job);
}
