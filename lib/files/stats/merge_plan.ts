import type { Diagnostic } from "../../../formats/diagnostic.ts";
import { fileError } from "../../../formats/error.ts";
import { BadLines } from "../../../formats/stats/bad_lines.ts";
import type { StatsLayout } from "../../../formats/stats/sniff.ts";
import type { ByteStore } from "../../system/byte_store.ts";
import type { Output } from "../../system/output.ts";
import type { StatsSource } from "./stats_sources.ts";

/** One source of a merge, and what has become of its lines so far. */
export class Intake {
  added: number = 0;
  duplicates: number = 0;
  /** Games that the target's format cannot hold. */
  leftOut: number = 0;
  readonly bad: BadLines;

  constructor(readonly source: StatsSource, readonly onLines: (count: number) => void) {
    this.bad = new BadLines(source.file);
  }
}

/** The file that is merged into, as it is while the lock is held. */
export interface Target {
  readonly path: string;
  readonly layout: StatsLayout;
  readonly exists: boolean;
  /** Its lines that are not games, which stay in it. */
  readonly bad: BadLines;
  /** Where the lines of histories wait to be written. */
  readonly store: ByteStore;
  onLines(count: number): void;
}

/** A merge that has read everything and written nothing. */
export interface MergePlan {
  readonly total: number;
  readonly changesTarget: boolean;
  readonly conflicts: readonly string[];
  readonly notes: readonly string[];
  readonly diagnostics: readonly Diagnostic[];
  write(output: Output): void;
}

function refusal(diagnostic: Diagnostic): Diagnostic {
  const mend = diagnostic.code === "bad-line"
    ? "correct the line, or leave it out with --skip-bad; nothing was merged"
    : `${diagnostic.mend}; nothing was merged`;
  return { ...diagnostic, severity: "error", mend };
}

/** The warnings about bad lines, unless one of them must stop the merge. */
export function judgeBadLines(
  target: Target,
  { intakes, skipBad }: { readonly intakes: readonly Intake[]; readonly skipBad: boolean },
): Diagnostic[] {
  const inTarget = target.bad.diagnostics();
  const inSources = intakes.flatMap(({ bad }) => bad.diagnostics());
  // A newer record is a game that this release cannot judge, so no flag lets it be dropped.
  const newer = [...inTarget, ...inSources].filter(({ code }) => code === "newer-version");
  const fatal = newer.length > 0 || skipBad ? newer : inSources;
  if (fatal.length > 0) throw fileError(fatal.map(refusal));
  return [
    ...inTarget.map((kept) => ({ ...kept, mend: "the line stays, and counts as no game" })),
    ...inSources.map((skipped) => ({ ...skipped, mend: "the line is left out" })),
  ];
}
