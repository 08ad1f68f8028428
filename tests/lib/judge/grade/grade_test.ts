import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import {
  gradeCarambolaSolutions,
  gradeMazeSolutions,
} from "../../../../lib/judge/grade/grade_folder.ts";
import { openSandbox } from "../../../../lib/system/sandbox.ts";
import { isInstalled, testWith } from "../../../support/programs.ts";
import { ROOT, scratch } from "../../../support/tauler.ts";

const QUICK = { maxSize: { width: 9, height: 9 }, timeout: 60, onWarning() {} };

async function grade(files: Record<string, string>, options = {}) {
  using folder = scratch(files);
  const before = folder.names();
  const grades = await gradeMazeSolutions(folder.path(), { ...QUICK, ...options });
  assert.deepEqual(folder.names(), before);
  return grades;
}

/** For each language: its tool, a program that prints 2, and one with an error on line 2. */
const LANGUAGES = [
  ["C", "gcc", "c", '#include <stdio.h>\nint main() { puts("2"); }', "\nint main() { oops }"],
  [
    "C++",
    "g++",
    "cpp",
    '#include <cstdio>\nint main() { std::printf("%d\\n", *new int(2)); }',
    "\nint main() { oops }",
  ],
  ["Python", "python3", "py", "print(input()[0])", "\nprint 2"],
  [
    "JavaScript",
    "node",
    "js",
    'console.log(require("fs").readFileSync("/dev/stdin", "utf8")[0]);',
    "\nlet let = ;",
  ],
  [
    "Java",
    "javac",
    "java",
    "package lab; public class Main { public static void main(String[] a) { System.out.println(2); } }",
    "class Main {\nint x = ; }",
  ],
];

for (const [language, tool, ending, source, broken] of LANGUAGES) {
  Deno.test({
    name: `${language} is built and judged, and CE has the compiler's first error`,
    ignore: !isInstalled(tool),
    async fn() {
      const [bad, good] = await grade({ [`a.${ending}`]: broken, [`b é.${ending}`]: source });
      assert.deepEqual([good.language, good.verdict], [language, "WA"], good.mistake?.message);
      assert.equal(good.check!.got, "2\n");
      assert.deepEqual([bad.language, bad.verdict, bad.input], [language, "CE", null]);
      assert.match(bad.mistake!.message, new RegExp(`^a\\.${ending}:2\\b.*error`, "i"));
    },
  });
}

const inC = (body: string) => `
  #include <arpa/inet.h>
  #include <stdio.h>
  #include <stdlib.h>
  #include <string.h>
  #include <unistd.h>
  int main() { ${body} }`;

for (const sandbox of [true, false]) {
  Deno.test({
    name: `no submission stops the others, with the sandbox ${sandbox ? "on" : "off"}`,
    ignore: !isInstalled("gcc") || Deno.build.os !== "linux",
    async fn() {
      const warnings: string[] = [];
      // Only the hang gets a short limit, which a busy machine could make the others reach.
      const hanging = grade({ "1.c": inC("for (;;) pause();") }, { sandbox, timeout: 0.2 });
      const others = grade({
        "2.c": inC("static char text[1 << 16]; for (;;) fwrite(text, 1, sizeof text, stdout);"),
        "3.c": inC('char *volatile heap = malloc(200 << 20); puts(heap ? "given" : "refused");'),
        "4.c": inC("abort();"),
        "5.c": inC('char row[9]; fscanf(fopen("in/maze.txt", "r"), "%*d %*d %s", row); puts(row);'),
      }, {
        ...{ sandbox, memory: 100, as: "in/maze.txt", jobs: 3 },
        onWarning: (warning: string) => warnings.push(warning),
      });
      const grades = (await Promise.all([hanging, others])).flat();
      const [hang, flood, greedy, crash, reader] = grades.map(({ check }) => check!);
      assert.deepEqual(
        [hang.mistake!.code, flood.mistake!.code, greedy.got, crash.signal, reader.got],
        ["time-out", "output-limit", "refused\n", "SIGABRT", "P@\n"],
      );
      if (!sandbox) assert.match(warnings.join("\n"), /^there is no sandbox.*$/);
    },
  });
}

const hasSandbox = typeof await openSandbox(ROOT, []) !== "string";

Deno.test({
  name: "in the sandbox there is no network, no writing outside and no sight of others",
  ignore: !isInstalled("gcc") || !hasSandbox,
  async fn(t) {
    using listener = Deno.listen({ hostname: "127.0.0.1", port: 0 });
    using folder = scratch({ "class/other.c": inC('puts("1");') });
    const [other, marker] = [folder.path("class/other.c"), folder.path("marker")];
    folder.write("class/copier.c", `#include "${other}"`);
    folder.write(
      "class/prober.c",
      inC(`
        struct sockaddr_in to = { AF_INET, htons(${listener.addr.port}), { inet_addr("127.0.0.1") } };
        if (connect(socket(AF_INET, SOCK_STREAM, 0), (void *)&to, sizeof to) == 0) printf("network ");
        if (fopen("${other}", "r")) printf("sight ");
        if (fopen("${marker}", "w")) printf("outside ");
        if (fopen("notes", "r")) printf("leftover ");
        if (fopen("notes", "w")) printf("scratch");`),
    );
    const outcome = async (sandbox: boolean) => {
      const [copier, , prober] = await gradeMazeSolutions(folder.path("class"), {
        ...QUICK,
        sandbox,
      });
      return [copier.verdict, prober.check!.got, existsSync(marker)];
    };
    assert.deepEqual(await outcome(true), ["CE", "scratch", false]);
    await t.step("and without it the same program can do all three", async () => {
      assert.deepEqual(await outcome(false), ["WA", "network sight outside scratch", true]);
    });
  },
});

testWith("carambola is graded by its own judge", ["gcc"], async () => {
  using folder = scratch({
    "right.c": Deno.readFileSync(`${ROOT}tests/bench/baselines/carambola_tuned.c`),
    "wrong.c": inC('puts(": no");'),
  });
  const grades = await gradeCarambolaSolutions(folder.path(), QUICK);
  assert.deepEqual(grades.map(({ verdict, input }) => [verdict, input]), [
    ["AC", null],
    ["WA", "3 3 0 0 1 1\n"],
  ]);
});
