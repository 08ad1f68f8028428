import { TaulerError, usageError } from "../../formats/error.ts";
import type { GameKind } from "../../formats/stats/game_record.ts";
import type { OpenMazeOptions } from "../files/open_mazes.ts";
import { GAMES } from "../game/games.ts";
import { requireDistinctFiles } from "../system/distinct_files.ts";
import { filesAt } from "../system/folders.ts";
import { isStandardInput } from "../system/input.ts";
import { printNote } from "../terminal/notes.ts";
import type { GameSetup } from "../game/game.ts";
import { resumedMazeSetup } from "../game/maze_setups.ts";
import { type RandomField, randomFieldSetup, resumedFieldSetup } from "../game/mines_setups.ts";
import { checkPlayOptions, isPiped, type PlayOptions } from "./options.ts";
import { MazePack, openFieldPack, type Pack } from "./packs.ts";
import { playPiped } from "./piped.ts";
import { Recorder } from "./recorder.ts";
import { Session } from "./session.ts";
import { isSaveFile, Store } from "./store.ts";
import { today } from "./streak.ts";

async function openStore(kind: GameKind, options: PlayOptions): Promise<Store> {
  checkPlayOptions(options);
  const { file, resume, save } = options;
  if (resume && file !== undefined && save === undefined && isSaveFile(kind, file)) {
    throw usageError(
      `${file} is a saved game, not a file of levels`,
      `use --resume --save ${file}`,
    );
  }
  const recorder = new Recorder(options);
  const store = await Store.open(kind, { ...options, isPiped: isPiped(options), recorder });
  const others = [file, store.savePath, store.statsPath].filter((path) => typeof path === "string");
  requireDistinctFiles(others.flatMap(filesAt), { "--record": options.record });
  return store;
}

/** Plays one board and those that follow it, with keys from wherever they come. */
async function playSetup(setup: GameSetup, store: Store, options: PlayOptions): Promise<void> {
  if (options.fog && setup.resumed && !setup.resumed.details?.fog) {
    throw usageError("the saved game was not begun in fog", "resume it without --fog");
  }
  if (isPiped(options)) return playPiped(setup, store, options);
  await using session = await Session.open(options);
  await session.play(setup, store);
}

/** The level that `--level` names, else the first. */
function chosenLevel(pack: Pack, options: PlayOptions): GameSetup {
  const { length } = pack.names;
  if (options.level === undefined && length > 1 && isPiped(options)) {
    printNote(`playing level 1 of ${length}; --level chooses another`);
  }
  return pack.setup(options.level ?? 1);
}

/** A save holds all that its game needs, so the file that it came from may be gone. */
async function unlessGone<T>(pack: Promise<T>): Promise<T | null> {
  try {
    return await pack;
  } catch (error) {
    if (!(error instanceof TaulerError)) throw error;
    printNote(`${error.message}; resuming from the save alone`);
    return null;
  }
}

async function openMenu(pack: MazePack, store: Store, options: PlayOptions): Promise<void> {
  pack.requirePlayable();
  // `--save` is the maze game's file. So is `--stats`, if it is in the classic format.
  const usual = { isPiped: false, recorder: store.recorder };
  const mines = await Store.open("mines", { ...usual, stats: options.stats })
    .catch(() => Store.open("mines", usual));
  const { Menu } = await import("./menu/menu.ts");
  await using session = await Session.open(options);
  const stores = { maze: store, mines };
  await new Menu({ session, pack, stores, difficulty: { maze: 2, mines: 2 } }).run();
}

async function playChosenMazes(
  store: Store,
  options: PlayOptions,
  input: OpenMazeOptions,
): Promise<void> {
  const { file, level, resume, daily } = options;
  if (daily) return playSetup(GAMES.maze.daily(today()), store, options);
  if (resume) {
    const save = store.readSave();
    const pack = await unlessGone(MazePack.open(file, input));
    return playSetup(resumedMazeSetup(save, store.savePath, pack?.find), store, options);
  }
  const pack = await MazePack.open(file, input);
  const isLoneMaze = isStandardInput(file ?? "") && pack.names.length === 1;
  if (level !== undefined || isLoneMaze || isPiped(options)) {
    return playSetup(chosenLevel(pack, options), store, options);
  }
  await openMenu(pack, store, options);
}

/** `tauler play`. */
export async function playMazes(options: PlayOptions, input: OpenMazeOptions): Promise<void> {
  const store = await openStore("maze", options);
  await store.recorder.reportAfter(playChosenMazes(store, options, input));
}

/** `tauler mines play`. `randomField` is asked only when nothing else gives a field. */
export async function playMinefields(
  options: PlayOptions,
  randomField: () => RandomField,
): Promise<void> {
  const { file, resume, daily } = options;
  const store = await openStore("mines", options);
  async function chosenField(): Promise<GameSetup> {
    if (daily) return GAMES.mines.daily(today());
    if (resume) return resumedFieldSetup(store.readSave(), store.savePath);
    if (file === undefined) return randomFieldSetup(randomField());
    return chosenLevel(await openFieldPack(file), options);
  }
  await store.recorder.reportAfter(playSetup(await chosenField(), store, options));
}
