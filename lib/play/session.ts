import { TaulerError } from "../../formats/error.ts";
import type { Settings } from "../../formats/save/settings.ts";
import { DAILY, type GameKind } from "../../formats/stats/game_record.ts";
import { bestReplay, keptReplaysFolder } from "../files/kept_replays.ts";
import { hasGame } from "../files/stats/read_stats.ts";
import { boardHash } from "../game/board_hash.ts";
import type { GameSetup } from "../game/game.ts";
import { Ghost } from "../game/ghost.ts";
import { Match } from "../game/match.ts";
import type { Messages } from "../game/messages/en.ts";
import { stdout } from "../system/output.ts";
import { Console, openKeyboard } from "../terminal/console.ts";
import { lookOf, toAscii, visible } from "../terminal/style.ts";
import { showEnd } from "./end_screen.ts";
import { type Ending, playMatch, resultOf } from "./loop.ts";
import { messagesFor, type PlayOptions } from "./options.ts";
import { recallMaps, recallPlayer, remember } from "./settings.ts";
import type { Store } from "./store.ts";
import { TerminalSeat } from "./terminal_seat.ts";
import { endingSentence, matchTitle, playAgainSentences } from "./wording.ts";

async function ghostFor({ game, fog, player }: Match): Promise<Ghost | null> {
  const contest = { game: game.kind, board: boardHash(game.board), fog, player };
  const best = bestReplay(await keptReplaysFolder(), contest);
  return best && new Ghost(best);
}

/** Whether an earlier game has shown the player some of the day's hidden board. */
async function isSecondTry({ game, player, setup }: Match, store: Store): Promise<boolean> {
  const { pack, board } = setup.origin;
  return pack === DAILY && game.hidesBoard && await hasGame(
    store.statsPath!,
    (earlier) => earlier.board === board && earlier.player?.normalize() === player.normalize(),
  );
}

/** Everything from taking over the terminal to giving it back: any number of games. */
export class Session implements AsyncDisposable {
  readonly console: Console = new Console(openKeyboard());
  readonly text: Messages;
  readonly #options: PlayOptions;
  readonly #played: { match: Match; ending: Ending }[] = [];
  /** The name from `--player` or from the menu, which overrides the one in a save. */
  chosenPlayer: string | undefined;
  /** Whether new games are played in fog. */
  fog: boolean;
  showsGhost: boolean = true;
  /** When a key last asked for a run. */
  lastRun: number = -Infinity;

  private constructor(
    options: PlayOptions,
    private readonly usualPlayer: string,
    private maps: Settings["map"],
  ) {
    this.#options = options;
    this.chosenPlayer = options.player;
    this.fog = options.fog ?? false;
    this.text = messagesFor(options);
  }

  static async open(options: PlayOptions): Promise<Session> {
    return new Session(options, options.player ?? await recallPlayer(), await recallMaps());
  }

  get player(): string {
    return this.chosenPlayer ?? this.usualPlayer;
  }

  showsMap(game: GameKind): boolean {
    return this.maps[game] === true;
  }

  /** If the choice cannot be stored, it still holds for this session. */
  async chooseMap(game: GameKind, isMap: boolean): Promise<void> {
    this.maps = { ...this.maps, [game]: isMap };
    try {
      await remember({ map: this.maps });
    } catch (error) {
      if (!(error instanceof TaulerError)) throw error;
    }
  }

  /** Plays a board, and those that the player goes on to. Gives how the last one ended. */
  async play(first: GameSetup, store: Store): Promise<Ending> {
    // The boards that follow a resumed game are played as it was.
    const fog = first.resumed ? first.resumed.details?.fog : this.fog;
    for (let setup = first;;) {
      const match = new Match(setup, {
        id: crypto.randomUUID(),
        player: this.chosenPlayer ?? setup.resumed?.details?.player ?? this.usualPlayer,
        assisted: false,
        fog,
        now: () => this.console.now(),
      });
      const isPractice = await isSecondTry(match, store);
      match.assisted ||= isPractice;
      const seat = new TerminalSeat(match, this, await ghostFor(match));
      const ending = await playMatch(
        match,
        seat,
        store,
        isPractice ? (text) => text.practice : null,
      );
      this.#played.push({ match, ending });
      if (ending === "quit" || ending === "saved") return ending;
      if (!await showEnd(match, store, this)) return ending;
      setup = setup.next!();
    }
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
    const again = match.game.outcome ? playAgainSentences(match, text) : [];
    const sentence = `${matchTitle(match, text)}: ${endingSentence(match, ending, text)}`;
    for (const line of [sentence, ...again].map(visible)) {
      stdout.line(lookOf(Deno.stdout).unicode ? line : toAscii(line));
    }
  }
}
