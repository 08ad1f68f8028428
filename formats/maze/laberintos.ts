import { Reporter } from "../diagnostic.ts";
import { readSection } from "../lettered/read.ts";
import type { Row } from "../lettered/rows.ts";
import { type Section, splitSections } from "../lettered/sections.ts";
import { writeLettered } from "../lettered/write.ts";
import type { Lines } from "../text.ts";
import { endMarks, type MazeSource, type NamedMaze } from "./codec.ts";
import { reportNoGoal, reportNoStart, reportSurplusEnds } from "./end_reports.ts";
import { CLASSIC, findMovesLine, LABERINTOS } from "./laberintos_layout.ts";
import type { Maze, MazeLevel } from "./maze.ts";

/** The classic game saves each row of its widest mazes with all the later rows run on. */
function withoutRunOn(row: Row): Row {
  const runsOn = row.length % CLASSIC.width === 0;
  return runsOn ? { ...row, length: Math.min(row.length, CLASSIC.width) } : row;
}

interface LevelContext {
  readonly file: string;
  readonly lines: Lines;
  readonly level: number;
  readonly isSave?: boolean;
}

export function readLevel(
  section: Section,
  { file, lines, level, isSave }: LevelContext,
): MazeLevel {
  const reporter = new Reporter(file, level);
  const isWideSave = isSave && section.size?.width === CLASSIC.width;
  const { grid, hasRows, starts, goals, locate } = readSection(section, {
    lines,
    alphabet: LABERINTOS,
    reporter,
    repair: isWideSave ? withoutRunOn : undefined,
  });
  reportSurplusEnds(reporter, locate, { starts, goals });
  // A whole maze may yet be given its ends; a shapeless one goes no further than here.
  if (!grid && hasRows) {
    if (starts.length === 0) reportNoStart(reporter, locate);
    if (goals.length === 0) reportNoGoal(reporter, locate);
  }
  const start = starts[0] ?? null;
  return {
    level,
    name: section.title,
    maze: grid && { width: grid.width, height: grid.height, tiles: grid.cells, start, goals },
    diagnostics: reporter.diagnostics(),
    notes: [],
    locate,
  };
}

/** Reads `laberintos.txt`, and the maze of a saved game. */
export function read({ file, lines }: MazeSource): MazeLevel[] {
  const movesLine = findMovesLine(lines);
  const isSave = movesLine !== null;
  return splitSections(lines, LABERINTOS, movesLine ?? lines.count)
    .map((section, index) => readLevel(section, { file, lines, level: index + 1, isSave }));
}

/** One maze, as the classic game reads it. */
export function writeLaberintos(maze: Maze): Uint8Array {
  return writeLettered({ ...maze, cells: maze.tiles }, {
    header: `${maze.width} ${maze.height}\n`,
    letters: "Z#",
    marks: endMarks(maze, { start: "P", goal: "@" }),
  });
}

export function write({ maze }: NamedMaze): Uint8Array {
  return writeLaberintos(maze);
}
