import assert from "node:assert/strict";
import { tauler } from "../../support/tauler.ts";

const convert = (stdin: string, to: string) =>
  tauler(["maze", "convert", "-", "--to", to], { stdin });

Deno.test("a num file has wall where the doors were", async () => {
  const { stdout, stderr } = await convert("#.###\n#...#\n###.#\n", "num");
  assert.equal(stdout, "0 0 1 0 1 1\n1 0 1 1 1 0\n");
  assert.doesNotMatch(stderr, /mms/);
});

Deno.test("whatever else mms would not load is warned of, with the way round it", async () => {
  const closed = "5 3\n#####\n#PZ@#\n#####\n";
  const cases: [string, string, RegExp][] = [
    ["#.###\n#S.E#\n#####\n", "num", /closed border.*gap at 1,0; wall up/],
    ["#.###\n#S.E#\n#####\n", "micromouse", /closed border/],
    [`Garden\n${closed}`, "micromouse", /under a title; delete that line/],
    [closed + closed, "micromouse", /one maze; put \{n\}/],
  ];
  for (const [text, to, warning] of cases) assert.match((await convert(text, to)).stderr, warning);
});
