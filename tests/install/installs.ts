// `deno task test:install` runs this. It installs the last commit, and needs the npm registry.
import assert from "node:assert/strict";
import { dirname } from "node:path";
import manifest from "../../deno.json" with { type: "json" };
import { type Shell, terminalTest } from "../support/pty.ts";
import { BENT_MAZE } from "../support/small_mazes.ts";
import { jsonLines, ROOT, textOf } from "../support/tauler.ts";

const INSTALLS = {
  "deno install -g from a clone": `git clone -q "${ROOT}" clone && cd clone && ` +
    `DENO_INSTALL_ROOT="$PREFIX" "${Deno.execPath()}" task -q install`,
  "npm install -g of a tarball": `git clone -q "${ROOT}" clone && npm pack --silent ./clone && ` +
    'rm -rf clone && npm install -g --silent --prefix "$PREFIX" ./tauler-*.tgz',
  "npm install -g from git": `npm install -g --silent --prefix "$PREFIX" "git+file://${ROOT}"`,
};

/** Runs a line of bash in the shell's folder. */
function bash({ folder }: Shell, line: string, path: string) {
  const { code, stdout, stderr } = new Deno.Command("bash", {
    args: ["-c", line],
    cwd: folder.path(),
    env: { PATH: path, PREFIX: folder.path("prefix"), TAULER_HOME: folder.path("home") },
  }).outputSync();
  return { status: code, stdout: textOf(stdout), stderr: textOf(stderr) };
}

/** A folder of links to every program on the PATH but Deno: a machine with only Node. */
function programsWithoutDeno(shell: Shell) {
  const link = 'mkdir programs; IFS=:; for folder in $PATH; do ln -s "$folder"/* programs; done';
  bash(shell, `${link}; rm -f programs/deno programs/tauler`, Deno.env.get("PATH")!);
  return shell.folder.path("programs");
}

for (const [way, install] of Object.entries(INSTALLS)) {
  terminalTest(way, { files: { "work/maze.txt": BENT_MAZE } }, async (shell) => {
    const deno = way.startsWith("deno") ? `${dirname(Deno.execPath())}:` : "";
    const path = `${shell.folder.path("prefix/bin")}:${deno}${programsWithoutDeno(shell)}`;
    const succeed = (line: string) => {
      const { status, stdout, stderr } = bash(shell, line, path);
      assert.equal(status, 0, `${line}\n${stderr}`);
      return stdout;
    };
    succeed(install);
    assert.equal(succeed("tauler --version"), `${manifest.version}\n`);
    assert.equal(jsonLines(succeed("cd work; tauler maze solve maze.txt --json"))[0].moves, 6);
    const sweep = "tauler simulate maze --agent optimal --runs 400 --jobs 2 --seed 1 --json";
    assert.equal(jsonLines(succeed(sweep))[0].wins, 400);
    // The typeface and the rasteriser are files in packages, which are found in another way.
    assert.match(succeed("tauler maze generate --seed 1 --to pdf"), /^%PDF[^]*\/FontFile2/);
    assert.match(succeed("tauler mines generate --seed 1 --to png"), /^.PNG/);
    assert.equal(bash(shell, "echo junk | tauler maze solve -", path).status, 1);
    assert.equal(bash(shell, "tauler maze solve nowhere.txt", path).status, 2);

    shell.folder.write("bin/tauler", `#!/bin/sh\necho $$ > pid\nPATH="${path}" exec tauler "$@"\n`);
    await shell.press("tauler play --level 1\n", "Moves 0");
    await shell.press("d\x1a", /Stopped[^]*ready\$\n/);
    await shell.start("fg", "Moves 1");
    await shell.press("d", "Moves 2");
    shell.signal("SIGTERM");
    assert.equal(await shell.status(), 143);
    await shell.start("tauler play --resume", "Moves 2");
    await shell.type("\x03");
    assert.equal(await shell.status(), 130);
    assert.ok(shell.isRestored);
  });
}
