import { RESUMED_LEVEL, UNNUMBERED_LEVEL } from "../../formats/stats/classic.ts";
import { count, grouped } from "../../formats/wording.ts";
import type { BestRow } from "../stats/best.ts";
import type { BoardGroup } from "../stats/groups.ts";
import type { StatsRow } from "../stats/summary.ts";
import { type Look, visible } from "../terminal/style.ts";
import { type Column, tableLines } from "../terminal/table.ts";
import { clip, displayWidth } from "../terminal/width.ts";

const WIDEST_BAR = 20;
const WIDEST_NAME = 32;
const EIGHTHS = ["", "▏", "▎", "▍", "▌", "▋", "▊", "▉"];
const UNKNOWN = "-";
const HASH_DIGITS = 6;
const TITLES = { maze: "Mazes", mines: "Minefields" } as const;

/** Where a table is drawn. */
export interface Page {
  readonly look: Look;
  readonly columns: number;
}

function nameCell(name: string | null): string {
  const text = visible(name ?? UNKNOWN);
  return displayWidth(text) > WIDEST_NAME ? `${clip(text, WIDEST_NAME - 3)}...` : text;
}

function numberCell(value: number | null): string {
  return value === null ? UNKNOWN : grouped(value);
}

/** Options as short as they can be told: `21x15 prim`, or `9x9 10 mines no-guess`. */
function optionsText(options: NonNullable<BoardGroup["generated"]>): string {
  const { size, algorithm, mines, guarantee, ...rest } = options;
  const named = Object.entries(rest).filter(([, value]) => value !== null && value !== 0);
  const laid = typeof mines === "number" ? count(mines, "mine") : mines;
  return [size, algorithm, laid, guarantee, ...named.map(([key, value]) => `${key}=${value}`)]
    .filter((part) => part !== undefined && part !== null).join(" ");
}

function boardLabel({ pack, level, generated, day }: BoardGroup & { day?: string }): string {
  if (day !== undefined) return `${pack} ${nameCell(day)}`;
  if (generated) return `${nameCell(pack ?? "random")} ${visible(optionsText(generated))}`;
  if (level === null) return nameCell(pack ?? "unknown board");
  return `${nameCell(pack ?? "classic")} ${level}`;
}

function plainLabel(row: BoardGroup): string {
  return row.fog ? `${boardLabel(row)}, fog` : boardLabel(row);
}

/** Names each row's board. Two boards under one name, as when a file is edited, show their hashes. */
function labeller(rows: readonly BoardGroup[]): (row: BoardGroup) => string {
  const boards = new Map<string, Set<string | null>>();
  for (const row of rows) boards.getOrInsert(plainLabel(row), new Set()).add(row.board);
  return (row) => {
    const label = plainLabel(row);
    const needsHash = row.board !== null && !row.generated && boards.get(label)!.size > 1;
    return needsHash ? `${label} (${visible(row.board.slice(0, HASH_DIGITS))})` : label;
  };
}

function bar(fraction: number, width: number, { unicode, paint }: Look): string {
  if (!unicode) return paint("cyan", "#".repeat(Math.max(1, Math.round(fraction * width))));
  const eighths = Math.max(1, Math.round(fraction * width * 8));
  return paint("cyan", "█".repeat(eighths >> 3) + EIGHTHS[eighths & 7]);
}

function summaryTable(rows: readonly StatsRow[], { look, columns: width }: Page): string[] {
  const player: Column<StatsRow> = { heading: "Player", cell: (row) => nameCell(row.player!) };
  const columns: Column<StatsRow>[] = [
    ...("player" in rows[0] ? [player] : []),
    { heading: "Level", cell: labeller(rows) },
    { heading: "Games", align: "right", cell: (row) => grouped(row.games) },
    { heading: "Wins", align: "right", cell: (row) => numberCell(row.wins) },
    { heading: "Mean moves", align: "right", cell: (row) => row.meanMoves?.toFixed(2) ?? UNKNOWN },
    { heading: "Best", align: "right", cell: (row) => numberCell(row.best) },
    { heading: "Share", align: "right", cell: (row) => `${(row.share * 100).toFixed(1)}%` },
  ];
  const room = width - displayWidth(tableLines(rows, columns, look)[0]) - 2;
  const barWidth = Math.min(WIDEST_BAR, room);
  const largest = rows.reduce((most, { share }) => Math.max(most, share), 0);
  if (barWidth > 0) {
    columns.push({ heading: "", cell: (row) => bar(row.share / largest, barWidth, look) });
  }
  return tableLines(rows, columns, look);
}

function clock(seconds: number): string {
  const whole = Math.round(seconds);
  return `${Math.floor(whole / 60)}:${String(whole % 60).padStart(2, "0")}`;
}

function bestTable(rows: readonly BestRow[], { look }: Page): string[] {
  const label = labeller(rows);
  const leader = (row: BestRow, text: string): string =>
    row.rank === 1 ? look.paint("yellow", text) : text;
  const ratio: Column<BestRow> = {
    heading: "Ratio",
    align: "right",
    cell: ({ moves, optimum }) => optimum ? (moves / optimum).toFixed(2) : UNKNOWN,
  };
  return tableLines(rows, [
    { heading: "Level", cell: (row) => row.rank === 1 ? label(row) : "" },
    { heading: "#", align: "right", cell: (row) => leader(row, grouped(row.rank)) },
    { heading: "Player", cell: (row) => leader(row, nameCell(row.player)) },
    { heading: "Moves", align: "right", cell: (row) => leader(row, grouped(row.moves)) },
    { heading: "Optimum", align: "right", cell: (row) => numberCell(row.optimum) },
    ...(rows.some((row) => row.generated) ? [ratio] : []),
    {
      heading: "Time",
      align: "right",
      cell: ({ seconds }) => seconds === null ? UNKNOWN : clock(seconds),
    },
    { heading: "Date", cell: ({ time }) => time?.slice(0, "YYYY-MM-DD".length) ?? UNKNOWN },
  ], look);
}

/** A table for each game, under its name. */
function perGame<Row extends BoardGroup>(
  rows: readonly Row[],
  page: Page,
  table: (rows: readonly Row[], page: Page) => string[],
): string[] {
  return [...Map.groupBy(rows, (row) => row.game)]
    .flatMap(([game, own]) =>
      ["", page.look.paint(["bold", "cyan"], TITLES[game])].concat(table(own, page))
    )
    .slice(1);
}

export function summaryLines(rows: readonly StatsRow[], page: Page): string[] {
  return perGame(rows, page, summaryTable);
}

export function bestLines(rows: readonly BestRow[], page: Page): string[] {
  return perGame(rows, page, bestTable);
}

/** What a reader must know about the classic rows of a summary. */
export function classicNotes(rows: readonly StatsRow[]): string[] {
  const levels = new Set(rows.filter((row) => row.wins === null).map((row) => row.level));
  const notes = [
    levels.size > 0 &&
    "Classic lines have no outcome: wins and best are unknown; the mean is over all.",
    levels.has(UNNUMBERED_LEVEL) &&
    `Classic level ${UNNUMBERED_LEVEL} is the first level of early builds, or a generated maze.`,
    levels.has(RESUMED_LEVEL) && `Classic level ${RESUMED_LEVEL} is a resumed game, of any level.`,
  ];
  return notes.filter((note) => note !== false);
}
