import type { Place, Reporter } from "./diagnostic.ts";
import type { Position } from "./geometry.ts";
import { MAX_ENDS } from "./limits.ts";
import { grouped } from "./wording.ts";

/** The starts and goals that a file marks. */
export interface MarkedEnds {
  readonly starts: readonly Position[];
  readonly goals: readonly Position[];
}

/** Notes an end. Past the limit there is no need to keep more than the one that shows it. */
export function addEnd(ends: Position[], x: number, y: number): void {
  if (ends.length <= MAX_ENDS) ends.push([x, y]);
}

/** Whether there are few enough ends for all to have been kept. If not, that is reported. */
export function checkEndCount(
  reporter: Reporter,
  locate: (tile: Position) => Place,
  { starts, goals }: MarkedEnds,
): boolean {
  const surplus = starts[MAX_ENDS] ?? goals[MAX_ENDS];
  if (!surplus) return true;
  reporter.error("too-large", () => ({
    ...locate(surplus),
    message: `the ends that are marked like this one are past the limit of ${grouped(MAX_ENDS)}`,
    mend: "mark them as floor",
  }));
  return false;
}
