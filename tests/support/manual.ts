// The manual's pages, and a place to run their commands.
import { globSync } from "node:fs";
import { dirname, join } from "node:path";
import { LAUNCHER, ROOT, scratch, textOf } from "./tauler.ts";

export const PAGES = globSync(["README.md", "docs/**/*.md"], { cwd: ROOT }).sort();

export const textOfPage = (page: string) => Deno.readTextFileSync(join(ROOT, page));

/** The fenced blocks of a page. One that is opened with `title=NAME` is a file. */
export function blocksOf(page: string) {
  return [...textOfPage(page).matchAll(/^```(\w*)(?: title=(\S+))?.*\n([^]*?)^```$/gm)]
    .map(([, language, file, text]) => ({ language, file, text }));
}

/** Each command, with any lines that a backslash or a pipe continues, and the text under it. */
export function transcript(block: string) {
  return block.split(/^\$ /m).slice(1).map((entry) => {
    const [command] = /^(.*[\\|]\n)*.*\n/.exec(entry)!;
    return { command, shown: entry.slice(command.length) };
  });
}

/** A reader's folder. It has the built-in levels, and a clone beside it in `../tauler`. */
export function manualFolder() {
  const folder = scratch({
    "work/laberintos.txt": Deno.readFileSync(`${ROOT}mazes/laberintos.txt`),
  });
  Deno.chmodSync(folder.write("bin/tauler", `#!/bin/sh\nexec ${LAUNCHER} "$@"\n`), 0o755);
  Deno.symlinkSync(ROOT, folder.path("tauler"));
  const env = {
    PATH: [folder.path("bin"), dirname(Deno.execPath()), Deno.env.get("PATH")].join(":"),
    TAULER_HOME: folder.path("home"),
    LOGNAME: "player1",
    LC_ALL: "C.UTF-8",
    NO_COLOR: "1",
  };
  return {
    write: (name: string, text: string) => folder.write(`work/${name}`, text),
    async run(script: string) {
      const args = ["-c", `exec 2>&1\n${script}`];
      const options = { args, env, cwd: folder.path("work"), stdin: "null" } as const;
      const { success, stdout } = await new Deno.Command("bash", options).output();
      return { success, printed: textOf(stdout) };
    },
    [Symbol.dispose]: folder[Symbol.dispose],
  };
}
