import assert from "node:assert/strict";
import { concat } from "../../formats/bytes.ts";
import { bytesOf, scratch, tauler } from "../support/tauler.ts";

const CLASS = {
  "class/a/practica/Estadisticas.txt": "1 80\n",
  "class/b/practica/Estadisticas.txt": "1 80\n2 61\n",
};

Deno.test("files in different folders that get one name are named, with the flag", async () => {
  using folder = scratch(CLASS);
  const run = (line: string) => tauler(line.split(" "), { cwd: folder.path() });
  const named = /shared-name.*class.a.practica.*class.b.practica.*--player-folder/s;
  assert.match((await run("stats show class --by player")).stderr, named);
  assert.match((await run("stats merge class --into all.jsonl --dry-run")).stderr, named);
  folder.write("class/a/practica/Estadisticas.txt", "1 81\n");
  const { stderr, status } = await run("stats merge class --into all.jsonl");
  assert.match(stderr, /class.b.practica.*contradiction.*class.a.practica.*--player-folder/s);
  assert.equal(status, 1);
});

Deno.test("--player-folder names each player by a folder", async () => {
  using folder = scratch(CLASS);
  const run = (line: string) =>
    tauler(`${line} --player-folder 1 --json`.split(" "), { cwd: folder.path() });
  const shown = await run("stats show class --by player");
  assert.deepEqual([shown.json().map(({ player }) => player), shown.stderr.includes("shared")], [[
    "a",
    "b",
    "b",
  ], false]);
  const [{ added, duplicates }] = (await run("stats merge class --into all.jsonl")).json();
  assert.deepEqual([added, duplicates], [3, 0]);
  assert.equal((await run("stats merge class --into all.jsonl --player a")).status, 2);
});

Deno.test("a history in Windows-1252 stays in it", async () => {
  const line = (id: string, player: string) =>
    `{"version":1,"id":"${id}","player":"${player}","game":"maze","moves":4}\n`;
  const old = Uint8Array.from(line("a", "señal"), (letter) => letter.charCodeAt(0));
  using folder = scratch({ "old.jsonl": old, "new.jsonl": line("b", "añil") });
  await tauler(["stats", "merge", "new.jsonl", "--into", "old.jsonl"], { cwd: folder.path() });
  assert.deepEqual(
    Deno.readFileSync(folder.path("old.jsonl")),
    concat([old, bytesOf(line("b", "a\\u00f1il"))]),
  );
});
