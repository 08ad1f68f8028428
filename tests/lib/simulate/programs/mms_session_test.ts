import assert from "node:assert/strict";
import * as fc from "fast-check";
import { readMazes } from "../../../../formats/maze/read.ts";
import { createReplay } from "../../../../lib/game/replay.ts";
import { asContestMaze, hasOtherEnds } from "../../../../lib/maze/contest_course.ts";
import { generateMaze } from "../../../../lib/maze/generate.ts";
import { MmsSession } from "../../../../lib/simulate/programs/mms_session.ts";
import { WalkLog } from "../../../../lib/simulate/walk_log.ts";
import { seeded } from "../../../support/fuzz.ts";
import { sample, sampleTest } from "../../../support/samples.ts";
import { bytesOf } from "../../../support/tauler.ts";

async function course(bytes: Uint8Array) {
  return asContestMaze((await readMazes(bytes)).levels[0].maze!, "it");
}

const OPEN = await course(bytesOf(`\
+---+---+---+
|           |
+   +   +   +
|           |
+   +   +   +
|           |
+---+   +---+
`));

/** Checks lines of `REQUEST -> REPLY`, where a dash is no reply. */
function check(session: MmsSession, transcript: string) {
  for (const [at, line] of transcript.split("\n").filter(Boolean).entries()) {
    const [request, reply] = line.split(" -> ");
    assert.equal(session.reply(request) ?? "-", reply, `request ${at + 1}: ${line}`);
  }
}

sampleTest("every reply is the one that the real simulator gave", async () => {
  for (const name of ["random1", "random2", "random3"]) {
    const maze = await course(Deno.readFileSync(sample(`mms/${name}.maze`)));
    const transcript = Deno.readTextFileSync(sample(`mms/${name}.log`));
    assert.ok(transcript.split("\n").length > 1000);
    check(new MmsSession(maze), transcript);
  }
});

Deno.test("a move that crashes on its way is charged in full, and a reset costs 15", () => {
  const session = new MmsSession(OPEN);
  check(
    session,
    `
mazeWidth -> 3
wallFront 4 -> false
wallFront 5 -> true
moveForward 5 -> crash
getStat total-distance -> 10
getStat total-effective-distance -> 6
moveForward -> crash
moveForward x -> crash
getStat score -> 2000
getStat best-run-turns -> -1
ackReset -> ack
moveForward  -> ack
turnRight -> ack
moveForward -> ack
getStat best-run-effective-distance -> 19
turnRight 2 -> -
getStat luck -> -
moveforward -> -`,
  );
  assert.deepEqual(session.figures(), {
    turns: 1,
    crashes: 3,
    score: 22.6,
    bestDistance: 4,
    bestTurns: 1,
  });
  assert.equal(session.mouse.moves, 8);
});

Deno.test("driving across the goal is no finish, and a gap in the border is closed", () => {
  const session = new MmsSession(OPEN);
  check(session, "turnRight -> ack\nmoveForward -> ack\nwallRight -> true\nturnLeft -> ack");
  check(session, "moveForward 2 -> ack");
  assert.equal(session.isSolved, false);
});

Deno.test("a maze off the lattice is refused, and other ends are noticed", () => {
  const even = generateMaze({ seed: "1", size: { width: 10, height: 9 } });
  assert.throws(() => asContestMaze(even, "level 2"), /level 2 is no micromouse maze/);
  assert.equal(hasOtherEnds(generateMaze({ seed: "1" })), true);
  assert.equal(hasOtherEnds(generateMaze({ seed: "1", contest: true })), false);
});

Deno.test("the replay of any requests ends as the session did, also at a cap", async () => {
  const requests = fc.array(
    fc.constantFrom(
      ...["moveForward", "moveForward 3", "moveForwardHalf", "moveForwardHalf 3", "moveForward 0"],
      ...["turnLeft", "turnRight", "turnLeft45", "turnRight45", "ackReset"],
    ),
    { maxLength: 60, size: "max" },
  );
  await fc.assert(
    fc.property(requests, fc.integer({ min: 1, max: 40 }), (lines, cap) => {
      const log = new WalkLog();
      const session = new MmsSession(OPEN, cap, log);
      for (const line of lines) if (session.mouse.moves < cap) session.reply(line);
      const { moves, position, outcome } = createReplay(OPEN, log.actions, { mouse: true });
      assert.deepEqual([moves, position], [session.mouse.moves, session.mouse.position]);
      assert.equal(outcome === "won", session.isSolved);
      assert.ok(moves <= cap);
    }),
    seeded(300),
  );
});
