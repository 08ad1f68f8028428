import { TaulerError } from "../../formats/error.ts";
import type { Console } from "../terminal/console.ts";
import type { Key } from "../terminal/keys.ts";
import type { KeyHelp } from "../terminal/layout.ts";
import type { Messages } from "../game/messages/en.ts";
import { BoardScreen } from "./board_screen.ts";
import type { Notice } from "../game/game.ts";
import type { Ending, Seat } from "./loop.ts";
import type { Match } from "../game/match.ts";
import type { SaveSlot } from "./save_slot.ts";
import { clockTime, setupTitle } from "./wording.ts";

/** A person at the terminal. */
export class TerminalSeat implements Seat {
  readonly screen: BoardScreen;
  readonly #console: Console;
  readonly #text: Messages;

  constructor(
    private readonly match: Match,
    { console, text }: { console: Console; text: Messages },
  ) {
    this.#console = console;
    this.#text = text;
    this.screen = new BoardScreen(console, {
      title: setupTitle(match.setup, text),
      scene: () => match.game.scene(),
      figures: (arrows) =>
        [
          arrows && `${text.goal} ${arrows}`,
          match.assisted && text.assisted,
          match.game.status?.(text),
          `${text.movesLabel} ${match.game.moves}`,
          console.canAnimate && clockTime(match.seconds),
        ].filter(Boolean).join("   "),
    });
  }

  nextKey(notice: Notice | null): Promise<Key> {
    if (notice) this.#say(notice(this.#text));
    else this.screen.show({ sentences: [], keys: this.#keys() });
    return this.#console.nextKey();
  }

  /** Only Y agrees, in every language: the S of "sí" is also a move. */
  async confirm(question: Notice): Promise<boolean> {
    this.#say(`${question(this.#text)} ${this.#text.yesOrNo}`);
    return await this.#console.nextKey() === "y";
  }

  /** A stray key is passed over. */
  reject(): void {}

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
    this.screen.show({ sentences: [sentence], style: ["bold", "yellow"], keys: [] });
  }

  #keys(): KeyHelp[] {
    const { move, flag, hint, save, restart, quit } = this.#text.keys;
    const flagKey: KeyHelp[] = this.match.game.hasFlags ? [["F", flag]] : [];
    return [["WASD", move], ...flagKey, ["?", hint], ["P", save], ["R", restart], ["Q", quit]];
  }
}
