import assert from "node:assert/strict";
import * as fc from "fast-check";
import { TaulerError } from "../../../formats/error.ts";
import { positionsAlong } from "../../../lib/direction.ts";
import { generateMaze } from "../../../lib/maze/generate.ts";
import { checkRoute } from "../../../lib/maze/route/check.ts";
import { solveMaze } from "../../../lib/maze/solve.ts";
import { mazePicture } from "../../../lib/reports/maze_picture.ts";
import { lookWith } from "../../../lib/terminal/style.ts";
import { drawnMaze } from "../../support/drawn_maze.ts";

// deno-fmt-ignore
const MAZE = drawnMaze(
  "#######",
  "#P    #",
  "# ### #",
  "# #  @#",
  "#   # #",
  "#######",
);

function brief(route: string, options = {}, maze = MAZE) {
  const { verdict, moves, step } = checkRoute(maze, route, options);
  return [verdict, moves, step];
}

Deno.test("a route is read as programs print it", () => {
  for (
    const route of [
      "RRRRDD",
      "ddddss",
      "E E E E S S",
      "right, right, right, right, down, down",
      "['east', 'east', 'east', 'east', 'south', 'south']",
      "derecha derecha derecha derecha abajo abajo",
      "R -> R -> R -> R -> D -> D",
      "Start -> R -> R -> R -> R -> D -> D -> Goal",
      "Moving right\n".repeat(4) + "Moving down\n".repeat(2),
      "deque(['R', 'R', 'R', 'R', 'D', 'D'])",
      "Start (1,1) (2,1) (3,1) (4,1) (5,1) (5,2) goal (5,3)",
      "#######\n#S1234#\n#.###5#\n#.#..E#\n#...#.#\n#######",
      "→→→→↓↓",
      ">>>>vv",
      "YES\r\n6\r\nRRRRDD\r\n",
      "Path: RRRRDD\nLength: 6",
      '{"moves":6,"path":"ddddss"}',
      "[(1, 1), (2, 1), (3, 1), (4, 1), (5, 1), (5, 2), (5, 3)]",
      "[[1,2],[1,3],[1,4],[1,5],[2,5],[3,5]]",
      "1 1\n1 2\n1 3\n1 4\n1 5\n2 5\n3 5\n",
      "6\n1,1\n2,1\n3,1\n4,1\n5,1\n5,2\n5,3\n",
      "(3,5) <- (2,5) <- (1,5) <- (1,4) <- (1,3) <- (1,2) <- (1,1)",
      "#######\n#P****#\n#Z###*#\n#Z#ZZ@#\n#ZZZ#Z#\n#######",
      "Solution:\n\n███████\n█A****█\n█ ███*█\n█ █  B█\n█   █ █\n███████\n",
      "7 6\n#######\n#S>>>v#\n#.###v#\n#.#..E#\n#...#.#\n#######",
    ]
  ) assert.deepEqual(brief(route), ["shortest", 6, null], route);
});

Deno.test("what a program says around its route changes no verdict", () => {
  const right = "[(1, 1), (1, 2), (1, 3), (1, 4), (1, 5), (2, 5), (3, 5)]";
  const routes = [
    ["RRRRDD", "shortest", 6, null],
    ["RRRR", "unfinished", 4, null],
    ["right right down down", "wall", 4, 3],
    [right, "shortest", 6, null],
    [right.replace("(1, 3), ", ""), "jump", 5, 2],
    ["(1, 1) (1, 2) (1, 3)", "unfinished", 2, null],
  ] as const;
  for (
    const output of [
      "Start: (1, 1)\nGoal: (3, 5)\nPath: %",
      "Path from (1, 1) to (3, 5):\n%",
      "Maze size: (6, 7)\n%\nReached the goal at (3, 5)",
      "Visited: [(1, 1), (2, 1), (1, 2)]\nRoute = %",
      "The shortest path is %",
      "Solution % (# moves)",
      "Length: 6, path: %, cost: 6",
      "Seen: 12\n%\nPath length: 6\nTime: 0.003 s",
      "%\nRoute complete",
      '{"start":[1,1],"goal":[3,5],"path":"%","moves":6}',
    ]
  ) {
    for (const [route, ...expected] of routes) {
      const text = output.replace("%", route).replace("#", `${expected[1]}`);
      assert.deepEqual(brief(text), expected, text);
    }
  }
});

Deno.test("naming the goal does not finish a route that stops short of it", () => {
  const short = "(1,1) -> (2,1) -> (3,1) -> (4,1) -> (5,1) -> (5,2)";
  assert.deepEqual(brief(`Path: ${short}\nGoal: (5,3)`, { notation: "xy" }), [
    "unfinished",
    5,
    null,
  ]);
  assert.deepEqual(brief(`Path: ${short} -> Goal (5,3)`), ["shortest", 6, null]);
});

Deno.test("each verdict comes with its first bad step, counted from 1", () => {
  assert.deepEqual(brief("DDDRRURR"), ["longer", 8, null]);
  assert.deepEqual(brief("RRDDRR"), ["wall", 6, 3]);
  assert.deepEqual(brief("(1,1) (2,1) (4,1) (5,1) (5,2) (5,3)"), ["jump", 5, 2]);
  assert.deepEqual(brief("RRRRD"), ["unfinished", 5, null]);
  assert.deepEqual(brief(""), ["unfinished", 0, null]);
  assert.deepEqual(brief("URRD", {}, drawnMaze("P#@")), ["wall", 4, 1]);
  assert.deepEqual(brief("#######\n#P**..#\n#.#*#.#\n#.#**@#\n#...#.#\n#######"), ["wall", 6, 3]);
  assert.equal(checkRoute(drawnMaze("P#@"), "RR").optimum, null);
});

Deno.test("a route must end on the goal, not pass it", () => {
  const { verdict, notes } = checkRoute(MAZE, "RRRRDDD");
  assert.equal(verdict, "unfinished");
  assert.match(notes.join(), /passes a goal/);
});

Deno.test("of several notations, the one that reaches the goal is taken, and that is said", () => {
  for (
    const [maze, notation] of [[drawnMaze("P @"), "wasd"], [drawnMaze(..."P @"), "udlr"]] as const
  ) {
    const check = checkRoute(maze, "DD");
    assert.deepEqual([check.verdict, check.notation], ["shortest", notation]);
    assert.match(check.notes[0], new RegExp(`only as ${notation}`));
  }
});

Deno.test("a verdict that depends on the notation is not guessed", () => {
  assert.throws(() => checkRoute(MAZE, "DDDD"), { mend: /--notation udlr or --notation wasd/ });
  assert.deepEqual(brief("DDDD", { notation: "udlr" }), ["wall", 4, 4]);
  assert.deepEqual(brief("DDDD", { notation: "wasd" }), ["unfinished", 4, null]);
});

Deno.test("text that is no route is refused with its reason", () => {
  assert.throws(() => checkRoute(MAZE, "RRRXDD"), /"x" is not a move/);
  assert.throws(() => checkRoute(MAZE, "Path: right right rigth"), /"rigth" is not a move/);
  assert.throws(() => checkRoute(MAZE, "0,1,1\n1,2,1"), /"0,1,1" is not a position/);
  for (const counted of ["4R 2D", "right 4 steps, down 2 steps", "right, down: 3"]) {
    assert.throws(() => checkRoute(MAZE, counted), /write each move out|not written in moves/);
  }
  assert.throws(() => checkRoute(MAZE, "(1,1) (2,1,0) (3,1)"), /is not a position/);
  assert.throws(() => checkRoute(MAZE, "RRRRDD", { notation: "wasd" }), /not a move in wasd/);
});

Deno.test("between thin walls, a letter may be a step from cell to cell", () => {
  assert.deepEqual(brief("EES", { thin: true }), ["shortest", 6, null]);
});

Deno.test("a solved maze checks as shortest in letters, positions and its picture", async () => {
  await fc.assert(
    fc.property(fc.nat(), fc.constantFrom(0, 0.5, 1), (seed, braid) => {
      const maze = generateMaze({ seed: `${seed}`, braid, size: { width: 15, height: 9 } });
      const { path, moves } = solveMaze(maze)!;
      const positions = JSON.stringify([...positionsAlong(maze.start, path)]);
      const picture = [...mazePicture(maze, path, lookWith(false, false))].join("\n");
      for (const route of [path, positions, picture]) {
        assert.deepEqual(brief(route, {}, maze), ["shortest", moves, null], route);
      }
    }),
    { seed: 1, numRuns: 50 },
  );
});

Deno.test("any text gets a verdict or a clear refusal", async () => {
  const piece = fc.constantFrom(..."RDLUwsen#*.P@()[],:-> \n0123", "up", "(1,1)", "#######\n");
  await fc.assert(
    fc.property(fc.array(piece, { maxLength: 60, size: "max" }), (pieces) => {
      try {
        assert.ok(checkRoute(MAZE, pieces.join("")).moves >= 0);
      } catch (error) {
        assert.ok(error instanceof TaulerError, error as Error);
      }
    }),
    { seed: 1, numRuns: 2000 },
  );
});
