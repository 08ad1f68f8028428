import assert from "node:assert/strict";
import * as fc from "fast-check";
import { isError } from "../../../../formats/diagnostic.ts";
import { readMazes } from "../../../../formats/maze/read.ts";
import { requireMaze } from "../../../../formats/maze/well_formed.ts";
import { validateMazes } from "../../../../lib/maze/validate.ts";
import { mutationsOf, seeded } from "../../../support/fuzz.ts";
import { assertReads, opened, text, WINDING_ROWS as ROWS } from "../../../support/maze_files.ts";
import { bytesOf } from "../../../support/tauler.ts";

const SWAPPED = ROWS.map((row) => row.replace(/[SE]/, (end) => end === "S" ? "E" : "S"));
const BARE = ROWS.map((row) => row.replace(/[SE]/, "."));
const GRID = { format: "grid", rows: ROWS };

/** The maze with other symbols for wall, floor, start and goal. */
const drawn = (symbols: Iterable<string>, separator = "", rows = ROWS) =>
  text(
    ...rows.map((row) =>
      [...row].map((tile) => [...symbols]["#.SE".indexOf(tile)]).join(separator)
    ),
  );

const problemsIn = async (content: string, options = {}) =>
  validateMazes(await readMazes(bytesOf(content), options));

Deno.test("shape tells wall from floor, whatever the symbols and whatever is usual", async () => {
  for (const symbols of ["M PG", "#=SE", "ñq¿?", "*XSE", "X*SE", "xose", ".#SE", "T~?!"]) {
    await assertReads(drawn(symbols), GRID);
  }
  for (
    const symbols of ["8123", "0123", "01SE", ["-1", "0", "10", "99"], [
      "wall",
      "path",
      "start",
      "end",
    ]]
  ) {
    for (const separator of ", ") {
      await assertReads(drawn(symbols, separator), { format: "matrix", rows: ROWS });
    }
  }
  await assertReads(drawn("1023", "|"), { format: "matrix", rows: ROWS });
  assert.equal(
    (await opened(drawn("8123", " "))).notes,
    "8 is wall, 2 the start, 3 the goal, 1 floor",
  );
});

Deno.test("two lone symbols are the ends, and a usual pair says which is which", async () => {
  for (const pair of ["DA", "IS", "IF", "IM", "RQ", "me", "PS", "@X", "12", "🐭🧀"]) {
    await assertReads(drawn(`# ${pair}`), GRID);
    await assertReads(drawn(`# ${pair}`, "", SWAPPED), { format: "grid", rows: SWAPPED });
  }
  assert.match((await assertReads(drawn("# ¿?"), GRID)).notes, /the end that comes first/);
});

Deno.test("S is the exit in a file whose name or title is in a language where it is", async () => {
  const content = drawn("# ES");
  await assertReads(content, { ...GRID, file: "laberinto2.txt" });
  await assertReads(`Labyrinthe 2\n${content}`, GRID);
  await assertReads(content, { format: "grid", rows: SWAPPED, file: "mapas/maze.txt" });
  await assertReads(drawn("# SE"), { ...GRID, file: "laberinto2.txt" });
});

Deno.test("one mark and one free door are the ends, as are two doors with one mark", async () => {
  const door = ROWS.with(5, "#.....#.#").with(6, "#######E#");
  await assertReads(drawn("# S ", "", door), { format: "grid", rows: door });
  const doors = door.with(0, "#S#######").with(1, "#...#...#");
  await assertReads(drawn("1022", "", doors), { format: "matrix", rows: doors });
});

Deno.test("rare symbols are floor with a warning, and errors to a check until they are named", async () => {
  const content = drawn("# SE").replace("#   # #", "#k $# #");
  const { rows, levels, diagnostics } = await opened(content);
  assert.deepEqual([rows, diagnostics.map(({ severity }) => severity)], [ROWS, [
    "warning",
    "warning",
  ]]);
  assert.deepEqual(levels[0].warnings, [
    "$ and k are read as floor; to confirm it, pass --legend 'floor=$k'",
  ]);
  const reports = (await problemsIn(content)).map(({ severity, code, line, column }) =>
    `${severity} ${code} ${line}:${column}`
  );
  assert.deepEqual(reports, ["error bad-character 4:2", "error bad-character 4:4"]);
  assert.deepEqual(await problemsIn(content, { legend: { floor: "$k" } }), []);
});

Deno.test("a legend may list a space beside other values", async () => {
  const content = drawn("# SE", ",").replace("#, , , ,#, ,#", "#,G, ,T,#, ,#");
  await assertReads(content, { format: "matrix", rows: ROWS, legend: { floor: "space G T" } });
});

Deno.test("a close call is refused, and each of its flags settles it", async () => {
  const content = text(
    "##########",
    "#S...~~~~#",
    "#.##.~~~~#",
    "#.#......#",
    "#...####E#",
    "##########",
  );
  const { problems, diagnostics: [{ mend }] } = await opened(content);
  assert.deepEqual(problems, ["ambiguous-legend 1:1"]);
  assert.equal(mend, 'pass --legend "wall=#,floor=~" or --legend "wall=#~"');
  for (
    const [legend, top] of [[{ wall: "#", floor: "~" }, "#S.......#"], [
      { wall: "#~" },
      "#S...#####",
    ]] as const
  ) {
    const { problems, rows } = await opened(content, { legend });
    assert.deepEqual([problems, rows![1]], [[], top]);
  }
});

Deno.test("an open map with a few obstacles is still a maze", async () => {
  const rows = ["........", "...#....", "...#....", "...#....", "...#....", "........"];
  await assertReads(drawn("10", " ", rows), { format: "matrix", rows });
});

Deno.test("a maze with no outer wall is not turned inside out", async () => {
  const rows = [
    "...#.....",
    "##.#.###.",
    ".#.#.#...",
    ".#E#S#.##",
    ".#...#...",
    ".#######.",
    ".........",
  ];
  await assertReads(drawn("XOSE", "", rows), { format: "grid", rows });
  await assertReads(drawn("10SE", " ", rows), { format: "matrix", rows });
});

Deno.test("what looks like no maze is refused, unless a format or a legend insists", async () => {
  const chessboard = text(
    ...Array.from({ length: 10 }, (_, y) => (y % 2 ? "0 1 " : "1 0 ").repeat(5)),
  );
  const wordSearch = text("QWERTYUI", "ASDFGHJK", "ZXCVBNML", "POIUYTRE", "LKJHGFDS", "MNBVCXZA");
  const sudoku = text("530070000", "600195000", "098000060", "800060003", "400803001", "700020006");
  for (const content of [chessboard, wordSearch, sudoku]) {
    assert.deepEqual((await opened(content)).problems, ["unknown-format"], content);
  }
  assert.equal((await opened(chessboard, { legend: { wall: "1" } })).rows![0], "#.#.#.#.#.");
  assert.equal((await opened(chessboard, { from: "matrix" })).format, "matrix");
});

Deno.test("ends are read from lines above or below the rows, labelled or not", async () => {
  for (const rows of [drawn("#.", "", BARE), drawn("10", " ", BARE), drawn("10", "", BARE)]) {
    for (
      const content of [
        `1 1\n5 7\n${rows}`,
        `${rows}1 1\n7 5\n`,
        `7 9\n1 1\n5 7\n${rows}`,
        `7 9\n${rows}\n(1, 1)\n(5, 7)\n`,
        `7 9\n2 2 6 8\n${rows}`,
        `7 9 1 1 5 7\n${rows}`,
        `7\n9\n1\n1\n5\n7\n${rows}`,
        `Goal: (7, 5)\nStart: (1, 1)\n${rows}`,
        `${rows}entrada 1,1\nsalida 5,7\n`,
        `start x=1 y=1, end x=7 y=5\n${rows}`,
      ]
    ) {
      const file = await opened(content);
      assert.deepEqual([file.problems, file.rows], [[], ROWS], content);
    }
  }
});

Deno.test("where there are no ends, the report says why", async () => {
  const why = async (content: string) => (await problemsIn(content))[0].message;
  assert.equal(
    await why(drawn("#.", "", BARE)),
    "this maze has no start: no symbol has a single tile, and the border has no gap",
  );
  assert.match(await why(drawn("# ¿?").replace("#   # #", "#  &# #")), /whether .*& at 3,3/);
  assert.match(
    await why(`1 3\n5 1\n${drawn("#.", "", BARE)}`),
    /lines 1 and 2 may mean --start 3,1 --goal 1,5, or --start 1,3 --goal 5,1/,
  );
});

const DRAWINGS: Record<string, string[]> = {
  "box-drawing characters": [
    "┌───────┬───────┐",
    "│ S     │       │",
    "├───╴   │   ╷   │",
    "│       │   │   │",
    "│   ╶───┘   │   │",
    "│           │ E │",
    "└───────────┴───┘",
  ],
  "posts and other letters": [
    "+--+--+--+--+",
    "|D    |     |",
    "+--+  +  +  +",
    "|     |  |  |",
    "+  +--+  +  +",
    "|        | A|",
    "+--+--+--+--+",
  ],
  "underscores and bars": [" ___________", "|_S   |     |", "|   __|  |  |", "|________|_E|"],
  "half blocks": ["█▀▀▀█▀▀▀█", "█▀▀ █ █ █", "█ ▀▀▀ █ █", "▀▀▀▀▀▀▀▀▀"],
  "box-drawing characters for posts alone": ["┌───┬───┐", "├─╴ │ ╷ │", "│ ╶─┘ │ │", "└─────┴─┘"],
  "quoted rows": ROWS.map((row) => `    "${row}",`),
  "a mark at the end of each row": ROWS.map((row) => `${row}$`),
  "emoji of several code points": drawn(["⬛️", "⬜️", "🚶‍♀️", "🏁"]).trimEnd().split("\n"),
  "emoji and pairs of spaces": drawn(["🧱", "  ", "🐭", "🧀"]).trimEnd().split("\n"),
};

for (const [kind, lines] of Object.entries(DRAWINGS)) {
  Deno.test(`a maze may be drawn with ${kind}`, async () => {
    const isBare = /^[^SD🐭🏁]*$/u.test(lines.join(""));
    await assertReads(text(...lines), { format: "grid", rows: isBare ? BARE : ROWS });
  });
}

Deno.test("+, - and | off the lattice are wall tiles", async () => {
  await assertReads(text("+-----+", "|S|   |", "| +-+ |", "| --+ |", "|    E|", "+-----+"), {
    format: "grid",
    rows: ["#######", "#S#...#", "#.###.#", "#.###.#", "#....E#", "#######"],
  });
});

Deno.test("a P under a header is no laberintos.txt if it has no Z and another goal", async () => {
  await assertReads(`7 9\n${drawn("#.PG")}`, GRID);
});

Deno.test("a lone Z may be a grid's goal", async () => {
  await assertReads(drawn("#0AZ"), GRID);
});

Deno.test("a faint pair is not picked from among other lone symbols", async () => {
  const { levels: [{ maze }] } = await opened(drawn("# RQ").replace("#   # #", "#U  # #"));
  assert.deepEqual([maze!.start, maze!.goals], [null, []]);
});

Deno.test("a typed space makes a door in the east wall", async () => {
  const rows = ROWS.with(3, "#...#.##.");
  await assertReads(drawn("# SE", "", rows), { format: "grid", rows });
});

Deno.test("a drawing's short rows are not filled out into a vast maze", async () => {
  const content = `+${"---+".repeat(20_000)}\n${"|\n+-\n".repeat(20_000)}`;
  assert.deepEqual((await opened(content, { from: "grid" })).problems, ["too-large 1:1"]);
});

Deno.test("a damaged drawing or caption gives a whole maze or an error", async () => {
  const originals = [
    ...Object.values(DRAWINGS).map((lines) => text(...lines)),
    `7 9\n1 1\n5 7\n${drawn("10", " ", BARE)}`,
    `${drawn("#.", "", BARE)}start: (1, 1)\nexit: (7, 5)\n`,
  ];
  const from = fc.constantFrom(undefined, "grid", "matrix");
  await fc.assert(
    fc.asyncProperty(mutationsOf(...originals.map(bytesOf)), from, async (bytes, from) => {
      const file = await readMazes(bytes, { from });
      validateMazes(file);
      for (const { maze, diagnostics, locate } of file.levels) {
        if (diagnostics.some(isError)) continue;
        requireMaze(maze!);
        assert.ok(locate([maze!.width - 1, maze!.height - 1]).column! >= 1);
      }
    }),
    seeded(1500),
  );
});
