// `deno task pictures`: makes every picture of the manual with the real command. It needs Python,
// poppler and ImageMagick.
import { join } from "node:path";
import { blocksOf, manualFolder, transcript } from "../support/manual.ts";
import { Shell } from "../support/pty.ts";
import { ROOT } from "../support/tauler.ts";
import { gameAnimation } from "./game.ts";
import { generatorsPicture } from "./generators.ts";
import { capture, screenshot } from "./screenshot.ts";

const PICTURES = join(ROOT, "docs", "pictures");
/** With few colours and no date, a PNG is small, and changes only when the picture does. */
const SMALL = "+dither -colors 64 -strip";

/** Follows a page, and then runs a script in its folder, with `$OUT` for the pictures' folder. */
async function after(page: string, script: string) {
  using folder = manualFolder();
  for (const { language, file, text } of blocksOf(`docs/${page}`)) {
    if (file) folder.write(file, text);
    if (language !== "console") continue;
    for (const { command } of transcript(text)) await folder.run(command);
  }
  const { success, printed } = await folder.run(`set -e; OUT="${PICTURES}"\n${script}`);
  if (!success) throw new Error(printed);
}

/** The teacher's table, as a terminal shows it. */
async function grades(): Promise<string> {
  const blocks = blocksOf("docs/guides/teacher.md");
  const { file, text } = blocks.find(({ file }) => file)!;
  const copies = blocks.find(({ text }) => text.startsWith("$ sed"))!.text.replace(/^\$ /gm, "");
  await using shell = await Shell.open({ columns: 72, files: { [file]: text, copies } });
  await shell.press("sh copies; PS1='$ '; clear\n", /^\$\s*$/);
  await shell.press("tauler grade maze submissions --seed autumn --quiet\n", "4 submissions");
  return screenshot(capture(shell, 8), "Four graded submissions");
}

const save = (name: string, text: string) => Deno.writeTextFileSync(join(PICTURES, name), text);

save("game.svg", await gameAnimation());
save("generators.svg", generatorsPicture());
save("grades.svg", await grades());
await after("guides/student.md", `convert searches.png -resize 66% ${SMALL} "$OUT/searches.png"`);
await after("guides/bot-writer.md", `cp bots.svg "$OUT"`);
await after("carambola.md", `cp shot.svg "$OUT"`);
await after(
  "guides/puzzle-maker.md",
  `pdftoppm -png -r 110 book.pdf page
  pages=(page-*.png)
  convert "\${pages[0]}" "\${pages[-3]}" "\${pages[-1]}" -resize 40% -bordercolor gray70 -border 1 \
    -bordercolor white -border 6 +append ${SMALL} "$OUT/book.png"
  convert found.png -resize 560x -blur 0x1 +level-colors '#403830,#f3ecd9' -quality 50 scan.jpg
  tauler maze solve scan.jpg -o solved.png
  convert solved.png -resize 560x ${SMALL} "$OUT/solved.png"`,
);
