import { utf8 } from "../../formats/bytes.ts";
import { type Mistake, mistake } from "./mistake.ts";
import type { JudgedRun, Problem } from "./problem.ts";
import { withLf } from "./verdict.ts";
import type { Runner } from "../system/run_process.ts";
import { explainStartFailure } from "./command.ts";

/** Many times the longest right answer. */
const OUTPUT_MEBIBYTES = 32;
/** How far past the expected length a stopped program's output is kept. */
export const SURPLUS_KEPT = 1 << 14;

// To the judge, a byte-order mark is an invalid character like any other.
const decoder = new TextDecoder("utf-8", { ignoreBOM: true });

export async function judgeRun<Test>(
  problem: Problem<Test>,
  test: Test,
  { runner, limit }: { readonly runner: Runner; readonly limit: number },
): Promise<JudgedRun<Test>> {
  const input = problem.input(test);
  const expected = problem.expected(test);
  const limits = { seconds: limit, outputBytes: OUTPUT_MEBIBYTES << 20 };
  const { stdout, stderr, ...ending } = await runner.run(utf8(input), limits).catch((error) => {
    throw explainStartFailure(error, runner.program, problem.checkCommand);
  });
  const endedWell = ending.status.success && !ending.stopped;
  const kept = endedWell ? stdout : stdout.subarray(0, expected.length + SURPLUS_KEPT);
  const got = decoder.decode(kept);
  const verdict = endedWell ? problem.check({ test, expected, got }) : "EE";
  return { test, ...ending, verdict, input, expected, got, limit, stderr: decoder.decode(stderr) };
}

const OUT_OF_RANGE = "usually an index outside an array, or recursion without end";
const SIGNAL_CAUSES: Readonly<Record<string, string>> = {
  SIGSEGV: OUT_OF_RANGE,
  SIGBUS: OUT_OF_RANGE,
  SIGFPE: "usually a division by zero",
  SIGABRT: "usually a failed assertion, an uncaught exception or a write outside an array",
  SIGKILL: "usually for taking too much memory",
};

/** What Python and Java throw at a read past the end of the input. */
const END_OF_INPUT_ERROR = /\b(EOFError|NoSuchElementException)\b/;
/** The line in which Python, Java or Node names what stopped a program. */
const UNCAUGHT_ERROR =
  /(?<=^|^Exception in thread "main" )(?!Exception in )[\w.]*(Error|Exception)\b.{0,160}/gm;

/** Why a run is EE. */
export function executionMistake<Test>(problem: Problem<Test>, run: JudgedRun<Test>): Mistake {
  const { stopped, status, limit, expected, got, stderr } = run;
  const hasAnswered = withLf(got).startsWith(expected);
  const goesOn = "The answer is right, but the program goes on when the input has ended: " +
    "stop as soon as a read fails.";
  if (stopped) {
    const stop = stopped === "time"
      ? `It timed out after ${limit} s`
      : `It was stopped after printing ${OUTPUT_MEBIBYTES} MiB`;
    if (hasAnswered) return mistake("end-of-input", `${stop}. ${goesOn}`);
    const loop = `Look for a loop that never ends, such as ${problem.endlessLoop}`;
    return stopped === "time"
      ? mistake("time-out", `${stop}. ${loop}. If it is only slow, raise --timeout.`)
      : mistake("output-limit", `${stop}. ${loop}.`);
  }
  if (!status.signal) {
    const exit = `It exited with status ${status.code}`;
    if (hasAnswered && END_OF_INPUT_ERROR.test(stderr)) {
      return mistake("end-of-input", `${exit}. ${goesOn}`);
    }
    const error = stderr.match(UNCAUGHT_ERROR)?.at(-1);
    if (error) return mistake("exit-status", `${exit}, after the error ${error.trim()}`);
    const mend = hasAnswered ? " The answer is right, so make main return 0." : "";
    return mistake("exit-status", `${exit}. The judge accepts only 0.${mend}`);
  }
  const cause = SIGNAL_CAUSES[status.signal];
  return mistake("crash", `It was killed by ${status.signal}${cause ? `: ${cause}` : ""}.`);
}
