// Every difference between Linux, macOS and Windows is in this file.
import { taskProcess as task } from "./task.ts";

const IS_WINDOWS = Deno.build.os === "windows";

/** The terminal, for keys when standard input is in other use. */
export function openTerminal(): Deno.FsFile {
  return IS_WINDOWS
    ? Deno.openSync("CONIN$", { read: true, write: true })
    : Deno.openSync("/dev/tty");
}

/** The signals that end a game, each with the exit status that shells give it. */
export const ENDING_SIGNALS: readonly (readonly [Deno.Signal, number])[] = IS_WINDOWS
  ? [["SIGINT", 130], ["SIGBREAK", 149]]
  : [["SIGHUP", 129], ["SIGINT", 130], ["SIGQUIT", 131], ["SIGTERM", 143]];

export const HAS_PROCESS_GROUPS: boolean = !IS_WINDOWS;

/** Whether `/proc` names each process's children. */
export const LISTS_CHILDREN: boolean = Deno.build.os === "linux";

/** Whether a backslash in a command escapes the next character. On Windows it is part of a path. */
export const BACKSLASH_ESCAPES: boolean = !IS_WINDOWS;

export const HAS_POSIX_SHELL: boolean = !IS_WINDOWS;

/** What the name of a program's file ends in. */
export const PROGRAM_ENDING: string = IS_WINDOWS ? ".exe" : "";

const OWN_PROCESS_GROUP = 0;

export const CAN_SUSPEND: boolean = !IS_WINDOWS;

/**
 * Stops the whole job, launchers included, as Ctrl-Z does outside raw mode. Where no shell could
 * resume it, the system ignores the request.
 */
export function suspendJob(): void {
  // `deno task` catches SIGTSTP, so it would run on, and the shell would never get the terminal.
  if (task) Deno.kill(task, "SIGSTOP");
  Deno.kill(OWN_PROCESS_GROUP, "SIGTSTP");
  if (task) Deno.kill(task, "SIGCONT");
}

const DEATH_WAIT_MS = 1000;

/**
 * Ends by a signal that has no listener. A plain exit makes Deno reset the terminal, which stops a
 * job that is in the background.
 */
export function dieOf(signal: Deno.Signal): void {
  Deno.kill(Deno.pid, signal);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, DEATH_WAIT_MS);
}

const RESIZE_POLL_MS = 250;

/** Calls back when the terminal may have changed size. Gives the function that stops it. */
export function watchTerminalSize(onChange: () => void): () => void {
  if (IS_WINDOWS) {
    const timer = setInterval(onChange, RESIZE_POLL_MS);
    return () => clearInterval(timer);
  }
  Deno.addSignalListener("SIGWINCH", onChange);
  return () => Deno.removeSignalListener("SIGWINCH", onChange);
}

/** Makes a rename durable. Windows cannot open a folder, and some file systems cannot sync one. */
export function syncFolder(path: string): void {
  if (IS_WINDOWS) return;
  try {
    using folder = Deno.openSync(path);
    folder.syncSync();
  } catch {
    // The file itself is synced and in place, which is all that such a system offers.
  }
}

/** Gives a new file the mode of the one that it replaces, and the owner where that is allowed. */
export function copyAccess(from: Deno.FileInfo, path: string): void {
  if (IS_WINDOWS) return;
  try {
    Deno.chownSync(path, from.uid, from.gid);
  } catch {
    // Only root may give a file away.
  }
  Deno.chmodSync(path, from.mode! & 0o7777);
}

/** The locale setting for a category such as `LC_CTYPE`, or "" if there is none. */
export function localeSetting(category: string): string {
  const names = ["LC_ALL", category, "LANG"];
  const setting = names.map((name) => Deno.env.get(name)).find(Boolean);
  return setting ?? (IS_WINDOWS ? `${navigator.language}.UTF-8` : "");
}

/** Whether a path names the device that discards what it is given. */
export function isNullDevice(path: string, onWindows: boolean = IS_WINDOWS): boolean {
  return onWindows ? /^(\\\\\.\\)?nul:?$/i.test(path) : path === "/dev/null";
}

/** A path as its file system is likely to compare it. Those of Windows and macOS ignore case. */
export function comparablePath(path: string): string {
  return IS_WINDOWS || Deno.build.os === "darwin" ? path.toLowerCase() : path;
}

/** A word as it must be typed in a command. Both of Windows' shells take double quotes. */
export function shellWord(word: string, onWindows: boolean = IS_WINDOWS): string {
  if (onWindows) return /^[\w.:+/\\-]+$/.test(word) ? word : `"${word.replaceAll('"', '""')}"`;
  return /^[\w.,:@%+=/-]+$/.test(word) ? word : `'${word.replaceAll("'", "'\\''")}'`;
}

/** How a command names a program that is in the current folder. */
export function inThisFolder(program: string, onWindows: boolean = IS_WINDOWS): string {
  return shellWord(`.${onWindows ? "\\" : "/"}${program}`, onWindows);
}

/** The codes of the user's languages, the first choice first. As in gettext, `C` overrides `LANGUAGE`. */
export function localeLanguages(): string[] {
  const locale = localeSetting("LC_MESSAGES");
  const preferred = /^(C|POSIX)?(\.|$)/.test(locale) ? "" : Deno.env.get("LANGUAGE") ?? "";
  return [...preferred.split(":"), locale].map((name) => name.split(/[-_.@]/)[0]);
}
