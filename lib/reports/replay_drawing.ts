// Pictures of a replay, still and moving.
import type { Drawing, Frame } from "../../formats/drawing/drawing.ts";
import { indexAt } from "../../formats/geometry.ts";
import { walkDrawer, type WalkMoment } from "../../formats/replay/drawing.ts";
import { isMinefield, type Replay } from "../../formats/replay/replay.ts";
import type { Messages } from "../game/messages/en.ts";
import { ReplayedMouse } from "../game/mouse.ts";
import { blockOf } from "../game/overview.ts";
import { ReplayCursor } from "../game/replay_cursor.ts";
import { shrunkSize } from "../game/tile_set.ts";
import { replayEnding, replayTitle } from "../game/titles.ts";
import { minesAround } from "../minefield/rules.ts";

/** A board with a longer side than this is drawn in blocks of several tiles. */
const LONGEST_SIDE = { still: 501, moving: 251 };
/** Drawing is slow, so a larger board gets fewer frames. */
const FRAMES = { least: 24, most: 120, blocks: 2 ** 20 };
const FRAME_MS = { least: 80, most: 250, together: 10_000, last: 3000 };

/** A cursor that counts how often each tile is stepped on, through any restarts. */
class CountingCursor extends ReplayCursor {
  mostVisits: number = 0;
  /** The most for any tile of each block. */
  readonly blockVisits: Uint32Array;
  readonly #visits: Uint32Array;
  readonly #blocksInRow: number;
  #tile = -1;

  constructor(replay: Replay, readonly block: number) {
    super(replay);
    const { width, height } = shrunkSize(replay.board, block);
    this.#blocksInRow = width;
    this.blockVisits = new Uint32Array(width * height);
    this.#visits = new Uint32Array(replay.board.width * replay.board.height);
    this.#count();
  }

  protected override act(letter: string): void {
    super.act(letter);
    this.#count();
  }

  #count(): void {
    const { position } = this.walker;
    const tile = indexAt(this.walk.board, position);
    if (tile === this.#tile) return;
    this.#tile = tile;
    const visits = ++this.#visits[tile];
    const [x, y] = blockOf(position, this.block);
    const at = y * this.#blocksInRow + x;
    this.blockVisits[at] = Math.max(this.blockVisits[at], visits);
    this.mostVisits = Math.max(this.mostVisits, visits);
  }
}

function cursorFor(replay: Replay, longestSide: number): CountingCursor {
  const { width, height } = replay.board;
  return new CountingCursor(replay, Math.ceil(Math.max(width, height) / longestSide));
}

/** A minefield shows the counts that were seen, and its mines only once the game has ended. */
function momentAt(
  step: number,
  cursor: CountingCursor,
  replay: Replay,
  text: Messages,
): WalkMoment {
  const { board, actions } = replay;
  const walker = cursor.at(step);
  const visits = cursor.blockVisits;
  const counts = isMinefield(board) && cursor.block === 1
    ? visits.map((times, at) => times && minesAround(board, at % board.width, at / board.width | 0))
    : undefined;
  return {
    visits,
    counts,
    position: walker.position,
    heading: walker instanceof ReplayedMouse ? walker.heading : undefined,
    showsMines: walker.outcome !== null,
    caption: step < actions.length
      ? `${text.movesLabel} ${walker.moves}`
      : replayEnding(replay, text),
  };
}

/** The shades depend on the whole walk, so it is played to its end before anything is drawn. */
function prepared(
  replay: Replay,
  text: Messages,
  longestSide: number,
): { readonly draw: (moment: WalkMoment) => Drawing; readonly last: WalkMoment } {
  const cursor = cursorFor(replay, longestSide);
  const last = momentAt(replay.actions.length, cursor, replay, text);
  const { block, mostVisits } = cursor;
  const words = { title: replayTitle(replay, text), scaleName: text.playback.timesWalked };
  return { draw: walkDrawer({ board: replay.board, block, mostVisits, ...words }), last };
}

export function replayDrawing(replay: Replay, text: Messages): Drawing {
  const { draw, last } = prepared(replay, text, LONGEST_SIDE.still);
  return draw(last);
}

/** The number of frames is bounded, however long the walk. Each must be drawn before the next. */
export function* replayFrames(
  replay: Replay,
  text: Messages,
  onProgress?: (done: number, total: number) => void,
): Generator<Frame> {
  const clamp = (value: number, { least, most }: { least: number; most: number }): number =>
    Math.max(least, Math.min(most, Math.floor(value)));
  const { draw, last } = prepared(replay, text, LONGEST_SIDE.moving);
  const cursor = cursorFor(replay, LONGEST_SIDE.moving);
  const steps = replay.actions.length;
  const moving = Math.min(steps, clamp(FRAMES.blocks / last.visits.length, FRAMES));
  for (let frame = 0; frame < moving; frame++) {
    const drawing = draw(momentAt(Math.floor(frame * steps / moving), cursor, replay, text));
    yield { drawing, delayMs: clamp(FRAME_MS.together / moving, FRAME_MS) };
    onProgress?.(frame + 1, moving + 1);
  }
  yield { drawing: draw(last), delayMs: FRAME_MS.last };
}
