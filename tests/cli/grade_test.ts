import assert from "node:assert/strict";
import { globSync } from "node:fs";
import { eventually } from "../support/carambola.ts";
import { testWith } from "../support/programs.ts";
import { scratch, spawnTauler, tauler } from "../support/tauler.ts";

const CLASS = {
  "class/=1.c": '#include <stdio.h>\nint main() { puts("1"); }',
  "class/b/main.c": "int main() { oops }",
  "class/marks.ods": "",
};

testWith("a class gets a row and a page each, and exits with 0", ["gcc"], async () => {
  using folder = scratch(CLASS);
  const grade = (flags: string) =>
    tauler(`grade maze class --timeout 60 ${flags}`.split(" "), { cwd: folder.path() });
  const [json, table] = await Promise.all([grade("--json --reports out/pages"), grade("-o g.csv")]);
  assert.deepEqual([json.status, table.status, table.stdout], [0, 0, ""]);
  assert.deepEqual(Object.keys(json.json()[0]), [
    "submission",
    "language",
    "verdict",
    "mistake",
    "input",
  ]);
  assert.match(json.stderr, /passed over 1 other file: marks.ods/);
  assert.match(folder.read("g.csv"), /^submission,language,verdict,mistake,input\n'=1.c,C,WA,/);
  assert.match(folder.read("out/pages/=1.c.txt"), /WA: wrong answer[^]*P#@/);
  assert.match(folder.read("out/pages/b.txt"), /CE: compilation error\n\n {2}main.c:1:\d+: error/);
  assert.deepEqual(folder.names("class"), ["=1.c", "b", "marks.ods"]);
});

Deno.test("nothing is written inside the class's folder", async () => {
  using folder = scratch(CLASS);
  for (const flag of ["-o", "--reports"]) {
    const args = ["grade", "carambola", "class", flag, "class/new/out"];
    const { status, stderr } = await tauler(args, { cwd: folder.path() });
    assert.equal(status, 2);
    assert.match(stderr, /grading never changes/);
  }
});

Deno.test("a missing sandbox is said once, and a missing compiler is no student's fault", async () => {
  using folder = scratch(CLASS);
  const options = { cwd: folder.path(), env: { PATH: folder.path() } };
  const { status, stderr, json } = await tauler(["grade", "maze", "class", "--json"], options);
  assert.equal(stderr.match(/there is no sandbox/g)?.length, 1);
  assert.match(stderr, /could not grade 2 submissions: C needs gcc/);
  assert.deepEqual([status, json().map(({ verdict }) => verdict)], [2, [null, null]]);
});

testWith("Ctrl-C leaves no scratch folder", ["gcc"], async () => {
  using folder = scratch({
    "class/a.c": "#include <unistd.h>\nint main() { pause(); }",
    "tmp/.keep": "",
  });
  const env = { TMPDIR: folder.path("tmp") };
  const child = spawnTauler(["grade", "maze", folder.path("class"), "--timeout", "60"], { env });
  await child.stdin.close();
  const isBuilt = () => globSync("*/*/.program", { cwd: env.TMPDIR }).length > 0;
  await eventually(isBuilt, "the program is built");
  child.kill("SIGINT");
  assert.equal((await child.output()).code, 130);
  assert.deepEqual(folder.names("tmp"), [".keep"]);
});
