import { bestOfFiles, summarizeFiles } from "../../files/stats/read_stats.ts";
import type { BestRow } from "../../stats/best.ts";
import type { StatsRow } from "../../stats/summary.ts";
import { directionOfKey, DOWN, LEFT, RIGHT, UP } from "../../terminal/keys.ts";
import { centredBlock, keyLines, paragraph, screenOf, titleBar } from "../../terminal/layout.ts";
import type { Messages } from "../../game/messages/en.ts";
import { boardTitle } from "../../game/titles.ts";
import type { Area } from "../../terminal/display.ts";
import { type Look, visible } from "../../terminal/style.ts";
import { tableLines } from "../../terminal/table.ts";
import { shortened } from "../../terminal/width.ts";
import type { Session } from "../session.ts";
import { clockTime } from "../wording.ts";
import { showReplays } from "./replays_screen.ts";

const BAR_WIDTH = 8;
/** The best table has fewer columns, and a daily board has its date there. */
const BOARD_WIDTH = { summary: 26, best: 39 };
const PLAYER_WIDTH = 12;
const TOP = 5;

const orDash = (value: string | number | null | undefined): string => String(value ?? "–");

function boardCell(row: StatsRow | BestRow, text: Messages): string {
  return shortened(visible(boardTitle(row, text)), BOARD_WIDTH["rank" in row ? "best" : "summary"]);
}

function summaryTable(rows: readonly StatsRow[], text: Messages, look: Look): string[] {
  const { headings } = text.stats;
  const bar = (share: number): string =>
    look.paint("cyan", (look.unicode ? "■" : "#").repeat(Math.ceil(share * BAR_WIDTH)));
  return tableLines(rows, [
    { heading: headings.board, cell: (row) => boardCell(row, text) },
    { heading: headings.games, align: "right", cell: (row) => `${row.games}` },
    { heading: headings.share, align: "right", cell: (row) => `${Math.round(row.share * 100)}%` },
    { heading: "", cell: (row) => bar(row.share) },
    { heading: headings.wins, align: "right", cell: (row) => orDash(row.wins) },
    { heading: headings.mean, align: "right", cell: (row) => orDash(row.meanMoves?.toFixed(1)) },
    { heading: headings.best, align: "right", cell: (row) => orDash(row.best) },
  ], look);
}

function bestTable(rows: readonly BestRow[], text: Messages, look: Look): string[] {
  const { headings } = text.stats;
  return tableLines(rows, [
    { heading: headings.board, cell: (row) => row.rank === 1 ? boardCell(row, text) : "" },
    { heading: "#", align: "right", cell: (row) => `${row.rank}` },
    {
      heading: headings.player,
      cell: (row) => shortened(visible(orDash(row.player)), PLAYER_WIDTH),
    },
    { heading: headings.moves, align: "right", cell: (row) => `${row.moves}` },
    { heading: headings.optimum, align: "right", cell: (row) => orDash(row.optimum) },
    {
      heading: headings.time,
      align: "right",
      cell: ({ seconds }) => orDash(seconds === null ? null : clockTime(seconds)),
    },
  ], look);
}

/** Shows the table of levels and the best scores: together if they fit, else scrolling. */
export async function showStatistics(session: Session, paths: string[]): Promise<void> {
  const { console, text } = session;
  const { look } = console;
  const summary = await summarizeFiles(paths, { allowMissing: true });
  const best = await bestOfFiles(paths, { allowMissing: true, top: TOP });
  const bestHeading = look.paint(["bold", "yellow"], text.stats.best);
  const tables = summary.length === 0 ? [] : [
    ...summaryTable(summary, text, look),
    ...best.length > 0 ? ["", bestHeading, ...bestTable(best, text, look)] : [],
  ];
  const isClassic = summary.some((row) => row.wins === null);
  const remark = summary.length === 0 ? text.stats.empty : isClassic ? text.stats.classic : null;
  let first = 0;
  let page = 1;
  function paint(area: Area): string[] {
    const { columns } = area;
    const { scroll, replays, back } = text.keys;
    const footer = keyLines([["↑↓", scroll], ["V", replays], ["Q", back]], columns, look);
    const lines = [
      ...centredBlock(tables, columns),
      ...remark ? ["", ...paragraph(remark, columns)] : [],
    ];
    page = Math.max(1, area.rows - 1 - footer.length);
    first = Math.max(0, Math.min(first, lines.length - page));
    const shown = lines.length > page ? `${first + 1}-${first + page} / ${lines.length}` : "";
    const header = [titleBar(text.menu.statistics, shown, columns, look)];
    return screenOf({ header, body: lines.slice(first, first + page), footer }, area);
  }
  for (;;) {
    console.show(paint);
    const key = await console.nextKey();
    const direction = directionOfKey(key);
    if (key === "q" || key === "escape" || key === "enter") return;
    if (key === "v") await showReplays(session);
    else if (direction === UP || direction === DOWN) first += direction === UP ? -1 : 1;
    else if (key === "pageup" || direction === LEFT) first -= page;
    else if (key === "pagedown" || key === " " || direction === RIGHT) first += page;
  }
}
