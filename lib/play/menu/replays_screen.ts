import { basename } from "node:path";
import { TaulerError } from "../../../formats/error.ts";
import { gameOf, type Replay } from "../../../formats/replay/replay.ts";
import {
  bestReplays,
  keptReplaysFolder,
  lastReplays,
  readKeptReplay,
} from "../../files/kept_replays.ts";
import { checkReplay } from "../../game/check_replay.ts";
import type { Messages } from "../../game/messages/en.ts";
import { replayBoardTitle } from "../../game/titles.ts";
import type { Area } from "../../terminal/display.ts";
import { directionOfKey, LEFT, RIGHT } from "../../terminal/keys.ts";
import {
  centred,
  centredBlock,
  type KeyHelp,
  keyLines,
  paragraph,
  screenOf,
  titleBar,
} from "../../terminal/layout.ts";
import { visible } from "../../terminal/style.ts";
import { pad, shortened } from "../../terminal/width.ts";
import { playFilm } from "../playback.ts";
import { replayFilm } from "../replay_film.ts";
import type { Session } from "../session.ts";
import { clockTime } from "../wording.ts";
import { CHOSEN, steered, windowAround } from "./list.ts";

/** The widths of the date, the board, the player, the outcome, the moves and the time. */
const WIDTHS = [10, 28, 10, 10, 7, 6];
/** On a narrow screen, the board, the outcome and the moves are all that fits. */
const NARROW_WIDTHS = [0, 17, 0, 10, 7, 0];
const WIDE_COLUMNS = 80;
const FIRST_NUMBER = 4;

function rowOf(cells: readonly string[], columns: number): string {
  return (columns < WIDE_COLUMNS ? NARROW_WIDTHS : WIDTHS).map((width, at) =>
    pad(shortened(visible(cells[at] ?? ""), width), width, at < FIRST_NUMBER ? "left" : "right")
  ).filter(Boolean).join(" ");
}

/** Null if it is damaged, or has gone since it was listed. */
function opened(file: string): Replay | null {
  try {
    const replay = readKeptReplay(file);
    return replay && !checkReplay(replay).mismatch ? replay : null;
  } catch (error) {
    if (error instanceof TaulerError) return null;
    throw error;
  }
}

function cellsOf(file: string, text: Messages): string[] {
  const replay = opened(file);
  if (!replay) return ["", basename(file), "", text.replays.damaged];
  const { time = "–", player = "", outcome, moves, seconds } = replay;
  const result = [text.playback.outcomes[outcome], `${moves}`];
  const clock = seconds === undefined ? "–" : clockTime(seconds);
  const [date] = time.split("T");
  // A daily board's title would repeat the date.
  const title = replayBoardTitle(replay, text).replace(` · ${date}`, "");
  return [date, title, player, ...result, clock];
}

async function watch(file: string, session: Session): Promise<void> {
  const replay = opened(file);
  if (!replay) return;
  const film = replayFilm(replay, session.text);
  await playFilm({ ...film, isMap: session.showsMap(gameOf(replay.board)) }, session);
}

/** Lists the kept replays, and plays those that are chosen. Only the files in view are read. */
export async function showReplays(session: Session): Promise<void> {
  const { console, text } = session;
  const { look } = console;
  const root = await keptReplaysFolder();
  const shelves = [
    { name: text.replays.last, files: lastReplays(root), chosen: 0 },
    { name: text.replays.best, files: bestReplays(root), chosen: 0 },
  ];
  let [shelf] = shelves;
  const cells = new Map<string, string[]>();

  function listing({ columns, rows }: Area): string[] {
    const { date, board, player, outcome, moves, time } = text.stats.headings;
    const lines = windowAround(shelf.files, shelf.chosen, rows - 1).map((file) => {
      const row = rowOf(cells.getOrInsertComputed(file, () => cellsOf(file, text)), columns);
      return file === shelf.files[shelf.chosen] ? look.paint(CHOSEN, ` › ${row} `) : `   ${row}`;
    });
    return [
      look.paint("bold", `   ${rowOf([date, board, player, outcome, moves, time], columns)}`),
      ...lines,
    ];
  }

  function paint(area: Area): string[] {
    const { columns } = area;
    const { choose, watch, back } = text.keys;
    const other = shelves.find((one) => one !== shelf)!.name.toLowerCase();
    const keys: KeyHelp[] = [["↑↓", choose], ["Enter", watch], ["←→", other], ["Q", back]];
    const footer = keyLines(keys, columns, look);
    const { length } = shelf.files;
    const header = [
      titleBar(text.replays.title, length ? `${shelf.chosen + 1} / ${length}` : "", columns, look),
      centred(look.paint(["bold", "yellow"], `‹ ${shelf.name} ›`), columns),
    ];
    const body = length === 0 ? paragraph(text.replays.empty, columns) : centredBlock(
      listing({ columns, rows: area.rows - header.length - footer.length }),
      columns,
    );
    return screenOf({ header, body, footer }, area);
  }

  for (;;) {
    console.show(paint);
    const key = await console.nextKey();
    const direction = directionOfKey(key);
    if (key === "q" || key === "escape") return;
    if (direction === LEFT || direction === RIGHT) shelf = shelves.find((one) => one !== shelf)!;
    else if (shelf.files.length === 0) continue;
    else if (key === "enter" || key === " " || key === "v") {
      await watch(shelf.files[shelf.chosen], session);
    } else shelf.chosen = steered(shelf.chosen, key, shelf.files.length);
  }
}
