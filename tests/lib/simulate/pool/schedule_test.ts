import assert from "node:assert/strict";
import * as fc from "fast-check";
import { randomFor } from "../../../../lib/random.ts";
import { type ExperimentPlan, planExperiment } from "../../../../lib/simulate/plan.ts";
import { type Batch, ResultPacker, type Task } from "../../../../lib/simulate/pool/messages.ts";
import { Schedule } from "../../../../lib/simulate/pool/schedule.ts";
import { seeded } from "../../../support/fuzz.ts";

const PLAN: ExperimentPlan = planExperiment({
  game: "carambola",
  sizes: [3, 4, 5].map((rows) => ({ rows, columns: 9 })),
  runs: 40,
  seed: "1",
});

/** In group 0 every 17th run has no board, and in group 2 an agent fails from run 30 on. */
function pretend({ group, first, last }: Task, milliseconds: number): Batch {
  const packer = new ResultPacker(last - first + 1);
  for (let run = first; run <= last; run++) {
    if (group === 2 && run >= 30) {
      return {
        results: packer.packed,
        milliseconds,
        failure: { message: `run ${run}`, fault: "input" },
      };
    }
    const hasBoard = group > 0 || run % 17 > 0;
    packer.add({ outcome: hasBoard ? "won" : "error", moves: run, optimum: null });
    if (!hasBoard) return { results: packer.packed, milliseconds, boardError: `run ${run}` };
  }
  return { results: packer.packed, milliseconds };
}

Deno.test("however tasks are cut and finished, runs come out in order, up to the earliest failure", async () => {
  const upTo = (last: number, group: number) =>
    Array.from({ length: last }, (_, at) => `${group}:${at + 1}`);
  const wanted = [...upTo(16, 0), "0:run 17", ...upTo(40, 1), ...upTo(29, 2)];
  await fc.assert(
    fc.property(fc.integer({ min: 1, max: 9 }), fc.nat(), (jobs, item) => {
      const random = randomFor("schedule", item + 1);
      const schedule = new Schedule(PLAN);
      const busy: Task[] = [];
      const got: string[] = [];
      assert.throws(() => {
        while (!schedule.isFinished) {
          for (let task; busy.length < jobs && (task = schedule.take());) busy.push(task);
          const [task] = busy.splice(random.below(busy.length), 1);
          schedule.complete(task, pretend(task, random.below(50)));
          for (const { group, results: [{ moves, error }] } of schedule.deliver()) {
            got.push(`${PLAN.groups.indexOf(group)}:${moves ?? error}`);
          }
        }
      }, { message: "run 30" });
      assert.deepEqual(got, wanted);
    }),
    seeded(),
  );
});
