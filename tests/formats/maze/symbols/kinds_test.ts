// Kinds of file that courses and games use, each with the reading that its program gives it.
import assert from "node:assert/strict";
import { readMazes } from "../../../../formats/maze/read.ts";
import { supplyEnds } from "../../../../lib/maze/ends.ts";
import { assertReads, text } from "../../../support/maze_files.ts";
import { bytesOf } from "../../../support/tauler.ts";

const ROWS = ["#########", "#S..#...#", "###.#.#.#", "#.....#E#", "#########"];
const BARE = ROWS.map((row) => row.replace(/[SE]/, "."));
const GRID = { format: "grid", rows: ROWS };

const levelIn = async (...lines) =>
  supplyEnds((await readMazes(bytesOf(text(...lines)))).levels[0]);
const faultIn = async (...lines) => (await levelIn(...lines)).diagnostics[0]?.code;
const endsIn = async (...lines) => {
  const { start, goals } = (await levelIn(...lines)).maze;
  return [start, ...goals].map(String).join(" ");
};

Deno.test("a large maze that is walled in 0 is no close call", async () => {
  const side = 301;
  const rows = Array.from({ length: side }, (_, y) => {
    const gap = y % 4 === 0 ? 1 : side - 2;
    return y % 2 === 1 ? `0${"1".repeat(side - 2)}0` : `${"0".repeat(gap)}1`.padEnd(side, "0");
  });
  assert.equal(await endsIn(...rows), "1,0 1,300");
});

Deno.test("with only a start, every door is a way out but the one beside it", async () => {
  const middle = ["#...#...#", "###.#.#.#", "#..S..#.#"];
  assert.equal(await endsIn("#.#######", ...middle, "#######.#"), "3,3 1,0 7,4");
  assert.equal(await endsIn("#.#######", ROWS[1], ...BARE.slice(2, 4), "#######.#"), "1,1 7,4");
  assert.equal(await endsIn("#.#######", ROWS[1], ...BARE.slice(2)), "1,1");
});

Deno.test("letters that name the rooms are no ends", async () => {
  const rooms = ["#########", "#A B C D#", "### #####", "#E F G H#", "##### ###", "#Q R S T#"];
  assert.equal(await endsIn(...rooms, "#########"), "null");
});

Deno.test("the lines beside the rows give the ends in several ways", async () => {
  for (
    const lines of [
      ["startX=1", "startY=1", "endX=7", "endY=3"],
      ["5 9 // rows and columns", "1 1 // start", "3 7 // end"],
      ["3 7 0 0 2 6"],
      ["1 1", "3 7", "5 9"],
    ]
  ) await assertReads(text(...lines, ...BARE), GRID);
});

Deno.test("a count or a comment above the rows is passed over", async () => {
  await assertReads(text("2", ...ROWS), GRID);
  assert.equal(await faultIn("6", ...ROWS), "row-count");
  const digits = ROWS.map((row) => [...row].map((tile) => ".#SE".indexOf(tile)).join(" "));
  await assertReads(text("// 2 start 3 end", ...digits), { format: "matrix", rows: ROWS });
});

Deno.test("numbered rows, wide tiles and quoted rows give the plain maze", async () => {
  const spaced = (row) => [...row].join(" ");
  const wide = (row) => row.replace(/./g, (tile) => tile === "#" ? "###" : ` ${tile} `);
  for (
    const lines of [
      ["  012345678", ...ROWS.map((row, y) => `${y} ${row}`)],
      [`  ${spaced("012345678")}`, ...ROWS.map((row, y) => `${y} ${spaced(row)}`)],
      ROWS.map((row, y) => `${y + 1}: ${row}`),
      ROWS.map((row) => wide(row.replaceAll(".", " "))),
      ["maze = [", ...ROWS.map((row) => `  "${row.replaceAll(".", " ")}",`), "]"],
      ROWS.map((row) => row.replaceAll("#", "+").replaceAll(".", "-")),
    ]
  ) await assertReads(text(...lines), GRID);
});

Deno.test("the posts of a line drawing are wall, whatever their symbol", async () => {
  const drawing = ["*-*-*-*-*", "|S  |   |", "*-* * * *", "|     |E|", "*-*-*-*-*"];
  await assertReads(text(...drawing), GRID);
});

Deno.test("a line of spaces beyond an open edge is floor, and beyond a wall it is not", async () => {
  await assertReads(text("     ", "S## E", "  #  "), {
    format: "grid",
    rows: [".....", "S##.E", "..#.."],
  });
  const spaces = ROWS.map((row) => row.replaceAll(".", " "));
  await assertReads(text(...spaces, " ".repeat(9)), GRID);
});

Deno.test("costs are floor, any digit may be wall, and an ellipsis is no tile", async () => {
  const costs = ["#########", "#S12#311#", "###1#2#3#", "#12131#E#", "#########"];
  assert.deepEqual((await levelIn(...costs)).maze, (await levelIn(...ROWS)).maze);
  assert.equal(
    await endsIn("10000020000", "02220222020", "02020000020", "02022202220", "00000000023"),
    "0,0 10,4",
  );
  const cut = [
    "[[1 1 1 ... 1 1 1]",
    " [1 2 0 ... 0 0 1]",
    " [1 0 1 ... 0 3 1]",
    " [1 1 1 ... 1 1 1]]",
  ];
  const { diagnostics } = await levelIn(...cut);
  assert.deepEqual([diagnostics[0].severity, diagnostics[0].code], ["error", "bad-character"]);
});

Deno.test("JSON rows may each be wrapped in an object", async () => {
  const maze = ROWS.map((row) => ({ row: [...row] }));
  await assertReads(JSON.stringify({ maze }), { format: "matrix", rows: ROWS });
});

Deno.test("a character may draw its cell's walls to the north and the east", async () => {
  await assertReads(text("2 4", "0 0", "1 3", "_7_7", "_*||"), { format: "cells", rows: ROWS });
});

Deno.test("billiards, and a program with a logo in it, are no mazes", async () => {
  for (
    const lines of [
      ["3 3", "0 0 1 1", "3 4", "0 0 1 1", "3 4", "2 0 1 1"],
      ["(0,2): no", "..=......", ".=.B.....", "=........"],
      [": no", "=..", ".B.", "...", "", ": no", "..=", ".B.", "..."],
      ["import x;", "let a = f(1);", "run(a);", "logo = [", '"▀█▀ █▀▄",', '" █  █▀█",', "];"],
    ]
  ) {
    const { diagnostics } = await readMazes(bytesOf(text(...lines)));
    assert.equal(diagnostics[0]?.code, "unknown-format", lines[0]);
  }
});

Deno.test("hexadecimal cells need no lines for their ends", async () => {
  const rows = [...BARE.slice(0, 4), "#.#####.#", "#.......#", "#########"];
  await assertReads(text("# seed=7", "D393", "946A", "C556"), {
    format: "cells",
    rows,
  });
});

Deno.test("a room of 0 with nothing but its ends has no walls", async () => {
  const room = ["00000000", "ES000000", "00000000", "00000000", "00000000", "00000000"];
  const { maze } = await levelIn(...room.map((row) => [...row].join()));
  assert.equal(maze.tiles.includes(1), false);
});

Deno.test("numbered things on the floor are no ends, beside letters or a line that gives them", async () => {
  assert.equal(await endsIn(...ROWS.with(3, "#2.3..#E#")), "1,1 7,3");
  const numbered = BARE.with(1, "#0.1#2.3#").with(3, "#4.3..#5#");
  assert.equal(await endsIn(...numbered, "start: (1,2)", "end: (3,5)"), "2,1 5,3");
});

Deno.test("captions that set a number or a position are no program", async () => {
  await assertReads(text("rows = 5", "start = (1, 1)", "end = (3, 7)", ...BARE), GRID);
  await assertReads(text(...ROWS, "", "Path length = 12", "Time = 0.01 s"), GRID);
});

Deno.test("a header may count the tiles", async () => {
  await assertReads(text("45 9", ...ROWS), GRID);
});

Deno.test("s and e are the ends, even beside a lone 2 and 3", async () => {
  assert.equal(await endsIn(ROWS[0], "#s..#2..#", ROWS[2], "#3....#e#", ROWS[4]), "1,1 7,3");
});

Deno.test("a usual wall and usual ends vouch for a floor of any letter", async () => {
  const rows = ["S......", ".##.##.", "...#..E"];
  const lettered = rows.map((row) => row.replaceAll("#", "W").replaceAll(".", "P"));
  await assertReads(text(...lettered), { format: "grid", rows });
});

Deno.test("among costs, neither letters in order nor a repeated 3 are ends", async () => {
  const costs = ["X1a21X121X", "X2211X2b1X", "X1XXXX112X", "X13212211X", "X1c1X2131X"];
  const { maze } = await levelIn("XXXXXXXXXX", ...costs, "XXXXXXXXXX");
  const walls = maze.tiles.reduce((sum, tile) => sum + tile);
  assert.deepEqual([walls, maze.start, maze.goals], [37, null, []]);
});

Deno.test("a space too many or too few among spaced tiles opens no wall", async () => {
  const spaced = ROWS.map((row) => [...row].join(" "));
  for (const slip of ["# # # .  # . # . #", "# # # .# . # . #"]) {
    await assertReads(text(...spaced.with(2, slip)), GRID);
  }
});

Deno.test("a short row of 0 and x is damage, and no header", async () => {
  const rows = ["xxxxxxxxx", "x000x000x", "0xx0x0x0", "x00000x00", "xxxxxxxxx"];
  assert.equal(await faultIn(...rows), "row-length");
});

Deno.test("JSON whose rows have P and @ is no classic level", async () => {
  const rows = ROWS.map((row) => row.replace("S", "P").replace("E", "@"));
  await assertReads(JSON.stringify({ rows }, null, 1), { format: "matrix", rows: ROWS });
});

Deno.test("tiles may be in boxes, with or without rules between the rows", async () => {
  const tiles = ROWS.map((row) => [...row.replaceAll(".", " ")]);
  const rule = `${"+---".repeat(9)}+`;
  for (
    const lines of [
      tiles.map((row) => `[${row.join("][")}]`.replaceAll("#", "x")),
      tiles.map((row) => `|${row.join("|")}|`),
      tiles.flatMap((row) => [`| ${row.join(" | ")} |`, "-".repeat(37)]),
      [rule, ...tiles.flatMap((row) => [`| ${row.join(" | ")} |`, rule])],
    ]
  ) await assertReads(text(...lines), GRID);
});

Deno.test("the line end in a printed list is no tile", async () => {
  const rows = ROWS.with(3, "#.....#.E");
  const lists = rows.map((row) => `['${[...row, "\\n"].join("', '")}']`);
  await assertReads(text(...lists), { format: "matrix", rows });
});

Deno.test("the numbers round a line drawing are no ends", async () => {
  const drawing = [
    "    1   2   3   4",
    "  +   +---+---+---+",
    "1 |       |       |",
    "  +---+   +   +   +",
    "2 |           |   |",
    "  +   +---+---+   +",
    "3 |       |       |",
    "  +---+---+---+   +",
  ];
  assert.equal(await endsIn(...drawing), "1,0 7,6");
});

Deno.test("a legend may name the meaning first, or be mostly digits", async () => {
  const lettered = ROWS.map((row) => row.replace("S", "B").replace("E", "A"));
  await assertReads(text("Start: B", "End: A", ...lettered), GRID);
  const digits = ROWS.map((row) => row.replace(/./g, (tile) => String("#.ES".indexOf(tile))));
  assert.equal(await endsIn(...digits, "", "0 - wall", "2 - exit", "3 - start"), "1,1 7,3");
});

Deno.test("between two doors, strange marks are things on the floor", async () => {
  const between = (...rows: string[]) => endsIn("#.#######", ...rows, "#######.#");
  assert.equal(await between("#...#.K.#", BARE[2], "#.T...#.#"), "1,0 7,4");
  assert.equal(await between("#...#.S.#", BARE[2], "#.K...#.#"), "6,1 2,3");
});

Deno.test("where strange marks are as like ends as two doors are, neither pair is taken", async () => {
  const between = (...rows: string[]) => levelIn("#.#######", ...rows, "#######.#");
  for (const rows of [["#...#.M.#", BARE[2], "#.T...#.#"], ["#...#..K#", BARE[2], "#T....#.#"]]) {
    const { maze, whyNoEnds } = await between(...rows);
    assert.deepEqual([maze.start, maze.goals], [null, []]);
    assert.match(whyNoEnds, /^the ends may be . at .* or the two gaps$/);
  }
});

Deno.test("a key and a coin are the ends only if they lie as ends do", async () => {
  assert.equal(await endsIn(...BARE.with(1, "#..k#...#").with(3, "#...$.#.#")), "null");
  assert.equal(await endsIn(...BARE.with(1, "#k..#...#").with(3, "#.....#$#")), "1,1 7,3");
});

Deno.test("a row is a row, though its marks and its wall spell a word", async () => {
  const rows = ["XXXXXXXX", "XS   CVX", "XXX    X", "XX     X", "X  XX GX", "XXXXXXXX"];
  assert.equal(await endsIn(...rows), "1,1 6,4");
});

const inDigits = (digits: string) =>
  ROWS.map((row) => row.replace(/./g, (tile) => digits["#.SE".indexOf(tile)]));

Deno.test("a digit after a word is a symbol only where it could not be a count", async () => {
  await assertReads(text("start=3 end=2", ...inDigits("1032")), { ...GRID, format: "matrix" });
  await assertReads(text("paths: 1", ...inDigits("1023")), { ...GRID, format: "matrix" });
});

Deno.test("with a start, a strange mark and one door, the goal is not guessed", async () => {
  const marked = (last: string) => [ROWS[0], "#S..#.K.#", ROWS[2], last, ROWS[4]];
  assert.equal(await endsIn(...marked("#.....#.#")), "1,1 6,1");
  assert.equal(await endsIn(...marked("#.....#..")), "1,1");
  assert.match((await levelIn(...marked("#.....#.."))).whyNoEnds!, /K at 6,1/);
});

Deno.test("ghosts are no goals, and nor are traps where there is another way out", async () => {
  const between = (...rows: string[]) => endsIn(ROWS[0], ...rows, ROWS[4]);
  assert.equal(await between("#P..#.G.#", ROWS[2], "#.G.$$#.#"), "1,1");
  assert.equal(await between("#P..#.G.#", ROWS[2], "#.G...#.#"), "1,1 6,1 2,3");
  assert.equal(await between("#S..#.T.#", ROWS[2], "#.T...#.."), "1,1 8,3");
  assert.equal(await between("#S..#.T.#", ROWS[2], "#.T...#.#"), "1,1 6,1 2,3");
  assert.equal(await between("#P..#...E", ROWS[2], "E.....#.#"), "1,1 8,1 0,3");
});

Deno.test("of several strange marks, the two in the outer wall are the ends", async () => {
  const rows = ["#O#######", "#...#.@.#", ROWS[2], "#.!...#.#", "#######X#"];
  assert.equal(await endsIn(...rows), "1,0 7,4");
});

Deno.test("three small letters that may name places are no pair of ends", async () => {
  assert.equal(await endsIn(ROWS[0], "#b..#.c.#", ROWS[2], "#.....#e#", ROWS[4]), "null 7,3");
});

Deno.test("in Spanish, E is the entrance beside any mark that is no start", async () => {
  const rows = ROWS.map((row) => row.replace("E", "Q").replace("S", "E"));
  await assertReads(text(...rows), { ...GRID, file: "laberinto5.txt" });
});

Deno.test("a line that winds about a bare room is wall, and a direct one is a route", async () => {
  const framed = (...rows: string[]) => text("+------+", ...rows.map((r) => `|${r}|`), "+------+");
  const walled = (...rows: string[]) => ({
    format: "grid",
    rows: ["########", ...rows.map((row) => `#${row}#`), "########"],
  });
  await assertReads(
    framed("S    E", "*    *", "*    *", "******"),
    walled("S....E", "#....#", "#....#", "######"),
  );
  await assertReads(
    framed("S     ", "*     ", "*     ", "*****E"),
    walled("S.....", "......", "......", ".....E"),
  );
});

Deno.test("a line of 1 that winds from edge to edge is a corridor", async () => {
  const row = (from: number, to: number) =>
    ("0".repeat(from) + "1".repeat(to - from)).padEnd(20, "0");
  const rows = Array.from(
    { length: 20 },
    (_, y) => y === 4 ? row(0, 9) : y === 9 ? row(8, 20) : y > 4 && y < 9 ? row(8, 9) : row(0, 0),
  );
  assert.equal(await endsIn(...rows), "0,4 19,9");
});

Deno.test("a row that is cut at or near the edge is damage, and no caption", async () => {
  const rows = inDigits("1023");
  for (const y of [0, 1, 3, 4]) {
    assert.equal(await faultIn(...rows.with(y, y % 4 ? "1000" : "1111")), "row-length", `${y}`);
  }
});

Deno.test("coins in the border are floor", async () => {
  const rows = ["###C###C#", "#S..#...#", "C##.#.#.#", "#..C..#E#", "#########"];
  const { maze } = await levelIn(...rows);
  assert.deepEqual([3, 7, 18, 30].map((at) => maze.tiles[at]), [0, 0, 0, 0]);
});

Deno.test("a header that counts the characters rules out wide tiles", async () => {
  const rows = ["XXXXXX", "XXXXXX", "______", "XXXXXX", "XXXXXX"];
  assert.equal((await levelIn("5", "6", ...rows)).maze.width, 6);
});

Deno.test("beside W for wall, P is path even where it goes all round", async () => {
  await assertReads(text("SPPPPPP", "PWWPWWP", "PWPPWWP", "PPPWPPF"), {
    format: "grid",
    rows: ["S......", ".##.##.", ".#..##.", "...#..E"],
  });
});

Deno.test("a block in a field of dots is wall, where the ends lie among the dots", async () => {
  const field = (middle: string, times: number) => Array(times).fill(`...${middle}...`);
  const [open, block] = [".", "O"].map((tile) => tile.repeat(16));
  const rows = [...field(open, 5), ...field(block, 10), ...field(open, 5)]
    .with(1, `.S${open}....`).with(18, `....${open}G.`);
  assert.equal((await levelIn(...rows)).maze.tiles[5 * 22 + 3], 1);
});

Deno.test("under a count of the rows, a number a line gives the start", async () => {
  const rows = inDigits("0112").map((row) => [...row].join(","));
  await assertReads(text("5", ...rows, "1", "1"), { ...GRID, format: "matrix" });
});

Deno.test("a letter labels an end even where its numbers are 0 and 1", async () => {
  await assertReads(text("S 1 1", "F 3 7", ...BARE), GRID);
});

Deno.test("several arrays are several mazes, and so are rows between words", async () => {
  const rows = inDigits("1023");
  const array = (name: string) => [
    `int ${name}[5][9] = {`,
    ...rows.map((row) => `  {${[...row]}},`),
    "};",
  ];
  const between = (name: string) => [`; ${"=".repeat(40)}`, `Maze ${name}`, ...rows, "END", ""];
  for (const lines of [array, between]) {
    const { levels } = await readMazes(bytesOf(text(...["a", "b", "c"].flatMap(lines))));
    assert.deepEqual(levels.map(({ maze }) => String(maze?.goals)), ["7,3", "7,3", "7,3"]);
  }
});

Deno.test("a list of positions and colours is a maze", async () => {
  const colours = { "#": [0, 0, 0], ".": [255, 255, 255], S: [0, 255, 0], E: [255, 0, 0] };
  const tiles = ROWS.flatMap((row, y) => [...row].map((tile, x) => [y, x, colours[tile]]));
  await assertReads(JSON.stringify(tiles), { ...GRID, format: "matrix" });
});

Deno.test("a drawing of posts takes its ends from a header that counts its cells", async () => {
  const drawing = ["+-+-+-+", "|     |", "+-+ +-+", "|     |", "+-+-+-+"];
  assert.equal(await endsIn("2 3 0 0 1 2", ...drawing), "1,1 5,3");
});

Deno.test("marks in the border that each open on the floor are doors, and no wall", async () => {
  const rows = ["xxxoxxxxx", "x   x   x", "o x x x o", "x x   x x", "xxxoxxxxx"];
  const { maze } = await levelIn(...rows);
  assert.deepEqual([3, 18, 26, 39].map((at) => maze.tiles[at]), [0, 0, 0, 0]);
});

Deno.test("the staggered rows of a hexagonal grid are no maze", async () => {
  const rows = [...ROWS, ...BARE.slice(1)].map((row, y) => " ".repeat(y % 2) + [...row].join(" "));
  assert.equal((await readMazes(bytesOf(text(...rows)))).format, null);
});

Deno.test("the ends right under a maze are its own, though another follows", async () => {
  const lines = [...BARE, "1 1", "3 7", "", ...BARE, "3 1", "3 7"];
  const { levels } = await readMazes(bytesOf(text(...lines)));
  assert.deepEqual(levels.map(({ maze }) => String(maze?.start)), ["1,1", "1,3"]);
});

Deno.test("a symbol that forms just the top and the bottom is wall", async () => {
  const inner = ["S..#...", "##.#.#.", ".....#.", ".#####.", "...#..E"];
  const edge = "#######";
  await assertReads(text("XXXXXXX", ...inner, "XXXXXXX"), {
    format: "grid",
    rows: [edge, ...inner, edge],
  });
});

Deno.test("of two goals that are about as usual, only one in the outer wall is taken", async () => {
  const between = (...rows: string[]) => endsIn(ROWS[0], ...rows, ROWS[4]);
  assert.equal(await between("#S..#.E.#", ROWS[2], "#U.V..#F#"), "1,1");
  assert.equal(await between("#S..#...E", ROWS[2], "#U.V..#F#"), "1,1 8,1");
  assert.equal(await between("#S..#.T.#", ROWS[2], "#.....#D#"), "1,1");
  assert.equal(await between("#S..#.E.#", ROWS[2], "#.....#T#"), "1,1 6,1");
});

Deno.test("among other things, two strange marks are ends only if they lie as ends do", async () => {
  const between = (...rows: string[]) => endsIn(ROWS[0], ...rows, ROWS[4]);
  assert.equal(await between("#..h#.?.#", ROWS[2], "#?.n..#.#"), "null");
  assert.equal(await between("#h..#.?.#", ROWS[2], "#?....#n#"), "1,1 7,3");
});

Deno.test("a board in digits has the wall that goes round it, whatever its commonest floor", async () => {
  const left = [
    "1111111",
    "1222222",
    "1211121",
    "1310121",
    "1211121",
    "1222222",
    "1111121",
    "0000121",
    "1111121",
    "0000020",
    "1111121",
    "0000121",
    "1111121",
    "1222222",
    "1111111",
  ];
  const rows = left.map((half) => [...half, ...[...half].reverse()]);
  const { maze } = await levelIn(...rows.map((row) => row.join(" ")));
  assert.deepEqual([...maze!.tiles], rows.flat().map((tile) => Number(tile === "1")));
});

Deno.test("the tunnel of a board gives no ends, though its walls have many codes", async () => {
  const left = [
    "5666666",
    "7.....8",
    "7.121.8",
    "7.343..",
    "7......",
    "566.121",
    "  ..343",
    "566.121",
    "7...343",
    "7o1....",
    "5666666",
  ];
  const rows = left.map((half) => [...half, ...[...half].reverse()].join(",").replaceAll(" ", "-"));
  const { maze, whyNoEnds } = await levelIn(...rows);
  assert.equal(maze.start, null);
  assert.match(whyNoEnds, /tunnel/);
});

Deno.test("a lone X is the goal, where several of T may be traps", async () => {
  assert.equal(await endsIn(...ROWS.with(1, "#S.T#.T.#").with(3, "#.....#X#")), "1,1 7,3");
});

Deno.test("a route leads to the mark beside its tip, and not to the tip", async () => {
  const rows = ["#S++#+++#", "###+#+#+#", "#..+++#Q#", "#.k...###"];
  assert.equal(await endsIn(ROWS[0], ...rows, ROWS[0]), "1,1 7,3");
});

Deno.test("marks at the edge of an open floor of 0 are no doors", async () => {
  assert.equal(await endsIn("08010", "11010", "01000", "05006", "01110", "00000"), "null");
});
