import { bestOfFiles } from "../files/stats/read_stats.ts";
import { stdout } from "../system/output.ts";
import { Console, openKeyboard } from "../terminal/console.ts";
import type { KeyHelp } from "../terminal/layout.ts";
import type { Messages } from "../game/messages/en.ts";
import { lookOf, toAscii, visible } from "../terminal/style.ts";
import type { BoardScreen } from "./board_screen.ts";
import type { GameSetup } from "../game/game.ts";
import { type Ending, playMatch, resultOf } from "./loop.ts";
import { Match } from "../game/match.ts";
import { messagesFor, type PlayOptions } from "./options.ts";
import { recallPlayer } from "./player_name.ts";
import type { Store } from "./store.ts";
import { TerminalSeat } from "./terminal_seat.ts";
import { endingSentence, replaySentences, setupTitle } from "./wording.ts";

/** Everything from taking over the terminal to giving it back: any number of games. */
export class Session implements AsyncDisposable {
  readonly console: Console = new Console(openKeyboard());
  readonly text: Messages;
  readonly #options: PlayOptions;
  readonly #played: { match: Match; ending: Ending }[] = [];
  /** The name from `--player` or from the menu, which overrides the one in a save. */
  chosenPlayer: string | undefined;

  private constructor(options: PlayOptions, private readonly usualPlayer: string) {
    this.#options = options;
    this.chosenPlayer = options.player;
    this.text = messagesFor(options);
  }

  static async open(options: PlayOptions): Promise<Session> {
    return new Session(options, options.player ?? await recallPlayer());
  }

  get player(): string {
    return this.chosenPlayer ?? this.usualPlayer;
  }

  /** Plays a board, and those that the player goes on to. Gives how the last one ended. */
  async play(first: GameSetup, store: Store): Promise<Ending> {
    for (let setup = first;;) {
      const match = new Match(setup, {
        id: crypto.randomUUID(),
        player: this.chosenPlayer ?? setup.resumed?.details?.player ?? this.usualPlayer,
        assisted: false,
        now: () => this.console.now(),
      });
      const seat = new TerminalSeat(match, this);
      const ending = await playMatch(match, seat, store);
      this.#played.push({ match, ending });
      if (ending === "quit" || ending === "saved") return ending;
      const goesOn = await this.#showEnd(match, seat.screen, store);
      if (!goesOn) return ending;
      setup = setup.next!();
    }
  }

  /** Shows a win or a loss, and says whether the player wants the next board. */
  async #showEnd(match: Match, screen: BoardScreen, store: Store): Promise<boolean> {
    const { text } = this;
    const { setup } = match;
    const ending = match.game.outcome!;
    const next: KeyHelp = ["Enter", setup.origin.generated ? text.keys.another : text.keys.next];
    screen.show({
      sentences: [
        endingSentence(match, ending, text),
        ...ending === "won" ? await this.#standing(match, store) : [],
        ...replaySentences(setup, text),
      ],
      style: ["bold", ending === "won" ? "green" : "red"],
      keys: [...setup.next ? [next] : [], ["Q", text.keys.quit]],
    });
    // Movement keys are passed over: one may still be held down.
    for (;;) {
      const key = await this.console.nextKey();
      if (key === "q" || key === "escape") return false;
      if (key === "enter" || key === " " || key === "n") return setup.next !== undefined;
    }
  }

  /** A win's place in the best table. A classic file has no such table. */
  async #standing({ id, assisted, game }: Match, store: Store): Promise<string[]> {
    if (assisted) return [this.text.unranked];
    const options = { game: game.kind, top: Infinity, allowMissing: true };
    const rows = await bestOfFiles([store.statsPath!], options);
    const at = rows.findIndex((row) => row.id === id);
    if (at < 0) return [];
    let last = at;
    while (rows[last + 1]?.rank > 1) last++;
    return [this.text.place(rows[at].rank, rows[last].rank)];
  }

  /** Gives the terminal back, and leaves a line on it for each game that was played. */
  async [Symbol.asyncDispose](): Promise<void> {
    await this.console[Symbol.asyncDispose]();
    if (this.console.hasHungUp) return;
    for (const { match, ending } of this.#played) {
      if (this.#options.json) stdout.json(resultOf(match, ending));
      else if (ending !== "quit" || match.game.moves > 0) this.#printEnding(match, ending);
    }
  }

  #printEnding(match: Match, ending: Ending): void {
    const { text } = this;
    const replay = match.game.outcome ? replaySentences(match.setup, text) : [];
    const sentence = `${setupTitle(match.setup, text)}: ${endingSentence(match, ending, text)}`;
    for (const line of [sentence, ...replay].map(visible)) {
      stdout.line(lookOf(Deno.stdout).unicode ? line : toAscii(line));
    }
  }
}
