import { streamInput } from "../system/input.ts";
import { stdout } from "../system/output.ts";
import { gridLines, wholeView } from "../terminal/viewport.ts";
import { lookWith, visible } from "../terminal/style.ts";
import type { GameSetup } from "../game/game.ts";
import { playMatch, resultOf } from "./loop.ts";
import { Match } from "../game/match.ts";
import type { Scene } from "../game/scene.ts";
import { messagesFor, type PlayOptions } from "./options.ts";
import { PipedSeat } from "./piped_seat.ts";
import { recallPlayer } from "./settings.ts";
import type { Store } from "./store.ts";
import { themed } from "./theme.ts";
import { endingSentence, matchTitle, playAgainSentences } from "./wording.ts";

/** Prints a whole board in plain ASCII. */
export function printScene(scene: Scene): void {
  const grid = themed(scene);
  for (const line of gridLines(grid, wholeView(grid), lookWith(false, false))) stdout.line(line);
}

/** Plays one game with the keys on standard input, and prints how it stands at the end. */
export async function playPiped(
  setup: GameSetup,
  store: Store,
  options: PlayOptions,
): Promise<void> {
  const text = messagesFor(options);
  const player = options.player ?? setup.resumed?.details?.player ?? await recallPlayer();
  const match = new Match(setup, {
    id: crypto.randomUUID(),
    player,
    assisted: true,
    fog: options.fog,
    now: () => performance.now(),
  });
  const ending = await playMatch(match, new PipedSeat(match, streamInput("-"), text), store);
  if (options.json) return stdout.json(resultOf(match, ending));
  stdout.line(visible(matchTitle(match, text)));
  // Scripts read this board, so it has no trail unless fog needs one.
  printScene(match.fog ? match.scene() : match.game.scene());
  if (match.lastHint) stdout.line(match.lastHint(text));
  stdout.line(endingSentence(match, ending, text));
  if (match.game.outcome) {
    for (const sentence of playAgainSentences(match, text)) stdout.line(visible(sentence));
  }
}
