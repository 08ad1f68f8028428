import assert from "node:assert/strict";
import { summarizeFiles } from "../../../../lib/files/stats/read_stats.ts";
import { mergeStats } from "../../../../lib/files/stats/merge_stats.ts";
import { ageOf, byAge, momentOf } from "../../../../lib/stats/age.ts";
import { summarizeGames } from "../../../../lib/stats/summary.ts";
import { failureOf, game, historyOf } from "../../../support/games.ts";
import { scratch } from "../../../support/tauler.ts";

/** Long enough to be left in its file, and for a copy of it to leave memory. It is out of order. */
const GAMES = Array.from({ length: 9000 }, (_, at) =>
  game(`game-${at}`, {
    time: new Date(Date.UTC(2026, 0) + at * 7919 % 4000 * 86_399_999).toISOString(),
    player: at % 1000 === 0 ? "Núria" : `player${at % 3}`,
    pack: "x".repeat(900),
    moves: 74 + at % 50,
  }));
const HISTORY = historyOf(...GAMES);
const inOrder = (games: typeof GAMES) => games.toSorted((a, b) => byAge(ageOf(a), ageOf(b)));

Deno.test("a long history is merged and counted alike, however it was saved", async () => {
  const forms = [HISTORY, `\ufeff${HISTORY}`, HISTORY.replace(/\n(?=.*"game-5000")/, " \r\n\n")];
  for (const form of forms) {
    using folder = scratch({ "a.jsonl": form });
    await mergeStats([folder.path("a.jsonl")], folder.path("all.jsonl"));
    assert.ok(Deno.readTextFileSync(folder.path("all.jsonl")) === historyOf(...inOrder(GAMES)));
    assert.deepEqual(await summarizeFiles([folder.path()]), summarizeGames(GAMES));
  }
});

Deno.test("a long target keeps its lines in place, but for one that gives way", async () => {
  const earlier = { ...GAMES[8000], time: "2025-01-01T00:00:00.000Z" };
  const source = historyOf(game("new"), earlier);
  using folder = scratch({ "all.jsonl": `${HISTORY}torn\n`, "a.jsonl": source });
  const { diagnostics } = await mergeStats([folder.path("a.jsonl")], folder.path("all.jsonl"));
  const expected = `${historyOf(...GAMES.with(8000, earlier))}torn\n${historyOf(game("new"))}`;
  assert.ok(Deno.readTextFileSync(folder.path("all.jsonl")) === expected);
  assert.deepEqual(diagnostics.map(({ line }) => line), [9001, 8001]);
  assert.match(diagnostics[1].message, /a\.jsonl:2, which ended first/);
});

Deno.test("a long source that changes during a merge stops it, and nothing is written", async () => {
  using folder = scratch({ "a.jsonl": HISTORY });
  const onProgress = (lines: number) => {
    if (lines === GAMES.length) Deno.truncateSync(folder.path("a.jsonl"), 1000);
  };
  const merge = mergeStats([folder.path("a.jsonl")], folder.path("all.jsonl"), { onProgress });
  assert.match((await failureOf(merge)).message, /changed while it was being read/);
  assert.throws(() => Deno.statSync(folder.path("all.jsonl")), Deno.errors.NotFound);
});

Deno.test("the number for a time sorts as the time does", () => {
  const times = GAMES.map(({ time }) => time!)
    .concat("0000-00-00T00:00:00.000Z", "2026-19-39T29:59:59.999Z", "9999-12-31T23:59:59.999Z");
  const moments = [null, ...new Set(times.sort())].map(momentOf);
  assert.ok(moments.slice(1).every((moment, at) => moment > moments[at]));
  assert.ok(Number.isNaN(momentOf("2026-03-02T09:00:00Z")));
});
