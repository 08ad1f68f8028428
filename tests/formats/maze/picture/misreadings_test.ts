// Disguises that could pass for another maze. Random ones meet each about once in a few thousand.
import assert from "node:assert/strict";
import type { Position } from "../../../../formats/geometry.ts";
import { type Disguise, disguised, mazeFor } from "../../../support/disguises.ts";
import { opened, rowsOf } from "../../../support/maze_files.ts";

type Case = [seed: number, cells: Position, disguise: Partial<Disguise>];

const PLAIN: Disguise = {
  ...{ style: "lines", wall: [0, 0, 0], floor: [255, 255, 255], pitch: 12, line: 0.2 },
  ...{ margins: [0, 0, 0, 0], isMarginWhite: false, isSmoothed: false },
  ...{ ends: "doors", hasRoute: false },
};

async function readBack([seed, cells, change]: Case) {
  const disguise = { ...PLAIN, ...change };
  const maze = mazeFor(seed, cells, disguise.ends);
  return { ...await opened(disguised(maze, disguise)), expected: rowsOf(maze) };
}

const READ: Record<string, Case> = {
  "a tiny spot whose rim has a shade of its own colour": [559255494, [8, 7], {
    ...{ style: "ruled", wall: [207, 112, 144], pitch: 6.8, isSmoothed: true, ends: "spots" },
  }],
  "uneven light lines round a route, in a tiny picture": [1730260275, [7, 8], {
    ...{ wall: [242, 242, 242], floor: [140, 140, 140], pitch: 8.2, line: 0.16, hasRoute: true },
  }],
  "uneven dark lines round a route, in a tiny picture": [1429903911, [5, 6], {
    ...{ floor: [89, 255, 180], pitch: 9.6, line: 0.26, hasRoute: true },
  }],
  "a spot that is smaller than its own blurred rim": [1779837849, [9, 5], {
    ...{ style: "ruled", wall: [42, 42, 42], floor: [255, 116, 155], pitch: 14.5 },
    ...{ isSmoothed: true, ends: "spots" },
  }],
  "a line of posts with no wall, next to the outer wall": [759595, [11, 4], {
    wall: [85, 56, 48],
    pitch: 20,
    line: 0.09,
  }],
  "walls whose colour lies between the floor's and the route's": [57825, [11, 5], {
    ...{ wall: [132, 185, 231], pitch: 25.4, line: 0.13, isSmoothed: true, ends: "spots" },
    ...{ hasRoute: true },
  }],
  "a route whose fringe is met as often as the walls": [962512, [5, 11], {
    ...{ wall: [95, 95, 95], floor: [194, 183, 166], pitch: 18, line: 0.24 },
    ...{ margins: [12, 5, 10, 1], isMarginWhite: true, isSmoothed: true, ends: "spots" },
    ...{ hasRoute: true },
  }],
  "a deep route that halves the pitch of the edges": [689502, [11, 4], {
    ...{ wall: [33, 27, 129], floor: [0, 0, 0], pitch: 12.1, line: 0.12, isSmoothed: true },
    ...{ ends: "spots", hasRoute: true },
  }],
  "a coarse grid that nearly fits small blocks": [816314, [4, 7], {
    ...{ style: "ruled", floor: [151, 238, 167], pitch: 9.8, margins: [20, 8, 30, 18] },
    ...{ isMarginWhite: true, isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "a fine grid that drifts by a column": [727587, [12, 4], {
    ...{ style: "ruled", wall: [61, 61, 61], floor: [0, 0, 0], pitch: 8.3 },
    ...{ margins: [19, 13, 9, 3], isMarginWhite: true, isSmoothed: true, ends: "spots" },
    ...{ hasRoute: true },
  }],
  "ruled lines that fill the rim of a small tile": [748875, [6, 5], {
    ...{ style: "ruled", wall: [90, 174, 172], floor: [0, 0, 0], pitch: 16 },
    ...{ margins: [15, 6, 27, 9], isMarginWhite: true, isSmoothed: true, ends: "spots" },
  }],
  "ruled lines that cross a route": [431638, [4, 5], {
    style: "ruled",
    wall: [88, 17, 138],
    floor: [0, 0, 0],
    pitch: 24,
    hasRoute: true,
  }],
  "a route that would lie on the walls of the inverse": [434862, [4, 10], {
    ...{ style: "ruled", wall: [107, 233, 211], floor: [128, 128, 128], pitch: 26 },
    ...{ isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "a spot that is a deeper shade of the walls": [1842348477, [10, 5], {
    ...{ style: "lines", wall: [94, 230, 84], pitch: 28.3, line: 0.04 },
    ...{ margins: [12, 21, 21, 4], isMarginWhite: true, ends: "spots" },
  }],
  "so few walls that a coarser grid can be bent to fit them": [1521095184, [6, 4], {
    ...{ style: "lines", wall: [104, 69, 22], floor: [255, 179, 187], pitch: 14, line: 0.13 },
    ...{ margins: [16, 9, 25, 28], isMarginWhite: true, hasRoute: true },
  }],
  "a route that is bolder than the walls": [44569064, [6, 4], {
    ...{ style: "lines", wall: [233, 186, 183], floor: [196, 86, 147], pitch: 20, line: 0.18 },
    ...{ isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "a blurred route through a door at the picture's edge": [1174559333, [5, 9], {
    ...{ style: "lines", wall: [63, 197, 137], floor: [231, 231, 231], pitch: 8.1, line: 0.24 },
    ...{ margins: [13, 1, 10, 18], isMarginWhite: true, isSmoothed: true, hasRoute: true },
  }],
  "a spot that is blurred into the route": [908444, [7, 9], {
    ...{ style: "ruled", wall: [120, 193, 105], pitch: 8.1, margins: [0, 17, 4, 30] },
    ...{ isMarginWhite: true, isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "an outer wall that could be a margin but for its doors": [866723, [10, 5], {
    style: "ruled",
    wall: [42, 192, 230],
    floor: [56, 56, 56],
    pitch: 21.5,
  }],
  "light walls in a dark margin that is missing on one side": [325680, [7, 6], {
    ...{ style: "blocks", wall: [255, 255, 255], floor: [175, 175, 175], pitch: 10 },
    ...{ margins: [9, 23, 0, 27], ends: "spots" },
  }],
  "lines that are nearly as thick as blocks": [328088, [12, 4], {
    ...{ floor: [144, 144, 144], pitch: 11.4, line: 0.31, margins: [1, 5, 1, 22] },
    ...{ ends: "spots" },
  }],
  "a route that ends in a door and fills it": [892, [7, 5], {
    ...{ wall: [196, 196, 196], pitch: 8.2, line: 0.16, margins: [24, 9, 28, 19] },
    ...{ isSmoothed: true, hasRoute: true },
  }],
  "a dark floor in a white margin": [684285, [5, 4], {
    ...{ style: "blocks", floor: [13, 83, 97], pitch: 8, margins: [22, 5, 25, 19] },
    ...{ isMarginWhite: true, hasRoute: true },
  }],
  "few walls along one axis": [829323, [7, 4], { pitch: 14, line: 0.07, ends: "spots" }],
  "a coarser lattice that nearly fits": [814236, [4, 5], {
    ...{ wall: [225, 225, 225], floor: [138, 154, 65], pitch: 10, line: 0.1 },
    ...{ margins: [20, 18, 10, 17], isSmoothed: true, hasRoute: true },
  }],
  "a thin route that could be corridors in an outline": [140856, [4, 6], {
    ...{ style: "blocks", wall: [251, 219, 157], floor: [0, 0, 0], pitch: 22, ends: "spots" },
    ...{ hasRoute: true },
  }],
  "walls whose colour lies between those of the floor and the route": [1649036283, [10, 6], {
    ...{ wall: [132, 188, 206], pitch: 24.9, line: 0.24, margins: [0, 0, 0, 0] },
    ...{ isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "a slightly coarser grid that fits most walls": [538840723, [5, 7], {
    ...{ pitch: 8.7, line: 0.13, margins: [3, 19, 23, 3], isSmoothed: true, ends: "doors" },
  }],
  "a route that fills most corridors and is blurred at its edges": [1038211440, [6, 10], {
    ...{ style: "ruled", pitch: 11.3, margins: [15, 6, 21, 29], isMarginWhite: true },
    ...{ isSmoothed: true, ends: "doors", hasRoute: true },
  }],
  "a margin that is far larger than the maze": [2003169065, [4, 6], {
    ...{ style: "ruled", floor: [72, 72, 72], pitch: 2, margins: [15, 17, 12, 23] },
    ...{ isMarginWhite: true },
  }],
  "tiny walls whose colour lies between the floor's and the margin's": [835938781, [4, 4], {
    ...{ style: "blocks", wall: [159, 207, 246], floor: [0, 0, 0], pitch: 4 },
    ...{ margins: [30, 20, 9, 12], isMarginWhite: true, isSmoothed: true },
  }],
  "a coarser grid that is out of step with small blocks": [19287521, [8, 4], {
    ...{ style: "ruled", wall: [64, 64, 64], floor: [149, 149, 149], pitch: 7.4 },
    ...{ margins: [17, 5, 19, 7], isMarginWhite: true, isSmoothed: true },
  }],
  "a grid that gains a row as it drifts": [893032708, [7, 5], {
    ...{ style: "ruled", wall: [31, 43, 125], floor: [0, 0, 0], pitch: 10.9 },
    ...{ margins: [23, 27, 19, 21], isMarginWhite: true, isSmoothed: true, hasRoute: true },
  }],
  "a wall that reaches into the cells along a route": [1517249179, [9, 9], {
    ...{ wall: [242, 242, 242], floor: [0, 0, 0], pitch: 8.1, line: 0.32 },
    ...{ margins: [27, 15, 25, 4], hasRoute: true },
  }],
  "a sliver of margin on the left": [1069236448, [10, 9], {
    ...{ style: "ruled", wall: [164, 164, 164], floor: [0, 0, 0], pitch: 18 },
    ...{ margins: [3, 28, 15, 20], isMarginWhite: true, isSmoothed: true, ends: "spots" },
  }],
  "a sliver of margin on the right": [99673096, [8, 5], {
    ...{ style: "ruled", wall: [129, 129, 129], floor: [0, 0, 0], pitch: 16 },
    ...{ margins: [7, 9, 2, 29], isMarginWhite: true, isSmoothed: true, ends: "spots" },
  }],
  "a route that runs round the walls as an outer wall would": [967622731, [6, 4], {
    ...{ style: "blocks", wall: [98, 238, 99], hasRoute: true },
  }],
  "a vivid floor that never forks": [1468822524, [4, 6], {
    ...{ style: "ruled", wall: [131, 200, 123], floor: [252, 154, 79], pitch: 12.6 },
    ...{ isMarginWhite: true, ends: "spots" },
  }],
  "a sliver of margin that runs past a door": [1341776143, [5, 6], {
    ...{ style: "ruled", wall: [153, 153, 153], floor: [0, 0, 0], pitch: 16.2 },
    ...{ margins: [0, 2, 8, 1], isMarginWhite: true, isSmoothed: true },
  }],
  "two specks in the colour of a blurred route": [1762911288, [6, 10], {
    ...{ wall: [22, 141, 120], floor: [236, 236, 236], pitch: 8.6, line: 0.33 },
    ...{ isSmoothed: true, hasRoute: true },
  }],
};

const DOUBTFUL: Record<string, Case> = {
  "light walls that cut the floor into two pieces with gaps": [1476584630, [4, 10], {
    ...{ style: "blocks", wall: [217, 237, 94], floor: [0, 0, 0], pitch: 11.6, ends: "spots" },
  }],
  "a short route that could be a maze of lines": [562220412, [4, 4], {
    ...{ wall: [137, 186, 197], pitch: 8.6, line: 0.11, hasRoute: true },
  }],
  "ruled lines that seal the cells beside a route": [1792995095, [4, 10], {
    ...{ style: "ruled", wall: [72, 72, 72], pitch: 22, isSmoothed: true, hasRoute: true },
  }],
  "a thin route that could be the only wall": [941440, [6, 5], {
    ...{ style: "blocks", wall: [243, 247, 50], floor: [208, 208, 208], pitch: 15.9 },
    ...{ isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "walls too faint to see beside the route": [614552, [4, 8], {
    ...{ wall: [114, 186, 104], floor: [200, 148, 24], pitch: 16.8, line: 0.05 },
    ...{ isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "tiles of four pixels that a stretched grid nearly fits": [473144, [4, 4], {
    style: "blocks",
    floor: [211, 139, 204],
    pitch: 8.1,
    isSmoothed: true,
    ends: "spots",
  }],
  "a grid that shows but cannot be read under a route": [761358, [12, 6], {
    ...{ wall: [148, 126, 249], pitch: 8.5, line: 0.25, isSmoothed: true, ends: "spots" },
    ...{ hasRoute: true },
  }],
  "a route that could be all of the floor": [416589, [10, 7], {
    ...{ wall: [44, 14, 124], floor: [17, 17, 17], pitch: 22, line: 0.09 },
    ...{ margins: [11, 19, 0, 11], isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "ruled lines that could be walls": [783382, [5, 5], {
    ...{ style: "ruled", wall: [100, 100, 100], pitch: 18, margins: [17, 8, 22, 14] },
    ...{ isMarginWhite: true, isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "a blurred route that could be lines in an outline": [993144, [6, 8], {
    ...{ style: "blocks", floor: [193, 208, 42], pitch: 13.3, margins: [21, 11, 21, 13] },
    ...{ isMarginWhite: true, isSmoothed: true, ends: "spots", hasRoute: true },
  }],
  "strips of floor beside a route that could be lines": [1731862684, [6, 7], {
    ...{ style: "ruled", wall: [87, 143, 142], floor: [0, 0, 0], hasRoute: true },
  }],
};

for (const [kind, picture] of Object.entries(READ)) {
  Deno.test(`a maze reads back in spite of ${kind}`, async () => {
    const { rows, expected } = await readBack(picture);
    assert.deepEqual(rows, expected);
  });
}

for (const [kind, picture] of Object.entries(DOUBTFUL)) {
  Deno.test(`a maze reads back or is refused, given ${kind}`, async () => {
    const { rows, problems, expected } = await readBack(picture);
    if (problems.length === 0) assert.deepEqual(rows, expected);
    else assert.match(problems.join(), /^(unknown-format|ambiguous-legend|bad-picture)$/);
  });
}
