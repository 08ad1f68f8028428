// Finds the maze in a picture: on a grid if it plainly has one, else by a closer look, else by pixels.
import { onDemand } from "../../file_format.ts";
import { borderIndexes } from "../../geometry.ts";
import { BLOCKED } from "../../lettered/alphabet.ts";
import { BadPicture, type Picture } from "../../picture/picture.ts";
import { type Canvas, canvasOf, canvasWith } from "./canvas.ts";
import type * as Closer from "./closer/closer_look.ts";
import { type NamedColour, wordFor } from "./colour_legend.ts";
import { binDistance, nameOf } from "./colours.ts";
import { orCustomary } from "./customary.ts";
import { type Described, described } from "./describe.ts";
import { undercutsRoute } from "./drawn_route.ts";
import { freeForm } from "./free_form.ts";
import { hasLoops, hidesRoute, mayBeBlockedByPaint, mayLeakUnderPaint } from "./hidden_walls.ts";
import { isIllustration } from "./illustrations.ts";
import { hasRouteOnWalls, LIKELY_GRID, missesGrid, mistakesRoute } from "./misreadings.ts";
import { isOpenMap, type OnGrid, onGrid, wallsOf } from "./on_grid.ts";
import { paletteOf, usedBins } from "./palette.ts";
import { withoutKey } from "./plot_key.ts";
import { softBlocks } from "./soft_blocks.ts";
import { isPiece, isScrap, isSmall, isSound } from "./soundness.ts";
import { corridorOf, extentOf, INK, PAPER, touch } from "./tiling.ts";
import { titleRows } from "./title_bar.ts";
import type * as Typed from "./typed/typed_maze.ts";
import { CLEAR_LEAD, weigh, type Weighed } from "./weigh.ts";

const loadCloser = onDemand<typeof Closer>("./closer/closer_look.ts", import.meta);
const loadTyped = onDemand<typeof Typed>("./typed/typed_maze.ts", import.meta);

function inverseOf(weighed: Weighed): Weighed {
  const { meanings } = weighed;
  return { ...weighed, meanings: meanings.with(PAPER, meanings[INK]).with(INK, meanings[PAPER]) };
}

/** The best reading. Throws if another colour of wall is about as likely. */
function clearWinner([best, ...others]: readonly Weighed[]): Weighed {
  const rest = !best.marked.given.has(PAPER) && !best.marked.given.has(INK) && undercutsRoute(best)
    ? [inverseOf(best)]
    : others;
  const wallBins = (weighed: Weighed): number[] =>
    wallsOf(weighed).map((id) => weighed.marked.colours[id]);
  const covers = (a: Weighed, b: Weighed): boolean =>
    wallBins(b).every((bin) => wallBins(a).some((other) => binDistance(bin, other) < 60));
  const rival = rest.find((other) =>
    other.score > best.score - CLEAR_LEAD && !(covers(best, other) && covers(other, best))
  );
  if (!rival) return best;
  const flagFor = (weighed: Weighed): string => {
    const { colours, counts } = weighed.marked;
    const words = (ids: number[]): string =>
      ids.map((id) => wordFor(colours[id], colours.filter((_, other) => counts[other] > 0))).join(
        " ",
      );
    const floors = [PAPER, INK].filter((id) => weighed.meanings[id] !== BLOCKED);
    const others = covers(rival, best) || covers(best, rival) ? `,floor=${words(floors)}` : "";
    return `--legend "wall=${words(wallsOf(weighed))}${floors.length > 0 ? others : ""}"`;
  };
  throw new BadPicture(
    "the walls of this picture could be of either of two colours",
    `pass ${flagFor(best)} or ${flagFor(rival)}`,
    "ambiguous-legend",
  );
}

/** How to find a picture's maze. */
export interface FindOptions {
  readonly legend: readonly NamedColour[];
  /** The format, for the message that says how to insist. */
  readonly format: string;
  /** Whether to read even what looks like no maze. */
  readonly insists: boolean;
}

function requireTwoColours({ counts }: Canvas): void {
  if (paletteOf(usedBins(counts), counts, 20).swatches.length > 1) return;
  throw new BadPicture("this picture is all of one colour", "draw the walls in another colour");
}

/** What one frame shows, and the reading that it was made from, unless it is typed. */
interface InFrame {
  readonly found: Described;
  readonly weighed?: Weighed;
}

/** The maze of a frame if it is a finished one, which is sound and has no open space. */
async function ifFinished(frame: Promise<InFrame>): Promise<Described | null> {
  try {
    const { found, weighed } = await frame;
    return !weighed || weighed.isNarrow && isSound(weighed) ? found : null;
  } catch (error) {
    if (error instanceof BadPicture) return null;
    throw error;
  }
}

/** The maze in a picture. Throws {@linkcode BadPicture} if it has none, or two that are as likely. */
export async function findMaze(picture: Picture, options: FindOptions): Promise<Described> {
  const first = inFrame(() => picture, options);
  const { lastFrame } = picture;
  // An animation either solves a maze that it begins with, or makes one that it ends with.
  const last = lastFrame && !await ifFinished(first) &&
    await ifFinished(inFrame(lastFrame, options));
  return last ? { ...last, isInLastFrame: true } : (await first).found;
}

const UNDER_KEY = "the key of this plot lies over the maze, so tiles under it may be misread";

/** No screen is larger than this. */
const MOST_TYPED_PIXELS = 2 ** 24;

/** Whether to look for characters. Crisp tiles are a program's own output, and need no such search. */
function mayBeTyped({ bins, isCrisp }: Canvas, { readings: [best], openMap }: OnGrid): boolean {
  if (bins.length > MOST_TYPED_PIXELS) return false;
  return isCrisp ? !best && !openMap : !best || !isSound(best);
}

async function inFrame(frame: () => Picture, options: FindOptions): Promise<InFrame> {
  const picture = frame();
  const whole = canvasOf(picture);
  const top = titleRows(whole) ?? 0;
  const pane = top > 0
    ? canvasWith(whole, whole.width, whole.bins.slice(top * whole.width))
    : whole;
  const { canvas, key, leastShown } = withoutKey(pane);
  requireTwoColours(canvas);
  const grid = onGrid(canvas, options.legend);
  const typed = options.legend.length === 0 && mayBeTyped(canvas, grid) &&
    (await loadTyped()).typedMaze(whole);
  if (typed) return { found: typed };
  const weighed = await bestReading(canvas, grid, options);
  const { kind, tiling } = weighed.marked;
  const isCovered = key && touch(key, extentOf(tiling));
  const found = described(canvas, weighed, options.legend);
  const refuse = (why: string, mend: string): never => {
    throw new BadPicture(why, `${mend}, or pass --from ${options.format} to read it as it is`);
  };
  if (!options.insists) {
    if (isCovered && (kind !== "blocks" || corridorOf(tiling) < leastShown!)) {
      refuse(
        "the key of this plot cannot be told apart from the maze",
        "draw the plot without its key",
      );
    }
    if (hidesRoute(canvas, weighed, found.maze)) {
      refuse("a spot in this picture hides walls that could change the route", "draw it smaller");
    }
    if (mayLeakUnderPaint(canvas, weighed, found.maze)) {
      refuse(
        "a route or a spot in this picture may hide some of its walls",
        "draw it clear of the walls",
      );
    }
    if (mayBeBlockedByPaint(canvas, weighed, found.maze)) {
      refuse(
        "this picture is too blurred to tell its walls from what is painted on it",
        "save it at a larger size",
      );
    }
  }
  const bar = top > 0 ? ["the window's title bar is left out"] : [];
  const notes = [...picture.notes ?? [], ...bar, ...found.notes ?? []];
  const warnings = [...found.warnings ?? [], ...isCovered ? [UNDER_KEY] : []];
  const ys = tiling.ys.map((y) => top + y);
  return { found: { ...found, notes, warnings, tiling: { ...tiling, ys } }, weighed };
}

/** With more tiles, a row too many or too few matters less than the time to look for a frame. */
const MOST_FRAMED = 2500;
const MOST_GROWTH = 1.8;

const isSure = (weighed: Weighed): boolean => !isSmall(weighed) && isSound(weighed);

/** Whether a reading is a sound maze that shows where it ends. */
function showsItsEdge(best: Weighed): boolean {
  const { marked: { kind, outline, classes }, gaps } = best;
  const isWalled = kind === "lines" || !!outline || gaps <= 2;
  return (isWalled || classes.length > MOST_FRAMED) && isSure(best);
}

/** A plot has this share of its pixels in so many colours. */
const [LEAST_FLAT, PLOT_COLOURS] = [0.85, 4];

/** Whether a picture is drawn in a few flat colours, inside a plain margin. */
function isPlot(canvas: Canvas): boolean {
  const { bins, counts } = canvas;
  const flat = usedBins(counts).slice(0, PLOT_COLOURS).reduce((sum, bin) => sum + counts[bin], 0);
  return flat >= LEAST_FLAT * bins.length &&
    borderIndexes(canvas).every((at) => bins[at] === bins[0]);
}

/** Whether a maze has no ends, and a margin so like its walls that it may have shut the doors. */
function isShutIn({ bins }: Canvas, { marked, meanings, gaps, hasEnds }: Weighed): boolean {
  const wall = meanings[INK] === BLOCKED ? INK : PAPER;
  const [toWall, toFloor] = [wall, INK - wall].map((id) =>
    binDistance(bins[0], marked.colours[id])
  );
  return gaps === 0 && !hasEnds && toWall < toFloor && bins[0] !== marked.colours[wall];
}

/** The readings that a picture's shape gives, the best first. */
async function byShape(
  canvas: Canvas,
  { readings, openMap, gridFit, isLoose, hasCorridors }: OnGrid,
  { legend, insists }: FindOptions,
): Promise<readonly Weighed[]> {
  const [best] = readings;
  // Only a program's own output is crisp or has a pixel a tile, and it holds nothing but its maze.
  const isBare = canvas.isCrisp || best?.marked.classes.length === canvas.bins.length;
  const orInFrame = async (found: readonly Weighed[]): Promise<readonly Weighed[]> => {
    const inside = (await loadCloser()).withoutFrame(canvas, legend);
    // A frame may bend a grid, but a maze with no loops has no rows too many or too few.
    const mayReplace = inside[0]?.score >= found[0].score &&
      (inside[0].marked.classes.length === found[0].marked.classes.length || hasLoops(found[0]));
    return mayReplace ? inside : found;
  };
  // Shape cannot tell where a map with no outer wall ends, but a frame round it can.
  if ((!best || !isBare && !showsItsEdge(best)) && isPlot(canvas)) {
    const framed = (await loadCloser()).asPlot(canvas, legend);
    // The tiles in a frame are square, so they may be only the halves of a maze's own.
    const mostTiles = best && isSure(best) ? MOST_GROWTH * best.marked.classes.length : Infinity;
    if (framed[0]?.marked.classes.length < mostTiles) return framed;
  }
  if (best && (isBare || isSure(best))) {
    const mayBeFramed = isLoose && best.marked.kind === "lines" ||
      !isBare && isShutIn(canvas, best);
    return mayBeFramed ? orInFrame(readings) : readings;
  }
  const asMap = (): Weighed[] => {
    if (openMap) return isBare || !isScrap(canvas, openMap) ? [openMap] : [];
    const pixels = (insists || !hasCorridors) && freeForm(canvas, insists);
    const found = pixels && weigh(canvas, pixels, legend)[0];
    const isMap = found &&
      (insists ||
        isOpenMap(found) && !missesGrid(canvas, found, gridFit) && !mistakesRoute(canvas, found));
    return isMap ? [found] : [];
  };
  const map = isBare || !best ? asMap() : [];
  // A closer look is slow, and finds only grids. Colour on a few plain shapes may be a window's.
  const isFinal = ({ marked }: Weighed): boolean =>
    isBare || marked.isOffGrid === true && (marked.isWinding || !marked.hasPaint);
  if (map.some(isFinal)) {
    const { isWinding, isOffGrid } = map[0].marked;
    return isWinding && !isOffGrid && !insists ? orInFrame(map) : map;
  }
  const closer = (await loadCloser()).closerLook(
    canvas,
    legend,
    best ?? (map[0] === openMap ? openMap : undefined),
  );
  if (closer.length > 0 || isBare) return closer;
  return !best ? map : isScrap(canvas, best) ? [] : readings;
}

async function bestReading(canvas: Canvas, grid: OnGrid, options: FindOptions): Promise<Weighed> {
  const { legend, format, insists } = options;
  const shaped = await byShape(canvas, grid, options);
  // Mean colours do not show a thin route.
  const found = shaped.length > 0
    ? shaped.filter((one) =>
      insists || !isPiece(canvas, one) && !(one.marked.isAveraged && hasRouteOnWalls(canvas, one))
    )
    : softBlocks(canvas, legend);
  const readings = orCustomary(canvas, found, legend);
  if (readings.length > 0 && (insists || !isIllustration(canvas, readings[0]))) {
    return clearWinner(readings);
  }
  if (legend.length > 0) throw missingColour(canvas);
  throw new BadPicture(
    "this picture does not look like a maze: " +
      (grid.gridFit >= LIKELY_GRID
        ? "it has a grid, but no clear walls and corridors on it"
        : "it has no grid of walls, and no walls that wind"),
    `crop it to the maze, or pass --from ${format} to read each pixel as a tile`,
    "unknown-format",
  );
}

function missingColour({ counts }: Canvas): BadPicture {
  const { swatches } = paletteOf(usedBins(counts), counts, 60);
  const names = new Set(swatches.slice(0, 8).map(({ bin }) => nameOf(bin)));
  return new BadPicture(
    "the legend names a colour that this picture does not have",
    `its colours are ${[...names].join(", ")}`,
  );
}
