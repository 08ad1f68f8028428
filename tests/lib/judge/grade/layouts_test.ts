import assert from "node:assert/strict";
import { javaFile, mainClassOf } from "../../../../lib/judge/grade/java.ts";
import { programIn } from "../../../../lib/judge/grade/program.ts";
import { findSubmissions } from "../../../../lib/judge/grade/submissions.ts";
import { encodeText } from "../../../../formats/encoding.ts";
import { scratch } from "../../../support/tauler.ts";

const MAIN = "int main() {}";

/** Each submission's program, as its language and its files, or the code of its fault. */
function programsIn(files: Record<string, string | Uint8Array>) {
  using folder = scratch(files);
  const { submissions, others } = findSubmissions(folder.path());
  const programs = submissions.map(({ name, read }) => {
    const found = programIn(read());
    if ("code" in found) return [name, found.code];
    return [name, found.language, ...[found.entry, ...found.parts].map(({ name }) => name)];
  });
  return { programs, others };
}

Deno.test("each source file and each subfolder is a submission", () => {
  const { programs, others } = programsIn({
    "s10.py": "",
    "s2.CPP": MAIN,
    "s3/src/run.c": MAIN,
    "s3/src/queue.c": "// no main() here",
    "s3/tests/queue_test.c": MAIN,
    "s4/work.zip": "",
    "marks.xlsx": "",
    "__MACOSX/._s2.CPP": "",
    ".DS_Store": "",
  });
  assert.deepEqual(programs, [
    ["s2.CPP", "C++", "s2.CPP"],
    ["s3", "C", "src/run.c", "src/queue.c"],
    ["s4", "no-source"],
    ["s10.py", "Python", "s10.py"],
  ]);
  assert.deepEqual(others, ["marks.xlsx"]);
});

Deno.test("a course site's loose files get their names back, and join their program", () => {
  const { programs } = programsIn({
    "A B_11_assignsubmission_file_/lab.js": "",
    "A B_11_assignsubmission_onlinetext_/onlinetext.html": "",
    "C D_12_assignsubmission_file_lab.py": "import grid",
    "C D_12_assignsubmission_file_grid.py": "",
    "ef_LATE_1234_5678_lab-1.cpp": `#include "grid.h"\n${MAIN}`,
    "ef_LATE_1234_5679_grid.cpp": "",
    "Lab 1_gh_attempt_2025-03-01-10-00-00_one.c": MAIN,
    "Lab 1_gh_attempt_2025-03-01-10-00-00_two.c": MAIN,
  });
  assert.deepEqual(programs.map(([, ...program]) => program), [
    ["JavaScript", "lab.js"],
    ["Python", "lab.py"],
    ["C++", "lab.cpp", "grid.cpp"],
    ["C", "one.c"],
    ["C", "two.c"],
  ]);
});

Deno.test("every student in a site's download gets a row, and one is enough", () => {
  const { programs, others } = programsIn({
    "A B_11_assignsubmission_file/lab.py": "",
    "A B_11_assignsubmission_onlinetext/onlinetext.html": "",
    "C D_12_assignsubmission_onlinetext/onlinetext.html": "",
    "E F_13_assignsubmission_file_lab.zip": "",
    "LATE_anon_Xk3f9_5670_grid-2.py": "",
    "LATE_anon_Xk3f9_5671_lab.py": "import grid",
    "gh_1234_5672_lab.zip": "",
    "ij_1235_5673_lab.zip": "",
    "ij_1235_5673_lab/lab.py": "",
    "kl_1236_text.html": "",
    "team3_b_1237_5674___init__.py": "",
    "team3_b_1237_5676_main.py": "",
  });
  assert.deepEqual(programs.map(([name, outcome]) => `${name} ${outcome}`), [
    "A B_11_assignsubmission_file Python",
    "C D_12_assignsubmission_onlinetext no-source",
    "E F_13_assignsubmission_file_lab.zip no-source",
    "gh_1234_5672_lab.zip no-source",
    "ij_1235_5673_lab Python",
    "kl_1236_text.html no-source",
    "LATE_anon_Xk3f9_5671_lab.py Python",
    "team3_b_1237_5676_main.py Python",
  ]);
  assert.deepEqual(others, ["A B_11_assignsubmission_onlinetext", "ij_1235_5673_lab.zip"]);
});

Deno.test("each of a student's loose programs is built with the files that they share", () => {
  const { programs } = programsIn({
    "ab_1234_5670_bfs.c": MAIN,
    "ab_1234_5671_dfs.c": MAIN,
    "ab_1234_5672_grid.c": "",
  });
  assert.deepEqual(programs.map(([, , ...files]) => files), [
    ["bfs.c", "grid.c"],
    ["dfs.c", "grid.c"],
  ]);
});

Deno.test("a Java class that another uses is a part, even with a main of its own", () => {
  const { programs } = programsIn({
    "a/Lab.java": "class Lab { Grid grid; void main() {} }",
    "a/Grid.java": "class Grid { void main() {} }",
    "b/Main.java": "class Main { Grid grid; void main() {} }",
    "b/Grid.java": "class Grid { int wall = Main.WALL; void main() {} }",
    "b/Old.java": "class Old { void main() {} }",
  });
  assert.deepEqual(programs.map(([, , ...files]) => files), [
    ["Lab.java", "Grid.java"],
    ["Main.java", "Grid.java"],
  ]);
});

Deno.test("of several programs in a folder, only one called main is taken", () => {
  const { programs } = programsIn({
    "a/old.c": MAIN,
    "a/main.c": MAIN,
    "b/old.c": MAIN,
    "b/new.c": MAIN,
    "c/lab.cpp": `#include "grid.cpp"\n${MAIN}`,
    "c/grid.cpp": "",
    "d/lab.js": 'const { read } = require("./lib/grid");',
    "d/lib/grid.js": "",
    "d/eslint.config.js": "",
    "e/lab.py": "",
    "e/setup.py": "",
    "e/env/pyvenv.cfg": "",
    "e/env/lib/pip/__main__.py": "",
  });
  assert.deepEqual(programs, [
    ["a", "C", "main.c"],
    ["b", "several-programs"],
    ["c", "C++", "lab.cpp"],
    ["d", "JavaScript", "lab.js"],
    ["e", "Python", "lab.py"],
  ]);
});

Deno.test("source is read in the encoding that it was saved in", () => {
  using folder = scratch({
    "a.py": encodeText("\ufeff# é\r\n", "utf-16le"),
    "b.py": Uint8Array.of(0x23, 0x20, 0xe9, 0x0d, 0x0a),
  });
  const texts = findSubmissions(folder.path()).submissions.map(({ read }) => read()[0].text);
  assert.deepEqual(texts, ["# é\n", "# é\n"]);
});

Deno.test("a link in a submission is not followed", { ignore: Deno.build.os === "windows" }, () => {
  using folder = scratch({ "a/main.c": MAIN, "b/notes.txt": "" });
  Deno.symlinkSync("../a/main.c", folder.path("b/main.c"));
  assert.deepEqual(findSubmissions(folder.path()).submissions[1].read(), []);
});

Deno.test("a Java file is named after its public class, and starts in the class with main", () => {
  const text = `package lab.one; // public class Wrong {
    class Cell { public class Inner {} String s = "}"; }
    public final class Solver { static class Node {} public static void main(String[] a) {} }`;
  const source = { name: "src/upload-2.java", text };
  assert.deepEqual([javaFile(source).name, mainClassOf(source)], [
    "src/Solver.java",
    "lab.one.Solver",
  ]);
});
