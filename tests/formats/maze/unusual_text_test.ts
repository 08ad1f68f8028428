import assert from "node:assert/strict";
import { sample, sampleTest } from "../../support/samples.ts";
import { tauler } from "../../support/tauler.ts";

sampleTest("every unusual text file is read as its list of answers says", async () => {
  const rows = Deno.readTextFileSync(sample("unusual/answers.tsv")).split(/\r?\n/)
    .map((line) => line.split("\t")).filter(([file]) => /\.(txt|csv|json)$/.test(file));
  assert.ok(rows.length > 20);
  const groups = Map.groupBy(rows, ([, , answer, flags]) => `${/moves/.test(answer)} ${flags}`);
  for (const group of groups.values()) {
    const [, , answer, flags = ""] = group[0];
    const words = (flags.match(/'[^']*'|\S+/g) ?? []).map((word) => word.replaceAll("'", ""));
    const files = group.map(([file]) => sample(`unusual/${file}`));
    const command = /moves/.test(answer) ? "solve" : "info";
    const found = (await tauler(["maze", command, "--json", ...files, ...words])).json();
    group.forEach(([file, , answer], at) => {
      const { moves, width, height, floor } = found.find((row) => row.file === files[at]);
      const said = command === "solve" ? `${moves} moves` : `${width}x${height}, ${floor} floor`;
      assert.ok(answer.startsWith(said) || said.startsWith(answer), `${file}: ${said}`);
    });
  }
});
