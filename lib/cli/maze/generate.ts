import type { Action } from "../parser.ts";
import { usageError } from "../../../formats/error.ts";
import { paperSides } from "../../../formats/maze/book/options.ts";
import type { NamedMaze } from "../../../formats/maze/codec.ts";
import { openMask } from "../../files/open_mask.ts";
import { targetFormat, writeMazeFiles } from "../../files/write_mazes.ts";
import { hasFileEach } from "../../files/write_series.ts";
import { planSeries, type SeriesPlan } from "../../maze/generate_series.ts";
import { shapeFlagsOf } from "../../maze/setting/kind.ts";
import { requireDistinctFiles } from "../../system/distinct_files.ts";
import { isStandardOutput } from "../../system/output.ts";
import { Progress } from "../../terminal/progress.ts";
import { printNote, printWarning, warnOfWait } from "../../terminal/notes.ts";
import { chooseSeed } from "../seed.ts";
import type { command } from "./generate_flags.ts";

export const run: Action<typeof command> = async (flags) => {
  const { json, output } = flags;
  if (json && (flags.to ?? "json").toLowerCase() !== "json") {
    throw usageError(`--json cannot go with --to ${flags.to}`, "leave out one of the two");
  }
  const mask = flags.mask === undefined ? undefined : await openMask(flags.mask);
  if (typeof mask === "object") requireDistinctFiles([flags.mask!], { "-o": output });
  const upright = flags.upright ?? (wantsUpright(flags) || undefined);
  const plan = planSeries({ ...flags, mask, upright });
  for (const warning of new Set(plan.kinds.flatMap(({ warnings }) => warnings))) {
    printWarning(warning);
  }
  const count = (plan.last - plan.first + 1) * plan.levels;
  const to = targetFormat({ to: json ? "json" : flags.to, output }).name;
  const isJoined = count > plan.levels && !isStandardOutput(output) && !hasFileEach(output);
  if (flags.pack && to === "laberintos" && isJoined) {
    printWarning("the classic game loads one pack from a file; put {n} in the name after -o");
  }
  await writeMazeFiles(shownMazes(plan, chooseSeed(flags.seed), count), {
    ...flags,
    to,
    count,
    firstNumber: plan.first,
    perNumber: plan.levels,
  });
  if (upright && !flags.upright) {
    printNote("the mazes are tall, to fill the page; --upright gives the same ones in any format");
  }
};

/** Whether the mazes have no shape of their own, and wide ones would leave half of a page blank. */
function wantsUpright(flags: Parameters<typeof run>[0]): boolean {
  const [width, height] = paperSides(flags.paper ?? "a4") ?? [0, 0];
  return (flags.perPage === 4 || flags.perPage === 9) && height > width &&
    !Object.values(shapeFlagsOf(flags)).some(Boolean);
}

function* shownMazes(plan: SeriesPlan, seed: string, count: number): Generator<NamedMaze> {
  warnOfWait("carving", plan.kinds[0].size);
  // How many attempts a lone maze will take is not known, so they are counted without a bar.
  using progress = new Progress(count === 1 ? "generating: attempt" : "generating");
  let [attempts, done] = [0, 0];
  const show = (): void => count === 1 ? progress.update(++attempts) : progress.update(done, count);
  for (const maze of plan.mazes(seed, show)) {
    yield maze;
    if (++done < count) show();
  }
}
