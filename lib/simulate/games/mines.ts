import { usageError } from "../../../formats/error.ts";
import type { Minefield } from "../../../formats/minefield/minefield.ts";
import { generateMinefield } from "../../minefield/generate/generate.ts";
import { DEFAULT_DENSITY, resolveFieldOptions } from "../../minefield/generate/options.ts";
import { MineWalk } from "../../minefield/rules.ts";
import { shortestSafeRoute } from "../../minefield/routes.ts";
import { MINES_AGENTS } from "../agents/table.ts";
import { minesViews } from "../agents/views.ts";
import type { MinesExperiment } from "../experiment.ts";
import { everyCombination, type ReadyBoard, type Setting } from "./game.ts";
import { readyWalk } from "./walk.ts";

type Amount = { readonly mines: number } | { readonly density: number };

function readyField(field: Minefield): ReadyBoard {
  return readyWalk({
    board: field,
    bestPath: shortestSafeRoute(field)?.path ?? null,
    newWalk: () => new MineWalk(field),
    builtIn: MINES_AGENTS,
    views: minesViews,
  });
}

function amountsOf({ mines, densities }: Omit<MinesExperiment, "agents">): Amount[] {
  if (mines && densities) {
    throw usageError("the number of mines is given twice", "use --mines or --density, not both");
  }
  return mines
    ? everyCombination({ mines })
    : everyCombination({ density: densities ?? [DEFAULT_DENSITY] });
}

export function minesSettings(experiment: Omit<MinesExperiment, "agents">): Setting[] {
  return everyCombination({
    size: experiment.sizes ?? [resolveFieldOptions().size],
    amount: amountsOf(experiment),
    guarantee: experiment.guarantees ?? ["none" as const],
  }).map(({ size, amount, guarantee }) => {
    // A wrong name is a wrong call, where too many mines only cost their own rows.
    resolveFieldOptions({ guarantee });
    return {
      parameters: { size: `${size.width}x${size.height}`, ...amount, guarantee },
      extent: size.width * size.height,
      prepare: (seed, index) =>
        readyField(generateMinefield({ seed, index, size, ...amount, guarantee })),
    };
  });
}
