import { type Diagnostic, inFileOrder, isError, Reporter } from "../../formats/diagnostic.ts";
import type { MinefieldFile, MinefieldLevel } from "../../formats/minefield/minefield.ts";
import { explore, furthestVisit } from "./solve/explore.ts";
import { shortestSafeRoute } from "./routes.ts";

/**
 * Every problem in a minefield file, in the order of the file.
 *
 * @example
 * ```ts
 * import { validateMinefields } from "@tauler/tauler";
 * import { readMinefields } from "@tauler/tauler/formats";
 *
 * const fields = readMinefields(new TextEncoder().encode("3 1\nEHS\n"));
 * console.log(validateMinefields(fields)[0].code); // "unsolvable"
 * ```
 */
export function validateMinefields(fields: MinefieldFile): Diagnostic[] {
  return checkFields(fields, { onVisits: () => {}, finishField: () => {} });
}

/** Whoever follows the checking of a file. */
export interface CheckWatcher {
  onVisits(visits: number): void;
  finishField(): void;
}

/** {@linkcode validateMinefields}, with news of its progress. */
export function checkFields(fields: MinefieldFile, watcher: CheckWatcher): Diagnostic[] {
  const problems = fields.levels.flatMap((level) => {
    const crossing = checkCrossing(level, fields.file, watcher);
    watcher.finishField();
    return [...level.diagnostics, ...crossing];
  });
  return inFileOrder([...fields.diagnostics, ...problems]);
}

/** What is wrong with a level as a place to cross. Its reader has judged it as a file. */
function checkCrossing(
  { level, field, diagnostics, locate }: MinefieldLevel,
  file: string,
  watcher: CheckWatcher,
): Diagnostic[] {
  // A letter that could not be read may have been meant for a mine.
  if (!field || diagnostics.some(isError)) return [];
  const reporter = new Reporter(file, level);
  if (!shortestSafeRoute(field)) {
    reporter.error("unsolvable", () => ({
      ...locate(field.entry),
      message: "mines bar every way from this entry to the exit",
      mend: "take away a mine between them",
    }));
    return reporter.diagnostics();
  }
  const exploration = explore(field, { onProgress: (visits) => watcher.onVisits(visits) });
  if (exploration.noGuess === false) {
    reporter.warning("needs-guess", () => ({
      ...locate(furthestVisit(exploration)),
      message: "the counts lead no nearer to the exit than this cell, so a player must guess",
      mend: "move a mine near here, unless the field is meant to take luck",
    }));
  }
  return reporter.diagnostics();
}
