import { resolve } from "node:path";
import { usageError } from "../../formats/error.ts";
import { isStandardOutput } from "./output.ts";
import { comparablePath, isNullDevice } from "./platform.ts";

/** What tells a plain file from any other, under whatever name. Null for a device or a pipe. */
export function identityOf(path: string): string | null {
  if (isStandardOutput(path) || isNullDevice(path)) return null;
  try {
    const { isFile, dev, ino } = Deno.statSync(path);
    if (!isFile) return null;
    return ino ? `${dev}:${ino}` : Deno.realPathSync(path);
  } catch {
    return comparablePath(resolve(path));
  }
}

/** Refuses an output, named by its flag, that would overwrite an input or another output. */
export function requireDistinctFiles(
  inputs: readonly string[],
  outputs: Readonly<Record<string, string | undefined>>,
): void {
  const taken = new Set(inputs.map(identityOf));
  for (const [flag, path] of Object.entries(outputs)) {
    const identity = path === undefined ? null : identityOf(path);
    if (identity !== null && taken.has(identity)) {
      throw usageError(
        `${flag} ${path} would overwrite another file of this command`,
        "choose another name",
      );
    }
    taken.add(identity);
  }
}
