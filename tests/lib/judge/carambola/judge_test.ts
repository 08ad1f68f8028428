import assert from "node:assert/strict";
import { join } from "node:path";
import { checkCarambolaSolution } from "../../../../lib/judge/carambola/problem.ts";
import { testWith } from "../../../support/programs.ts";
import { ROOT, scratch } from "../../../support/tauler.ts";

function compile(compiler: string, source: string, program: string) {
  const args = ["-o", program, join(ROOT, "tests", source)];
  assert.ok(new Deno.Command(compiler, { args }).outputSync().success);
  return program;
}

const LEAST = "3 3 0 0 1 1\n";

/** Each mistake of the fixture: its verdict, the name it is given, and the smallest input. */
const PLANTED: Record<string, [string, string?, string?]> = {
  "crlf": ["AC"],
  "no-blank": ["PE", "blank-line", LEAST],
  "trailing-space": ["PE", "trailing-space", LEAST],
  "red-on-top": ["PE", "letter-case", LEAST],
  "accent": ["IC", "invalid-character", "4 6 0 0 1 3\n"],
  "any-hit": ["WA", "wrong-score", LEAST],
  "corner-listed": ["WA", "corner-listed", "3 4 0 0 1 2\n"],
  "swapped": ["WA", "swapped-coordinates", "3 4 0 0 1 2\n"],
  "no-fourth": ["WA", "fourth-cushion", "3 6 0 0 1 2\n"],
  "one-digit": ["WA", "wrong-cushion", "3 13 0 12 1 1\n"],
  "debug": ["WA", "result-format", LEAST],
  "first-only": ["WA", "stops-early", LEAST + LEAST],
  "leak-hit": ["WA", "state-leak", `${LEAST}3 4 0 0 1 2\n`],
  "leak-size": ["WA", "state-leak", `3 4 0 0 1 1\n${LEAST}`],
  "wrong-then-crash": ["EE", "exit-status", "3 13 0 0 1 1\n"],
  "crash-tall": ["EE", "crash", "101 3 0 0 1 1\n"],
  "flood": ["EE", "output-limit", "3 4 0 0 1 2\n"],
};

testWith("planted mistakes get their verdict and smallest input", ["cc"], async (t) => {
  using folder = scratch();
  const solution = compile("cc", "fixtures/carambola/solution.c", folder.path("solution"));
  const check = (planted: string, timeout = 60) =>
    checkCarambolaSolution([solution, planted], { timeout });

  for (const [planted, [verdict, code, input = null]] of Object.entries(PLANTED)) {
    await t.step(planted, async () => {
      const result = await check(planted);
      assert.deepEqual([result.verdict, result.mistake?.code, result.input], [
        verdict,
        code,
        input,
      ]);
    });
  }

  await t.step("a hang is told from slowness", async () => {
    const [hang, slow] = await Promise.all([check("hang", 2), check("slow", 2)]);
    assert.deepEqual([hang.verdict, hang.input, hang.signal], ["EE", "3 4 0 0 1 2\n", null]);
    assert.match(hang.mistake!.message, /timed out after 2 s/);
    assert.deepEqual([slow.verdict, slow.mistake?.code], ["EE", "too-slow"]);
  });

  await t.step("a solution that reads a line for each board is told so", async () => {
    const command = ["sh", "-c", `awk 'NF == 6' | '${solution}'`];
    const { verdict, mistake, input } = await checkCarambolaSolution(command, { timeout: 60 });
    assert.deepEqual([verdict, mistake?.code, input], ["WA", "line-breaks", "3 3\n0 0 1 1\n"]);
  });

  await t.step("a crash on other line breaks does not hide a wrong answer", async () => {
    const script = `awk 'NF != 6 { exit 1 } 1' > "$0.inp" && "$0" no-fourth < "$0.inp"`;
    const result = await checkCarambolaSolution(["sh", "-c", script, solution], { timeout: 60 });
    assert.deepEqual([result.verdict, result.input], ["WA", "3 6 0 0 1 2\n"]);
  });

  await t.step("an exception at the end of the input is named as such", async () => {
    const command = ["sh", "-c", `"$0"; echo EOFError >&2; exit 1`, solution];
    const { verdict, mistake } = await checkCarambolaSolution(command, { timeout: 60 });
    assert.deepEqual([verdict, mistake?.code], ["EE", "end-of-input"]);
  });
});

testWith("the plain C++ solution is accepted", ["c++"], async () => {
  using folder = scratch();
  const plain = compile("c++", "bench/baselines/carambola_plain.cpp", folder.path("plain"));
  const { verdict, boards } = await checkCarambolaSolution([plain], { timeout: 60 });
  assert.ok(verdict === "AC" && boards > 5000);
});

Deno.test("the judge checks its arguments", async () => {
  await assert.rejects(checkCarambolaSolution([]), { fault: "usage" });
  await assert.rejects(checkCarambolaSolution(["true"], { timeout: 0 }), { fault: "usage" });
});
