import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import type { NamedMaze } from "../../../formats/maze/codec.ts";
import { openMask } from "../../files/open_mask.ts";
import { writeMazeFiles } from "../../files/write_mazes.ts";
import { isOnScreen } from "../../files/write_series.ts";
import { planSeries, type SeriesPlan } from "../../maze/generate_series.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { Progress } from "../../terminal/progress.ts";
import { printWarning, warnOfWait } from "../../terminal/notes.ts";
import { chooseSeed } from "../seed.ts";
import type { command } from "./generate_flags.ts";

export const run: Action<typeof command> = async (flags) => {
  const { json, output } = flags;
  if (json && (flags.to ?? "json").toLowerCase() !== "json") {
    throw usageError(`--json cannot go with --to ${flags.to}`, "leave out one of the two");
  }
  const mask = flags.mask === undefined ? undefined : await openMask(flags.mask);
  if (typeof mask === "object") requireDistinctFiles([flags.mask!], { "-o": output });
  const plan = planSeries({ ...flags, mask });
  for (const warning of new Set(plan.kinds.flatMap(({ warnings }) => warnings))) {
    printWarning(warning);
  }
  const count = (plan.last - plan.first + 1) * plan.levels;
  const mazes = shownMazes(plan, { seed: chooseSeed(flags.seed), count, output });
  await writeMazeFiles(mazes, {
    ...flags,
    to: json ? "json" : flags.to,
    count,
    firstNumber: plan.first,
    perNumber: plan.levels,
  });
};

function* shownMazes(
  plan: SeriesPlan,
  { seed, count, output }: { seed: string; count: number; output?: string },
): Generator<NamedMaze> {
  warnOfWait("carving", plan.kinds[0].size);
  // How many attempts a lone maze will take is not known, so they are counted without a bar.
  using progress = new Progress(count === 1 ? "generating: attempt" : "generating");
  let [attempts, done] = [0, 0];
  const show = (): void => count === 1 ? progress.update(++attempts) : progress.update(done, count);
  // Mazes that scroll by are their own progress, and a bar would land among their rows.
  const staysUp = count > 1 && !isOnScreen(output);
  for (const maze of plan.mazes(seed, show)) {
    if (!staysUp) progress.clear();
    yield maze;
    done++;
    if (staysUp) show();
  }
}
