import assert from "node:assert/strict";
import { writeMinefield } from "../../formats/minefield/write.ts";
import { generateMinefield } from "../../lib/minefield/generate/generate.ts";
import { scratch, tauler, textOf } from "../support/tauler.ts";

const mines = (line: string, options = {}) => tauler(["mines", ...line.split(" ")], options);
const field = (seed: string, index: number) =>
  textOf(writeMinefield(generateMinefield({ seed, index })));

Deno.test("generate writes the library's series, and --index picks one field of it", async () => {
  assert.equal((await mines("generate --seed s --count 2")).stdout, field("s", 1) + field("s", 2));
  assert.equal((await mines("generate --seed s --index 2")).stdout, field("s", 2));
});

Deno.test("without a seed, generate prints the one that it picked", async () => {
  const { stdout, stderr } = await mines("generate");
  assert.equal(stdout, field(/--seed (\w+)/.exec(stderr)![1], 1));
});

Deno.test("text is not written under the name of a picture, unless --to asks for that", async () => {
  using folder = scratch();
  const cwd = folder.path();
  const { status, stderr } = await mines("generate --seed s -o a.BMP", { cwd });
  assert.deepEqual([status, folder.names()], [2, []]);
  assert.match(stderr, /end the name in \.svg/);
  await mines("generate --seed s -o a.bmp --to field", { cwd });
  assert.equal(folder.read("a.bmp"), field("s", 1));
});

Deno.test("the format follows the extension, and JSON is solved as rows are", async () => {
  using folder = scratch();
  const cwd = folder.path();
  for (const name of ["a.txt", "a.json", "a-{n}.svg"]) {
    await mines(`generate --seed s --count 2 --difficulty 2 -o ${name}`, { cwd });
  }
  assert.deepEqual(folder.names(), ["a-1.svg", "a-2.svg", "a.json", "a.txt"]);
  assert.match(folder.read("a-2.svg"), /^<svg.*16x12 minefield with 32 mines/s);
  assert.match(folder.read("a.json"), /"seed":"s","index":2,"guarantee":"no-guess"}\n$/);
  const solved = (await mines("solve a.txt a.json --level 2 --json", { cwd })).json();
  assert.deepEqual(
    solved,
    ["a.txt", "a.json"].map((file) => ({ ...solved[0], file, noGuess: true })),
  );
});

Deno.test("a wrong call exits with 2, says why, and leaves the output as it was", async () => {
  using folder = scratch({ "old.txt": "kept" });
  const calls = {
    "--size 5x5 --mines 17": /room for 16 mines/,
    "--size 2x2 --mines 1": /lower --mines/,
    "--mines 1 --density 0.1": /cannot be used with/,
    "--to svg --count 2": /\{n\}/,
  };
  for (const [flags, reason] of Object.entries(calls)) {
    const { status, stderr } = await mines(`generate ${flags} -o old.txt`, { cwd: folder.path() });
    assert.deepEqual([status, folder.read("old.txt")], [2, "kept"]);
    assert.match(stderr, reason);
  }
});

Deno.test("solve goes on past a damaged field, and exits with 1 if one cannot be crossed", async () => {
  const stdin = "3 1\nE.S\n3 1\nE?S\n3 1\nEHS\n";
  const { status, stderr, json } = await mines("solve - --json", { stdin });
  const shared = { file: "-", width: 3, height: 1 };
  assert.deepEqual(json(), [
    {
      ...shared,
      level: 1,
      mines: 0,
      crossable: true,
      noGuess: true,
      exposure: 0,
      moves: 2,
      path: "dd",
    },
    {
      ...shared,
      level: 3,
      mines: 1,
      crossable: false,
      noGuess: false,
      exposure: null,
      moves: null,
      path: null,
    },
  ]);
  assert.match(stderr, /-:4:2: error\[bad-character\]/);
  assert.equal(status, 1);
  assert.equal((await mines("solve - --level 3", { stdin })).status, 1);
});

Deno.test("--explain draws the walk and gives each deduction before its moves", async () => {
  const { status, stdout } = await mines("solve - --explain", { stdin: "E..H\n...S\n" });
  assert.equal(status, 0);
  assert.deepEqual(stdout.trimEnd().split("\n"), [
    "-, level 1: 4x2, 1 mine, needs no guess, 4 moves, exposure 2",
    "E01H",
    "..1S",
    "",
    "(1,0), (0,1) and (1,1) are safe: the 0 at (0,0) touches no mine.",
    "  Walk d.",
    "(2,0) and (2,1) are safe: the 0 at (1,0) touches no mine.",
    "  Walk dsd to the exit.",
  ]);
});

Deno.test("validate warns of a guess, which fails only with --strict", async () => {
  const stdin = "E.H.\n...S\n";
  const { status, stdout } = await mines("validate -", { stdin });
  assert.equal(status, 0);
  assert.match(stdout, /^-:2:2: warning\[needs-guess\].*-: 1 field, 0 errors, 1 warning\n$/s);
  const strict = await mines("validate - --strict --json", { stdin });
  assert.deepEqual([strict.status, strict.json()[0].code], [1, "needs-guess"]);
});
