import { Interruption } from "../terminal/console.ts";
import { raiseStatus } from "./exit.ts";

/** Waits for a game. One that a signal ends exits as shells expect. */
export async function awaitGame(game: Promise<void>): Promise<void> {
  try {
    await game;
  } catch (error) {
    if (!(error instanceof Interruption)) throw error;
    raiseStatus(error.status);
  }
}
