import { DAILY } from "../../formats/stats/game_record.ts";
import { bestOfFiles } from "../files/stats/read_stats.ts";
import type { Match } from "../game/match.ts";
import type { KeyHelp } from "../terminal/layout.ts";
import { paintGlyph } from "../terminal/viewport.ts";
import { BoardScreen, type Footer } from "./board_screen.ts";
import { playFilm } from "./playback.ts";
import { replayFilm } from "./replay_film.ts";
import type { Session } from "./session.ts";
import type { Store } from "./store.ts";
import { streakIn } from "./streak.ts";
import { glyphOf } from "./theme.ts";
import { endingSentence, matchFigures, matchTitle, playAgainSentences } from "./wording.ts";

/** A Space that comes sooner than this after a run was meant as one more run. */
const RUNNING_MS = 600;

/** A win's place in the best table. A classic file has no such table. */
async function standing(match: Match, store: Store, { text }: Session): Promise<string[]> {
  const { id, assisted, game: { kind }, setup } = match;
  if (assisted) return [text.unranked];
  const options = { game: kind, top: Infinity, allowMissing: true };
  const rows = await bestOfFiles([store.statsPath!], options);
  const at = rows.findIndex((row) => row.id === id);
  if (at < 0) return [];
  let last = at;
  while (rows[last + 1]?.rank > 1) last++;
  const place = text.place(rows[at].rank, rows[last].rank);
  if (setup.origin.pack !== DAILY) return [place];
  const own = rows.filter(({ player }) => player?.normalize() === match.player.normalize());
  return [`${place} ${text.streak(streakIn(own))}`];
}

/** Shows a win or a loss, and says whether the player wants the next board. */
export async function showEnd(match: Match, store: Store, session: Session): Promise<boolean> {
  const { console, text } = session;
  const { setup, game } = match;
  const ending = game.outcome!;
  const review = match.review();
  const scene = review?.scene ?? match.scene();
  const screen = new BoardScreen(console, {
    title: matchTitle(match, text),
    scene: () => scene,
    figures: () => matchFigures(match, { text, hasClock: console.canAnimate }),
  });
  screen.mode = session.showsMap(game.kind) ? "map" : "whole";
  const legend = (review?.verdicts ?? []).map((verdict): KeyHelp => [
    paintGlyph(glyphOf(verdict), console.look),
    text.verdicts[verdict],
  ]);
  const next: KeyHelp = ["Enter", setup.origin.generated ? text.keys.another : text.keys.next];
  const { watch, map, quit } = text.keys;
  const footer: Footer = {
    sentences: [
      endingSentence(match, ending, text),
      ...ending === "won" ? await standing(match, store, session) : [],
      ...playAgainSentences(match, text),
    ],
    style: ["bold", ending === "won" ? "green" : "red"],
    legend,
    keys: [["V", watch], ["M", map], ...setup.next ? [next] : [], ["Q", quit]],
  };
  // Movement keys are passed over: one may still be held down.
  for (let lastRun = session.lastRun;;) {
    screen.show(footer);
    const key = await console.nextKey();
    if (key === "q" || key === "escape") return false;
    if (key === " " && console.now() - lastRun < RUNNING_MS) lastRun = console.now();
    else if (key === "enter" || key === " " || key === "n") return setup.next !== undefined;
    else if (key === "m") screen.toggleMap();
    else if (key === "v") {
      const film = replayFilm(match.replay(new Date().toISOString()), text);
      await playFilm({ ...film, isMap: screen.isMap }, session);
    }
  }
}
