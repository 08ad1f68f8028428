import type { Messages } from "../game/messages/en.ts";
import type { Scene } from "../game/scene.ts";
import { Console, openKeyboard } from "../terminal/console.ts";
import { directionOfKey, DOWN, type Key, LEFT, RIGHT, UP } from "../terminal/keys.ts";
import type { KeyHelp } from "../terminal/layout.ts";
import { type Boards, BoardScreen, type Footer } from "./board_screen.ts";

/** What one step of a film shows. */
export interface Still<Shown = Scene> extends Partial<Pick<Footer, "sentences" | "style">> {
  readonly scene: Shown;
  /** For the status line. */
  readonly figures?: string;
}

/** Anything that can be watched step by step. */
export interface Film<Shown = Scene> {
  readonly title: string;
  readonly steps: number;
  /** Whether it opens on the map. A maze that does not fit the screen always does. */
  readonly isMap?: boolean;
  /** How things stand after some steps, from 0 to `steps`. They are asked for in any order. */
  stillAt(step: number): Still<Shown>;
}

const FRAME_MS = 25;
/** A film plays at the usual pace, unless it would then last longer than this. */
const [USUAL_STEPS_PER_SECOND, LONGEST_SECONDS] = [16, 30];
/** A page key moves this share of the way. */
const PAGE = 1 / 10;

/** Where a film stands, and how it runs. */
export class Playhead {
  isPaused: boolean = false;
  /** In steps a second. */
  speed: number = USUAL_STEPS_PER_SECOND;
  #at = 0;

  constructor(readonly steps: number) {
    while (steps / this.speed > LONGEST_SECONDS) this.speed *= 2;
  }

  get step(): number {
    return Math.floor(this.#at);
  }

  get isRunning(): boolean {
    return !this.isPaused && this.step < this.steps;
  }

  pass(milliseconds: number): void {
    if (this.isRunning) this.#goTo(this.#at + this.speed * milliseconds / 1000);
  }

  press(key: Key): void {
    const direction = directionOfKey(key);
    const page = Math.ceil(this.steps * PAGE);
    if (key === " ") {
      this.isPaused = this.isRunning;
      if (this.step === this.steps) this.#goTo(0);
    } else if (direction === LEFT || direction === RIGHT) {
      this.isPaused = true;
      this.#goTo(this.step + (direction === LEFT ? -1 : 1));
    } else if (direction === UP || key === "+" || key === "=") {
      if (this.speed < this.steps) this.speed *= 2;
    } else if (direction === DOWN || key === "-") this.speed = Math.max(1, this.speed / 2);
    else if (key === "pageup") this.#goTo(this.step - page);
    else if (key === "pagedown") this.#goTo(this.step + page);
    else if (key === "home" || key === "r") this.#goTo(0);
    else if (key === "end" || key === "e") this.#goTo(this.steps);
  }

  #goTo(at: number): void {
    this.#at = Math.max(0, Math.min(at, this.steps));
  }
}

/** Plays a film until the viewer leaves. It keeps to the clock, and skips steps if it must. */
export async function playFilm(
  film: Film<Boards>,
  { console, text }: { readonly console: Console; readonly text: Messages },
): Promise<void> {
  const head = new Playhead(film.steps);
  // A dumb terminal would print every frame.
  head.isPaused = !console.canAnimate;
  let shown: { step: number; still: Still<Boards> } | undefined;
  const still = (): Still<Boards> => {
    if (shown?.step !== head.step) shown = { step: head.step, still: film.stillAt(head.step) };
    return shown.still;
  };
  const screen = new BoardScreen(console, {
    title: film.title,
    scene: () => still().scene,
    figures: (aside) =>
      [
        aside,
        still().figures,
        head.isPaused ? text.playback.paused : `${head.speed}/s`,
        `${String(head.step).padStart(String(film.steps).length)}/${film.steps}`,
      ].filter(Boolean).join("   "),
  });
  screen.mode = film.isMap ? "map" : "whole";
  const { keys } = text;
  const keyHelp = (): KeyHelp[] => [
    [text.spaceKey, head.isRunning ? keys.pause : keys.play],
    ["←→", keys.step],
    ["↑↓", keys.speed],
    ["E", keys.end],
    ["M", keys.map],
    ["Q", keys.quit],
  ];
  screen.show(() => ({ sentences: [], ...still(), keys: keyHelp() }));
  for (let before = console.now();;) {
    const key = (await console.keyWithin(head.isRunning ? FRAME_MS : Infinity))?.toLowerCase();
    if (key === "q" || key === "escape") return;
    const now = console.now();
    head.pass(now - before);
    before = now;
    if (key === "m") screen.toggleMap();
    else if (key === "tab") screen.page++;
    else if (key) head.press(key);
  }
}

/** Takes over the terminal for one film. Ctrl-C throws an `Interruption`. */
export async function watchFilm(film: Film<Boards>, text: Messages): Promise<void> {
  await using console = new Console(openKeyboard());
  await playFilm(film, { console, text });
}
