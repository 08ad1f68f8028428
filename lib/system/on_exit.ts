import { ENDING_SIGNALS } from "./platform.ts";

const cleanUps: (() => void)[] = [];
const listeners = ENDING_SIGNALS.map(([signal, status]) =>
  [signal, (): void => Deno.exit(status)] as const
);

function cleanUpAll(): void {
  for (const cleanUp of cleanUps.toReversed()) cleanUp();
}

/**
 * Has `cleanUp` called when the result is disposed of, or before that if this process exits or gets
 * a signal to end. On an exit, the latest is called first.
 */
export function onExit(cleanUp: () => void): Disposable {
  if (cleanUps.push(cleanUp) === 1) {
    addEventListener("unload", cleanUpAll);
    for (const [signal, listener] of listeners) Deno.addSignalListener(signal, listener);
  }
  return {
    [Symbol.dispose](): void {
      cleanUps.splice(cleanUps.indexOf(cleanUp), 1);
      cleanUp();
      if (cleanUps.length > 0) return;
      removeEventListener("unload", cleanUpAll);
      for (const [signal, listener] of listeners) Deno.removeSignalListener(signal, listener);
    },
  };
}
