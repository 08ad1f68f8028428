import { userInfo } from "node:os";
import { readSettings, type Settings, withSettings } from "../../formats/save/settings.ts";
import { createDataFolder, dataFile } from "../system/data_folder.ts";
import { readIfPresent } from "../system/input.ts";
import { replaceFile } from "../system/replace_file.ts";

const SETTINGS_FILE = "settings.json";

function loginName(): string {
  const named = ["LOGNAME", "USER", "USERNAME"].map((name) => Deno.env.get(name)).find(Boolean);
  try {
    return named ?? userInfo().username;
  } catch {
    // A container's user may have no name.
    return "player";
  }
}

async function recallSettings(): Promise<Settings> {
  return readSettings(readIfPresent(await dataFile(SETTINGS_FILE)));
}

/** The name that was last chosen in the menu, else the login name. */
export async function recallPlayer(): Promise<string> {
  return (await recallSettings()).player ?? loginName();
}

/** No game is stopped for its view, so settings that cannot be read choose no map. */
export async function recallMaps(): Promise<Settings["map"]> {
  return await recallSettings().then(({ map }) => map, () => ({}));
}

export async function remember(changes: Partial<Settings>): Promise<void> {
  await createDataFolder();
  const path = await dataFile(SETTINGS_FILE);
  await replaceFile(path, (output) => output.write(withSettings(readIfPresent(path), changes)));
}
