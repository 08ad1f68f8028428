import { MOVES } from "../../direction.ts";
import type { Notice } from "../../game/game.ts";
import { directionOfKey, type Key } from "../../terminal/keys.ts";
import type { KeyHelp } from "../../terminal/layout.ts";
import { BoardScreen } from "../board_screen.ts";
import type { Session } from "../session.ts";
import { CarambolaGame } from "../../game/carambola.ts";

const STEP_MS = 45;

/** Deals tables until the player leaves: they pick a corner, and watch the shot. */
export async function playCarambola({ console, text }: Session, seed: string): Promise<void> {
  const { keys, billiards } = text;
  const game = new CarambolaGame(seed);
  const screen = new BoardScreen(console, {
    scene: () => game.scene(),
    title: text.carambola,
    figures: () => billiards.score(game.scored, game.shots),
  });
  const back: KeyHelp = ["Q", keys.back];

  /** Waits for Enter, and says whether it came before Q. */
  async function goesOn(onKey?: (key: Key) => void): Promise<boolean> {
    for (;;) {
      const key = await console.nextKey();
      if (key === "enter" || key === " ") return true;
      if (key === "q" || key === "escape") return false;
      onKey?.(key);
    }
  }

  function aim(key: Key): void {
    const move = MOVES[directionOfKey(key)];
    if (move || /^\d$/.test(key)) game.apply(move ?? `corner-${Number(key)}`);
  }

  for (;;) {
    const aiming: KeyHelp[] = [["1-4 WASD", keys.corner], ["Enter", keys.shoot], back];
    screen.show({ sentences: [billiards.task], keys: aiming });
    if (!await goesOn(aim)) return;
    let result: Notice | null = null;
    while (!result) {
      // Any key skips to the end of the shot.
      const isWatched = console.canAnimate && !await console.keyWithin(STEP_MS);
      result = game.apply(isWatched ? "roll" : "finish");
    }
    const hasScored = game.outcome === "won";
    screen.show({
      sentences: [result(text)],
      style: ["bold", hasScored ? "green" : "yellow"],
      keys: [["Enter", hasScored ? keys.another : keys.again], back],
    });
    if (!await goesOn()) return;
    game.apply("next");
  }
}
