import assert from "node:assert/strict";
import { PLAIN_COMMANDS, plainCall } from "../../lib/cli/plain_call.ts";
import { buildProgram } from "../../lib/cli/program.ts";

Deno.test("a plain call gets the files and flags that the parser would give it", async () => {
  const program = await buildProgram();
  for (const [path, switches] of Object.entries(PLAIN_COMMANDS)) {
    const words = path.split(" ");
    const command = words.reduce(
      (parent, word) => parent.commands.find((child) => child.name() === word)!,
      program,
    );
    const alone = switches.map((flag) => [flag, "a b"]);
    for (const rest of [["a"], ["-", "help", ""], ...alone, ["a", ...switches, "b", "--json"]]) {
      let parsed;
      command.action((files, flags) => void (parsed = { path, files, flags }));
      await program.parseAsync([...words, ...rest], { from: "user" });
      assert.deepEqual(plainCall([...words, ...rest]), parsed);
    }
  }
});

Deno.test("any other call is left to the parser", () => {
  const calls = ["maze solve", "maze solve --json", "maze solve a -h", "maze solve -- a", "play a"];
  for (const call of [...calls, "maze solve a --strict", "maze", ""]) {
    assert.equal(plainCall(call.split(" ")), null, call);
  }
});
