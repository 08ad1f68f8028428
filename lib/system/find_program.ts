import { delimiter, isAbsolute, join } from "node:path";
import { PROGRAM_ENDING } from "./platform.ts";

function isProgram(path: string): boolean {
  try {
    const { isFile, mode } = Deno.statSync(path);
    return isFile && (PROGRAM_ENDING !== "" || (mode! & 0o111) !== 0);
  } catch {
    return false;
  }
}

/** The first of some programs that is on the PATH. The working folder is never searched. */
export function findProgram(...names: readonly string[]): string | null {
  const folders = (Deno.env.get("PATH") ?? "").split(delimiter).filter(isAbsolute);
  return names.flatMap((name) => folders.map((folder) => join(folder, name + PROGRAM_ENDING)))
    .find(isProgram) ?? null;
}
