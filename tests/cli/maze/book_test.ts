import assert from "node:assert/strict";
import { pageTexts, popplerTest } from "../../support/poppler.ts";
import { BENT_MAZE } from "../../support/small_mazes.ts";
import { scratch, tauler } from "../../support/tauler.ts";

const mazeNumbers = (pdf: Uint8Array) =>
  pageTexts(pdf).map((page) => [...page.matchAll(/Maze (\d+)/g)].map(([, n]) => n).join(" "));

popplerTest("generate makes the book that convert makes of the same mazes", async () => {
  using folder = scratch();
  const run = (line: string) => tauler(line.split(" "), { cwd: folder.path() });
  const generate = "maze generate --seed s --count 6 --difficulty 1..2 --doors";
  const book = "--per-page 4 --answers --paper letter --title Summer --to pdf";
  const generated = await run(`${generate} --upright ${book}`);
  assert.deepEqual([generated.status, generated.stderr], [0, ""]);
  assert.deepEqual(mazeNumbers(generated.bytes), ["1 2 3 4", "5 6", "1 2 3 4 5 6"]);
  const implied = await run(`${generate} ${book}`);
  assert.deepEqual(implied.bytes, generated.bytes);
  assert.match(implied.stderr, /^note: .*--upright gives the same ones/);
  await run(`${generate} --upright -o pack/{n}.txt`);
  assert.deepEqual((await run(`maze convert pack ${book}`)).bytes, generated.bytes);
  const solved = await run("maze solve pack --to pdf");
  assert.deepEqual(mazeNumbers(solved.bytes), ["1", "2", "3", "4", "5", "6"]);
  await run(`${generate} --answers -o sheet-{n}.pdf`);
  assert.deepEqual(mazeNumbers(Deno.readFileSync(folder.path("sheet-5.pdf"))), ["5", "5"]);
});

Deno.test("a book keeps the seed's own mazes where they fill the page or have a size", async () => {
  const run = (line: string, stdin?: string) => tauler(line.split(" "), { stdin });
  const books = [["", "2"], ["", "4 --paper 297x210mm"], [" --cells 9x5", "4"], [" --pack", "9"]];
  for (const [kind, perPage] of books) {
    const [generate, book] = [`maze generate --seed s${kind}`, `--to pdf --per-page ${perPage}`];
    const converted = await run(`maze convert - ${book}`, (await run(generate)).stdout);
    assert.equal(converted.status, 0);
    assert.deepEqual((await run(`${generate} ${book}`)).bytes, converted.bytes);
  }
});

Deno.test("solve draws its routes and its searches in the style that is asked", async () => {
  const { stdout: stdin } = await tauler(["maze", "generate", "--seed", "1"]);
  for (const search of ["", " --algorithm bfs"]) {
    const svg = async (flags: string) =>
      (await tauler(`maze solve - --to svg ${flags}${search}`.split(" "), { stdin })).stdout;
    assert.match(await svg("--scale 10 --wall-width 5"), /stroke="#1f2933" stroke-width="0.5"/);
    assert.match(await svg("--style blocks"), /fill="#1f2933" shape-rendering/);
  }
});

Deno.test("a book that cannot be made leaves every file as it was", async () => {
  using folder = scratch({ "a.txt": BENT_MAZE, "b.grid": "#####\n#S#E#\n#####\n", "a.pdf": "old" });
  const run = (line: string) => tauler(line.split(" "), { cwd: folder.path() });
  const shut = await run("maze convert a.txt b.grid --answers -o {name}.pdf");
  assert.equal(shut.status, 1);
  assert.match(shut.stderr, /b\.grid: there is no way/);
  const misplaced = await run("maze convert a.txt --per-page 4 -o a.svg");
  assert.equal(misplaced.status, 2);
  assert.match(misplaced.stderr, /--per-page is for the format pdf, not svg/);
  assert.deepEqual([folder.names(), folder.read("a.pdf")], [["a.pdf", "a.txt", "b.grid"], "old"]);
});

popplerTest("a shot, a minefield and a plot are written as PDF and as PNG", async () => {
  using folder = scratch({ "board.inp": "3 9 0 0 1 7" });
  const commands = {
    "carambola board.inp -o": /white at/,
    "mines generate --seed 1 -o": /E/,
    "simulate maze --agent optimal --runs 2 --seed 1 --plot": /Win rate/,
  };
  for (const [command, words] of Object.entries(commands)) {
    for (const name of ["out.pdf", "out.png"]) {
      const { status, stderr } = await tauler([...command.split(" "), name], {
        cwd: folder.path(),
      });
      assert.equal(status, 0, stderr);
    }
    assert.match(pageTexts(Deno.readFileSync(folder.path("out.pdf"))).join(), words);
    assert.match(folder.read("out.png"), /^.PNG/);
  }
});
