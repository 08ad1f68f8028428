import { join } from "node:path";
import { makeFolder } from "./folders.ts";

/** `$TAULER_HOME`, else the platform's usual place. It may not exist yet. */
async function dataFolder(): Promise<string> {
  const chosen = Deno.env.get("TAULER_HOME");
  if (chosen) return chosen;
  // Importing this package already asks for the home folder.
  const { default: envPaths } = await import("npm:env-paths@4.0.0");
  return envPaths("tauler", { suffix: "" }).data;
}

/** The path of a file in the data folder. */
export async function dataFile(name: string): Promise<string> {
  return join(await dataFolder(), name);
}

/** The user's own history. */
export function defaultHistory(): Promise<string> {
  return dataFile("history.jsonl");
}

export async function createDataFolder(): Promise<void> {
  makeFolder(await dataFolder());
}
