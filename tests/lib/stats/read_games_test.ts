import assert from "node:assert/strict";
import * as fc from "fast-check";
import { TaulerError } from "../../../formats/error.ts";
import { historyLine } from "../../../formats/stats/history.ts";
import { bestOfGames } from "../../../lib/stats/best.ts";
import { readGames } from "../../../lib/stats/read_games.ts";
import { summarizeGames } from "../../../lib/stats/summary.ts";
import { mutationsOf, savedForms, seeded } from "../../support/fuzz.ts";
import { game, historyOf } from "../../support/games.ts";
import { bytesOf, textOf } from "../../support/tauler.ts";

const FIXTURE = Deno.readFileSync(new URL("../../fixtures/history-v1.jsonl", import.meta.url));
const read = (text: string, player?: string) => readGames(bytesOf(text), { player });
const pairsIn = (bytes: Uint8Array) =>
  readGames(bytes).games.map(({ level, moves }) => [level, moves]);

Deno.test("the ids of classic lines never change", () => {
  assert.deepEqual(read("1 3\n1 3\n", "player1").games.map(({ id }) => id), [
    "classic-1-6befe44a592d4e5adc86a9d1",
    "classic-2-58f96126494d522640242861",
  ]);
});

Deno.test("a classic id depends on the player and the games so far, not on how they were saved", () => {
  const lastId = (text: string, player: string) => read(text, player).games.at(-1)!.id;
  const id = lastId("1 3\n2 5\n", "niño");
  assert.equal(lastId("level,moves\r\n01,3\r\n\r\n2,5", "niño".normalize("NFD")), id);
  assert.notEqual(lastId("1 4\n2 5\n", "niño"), id);
  assert.notEqual(lastId("1 3\n2 5\n", "niña"), id);
});

Deno.test("a version 1 history opens, and is written back the same", () => {
  const { format, games, diagnostics } = readGames(FIXTURE);
  assert.deepEqual([format, games.length, diagnostics], ["history", 6, []]);
  assert.equal(games.map((record) => `${historyLine(record)}\n`).join(""), textOf(FIXTURE));
});

Deno.test("games in fog and on the board of the day open, and are written back the same", () => {
  const bytes = Deno.readFileSync(
    new URL("../../fixtures/history-v1-modes.jsonl", import.meta.url),
  );
  const { games } = readGames(bytes);
  assert.deepEqual(games.map(({ pack, fog }) => [pack, fog]), [["built-in", true], [
    "daily",
    undefined,
  ]]);
  assert.equal(games.map((record) => `${historyLine(record)}\n`).join(""), textOf(bytes));
});

Deno.test("both formats read the same in every form that people save them in", () => {
  for (const text of [textOf(FIXTURE), "1 3\n0 0\n6 128\n", "Nivel;Nº de pasos\n1;3\n"]) {
    for (const [name, bytes] of savedForms(text)) {
      assert.deepEqual(readGames(bytes), read(text), name);
    }
  }
});

Deno.test("classic lines may have tabs, commas, semicolons, quotes and a header", () => {
  const texts = [
    "1\t3\n2\t50\n",
    "1.0,3.0\n2.0,50.0\n",
    "  1   3\n 2 , 50\n",
    'sep=;\n"Nivel";"Movimientos"\n"1";"3"\n;\n"2";"50";\n',
    "level,moves\n1,3\nlevel,moves\n2,50\n",
  ];
  for (const text of texts) {
    assert.deepEqual(pairsIn(bytesOf(text)), [[1, 3], [2, 50]], text);
    assert.deepEqual(read(text).diagnostics, []);
  }
});

Deno.test("a bad classic line is reported at its line and column, and never half read", () => {
  const lines = ["1 x", "1 -3", "1 3.000", "7", "words", `1 ${"9".repeat(16)}`, "1 1,234"];
  const { games, diagnostics } = read(`1 3\n${lines.join("\n")}\n2 ${"9".repeat(15)}\n2 5\n`);
  assert.deepEqual(games.map(({ moves }) => moves), [3, 999_999_999_999_999, 5]);
  assert.deepEqual(
    diagnostics.map(({ line, column }) => `${line}:${column}`),
    ["2:3", "3:3", "4:4", "5:2", "6:1", "7:18", "8:5"],
  );
});

Deno.test("a file that is not statistics is refused at its first odd line, or with its mend", () => {
  assert.throws(() => read("\n1 x\n2 y\n"), { message: /^<input>:2:1: this is some other kind/ });
  assert.throws(() => read("moves,level\n80,1\n"), { mend: "swap the two columns" });
});

Deno.test("a history's bad line says what was expected", () => {
  const { games, diagnostics } = read(
    historyOf(
      { version: 1, id: "short", game: "maze", moves: 3 },
      { ...game("a"), moves: "80" },
      { ...game("b"), id: null },
      [],
      game("c", { version: 2 }),
      game("d", { player: "x".repeat(2 ** 20) }),
    ) + '{"version":1,"id',
  );
  assert.deepEqual(games.map(({ id, outcome }) => [id, outcome]), [["short", null]]);
  assert.deepEqual(diagnostics.map(({ code, message }) => `${code}: ${message}`), [
    'bad-line: expected "moves" to be a whole number, not "80"',
    'bad-line: this game has no "id"',
    "bad-line: expected a game, as a JSON object",
    "newer-version: this game is in history format version 2, and this tauler reads version 1",
    "bad-line: a game's line is at most 1 MiB",
    "bad-line: this game's line is cut short",
  ]);
});

Deno.test("any damage gives tables or a diagnostic, never another exception", async () => {
  const files = mutationsOf(
    FIXTURE,
    bytesOf("level,moves\r\n1,3\r\n2,50\r\n"),
    bytesOf("1 3\n2 5\n"),
  );
  const property = fc.property(files, (bytes) => {
    try {
      const { games } = readGames(bytes);
      const counted = summarizeGames(games).reduce((sum, row) => sum + row.games, 0);
      assert.equal(counted, new Set(games.map(({ id }) => id)).size);
      assert.ok(bestOfGames(games).length <= counted);
    } catch (error) {
      if (!(error instanceof TaulerError)) throw error;
      assert.equal(error.diagnostics[0].code, "not-statistics");
    }
  });
  await fc.assert(property, seeded(1000));
});

Deno.test("a line that is too long or nests too deep is a bad line", () => {
  const nested = (depth: number) =>
    historyOf(game("a")).replace(/}\n/, `,"x":${"[".repeat(depth)}${"]".repeat(depth)}}\n`);
  const { games, diagnostics } = read(nested(255) + nested(256) + nested(100_000));
  assert.deepEqual([games.length, diagnostics.map(({ line }) => line)], [1, [2, 3]]);
  assert.match(diagnostics[0].message, /at most 256 deep/);
  for (const start of ["1 3\n", historyOf(game("a"))]) {
    const [{ line, message }] = read(start + "7".repeat(2 ** 20 + 1)).diagnostics;
    assert.deepEqual([line, message], [2, "a game's line is at most 1 MiB"]);
  }
});
