import { ROOT } from "./tauler.ts";

export const example = (name: string) => `${ROOT}examples/${name}`;

/** Whether a process is running. One that is dead but not yet collected is not. */
export function isRunning(pid: string) {
  const { stdout } = new Deno.Command("ps", { args: ["-o", "stat=", "-p", pid] }).outputSync();
  return /^\s*[^Z\s]/.test(new TextDecoder().decode(stdout));
}
