// Runs the `console` blocks of each page in one scratch folder. A line `...` stands for any lines.
import assert from "node:assert/strict";
import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { blocksOf, manualFolder, PAGES, textOfPage, transcript } from "./support/manual.ts";
import { isInstalled } from "./support/programs.ts";
import { ROOT } from "./support/tauler.ts";

const tidy = (text: string) => `${text.replace(/ +$/gm, "").trimEnd()}\n`;

function patternOf(shown: string) {
  const lines = tidy(shown).split(/(?<=\n)/);
  const parts = lines.map((line) => line.trim() === "..." ? "(.*\n)*?" : RegExp.escape(line));
  return new RegExp(`^${parts.join("")}$`);
}

for (const page of PAGES) {
  const blocks = blocksOf(page);
  if (!blocks.some(({ language }) => language === "console")) continue;
  const needsPython = blocks.some(({ language }) => language === "python");
  Deno.test({
    name: `the commands in ${page} print what it shows${needsPython ? " (needs python3)" : ""}`,
    ignore: !isInstalled(needsPython ? "python3" : "bash"),
    async fn() {
      using folder = manualFolder();
      for (const { language, file, text } of blocks) {
        if (file) folder.write(file, text);
        for (const { command, shown } of language === "console" ? transcript(text) : []) {
          const printed = tidy((await folder.run(command)).printed);
          if (!patternOf(shown).test(printed)) assert.equal(command + printed, command + shown);
        }
      }
    },
  });
}

/** The names by which a link can point at a page's headings. */
function anchorsOf(page: string) {
  return [...textOfPage(page).matchAll(/^#+ (.+)/gm)]
    .map(([, heading]) => heading.toLowerCase().replace(/[^\w -]/g, "").replaceAll(" ", "-"));
}

Deno.test("every link between pages leads to a file, and to a heading in it", () => {
  const broken = PAGES.flatMap((page) =>
    [...textOfPage(page).matchAll(/\]\(([^):#]*)(?:#([^)]+))?\)/g)].filter(([, file, anchor]) => {
      const target = file ? join(dirname(page), file) : page;
      return !existsSync(join(ROOT, target)) || (anchor && !anchorsOf(target).includes(anchor));
    }).map(([link]) => `${page}: ${link}`)
  );
  assert.deepEqual(broken, []);
});
