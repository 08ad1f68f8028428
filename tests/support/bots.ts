import { isInstalled } from "./programs.ts";
import { ROOT } from "./tauler.ts";

/** A test that runs bots. It shows as skipped without the programs that it needs. */
export function botTest(name: string, needs: string[], fn: () => Promise<void>) {
  Deno.test({ name: `${name} (needs ${needs.join(", ")})`, fn, ignore: !needs.every(isInstalled) });
}

export const example = (name: string) => `${ROOT}examples/${name}`;

/** Whether a process is running. One that is dead but not yet collected is not. */
export function isRunning(pid: string) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}

/** Waits until something is so, for up to half a minute. */
export async function until(isSo: () => boolean) {
  for (let tries = 0; !isSo(); tries++) {
    if (tries > 600) throw new Error(`waited in vain for ${isSo}`);
    await new Promise((resolve) => setTimeout(resolve, 50));
  }
}
