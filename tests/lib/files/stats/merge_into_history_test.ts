import assert from "node:assert/strict";
import * as fc from "fast-check";
import { mergeStats } from "../../../../lib/files/stats/merge_stats.ts";
import { readGames } from "../../../../lib/stats/read_games.ts";
import { savedForms, seeded } from "../../../support/fuzz.ts";
import { anyGames, failureOf, game, historyOf } from "../../../support/games.ts";
import { jsonLines, scratch } from "../../../support/tauler.ts";

/** A folder whose `merge` takes names inside it, and goes into `all.jsonl` by default. */
function withFiles(files: Record<string, string | Uint8Array> = {}) {
  const folder = scratch(files);
  const merge = (
    names: string[],
    { into = "all.jsonl", ...options }: { into?: string; player?: string; skipBad?: boolean } = {},
  ) => mergeStats(names.map((name) => folder.path(name)), folder.path(into), options);
  return { ...folder, merge };
}

Deno.test("merging histories is idempotent, commutative and associative", async () => {
  using folder = withFiles();
  const merged = async (target: string, ...sources: string[]) => {
    folder.write("all.jsonl", target);
    const names = sources.map((_, at) => `${at}.jsonl`);
    names.forEach((name, at) => folder.write(name, sources[at]));
    await folder.merge(names);
    return folder.read("all.jsonl");
  };
  const gamesIn = (text: string) => new Set(text.split("\n"));
  const history = anyGames.map((games) => historyOf(...games));
  const property = fc.asyncProperty(history, history, history, async (a, b, c) => {
    const ab = await merged(a, b);
    assert.equal(await merged(ab, a, b), ab);
    assert.deepEqual(gamesIn(await merged(b, a)), gamesIn(ab));
    assert.deepEqual(gamesIn(await merged(ab, c)), gamesIn(await merged(a, await merged(b, c))));
    assert.equal(await merged("", a, b, c), await merged("", c, a, b));
    const idsIn = (text: string) => new Set(jsonLines(text).map(({ id }) => id));
    assert.deepEqual(idsIn(ab), idsIn(a + b));
  });
  await fc.assert(property, seeded(50));
});

Deno.test("a conflict is reported with both places, and another key order is none", async () => {
  const early = game("a", { time: "2026-01-01T00:00:00.000Z" });
  const reordered = Object.fromEntries(Object.entries(game("b")).reverse());
  using folder = withFiles({
    "all.jsonl": historyOf(game("a"), game("b")),
    "other.jsonl": historyOf(reordered, early),
  });
  const { added, duplicates, conflicts, diagnostics } = await folder.merge(["other.jsonl"]);
  assert.deepEqual([added, duplicates, conflicts], [0, 2, ["a"]]);
  assert.deepEqual(diagnostics.map(({ file, line }) => [file, line]), [[
    folder.path("all.jsonl"),
    1,
  ]]);
  assert.match(diagnostics[0].message, /other\.jsonl:2, which ended first, is kept/);
  assert.equal(folder.read("all.jsonl"), historyOf(early, game("b")));
});

Deno.test("unknown fields are carried through, digit for digit", async () => {
  const line = historyOf(game("a")).replace("}", ',"more":{"big":12345678901234567890}}');
  using folder = withFiles({ "a.jsonl": line });
  await folder.merge(["a.jsonl"]);
  assert.equal(folder.read("all.jsonl"), line);
});

Deno.test("the target keeps its encoding and line ends", async () => {
  const forms = (text: string) => savedForms(text).slice(0, 6).map(([, bytes]) => bytes);
  const [first, second] = [game("a"), game("b", { player: "niño" })];
  for (const [at, before] of forms(historyOf(first)).entries()) {
    using folder = withFiles({ "all.jsonl": before, "b.jsonl": historyOf(second) });
    await folder.merge(["b.jsonl"]);
    assert.deepEqual(
      Deno.readFileSync(folder.path("all.jsonl")),
      forms(historyOf(first, second))[at],
    );
  }
});

Deno.test("the target's bad lines stay where they were, with a warning", async () => {
  const before = `oops\n${historyOf(game("a"))}{"version":1,"id`;
  using folder = withFiles({ "all.jsonl": before, "b.jsonl": historyOf(game("b")) });
  const { total, skipped, diagnostics } = await folder.merge(["b.jsonl"], { skipBad: true });
  assert.deepEqual([total, skipped, diagnostics.map(({ line }) => line)], [2, 0, [1, 3]]);
  assert.equal(folder.read("all.jsonl"), `${before}\n${historyOf(game("b"))}`);
});

Deno.test("a classic source's player is the given one, its folder's name or its own", async () => {
  using folder = withFiles({
    "student-a/ESTADISTICAS.TXT": "1 3\r\n1 3\r\n",
    "student-b.v2.csv": "1,3\n",
    "c/Estadisticas.txt": "1 3",
  });
  await folder.merge(["student-a/ESTADISTICAS.TXT", "student-b.v2.csv"]);
  await folder.merge(["c/Estadisticas.txt"], { player: "student-c" });
  assert.deepEqual(
    jsonLines(folder.read("all.jsonl")).map(({ player }) => player),
    ["student-a", "student-a", "student-b.v2", "student-c"],
  );
});

Deno.test("a classic source merged again, from anywhere, adds only what it has gained", async () => {
  using folder = withFiles({
    "monday/student-a/Estadisticas.txt": "1 3\r\n2 5",
    "friday/student-a.csv": "level;moves\n1;3\n2;5\n2;5\n",
  });
  const counts = async (name: string, into?: string) => {
    const { added, duplicates, total } = await folder.merge([name], { into });
    return [added, duplicates, total];
  };
  assert.deepEqual(await counts("monday"), [2, 0, 2]);
  assert.deepEqual(await counts("friday"), [1, 2, 3]);
  assert.deepEqual(await counts("monday"), [0, 2, 3]);
  assert.deepEqual(await counts("friday", "other.jsonl"), [3, 0, 3]);
  assert.deepEqual(await counts("other.jsonl"), [0, 3, 3]);
});

Deno.test("a source that contradicts its player's earlier lines is refused", async () => {
  using folder = withFiles({ "a/p.txt": "1 3\n2 5\n", "b/p.txt": "1 3\n\n2 6\n" });
  const together = await failureOf(folder.merge(["a", "b"]));
  assert.match(together.message, /b.p\.txt:3:1: game 2 of player "p" is already known as "2 5"/);
  await folder.merge(["a"]);
  const before = folder.read("all.jsonl");
  const later = await failureOf(folder.merge(["b"], { skipBad: true }));
  assert.deepEqual([later.fault, /--player/.test(later.mend)], ["input", true]);
  assert.equal(folder.read("all.jsonl"), before);
  assert.equal((await folder.merge(["b"], { player: "q" })).total, 4);
});

Deno.test("after two histories that disagree on a player are merged, both files may grow", async () => {
  using folder = withFiles({ "a/p.txt": "1 3\n", "b/p.txt": "2 5\n2 6\n2 7\n" });
  await folder.merge(["a"]);
  await folder.merge(["b"], { into: "b.jsonl" });
  await folder.merge(["b.jsonl"]);
  folder.write("a/p.txt", "1 3\n1 4\n1 5\n");
  assert.equal((await folder.merge(["a", "b"])).total, 6);
});

Deno.test("Estadisticas.txt and a scratch copy that begins alike are one source, the longer", async () => {
  const whole = "1 3\r\n2 128\r\n";
  const pairs = [["", whole], ["1 3\r\n2 1", whole], [whole, "1 3\r\n"], [whole, whole]];
  for (const [main, copy] of pairs) {
    for (
      const names of [["p"], ["p/Estadisticas.txt"], ["p/BEstadisticas.txt", "p/Estadisticas.txt"]]
    ) {
      using folder = withFiles({ "p/Estadisticas.txt": main, "p/BEstadisticas.txt": copy });
      const { notes, duplicates } = await folder.merge(names);
      const { games } = readGames(Deno.readFileSync(folder.path("all.jsonl")));
      assert.deepEqual(games.map(({ player, moves }) => `${player} ${moves}`), ["p 3", "p 128"]);
      assert.deepEqual([notes.length, duplicates], [1, 0]);
      assert.match(notes[0], /are one source/);
    }
  }
});

Deno.test("a class's thirty folders, saved on Windows, merge in one go and only once", async () => {
  using folder = withFiles();
  const forms = savedForms("1 80\n1 80\n2 61\n");
  for (let at = 0; at < 30; at++) {
    folder.write(`class/niño ${at}/Estadisticas.txt`, forms[at % forms.length][1]);
    folder.write(`class/niño ${at}/laberintos.txt`, "3 1\r\nPZ@\r\n");
    folder.write(`class/niño ${at}/main.c`, "int main() {}\r\n");
  }
  folder.write("class/__MACOSX/._Estadisticas.txt", "1 1\n");
  folder.write("class/niño 0/Estadisticas.txt.bak", "1 80\n");
  const into = "class/all.jsonl";
  const { added, sources, notes } = await folder.merge(["class"], { into });
  assert.deepEqual([added, new Set(sources.map(({ player }) => player)).size], [90, 30]);
  assert.match(notes.join(), /^passed over 31 other files/);
  const { duplicates, total } = await folder.merge(["class"], { into });
  assert.deepEqual([duplicates, total], [90, 90]);
});
