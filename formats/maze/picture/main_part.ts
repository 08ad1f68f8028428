// Finds the maze among the margins, captions and frames of a picture.
import { borderIndexes } from "../../geometry.ts";
import type { ClassGrid } from "../infer/evidence.ts";
import { type Patch, takePatches } from "./patches.ts";
import { type Box, holds, inset, joined, touch } from "./tiling.ts";

/** The share of a box's outermost tiles that are not of a class. */
export function ringShare({ width, classes }: ClassGrid, box: Box, blank: number): number {
  const size = { width: box.right - box.left, height: box.bottom - box.top };
  const ring = borderIndexes(size);
  const drawn = ring.filter((at) =>
    classes[(box.top + Math.floor(at / size.width)) * width + box.left + at % size.width] !== blank
  );
  return drawn.length / ring.length;
}

export function boxRound({ width, height, classes }: ClassGrid, blank: number): Box | null {
  let [left, top, right, bottom] = [width, height, 0, 0];
  for (let y = 0; y < height; y++) {
    let [from, to] = [0, width];
    while (from < to && classes[y * width + from] === blank) from++;
    if (from === to) continue;
    while (classes[y * width + to - 1] === blank) to--;
    [left, top, right, bottom] = [
      Math.min(left, from),
      Math.min(top, y),
      Math.max(right, to),
      y + 1,
    ];
  }
  return right > 0 ? { left, top, right, bottom } : null;
}

function reachesInto({ width }: ClassGrid, { tiles }: Patch, box: Box): boolean {
  return tiles.some((tile) =>
    tile >= box.top * width && tile < box.bottom * width && tile % width >= box.left &&
    tile % width < box.right
  );
}

/** A box with this much of a wall on each side is a whole maze. */
const WALLED = 0.8;

export function isWalled(grid: ClassGrid, box: Box, blank: number): boolean {
  const { left, top, right, bottom } = box;
  return [{ right: left + 1 }, { bottom: top + 1 }, { left: right - 1 }, { top: bottom - 1 }]
    .every((side) => ringShare(grid, { ...box, ...side }, blank) >= WALLED);
}

/** An outer wall has at most so many tiles of door. */
const MOST_DOORS = 8;

/**
 * Whether a piece is a wall one corridor outside some sides of a box. If it has no gap it is only a
 * frame, unless the box has too many gaps to be the outer wall itself.
 */
function isOuterWall(
  grid: ClassGrid,
  piece: Box,
  { box, blank }: { box: Box; blank: number },
): boolean {
  const both = joined(piece, box);
  const gapsIn = (ring: Box): number =>
    (1 - ringShare(grid, ring, blank)) * 2 * (ring.right - ring.left + ring.bottom - ring.top - 2);
  return holds(inset(box, -2), both) && isWalled(grid, both, blank) &&
    (gapsIn(both) > 0 || gapsIn(box) > MOST_DOORS + 0.5);
}

const [LONGEST_STUB, MOST_IN_STUBS] = [12, 0.15];

/** A box without the arrows or letters that stick out of its wall. */
function withoutStubs(grid: ClassGrid, box: Box, blank: number): Box {
  const tight = { ...box };
  const isSparse = (side: Partial<Box>): boolean =>
    tight.right - tight.left > 2 && tight.bottom - tight.top > 2 &&
    ringShare(grid, { ...tight, ...side }, blank) < MOST_IN_STUBS;
  for (let step = 0; step < LONGEST_STUB; step++) {
    if (isSparse({ right: tight.left + 1 })) tight.left++;
    if (isSparse({ bottom: tight.top + 1 })) tight.top++;
    if (isSparse({ left: tight.right - 1 })) tight.right--;
    if (isSparse({ top: tight.bottom - 1 })) tight.bottom--;
  }
  return isWalled(grid, tight, blank) ? tight : box;
}

/** A grid of more tiles was written by a program, and holds nothing but its maze. */
const MOST_SEARCHED = 2 ** 18;
const MOST_PIECES = 500;

/**
 * The box round the largest drawn piece and the pieces that belong with it, where all that is not
 * of the `blank` class is drawn. Null if nothing is.
 */
export function mainPart(grid: ClassGrid, blank: number): Box | null {
  if (grid.classes.length > MOST_SEARCHED) return boxRound(grid, blank);
  const pieces = takePatches(grid, grid.classes.map((id) => +(id !== blank))).map((patch) => {
    const { left, top, right, bottom, tiles } = patch;
    // A frame is long, but has little more than its four sides.
    const isFrame = tiles.length < 2.6 * (right - left + bottom - top) &&
      ringShare(grid, patch, blank) === 1;
    return { ...patch, tiles: tiles.slice(), weight: isFrame ? tiles.length / 4 : tiles.length };
  }).toArray().sort((a, b) => b.weight - a.weight).slice(0, MOST_PIECES);
  if (pieces.length === 0) return null;
  for (let box = joined(pieces[0], pieces[0]);;) {
    const near = pieces.filter((piece) => touch(piece, box) && !holds(box, piece));
    const next = near.find((piece) => reachesInto(grid, piece, box)) ??
      (isWalled(grid, withoutStubs(grid, box, blank), blank)
        ? near.find((piece) => isOuterWall(grid, piece, { box, blank }))
        : near.at(-1));
    if (!next) return withoutStubs(grid, box, blank);
    box = joined(box, next);
  }
}
