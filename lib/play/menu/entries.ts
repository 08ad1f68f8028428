import { TaulerError } from "../../../formats/error.ts";
import { GAME_KINDS, type GameKind } from "../../../formats/stats/game_record.ts";
import { bestOfFiles, summarizeFiles } from "../../files/stats/read_stats.ts";
import { GAMES } from "../../game/games.ts";
import { freshSeed } from "../../system/entropy.ts";
import { readIfPresent } from "../../system/input.ts";
import { visible } from "../../terminal/style.ts";
import { pad } from "../../terminal/width.ts";
import type { GameSetup } from "../../game/game.ts";
import type { MazePack } from "../packs.ts";
import type { Session } from "../session.ts";
import type { Store } from "../store.ts";
import { streakIn, today } from "../streak.ts";
import { setupTitle } from "../wording.ts";
import { playCarambola } from "./carambola_screen.ts";
import type { Entry } from "./list.ts";
import { askName } from "./name_screen.ts";
import { showStatistics } from "./stats_screen.ts";

/** What the menu works with. */
export interface Lobby {
  readonly session: Session;
  readonly pack: MazePack;
  readonly stores: Readonly<Record<GameKind, Store>>;
  readonly difficulty: Record<GameKind, number>;
}

/** Saving means that the player is going away, so it closes the menu too. */
async function play({ session, stores }: Lobby, setup: GameSetup): Promise<"exit" | void> {
  if (await session.play(setup, stores[setup.game.kind]) === "saved") return "exit";
}

export async function levelEntries(lobby: Lobby): Promise<Entry[]> {
  const { session, pack, stores } = lobby;
  const { text } = session;
  const rows = await summarizeFiles([stores.maze.statsPath!], { game: "maze", allowMissing: true });
  const bests = new Map(rows.map(({ board, fog = false, best }) => [`${board} ${fog}`, best]));

  function describe(level: number, fog: boolean): string {
    const setup = pack.trySetup(level);
    if (setup instanceof TaulerError) return text.menu.unplayable;
    const { width, height } = setup.game.scene();
    const { board, optimum } = setup.origin;
    return pad(`${width}×${height} `, 8) +
      pad(`${text.menu.best} ${bests.get(`${board} ${fog}`) ?? "–"} `, 13) +
      `${text.menu.optimum} ${optimum}`;
  }

  return pack.names.map((name, at) => {
    const details = new Map<boolean, string>();
    return {
      label: visible([text.level(at + 1), name].filter(Boolean).join(" · ")),
      detail: () => details.getOrInsertComputed(session.fog, (fog) => describe(at + 1, fog)),
      open: () => play(lobby, pack.setup(at + 1)),
    };
  });
}

function resumeEntry(lobby: Lobby, kind: GameKind): Entry[] {
  const { session: { text }, pack, stores } = lobby;
  const { savePath } = stores[kind];
  const resume = (bytes: Uint8Array): GameSetup => GAMES[kind].resume(bytes, savePath, pack.find);
  const bytes = readIfPresent(savePath);
  if (!bytes?.length) return [];
  const entry = {
    label: text.menu.resume,
    open: () => play(lobby, resume(stores[kind].readSave())),
  };
  try {
    const setup = resume(bytes);
    const title = setupTitle(setup, text, setup.resumed?.details?.fog);
    const detail = visible(text.menu.progress(title, setup.game.moves));
    return [{ ...entry, detail: () => detail }];
  } catch (error) {
    if (!(error instanceof TaulerError)) throw error;
    return [{ ...entry, detail: () => text.menu.damagedSave, isDimmed: true }];
  }
}

/** One entry for each saved game, or one that says there is none. */
export function resumeEntries(lobby: Lobby): Entry[] {
  const { menu } = lobby.session.text;
  const entries = GAME_KINDS.flatMap((kind) => resumeEntry(lobby, kind));
  if (entries.length > 0) return entries;
  return [{ label: menu.resume, detail: () => menu.noSave, isDimmed: true, open: () => {} }];
}

function statsPaths({ stores }: Lobby): string[] {
  return [...new Set(Object.values(stores).map((store) => store.statsPath!))];
}

async function dailyEntries(lobby: Lobby): Promise<Entry[]> {
  const { session } = lobby;
  const { text: { daily, menu }, player } = session;
  const bests = await bestOfFiles(statsPaths(lobby), { player, top: 1, allowMissing: true });
  return GAME_KINDS.map((game) => {
    const rows = bests.filter((row) => row.game === game);
    function detail(): string {
      const day = today();
      const best = rows.find((row) => row.day === day && (row.fog ?? false) === session.fog);
      const score = best ? `${menu.best} ${best.moves}` : menu.notWonToday;
      return `${menu.streak} ${streakIn(rows)}   ${score}`;
    }
    return { label: daily[game], detail, open: () => play(lobby, GAMES[game].daily(today())) };
  });
}

export async function otherGameEntries(lobby: Lobby): Promise<Entry[]> {
  const { session, difficulty } = lobby;
  const { text } = session;
  const { difficulties } = text.menu;
  const generated = (kind: GameKind): Entry => ({
    label: GAMES[kind].randomTitle(text),
    detail: () => `‹ ${difficulty[kind]} › ${difficulties[difficulty[kind] - 1]}`,
    adjusts: text.keys.difficulty,
    adjust: (step) =>
      difficulty[kind] = Math.max(1, Math.min(difficulty[kind] + step, difficulties.length)),
    open: () => play(lobby, GAMES[kind].random(difficulty[kind], freshSeed())),
  });
  return [
    ...GAME_KINDS.map(generated),
    ...await dailyEntries(lobby),
    { label: text.carambola, open: () => playCarambola(session, freshSeed()) },
  ];
}

export function closingEntries(lobby: Lobby): Entry[] {
  const { session } = lobby;
  const { menu } = session.text;
  const switchFog = (): void => void (session.fog = !session.fog);
  return [
    {
      label: menu.fog,
      detail: () => `‹ ${session.fog ? menu.on : menu.off} ›`,
      adjusts: session.text.fog,
      adjust: switchFog,
      open: switchFog,
    },
    { label: menu.statistics, open: () => showStatistics(session, statsPaths(lobby)) },
    { label: menu.player, detail: () => visible(session.player), open: () => askName(session) },
    { label: menu.quit, open: () => "exit" },
  ];
}
