import { type TaulerError, usageError } from "../formats/error.ts";
import { count } from "../formats/wording.ts";

/** The one level that `--level` names, or all of them when it is not given. */
export function chooseLevels<Level>(
  { file, levels }: { readonly file: string; readonly levels: readonly Level[] },
  wanted: number | undefined,
): readonly Level[] {
  if (wanted === undefined) return levels;
  if (wanted >= 1 && wanted <= levels.length) return [levels[wanted - 1]];
  throw noSuchLevel(file, wanted, levels.length);
}

export function noSuchLevel(file: string, wanted: number, total: number): TaulerError {
  return usageError(
    `there is no level ${wanted}: ${file} has ${count(total, "level")}`,
    total === 1 ? "use --level 1" : `use --level 1 to ${total}`,
  );
}
