import assert from "node:assert/strict";
import { type Shell, terminalTest } from "../support/pty.ts";
import { tauler } from "../support/tauler.ts";
import { isInstalled } from "../support/programs.ts";

const SHELLS = {
  bash: { start: "bash --norc", load: "source <(tauler completions bash)" },
  zsh: {
    start: "zsh -f",
    // By default zsh's own Tab expands a word, for any command, before it asks for completions.
    load: "autoload compinit; compinit -uD; source <(tauler completions zsh); " +
      "bindkey '^I' complete-word",
  },
  fish: { start: "HOME=$PWD fish --no-config", load: "tauler completions fish | source" },
};

async function completes(shell: Shell, typed: string, whole: string) {
  await shell.press(`\x15${typed}\t`, whole);
}

for (const [name, { start, load }] of Object.entries(SHELLS)) {
  const options = { files: { "garden.txt": "" }, columns: 160, ignore: !isInstalled(name) };
  terminalTest(`${name} completes commands, flags, choices and files`, options, async (shell) => {
    await shell.press(`${start}\n${load}; echo loaded''-now\n`, /^loaded-now/m);
    await completes(shell, "tauler maze val", "tauler maze validate");
    await completes(shell, "tauler maze generate --algo", "generate --algorithm");
    await completes(shell, "tauler maze generate --algorithm wil", "--algorithm wilson");
    await completes(shell, "tauler maze solve gar", "solve garden.txt");
    await completes(shell, "tauler maze generate --algorithm=wi", "--algorithm=wilson");
    await completes(shell, "tauler maze convert --to micro", "--to micromouse");
    await completes(shell, "tauler maze solve --from pya", "--from pyamaze");
    await completes(shell, "tauler simulate maze --agent random,tre", "random,tremaux");
  });

  const answers = { ...options, files: { "answers": "kept", "garden.txt": "" } };
  terminalTest(`${name} runs nothing of a line that it completes`, answers, async (shell) => {
    await shell.press(`${start}\n${load}; echo loaded''-now\n`, /^loaded-now/m);
    for (const line of ["x.inp > answers", "$(touch ran)", "`touch ran`", '"$(touch ran)"']) {
      await shell.type(`\x15tauler carambola ${line}\t \t`);
      await completes(shell, "tauler maze solve gar", "solve garden.txt");
      await completes(shell, "tauler maze val", "tauler maze validate");
    }
    assert.equal(shell.folder.read("answers"), "kept");
    assert.ok(!shell.folder.names().includes("ran"));
  });
}

Deno.test("the command that the scripts call is not offered", async () => {
  const { stdout } = await tauler(["complete", "--", "compl"]);
  assert.match(stdout, /^completions\t.*\n:0\n$/);
});

Deno.test("the difficulties of a minefield are offered", async () => {
  const { stdout } = await tauler(["complete", "--", "mines", "play", "--difficulty", ""]);
  assert.equal(stdout, "1\t\n2\t\n3\t\n4\t\n5\t\n:0\n");
});
