import assert from "node:assert/strict";
import { readMazes } from "../../../../formats/mod.ts";
import { SOLVER_INPUTS } from "../../../../lib/judge/maze/choices.ts";
import { checkMazeSolution, mazeProblem } from "../../../../lib/judge/maze/problem.ts";
import { convertMaze } from "../../../../lib/maze/convert.ts";
import { NOTATIONS } from "../../../../lib/maze/route/notations.ts";
import { solveMaze } from "../../../../lib/maze/solve.ts";
import { testWith } from "../../../support/programs.ts";
import { bytesOf, ROOT, scratch, textOf } from "../../../support/tauler.ts";

const OPTIONS = {
  moves: {},
  letters: { answer: "shortest" },
  positions: { answer: "shortest", notation: "row-column" },
  cses: { problem: "cses" },
} as const;

/** Each mistake of the fixture: the forms of answer that it is tried in, its verdict and its name. */
const PLANTED = [
  ["depth-first", "moves letters positions cses", "WA", "not-shortest"],
  ["no-walls", "moves letters positions cses", "WA", "through-wall"],
  ["swapped-header", "moves letters cses", "WA", "rows-columns-swapped"],
  ["swapped-letters", "letters cses", "WA", "rows-columns-swapped"],
  ["counts-tiles", "moves cses", "WA", "off-by-one"],
  ["stops-short", "letters cses", "WA", "off-by-one"],
  ["from-1", "positions", "WA", "off-by-one"],
  ["tight-bound", "moves letters", "WA", "off-by-one"],
  ["wraps", "moves letters positions cses", "WA", "off-edge"],
  ["edge-crash", "moves", "EE", "off-edge"],
  ["reversed", "letters cses", "WA", "reversed"],
  ["diagonal", "moves", "WA", "diagonal"],
  ["three-ways", "moves", "WA", "missed-way-out"],
  ["zero", "moves", "WA", "false-way-out"],
  ["chatty", "moves", "WA", "answer-format"],
  ["small-letters", "cses", "PE", "letter-case"],
] as const;

const sidesOf = (input: string | null) => input!.split(/\s/, 2).map(Number);

testWith("a solver with a planted mistake", ["gcc"], async (t) => {
  using folder = scratch();
  const program = folder.path("planted");
  const args = ["-o", program, `${ROOT}tests/fixtures/maze_solvers/planted.c`];
  assert.ok(new Deno.Command("gcc", { args }).outputSync().success);
  const check = (form: keyof typeof OPTIONS, planted: string, options = {}) =>
    checkMazeSolution([program, form, planted], { timeout: 60, ...OPTIONS[form], ...options });

  for (const [planted, forms, verdict, code] of PLANTED) {
    await t.step(`${planted} is ${verdict}, ${code}, on at most 5x5 tiles`, async () => {
      for (const form of forms.split(" ") as (keyof typeof OPTIONS)[]) {
        const result = await check(form, planted, { maxSize: { width: 60, height: 40 } });
        assert.deepEqual([form, result.verdict, result.mistake?.code], [form, verdict, code]);
        assert.ok(Math.max(...sidesOf(result.input)) <= 5, result.input!);
      }
    });
  }

  await t.step("none is AC in every form", async () => {
    for (const form of Object.keys(OPTIONS) as (keyof typeof OPTIONS)[]) {
      // One form is enough to meet the largest mazes.
      const maxSize = form === "cses" ? undefined : { width: 60, height: 40 };
      assert.equal((await check(form, "none", { maxSize })).verdict, "AC", form);
    }
  });

  await t.step("a depth-first route is AC where any route will do", async () => {
    const options = { answer: "route", maxSize: { width: 60, height: 40 } };
    assert.equal((await check("letters", "depth-first", options)).verdict, "AC");
  });

  await t.step("a fixed array fails at its size, unless the mazes are kept within it", async () => {
    const { input, mistake } = await check("moves", "fixed-array", {
      maxSize: { width: 70, height: 40 },
    });
    assert.equal(input!.split("\n")[0], "61 1");
    assert.match(mistake!.message, /array of a fixed size/);
    const maxSize = { width: 60, height: 40 };
    assert.equal((await check("moves", "fixed-array", { maxSize })).verdict, "AC");
  });

  await t.step("slowness is told from a hang", async () => {
    const [slow, hangs] = await Promise.all(
      ["slow", "hangs"].map((planted) => check("moves", planted, { timeout: 1 })),
    );
    assert.deepEqual([slow.verdict, slow.mistake?.code], ["EE", "too-slow"]);
    assert.deepEqual([hangs.mistake?.code, hangs.input], ["time-out", "3 1\nP#@\n"]);
  });

  await t.step("the maze may be a file in a working folder", async () => {
    const command = [program, "moves", "none", "data/maze.txt"];
    const options = { as: "data/maze.txt", maxSize: { width: 9, height: 9 }, timeout: 60 };
    assert.equal((await checkMazeSolution(command, options)).verdict, "AC");
  });
});

testWith(
  "an exit status comes with the error behind it",
  ["sh"],
  async () => {
    const messages = {
      "echo 1; exit 2": /The answer is right, so make main return 0/,
      "printf 'Traceback:\\nKeyError: 3\\n' >&2; exit 1": /after the error KeyError: 3$/,
      "echo 'Exception in thread \"main\" java.io.IOException' >&2; exit 1":
        /error java.io.IOException$/,
    };
    for (const [script, message] of Object.entries(messages)) {
      const { mistake } = await checkMazeSolution(["sh", "-c", script], { timeout: 60 });
      assert.equal(mistake!.code, "exit-status");
      assert.match(mistake!.message, message);
    }
  },
);

Deno.test("the tests have every kind of maze, and each input format holds them", async () => {
  const mazes = (await mazeProblem({})).tests("1");
  const kinds = {
    "no way out": mazes.some((maze) => maze.width > 100 && !solveMaze(maze)),
    "an open room": mazes.some(({ tiles }) => tiles.length > 50 && !tiles.includes(1)),
    "an end on the border": mazes.some(({ start }) => start[0] === 0),
    "wide": mazes.some(({ width, height }) => width > 100 * height),
    "tall": mazes.some(({ width, height }) => height > 100 * width),
    "large": mazes.some(({ tiles }) => tiles.length >= 250_000),
  };
  assert.deepEqual(Object.entries(kinds).filter(([, isThere]) => !isThere), []);
  for (const input of SOLVER_INPUTS) {
    const problem = await mazeProblem({ input });
    const maze = mazes.find(({ width }) => width === 15)!;
    const { levels } = await readMazes(bytesOf(problem.input(maze)));
    assert.deepEqual(levels[0].maze!.tiles, maze.tiles, input);
  }
});

Deno.test("options that do not go together are refused", async () => {
  for (
    const options of [
      { problem: "cses", answer: "moves" },
      { notation: "xy" },
      { input: "png" },
      { as: "../maze.txt" },
      { as: "/maze.txt" },
      { as: "" },
      { maxSize: { width: 4, height: 9 } },
    ]
  ) await assert.rejects(mazeProblem(options as never), { fault: "usage" });
});

Deno.test("a shortest route is accepted in every notation, and as a drawing", async () => {
  const maxSize = { width: 60, height: 40 };
  const judge = await mazeProblem({ answer: "shortest", maxSize });
  const writers = await Promise.all(
    NOTATIONS.map((notation) => mazeProblem({ answer: "shortest", notation })),
  );
  for (const test of judge.tests("1").filter(solveMaze)) {
    const { bytes } = await convertMaze({ maze: test }, { to: "grid", solution: true });
    for (const got of [textOf(bytes), ...writers.map((writer) => writer.expected(test))]) {
      assert.equal(judge.check({ test, expected: "", got }), "AC", judge.input(test) + got);
    }
  }
});
