// Mines are scattered on a `FieldDraft` again and again, until a field keeps the guarantee. Where that
// is hopeless, `openRoute` moves the mines off one route, and `CarefulWalk` trades mines beside that
// route until the counts lead along it.
import { usageError } from "../../../formats/error.ts";
import type { Minefield } from "../../../formats/minefield/minefield.ts";
import { count } from "../../../formats/wording.ts";
import { randomFor } from "../../random.ts";
import { FieldDraft } from "./draft.ts";
import { CarefulWalk } from "./no_guess.ts";
import { hasRoute, openRoute } from "./open_route.ts";
import { type FieldOptions, resolveFieldOptions } from "./options.ts";

/** Which field of which series to generate, and of what kind. */
export interface GenerateMinefieldOptions extends FieldOptions {
  /** Any text. */
  readonly seed: string;
  /** The field's number in the seed's series, from 1. By default, 1. */
  readonly index?: number;
}

// Seeded fields depend on every number here. Effort is counted in cells, never in time.

/** A field gets this many redraws, within these bounds on the cells drawn in all. */
const REDRAWS = { usual: 32, fewestCells: 200_000, mostCells: 2 ** 24 } as const;
/** Past these densities a redraw all but never passes, unless the field is tiny. */
const HOPELESS_DENSITY = { "path": 0.5, "no-guess": 0.3 } as const;
const TINY_CELLS = 100;
const WORK_TO_REPAIR = 4_000_000;

/**
 * A random field with the entry at the top left and the exit at the bottom right. It depends on the
 * options alone, on every machine and in every release. Throws if they are too dense to meet.
 *
 * @example
 * ```ts
 * import { generateMinefield } from "@tauler/tauler";
 *
 * const field = generateMinefield({ seed: "lesson 3", size: { width: 12, height: 8 }, mines: 20 });
 * ```
 */
export function generateMinefield(options: GenerateMinefieldOptions): Minefield {
  return layMinefield(options);
}

/** {@linkcode generateMinefield}, with a call before each attempt. */
export function layMinefield(options: GenerateMinefieldOptions, onAttempt?: () => void): Minefield {
  const { seed, index = 1 } = options;
  const resolved = resolveFieldOptions(options);
  const { size, mines, guarantee } = resolved;
  const draft = new FieldDraft(resolved, randomFor(seed, index, "minefield"), onAttempt);
  if (guarantee === "none") draft.scatter();
  else if (guarantee === "path") layWithRoute(draft);
  else if (!layWithoutGuesses(draft)) {
    throw usageError(
      `found no ${size.width}x${size.height} field with ${count(mines, "mine")} ` +
        "that can be crossed without a guess",
      "lower --mines or --density, or settle for --guarantee path",
    );
  }
  return draft.toField();
}

/** Scatters the mines until a field passes, which favours no passing field over another. */
function redraw(draft: FieldDraft, hopelessDensity: number, passes: () => boolean): boolean {
  const cells = draft.grid.width * draft.grid.height;
  if (cells > TINY_CELLS && draft.total > cells * hopelessDensity) return false;
  const budget = Math.max(REDRAWS.fewestCells, Math.min(REDRAWS.usual * cells, REDRAWS.mostCells));
  for (let drawn = cells; drawn <= budget; drawn += cells) {
    draft.scatter();
    if (passes()) return true;
  }
  return false;
}

function layWithRoute(draft: FieldDraft): void {
  if (redraw(draft, HOPELESS_DENSITY.path, () => hasRoute(draft))) return;
  draft.scatter();
  // The options leave room for a direct route, so this cannot fail.
  openRoute(draft);
}

function layWithoutGuesses(draft: FieldDraft): boolean {
  if (draft.total > draft.sites.length) return false;
  const walk = new CarefulWalk(draft);
  if (redraw(draft, HOPELESS_DENSITY["no-guess"], () => walk.crosses())) return true;
  const cells = draft.grid.width * draft.grid.height;
  for (let tries = 0; tries < 2 || tries * cells + walk.work < WORK_TO_REPAIR; tries++) {
    draft.scatter();
    const route = openRoute(draft);
    if (route && walk.repair(route)) return true;
  }
  return false;
}
