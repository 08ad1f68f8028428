// A picture that is no plain maze may hold one, among other things or in textures. It is cropped and
// simplified in several ways, and each is read as a plain picture. So many tries could find a maze
// by chance, so only a sound one counts.
import { BLOCKED } from "../../../lettered/alphabet.ts";
import type { Canvas } from "../canvas.ts";
import type { NamedColour } from "../colour_legend.ts";
import { binDistance, isBright } from "../colours.ts";
import { framingsOf } from "../framings.ts";
import { onGrid, openMap, wallsOf } from "../on_grid.ts";
import { type Round, roundsOf } from "../rounds.ts";
import { plainBlocks, sampledBlocks } from "../sample_blocks.ts";
import { hasLoops } from "../hidden_walls.ts";
import { isAllJoined, isJoined, isSmall, isSound, SURE_TILES } from "../soundness.ts";
import { type Box, boxOf, evenTiling, extentOf, holds, inset } from "../tiling.ts";
import type { Weighed } from "../weigh.ts";
import { blurredViews } from "./blurred.ts";
import { differ, hasStraightEdges } from "./edges.ts";
import { framedTiling } from "./frame.ts";
import { busiestBox, distinct, panelsOf, toEdges } from "./panels.ts";
import { spriteViews } from "./sprites.ts";
import { twoTonesOf } from "./two_tones.ts";
import { cutOut, placed, sizeOf, type View } from "./view.ts";

type Legend = readonly NamedColour[];

/** The score that a reading needs, unless it has too many tiles to hang together by chance. */
const LEAST_SCORE = 19;

function placedIn(view: View, weighed: Weighed): Weighed {
  return { ...weighed, marked: { ...weighed.marked, tiling: placed(weighed.marked.tiling, view) } };
}

/** The sound readings of a view, if its best is one. */
function soundIn(view: View, readings: readonly Weighed[]): Weighed[] {
  const [best] = readings;
  if (!best || isSmall(best)) return [];
  const isLikely = best.score >= LEAST_SCORE && (best.gaps < Infinity || best.hasEnds) ||
    best.marked.classes.length >= SURE_TILES;
  return isLikely && isSound(best)
    ? readings.filter(isSound).map((one) => placedIn(view, one))
    : [];
}

const likelyRounds = (canvas: Canvas): Iterable<Round> =>
  roundsOf(canvas).filter(({ isLongShot }) => !isLongShot);

function asItIs(panel: View, legend: Legend): Weighed[] {
  return soundIn(panel, onGrid(panel.canvas, legend, likelyRounds(panel.canvas)).readings);
}

const LEAST_PERFECT = 21 * 21;

/** Whether many cells are all joined, and in just one way. No wall can be missing then, or extra. */
function isPerfect(weighed: Weighed): boolean {
  const { marked: { kind, classes }, gaps } = weighed;
  return kind === "lines" && classes.length >= LEAST_PERFECT && gaps <= 2 && isAllJoined(weighed) &&
    !hasLoops(weighed);
}

function inTwoTones(panel: View, legend: Legend): Weighed[] {
  return [...twoTonesOf(panel.canvas)].flatMap(({ canvas, rest }) => {
    const isRestFloor = ({ marked, meanings }: Weighed): boolean =>
      marked.colours.every((bin, id) => binDistance(bin, rest) > 0 || meanings[id] !== BLOCKED);
    const { readings } = onGrid(panel.canvas, legend, likelyRounds(canvas));
    // Walls may be of many colours too, but so may a route, so they must prove it.
    return soundIn(panel, readings.filter((one) => isRestFloor(one) || isPerfect(one)));
  });
}

function asSprites(panel: View, legend: Legend): Weighed[] {
  return spriteViews(panel.canvas).flatMap((view) => {
    const { canvas } = view;
    const blocks = { ...plainBlocks(canvas, evenTiling(canvas, canvas)), isAveraged: true };
    const { readings } = onGrid(canvas, legend, [{ proposals: framingsOf(blocks) }]);
    return soundIn({ canvas, ...placed(view, panel) }, readings);
  });
}

/** The share of a map's tiles that may be of no one colour. */
const MOST_MIXED = 0.03;

/** Whether a frame is only the inner edge of an outer wall that lies along the picture's side. */
function isInsideWall({ width, bins }: Canvas, map: Weighed): boolean {
  const { colours, tiling: { xs, ys } } = map.marked;
  const beside = bins[ys.at(-2)! * width];
  return Math.abs(2 * xs[0] - xs[1]) <= 1 &&
    wallsOf(map).some((id) => !differ(colours[id], beside));
}

function asFramedMap(canvas: Canvas, legend: Legend): Weighed[] {
  const whole = cutOut(canvas, boxOf(canvas));
  const tiling = framedTiling(whole.canvas);
  if (!tiling) return [];
  const tiled = { ...sampledBlocks(whole.canvas, tiling, 0.2), isFramed: true };
  const mixed = tiled.mixed!.reduce((sum, isMixed) => sum + isMixed, 0);
  if (tiled.colours.length < 2 || mixed > MOST_MIXED * tiled.classes.length) return [];
  const proposal = { tiled };
  const mazes = onGrid(whole.canvas, legend, [{ proposals: [proposal] }]).readings.filter(isJoined);
  const found = mazes.length > 0 ? mazes : [openMap(whole.canvas, proposal, legend) ?? []].flat();
  return found.filter((one) => isJoined(one) && !isInsideWall(whole.canvas, one)).map((one) =>
    placedIn(whole, one)
  );
}

const MOST_PIXELS = 2 ** 24;
const LEAST_SIDE = 40;
/** Sprites and letters lie up to this share of the picture's side apart. */
const LOOSE = 1 / 30;

const isRoomy = (box: Box | undefined): box is Box =>
  box !== undefined && Math.min(sizeOf(box).width, sizeOf(box).height) >= LEAST_SIDE;

const isSearched = (canvas: Canvas): boolean =>
  canvas.bins.length <= MOST_PIXELS && isRoomy(boxOf(canvas));

const viewsOf = (canvas: Canvas, boxes: readonly Box[]): View[] =>
  boxes.filter(isRoomy).map((box) => cutOut(canvas, box));

const bestFirst = (readings: Weighed[]): Weighed[] => readings.sort((a, b) => b.score - a.score);

function inParts(canvas: Canvas, panels: readonly View[], legend: Legend): Weighed[] {
  return panels.filter((panel) => panel.canvas.bins.length < canvas.bins.length)
    .flatMap((panel) => asItIs(panel, legend));
}

/** The readings of a plain maze once any frame and captions are cut away, the best first. */
export function withoutFrame(canvas: Canvas, legend: Legend): Weighed[] {
  const box = isSearched(canvas) ? busiestBox(canvas, 1) : undefined;
  const panels = isRoomy(box) ? viewsOf(canvas, panelsOf(canvas, box)) : [];
  return bestFirst(inParts(canvas, panels, legend));
}

const areSame = (a: Weighed, b: Weighed): boolean =>
  a.marked.width === b.marked.width && a.marked.height === b.marked.height &&
  a.marked.classes.every((id, at) =>
    (a.meanings[id] === BLOCKED) === (b.meanings[b.marked.classes[at]] === BLOCKED)
  );

/** Blur loses so much that only walled blocks and perfect lines count, and only if found twice. */
function outOfFocus(panel: View, legend: Legend): Weighed[] {
  const found = blurredViews(panel.canvas).flatMap((blurred) => {
    const view = { canvas: blurred.canvas, ...placed(blurred, panel) };
    return [asItIs, asSprites].flatMap((way) => way(view, legend).slice(0, 1));
  }).filter((one) => one.marked.kind === "blocks" && one.gaps <= 2 || isPerfect(one));
  return found.filter((one, at) => found.slice(at + 1).some((other) => areSame(one, other)))
    .map((one) => ({ ...one, marked: { ...one.marked, isAveraged: true } }));
}

/** The readings of the even tiles that fill the axes of a plot. */
export function asPlot(canvas: Canvas, legend: Legend): Weighed[] {
  if (!isSearched(canvas) || !hasStraightEdges(canvas)) return [];
  const maps = asFramedMap(canvas, legend)
    .filter(({ marked }) => holds(inset(boxOf(canvas), 1), extentOf(marked.tiling)));
  // Thin walls may fit fine tiles, or slip between large ones and leave only spots for obstacles.
  const mayBeLines = maps.some((map) =>
    !map.isNarrow || wallsOf(map).some((id) => isBright(map.marked.colours[id]))
  );
  return mayBeLines && withoutFrame(canvas, legend)[0]?.marked.kind === "lines" ? [] : maps;
}

/**
 * The readings of a maze that a picture holds, the best first, if they are better than the doubtful
 * one that the `plain` picture gave.
 */
export function closerLook(canvas: Canvas, legend: Legend, plain?: Weighed): Weighed[] {
  if (!isSearched(canvas)) return [];
  const loose = Math.ceil(LOOSE * Math.min(canvas.width, canvas.height));
  const boxes = [1, loose].map((side) => busiestBox(canvas, side)).filter(isRoomy);
  const wholes = viewsOf(canvas, distinct(boxes.map((box) => toEdges(box, canvas))));
  // Only sprites and letters make a maze without straight edges, so a photograph is spared the rest.
  const isDrawn = wholes.some((whole) => hasStraightEdges(whole.canvas));
  const panels = isDrawn ? viewsOf(canvas, panelsOf(canvas, boxes[0])) : [];
  const isWalled = plain !== undefined && plain.gaps < Infinity && !isSmall(plain);
  // What loses the ends that a plain reading joins is no better than it.
  const needsEnds = plain !== undefined && !isSmall(plain) && plain.hasEnds && isJoined(plain);
  const ways = [
    () => inParts(canvas, panels, legend),
    () => wholes.flatMap((panel) => asSprites(panel, legend)),
    () => isWalled || !isDrawn ? [] : asFramedMap(canvas, legend),
    // Writing or a route may be busier than the walls round it, so the whole picture is tried too.
    () =>
      needsEnds || !isDrawn
        ? []
        : [...panels, cutOut(canvas, boxOf(canvas))].flatMap((view) => inTwoTones(view, legend)),
    () => wholes.flatMap((panel) => outOfFocus(panel, legend)),
  ];
  for (const way of ways) {
    const found = way().filter(({ hasEnds }) => hasEnds || !needsEnds);
    if (found.length > 0) return bestFirst(found);
  }
  return [];
}
