import { scratch } from "../support/tauler.ts";
import { type Benchmark, MissingPeer, type Result } from "./harness.ts";

function printResult({ name, value, unit, atMost = Infinity, atLeast = 0, detail }: Result) {
  const target = atMost < Infinity ? `at most ${atMost}` : `at least ${atLeast}`;
  const verdict = value <= atMost && value >= atLeast ? "ok  " : "MISS";
  console.log(`${verdict}  ${name}: ${Number(value.toPrecision(3))} ${unit} (${target})`);
  console.log(`      ${detail}`);
}

// Each `*_bench.ts` beside this file exports `benchmarks`. Arguments choose files by name.
const files = [...Deno.readDirSync(import.meta.dirname!)]
  .map(({ name }) => name)
  .filter((name) => name.endsWith("_bench.ts"))
  .filter((name) => Deno.args.length === 0 || Deno.args.some((word) => name.includes(word)))
  .sort();

for (const file of files) {
  const benchmarks: Record<string, Benchmark> = (await import(`./${file}`)).benchmarks;
  for (const [name, benchmark] of Object.entries(benchmarks)) {
    using folder = scratch();
    try {
      (await benchmark(folder.path())).forEach(printResult);
    } catch (error) {
      if (!(error instanceof MissingPeer)) throw error;
      console.log(`skip  ${name}: ${error.message}`);
    }
  }
}
