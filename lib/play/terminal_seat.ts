import { TaulerError } from "../../formats/error.ts";
import type { Console } from "../terminal/console.ts";
import type { Key } from "../terminal/keys.ts";
import type { KeyHelp } from "../terminal/layout.ts";
import type { Messages } from "../game/messages/en.ts";
import { BoardScreen } from "./board_screen.ts";
import type { Notice } from "../game/game.ts";
import type { Ghost } from "../game/ghost.ts";
import { asksForKeys, gameKeys, showKeys } from "./keys_screen.ts";
import { asksForRun, type Ending, type Seat } from "./loop.ts";
import type { Match } from "../game/match.ts";
import type { SaveSlot } from "./save_slot.ts";
import type { Session } from "./session.ts";
import { matchFigures, matchTitle } from "./wording.ts";

/** A run shows a frame this often, and gathers speed so that a long one is over as soon. */
const RUN_FRAME_MS = 12;
const RUN_SPEED_UP = 1 / 10;

/** A person at the terminal. */
export class TerminalSeat implements Seat {
  readonly #screen: BoardScreen;
  readonly #console: Console;
  readonly #text: Messages;
  /** The move of a run at which its next frame is due. */
  #nextFrame = 0;

  constructor(
    private readonly match: Match,
    private readonly session: Session,
    private readonly ghost: Ghost | null,
  ) {
    const { console, text } = session;
    this.#console = console;
    this.#text = text;
    const shownGhost = (): Ghost | null => session.showsGhost ? ghost : null;
    this.#screen = new BoardScreen(console, {
      title: matchTitle(match, text),
      scene: () => match.scene(shownGhost()),
      figures: (arrows) =>
        [
          arrows && `${text.goal} ${arrows}`,
          shownGhost() && `${text.ghost} ${ghost!.moves}`,
          matchFigures(match, { text, hasClock: console.canAnimate }),
        ].filter(Boolean).join("   "),
    });
    this.#screen.mode = session.showsMap(match.game.kind) ? "map" : "tiles";
  }

  async nextKey(notice: Notice | null): Promise<Key> {
    if (notice) this.#say(notice(this.#text));
    else this.#showKeys();
    const key = await this.#console.nextKey();
    this.#nextFrame = 0;
    if (asksForRun(key)) this.session.lastRun = this.#console.now();
    return key;
  }

  /** A key that is waiting ends the show, so the rest of the run is made at once. */
  async pace(moves: number): Promise<void> {
    if (moves < this.#nextFrame || !this.#console.canAnimate) return;
    this.#nextFrame = Math.round(moves * (1 + RUN_SPEED_UP));
    this.#showKeys();
    await this.#console.linger(RUN_FRAME_MS);
  }

  /** Only Y agrees, in every language: the S of "sí" is also a move. */
  async confirm(question: Notice): Promise<boolean> {
    this.#say(`${question(this.#text)} ${this.#text.yesOrNo}`);
    return await this.#console.nextKey() === "y";
  }

  /** These keys change only what is shown. A stray one is passed over. */
  async otherKey(key: Key): Promise<void> {
    const { session, match: { game } } = this;
    if (key === "g" && this.ghost) session.showsGhost = !session.showsGhost;
    else if (asksForKeys(key)) await showKeys(gameKeys(game, this.#text), session);
    else if (key === "m") {
      this.#screen.toggleMap();
      await session.chooseMap(game.kind, this.#screen.isMap);
    }
  }

  async save(slot: SaveSlot): Promise<Ending | Notice | null> {
    try {
      let occupant = await slot.save(this.match);
      while (occupant) {
        const question = occupant.isDamaged ? "askReplaceDamaged" : "askReplace";
        if (!await this.confirm((text) => text[question])) return null;
        occupant = await slot.save(this.match, { replacing: occupant });
      }
      return "saved";
    } catch (error) {
      if (!(error instanceof TaulerError)) throw error;
      // The game goes on, so that the player can mend the cause and try again.
      return (text) => text.notSaved(error.message);
    }
  }

  waitForLock(): void {
    this.#say(this.#text.waitingForLock);
    this.#console.draw();
  }

  #say(sentence: string): void {
    this.#screen.show({ sentences: [sentence], style: ["bold", "yellow"], keys: [] });
  }

  /** The keys that fit one line of 80 columns in every language. Tab lists them all. */
  #showKeys(): void {
    const { keys: { move, run, flag, map, hint, save, all, quit }, spaceKey } = this.#text;
    const special: KeyHelp[] = this.match.game.hasFlags
      ? [["F", flag], ["?", hint]]
      : [[spaceKey, run], ["M", map], ["?", hint]];
    const keys: KeyHelp[] = [["WASD", move], ...special, ["P", save], ["Tab", all], ["Q", quit]];
    this.#screen.show({ sentences: [], keys });
  }
}
