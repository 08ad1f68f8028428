import { type Diagnostic, inFileOrder } from "../../formats/diagnostic.ts";
import type { MazeFile } from "../../formats/maze/maze.ts";
import { checkWalkable } from "./check.ts";
import { type EndOptions, requireEnds, supplyEnds } from "./ends.ts";

/**
 * Every problem in a maze file, in the order of the file.
 *
 * @example
 * ```ts
 * import { validateMazes } from "@tauler/tauler";
 * import { readMazes } from "@tauler/tauler/formats";
 *
 * const mazes = await readMazes(new TextEncoder().encode("5 3\n#####\n#P#@#\n#####\n"));
 * console.log(validateMazes(mazes).map(({ code }) => code)); // [ "unsolvable" ]
 * ```
 */
export function validateMazes(mazes: MazeFile, ends: EndOptions = {}): Diagnostic[] {
  const { file } = mazes;
  return inFileOrder([
    ...mazes.diagnostics,
    ...mazes.levels.flatMap((read) => {
      const level = requireEnds(supplyEnds(read, ends), file);
      // Past a limit, some of its ends have been dropped.
      if (level.diagnostics.some(({ code }) => code === "too-large")) return level.diagnostics;
      return [...level.diagnostics.map(strictly), ...checkWalkable(level, file)];
    }),
  ]);
}

/** A rare symbol and uneven rows can be read, but may be typing mistakes, which a check is for. */
function strictly(diagnostic: Diagnostic): Diagnostic {
  const mayBeSlip = ["bad-character", "row-length"].includes(diagnostic.code);
  return mayBeSlip ? { ...diagnostic, severity: "error" } : diagnostic;
}
